//! Writing the next lines of a proof, for somebody who taps and does not type.

use serde::Deserialize;

use super::{clashes, clauses_of, reading, resolvent, verify};
use crate::error::{ClassroomFault, InputError, OrFail, fail};
use crate::logic::{Formula, Theory};
use crate::text::naming::ProofNaming;
use crate::text::say;

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Addition {
    Premises,
    /// It is a mistake, and is offered so that the student has to choose.
    Query,
    NegatedQuery,
    /// The lines with these numbers.
    Resolvent([usize; 2]),
}

impl Addition {
    pub fn to(
        self,
        text: &str,
        theory: &mut Theory,
        query: &Formula,
    ) -> Result<String, InputError> {
        let steps = verify(theory, query, text).steps;
        let given = |formula: &Formula, reason: &str| {
            clauses_of(formula)
                .into_iter()
                .map(|clause| (clause, reason.to_owned()))
                .collect::<Vec<_>>()
        };
        let clause_at = |number: usize| {
            let step = steps.iter().find(|step| step.number == number);
            step.map(|step| &step.clause).or_fail(ClassroomFault::NoSuchLine(number))
        };
        let lines = match self {
            Self::Premises => theory.formulas().flat_map(|it| given(it, "premise")).collect(),
            Self::Query => given(query, say::logic::THE_QUERY),
            Self::NegatedQuery => given(&!query.clone(), say::logic::THE_DENIAL),
            Self::Resolvent([one, other]) => {
                let (first, second) = (clause_at(one)?, clause_at(other)?);
                let on = match clashes(first, second)[..] {
                    [on] => on,
                    [] => return fail(ClassroomFault::NoClash),
                    _ => return fail(ClassroomFault::SeveralClashes),
                };
                let reason = format!("{one} and {other}, on {}", theory.lit(on.var().positive()));
                vec![(resolvent(first, second, on), reason)]
            }
        };
        let mut number = reading::steps(text).flatten().map(|step| step.number).max().unwrap_or(0);
        let mut proof: Vec<String> = text.trim_end().lines().map(str::to_owned).collect();
        for (clause, reason) in lines {
            number = number.saturating_add(1);
            proof.push(format!("{number}. {}   {reason}", theory.clause(&clause)));
        }
        Ok(proof.join("\n") + "\n")
    }
}

//! A theory's conversion to CNF, with the steps that a student would take.

use super::{Cnf, Converter, Formula, Law, Lit, Premise, PremiseSource, Theory, steps};
use crate::error::{InputError, Limit, LogicFault, fail};

/// Steps are shown for so many formulas of a file.
const MOST_WORKED: usize = 200;
/// For the clauses, and as much for the steps.
const MOST_PRINTED_BYTES: usize = 64 << 20;

/// One premise, and each law used with the formula after it. `None` if that is too much to show.
pub struct Worked {
    pub source: PremiseSource,
    pub formula: Formula,
    pub steps: Option<Vec<(Law, Formula)>>,
}

pub struct Conversion {
    pub cnf: Cnf,
    /// False if it has helper variables, and is only satisfiable just when the theory is.
    pub is_equivalent: bool,
    /// The first premises, if their steps were asked for.
    pub worked: Option<Vec<Worked>>,
}

impl Theory {
    /// The terms of an equivalent "or" of "and"s. They are the clauses of its negation, negated.
    pub(crate) fn dnf(&self) -> Result<Vec<Vec<Lit>>, InputError> {
        let denial = !Formula::join(true, self.formulas().cloned().collect());
        let Ok(clauses) = Converter::default().clauses([&denial].into_iter()) else {
            return fail(LogicFault::DnfExplodes);
        };
        if self.symbols.printed_size(clauses.iter()) > MOST_PRINTED_BYTES {
            return fail(Limit::PrintedClauses(MOST_PRINTED_BYTES));
        }
        Ok(clauses.iter().map(|clause| clause.iter().map(|&lit| !lit).collect()).collect())
    }
}

impl Conversion {
    pub fn equivalent(theory: &Theory, with_steps: bool) -> Result<Self, InputError> {
        let longest_name = theory.symbols.names.iter().map(String::len).max().unwrap_or(0);
        let mut bytes = 0;
        let work = |Premise { source, formula }: &Premise| {
            let steps = steps(formula).filter(|steps| {
                bytes += longest_name * steps.iter().map(|(_, step)| step.size()).sum::<usize>();
                bytes <= MOST_PRINTED_BYTES
            });
            Worked { source: source.clone(), formula: formula.clone(), steps }
        };
        let first = theory.premises.iter().take(if with_steps { MOST_WORKED } else { 0 });
        let worked: Vec<Worked> = first.map(work).collect();
        // The result comes from the last step shown, so that the two agree.
        let formulas = theory.formulas().enumerate().map(|(index, formula)| {
            let last = worked.get(index).and_then(|worked| worked.steps.as_ref()?.last());
            last.map_or(formula, |(_, last)| last)
        });
        let Ok(clauses) = Converter::default().clauses(formulas) else {
            return fail(LogicFault::CnfExplodes);
        };
        let cnf = Cnf { var_count: theory.var_count(), clauses };
        Self { cnf, is_equivalent: true, worked: with_steps.then_some(worked) }.checked(theory)
    }

    fn checked(self, theory: &Theory) -> Result<Self, InputError> {
        if theory.symbols.printed_size(self.cnf.clauses.iter()) > MOST_PRINTED_BYTES {
            return fail(Limit::PrintedClauses(MOST_PRINTED_BYTES));
        }
        Ok(self)
    }

    /// The helper variables are added to the theory's symbols, as `_1`, `_2` and so on.
    pub fn linear(theory: &mut Theory) -> Result<Self, InputError> {
        let cnf = theory.linear_cnf();
        let mut number = 0;
        while theory.var_count() < cnf.var_count {
            number += 1;
            theory.symbols.var(&format!("_{number}"));
        }
        Self { cnf, is_equivalent: false, worked: None }.checked(theory)
    }
}

//! A theory's conversion to CNF, with the steps that a student would take.

use super::{Cnf, Converter, Formula, Law, Theory, steps};
use crate::error::{InputError, LogicFault, fail};

/// Steps are shown for so many formulas of a file.
const MOST_WORKED: usize = 200;

/// One premise, and each law used with the formula after it. `None` if that is too much to show.
pub struct Worked {
    pub line: usize,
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

impl Conversion {
    pub fn equivalent(theory: &Theory, with_steps: bool) -> Result<Self, InputError> {
        let work = |(line, formula): &(usize, Formula)| Worked {
            line: *line,
            formula: formula.clone(),
            steps: steps(formula),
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
        Ok(Self { cnf, is_equivalent: true, worked: with_steps.then_some(worked) })
    }

    /// The helper variables are added to the theory's symbols, as `_1`, `_2` and so on.
    pub fn linear(theory: &mut Theory) -> Self {
        let cnf = theory.linear_cnf();
        let mut number = 0;
        while theory.var_count() < cnf.var_count {
            number += 1;
            theory.symbols.var(&format!("_{number}"));
        }
        Self { cnf, is_equivalent: false, worked: None }
    }
}

//! A file of premises: formulas, or DIMACS.

use std::rc::Rc;

use super::notation::doubts::Doubts;
use super::notation::values::Scope;
use super::{Cnf, Formula, Notice, Symbols, Var};
use crate::error::{InputError, Limit};

pub(super) const MOST_VARIABLES: usize = 20_000;
/// Of variables, constants and connectives together, with the clauses that counts need.
pub(super) const MOST_SYMBOLS: usize = 1_000_000;

/// Premises in propositional logic, in the notation of `clue logic` or in DIMACS.
///
/// ```
/// let mut theory = clue::Theory::read("Rain => Wet; Rain")?;
/// assert!(theory.proves("Wet")?);
/// assert_eq!(theory.model_count()?.as_deref(), Some("1"));
/// # Ok::<(), clue::InputError>(())
/// ```
#[derive(Default)]
pub struct Theory {
    pub(crate) symbols: Symbols,
    pub(crate) premises: Vec<Premise>,
    /// The variables by which models are told apart, if not all.
    pub(crate) projection: Option<Vec<Var>>,
    pub(crate) notices: Vec<Notice>,
    /// The file's sets, which a query may use too.
    pub(super) scope: Scope,
    pub(super) doubts: Doubts,
    size: usize,
}

#[derive(Clone)]
pub struct Premise {
    pub source: PremiseSource,
    pub formula: Formula,
}

/// Where a premise was written.
#[derive(Clone, Default)]
pub struct PremiseSource {
    pub line: usize,
    pub label: Option<Rc<str>>,
    /// The round of the loops that made it: "r=1, c=2".
    pub bindings: Option<Rc<str>>,
}

impl Theory {
    /// Checks the limits, with so many symbols more.
    pub(super) fn grow(&mut self, symbols: usize) -> Result<(), Limit> {
        self.size = self.size.saturating_add(symbols);
        if self.var_count() > MOST_VARIABLES {
            Err(Limit::Variables(MOST_VARIABLES))
        } else if self.size > MOST_SYMBOLS {
            Err(Limit::Symbols(MOST_SYMBOLS))
        } else {
            Ok(())
        }
    }

    /// To be asked once every formula is read. It refuses a name that has two readings, as `hvk`
    /// has where `h` is a variable.
    pub(crate) fn check_names(&self) -> Result<(), InputError> {
        self.doubts.check(&self.symbols)
    }

    pub(crate) fn formulas(&self) -> impl Iterator<Item = &Formula> + Clone {
        self.premises.iter().map(|premise| &premise.formula)
    }

    pub(crate) fn var_count(&self) -> usize {
        self.symbols.names.len()
    }

    /// The variables that a model is shown by.
    pub(crate) fn shown(&self) -> Vec<Var> {
        let all = || (0..self.var_count()).map(Var::from_index).collect();
        self.projection.clone().unwrap_or_else(all)
    }

    /// With comments that name the variables.
    pub(crate) fn dimacs_of(&self, cnf: &Cnf) -> String {
        let names = self.symbols.names.iter().zip(1..);
        let projection = self.projection.as_ref().map(|shown| {
            let numbers: String = shown.iter().map(|var| format!("{} ", var.to_dimacs())).collect();
            format!("p show {numbers}0")
        });
        cnf.to_dimacs(names.map(|(name, number)| format!("var {number} {name}")).chain(projection))
    }

    /// The names in `query` that no premise has.
    pub(crate) fn unmentioned(&self, query: &Formula) -> Vec<&str> {
        fn mark(formula: &Formula, marks: &mut [bool], value: bool) {
            if let Formula::Variable(var) = formula {
                marks[var.index()] = value;
            }
            formula.parts().iter().for_each(|part| mark(part, marks, value));
        }
        let mut marks = vec![false; self.var_count()];
        mark(query, &mut marks, true);
        self.formulas().for_each(|formula| mark(formula, &mut marks, false));
        let names = self.symbols.names.iter().zip(marks);
        names.filter_map(|(name, is_marked)| is_marked.then_some(name.as_str())).collect()
    }
}

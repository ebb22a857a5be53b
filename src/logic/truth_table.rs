//! Truth tables.

use super::{Formula, Theory};
use crate::error::{InputError, Limit, fail};

const MOST_VARIABLES: usize = 10;
const MOST_FORMULAS: usize = 100;
/// Of all columns together, each of which is worked out for every row.
const MOST_SYMBOLS: usize = 100_000;

#[derive(Clone, Copy, Default)]
pub struct TableStyle {
    /// Each sub-formula has a column before the formula that it is part of.
    pub has_parts: bool,
    pub starts_with_false: bool,
    /// 1 and 0, in place of T and F.
    pub has_digits: bool,
}

pub struct TruthTable<'a> {
    pub theory: &'a Theory,
    /// They follow the variables.
    pub columns: Vec<&'a Formula>,
    style: TableStyle,
}

impl<'a> TruthTable<'a> {
    pub fn of(theory: &'a Theory, style: TableStyle) -> Result<Self, InputError> {
        let columns = columns(theory, style.has_parts);
        let symbols: usize =
            columns.iter().copied().chain(theory.formulas()).map(Formula::size).sum();
        if theory.var_count() > MOST_VARIABLES || columns.len() > MOST_FORMULAS {
            return fail(Limit::TruthTable { variables: MOST_VARIABLES, formulas: MOST_FORMULAS });
        } else if symbols > 2 * MOST_SYMBOLS {
            return fail(Limit::Symbols(MOST_SYMBOLS));
        }
        Ok(Self { theory, columns, style })
    }

    /// The variables' names, and then the formulas.
    pub fn headings(&self) -> Vec<String> {
        let symbols = &self.theory.symbols;
        let formulas = self.columns.iter().map(|formula| formula.show(symbols));
        symbols.names.iter().cloned().chain(formulas).collect()
    }

    /// One for each row.
    pub fn assignments(&self) -> impl Iterator<Item = Vec<bool>> + use<> {
        let (count, first) = (self.theory.var_count(), !self.style.starts_with_false);
        let values =
            move |row: usize| (0..count).rev().map(move |bit| (row >> bit & 1 == 0) == first);
        (0..1 << count).map(move |row| values(row).collect())
    }

    pub fn row(&self, assignment: &[bool]) -> Vec<&'static str> {
        let signs = if self.style.has_digits { ["0", "1"] } else { ["F", "T"] };
        let outputs = self.columns.iter().map(|formula| formula.holds(assignment));
        assignment.iter().copied().chain(outputs).map(|value| signs[usize::from(value)]).collect()
    }

    pub fn is_model(&self, assignment: &[bool]) -> bool {
        self.theory.formulas().all(|formula| formula.holds(assignment))
    }
}

/// It stops just past the limit.
fn columns(theory: &Theory, has_parts: bool) -> Vec<&Formula> {
    fn add_parts<'a>(formula: &'a Formula, columns: &mut Vec<&'a Formula>) {
        for part in formula.parts().iter().filter(|part| !part.parts().is_empty()) {
            if columns.len() <= MOST_FORMULAS && !columns.contains(&part) {
                add_parts(part, columns);
                columns.push(part);
            }
        }
    }
    let mut columns = Vec::new();
    for formula in theory.formulas().take(MOST_FORMULAS + 1) {
        if has_parts {
            add_parts(formula, &mut columns);
        }
        columns.push(formula);
    }
    columns
}

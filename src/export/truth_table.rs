//! A truth table as CSV and as LaTeX.

use super::{csv, latex};
use crate::logic::TruthTable;

pub fn as_csv(table: &TruthTable) -> String {
    let row = |values: Vec<bool>| table.row(&values).into_iter().map(str::to_owned).collect();
    csv::table([table.headings()].into_iter().chain(table.assignments().map(row)))
}

pub fn as_latex(table: &TruthTable) -> String {
    let symbols = &table.theory.symbols;
    let variables = symbols.names.iter().map(|name| latex::in_math(name));
    let formulas = table.columns.iter().map(|formula| latex::formula(formula, symbols));
    let headings: Vec<String> = variables.chain(formulas).map(|it| format!("${it}$")).collect();
    let [inputs, outputs] = [symbols.names.len(), table.columns.len()].map(|it| "c".repeat(it));
    let row = |values: Vec<bool>| format!("  {} \\\\\n", table.row(&values).join(" & "));
    format!(
        "\\begin{{tabular}}{{{inputs}|{outputs}}}\n  {} \\\\\n  \\hline\n{}\\end{{tabular}}\n",
        headings.join(" & "),
        table.assignments().map(row).collect::<String>()
    )
}

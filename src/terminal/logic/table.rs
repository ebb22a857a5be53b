//! Truth tables.

use unicode_width::UnicodeWidthStr;

use crate::error::{InputError, Limit, fail};
use crate::input::shortened;
use crate::logic::{Formula, Theory};
use crate::terminal::wrap::{cut, hanging, pad_right};
use crate::text::say::logic as words;

const MOST_VARIABLES: usize = 10;
const MOST_FORMULAS: usize = 100;
/// A longer formula gets a number, which a key under the table explains.
const WIDEST_HEADING: usize = 24;
const LONGEST_IN_KEY: usize = 400;
/// Of all columns together, each of which is worked out for every row.
const MOST_SYMBOLS: usize = 100_000;

/// With `has_parts`, each sub-formula has a column before the formula that it is part of.
pub fn truth_table(theory: &Theory, has_parts: bool) -> Result<String, InputError> {
    let count = theory.var_count();
    let columns = columns(theory, has_parts);
    if count > MOST_VARIABLES || columns.len() > MOST_FORMULAS {
        return fail(Limit::TruthTable { variables: MOST_VARIABLES, formulas: MOST_FORMULAS });
    } else if columns.iter().copied().chain(theory.formulas()).map(Formula::size).sum::<usize>()
        > 2 * MOST_SYMBOLS
    {
        return fail(Limit::Symbols(MOST_SYMBOLS));
    }
    let (headings, key) = headings(theory, &columns);
    let mut text = headings.join("  ") + "\n";
    for row in 0..1usize << count {
        let model: Vec<bool> = (0..count).rev().map(|bit| row >> bit & 1 == 0).collect();
        let inputs = model.iter().copied().map(words::letter);
        let outputs = columns.iter().map(|formula| words::letter(formula.holds(&model)));
        let cells = inputs.chain([":"]).chain(outputs).zip(&headings);
        let mut line: String =
            cells.map(|(cell, heading)| pad_right(cell, heading.width() + 2)).collect();
        if theory.formulas().all(|formula| formula.holds(&model)) {
            line += words::MODEL;
        }
        text += &format!("{}\n", line.trim_end());
    }
    Ok(text + &key)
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

fn headings(theory: &Theory, columns: &[&Formula]) -> (Vec<String>, String) {
    let names = theory.symbols.names.iter().map(|name| cut(name, WIDEST_HEADING));
    let mut headings: Vec<String> = names.chain([":".to_owned()]).collect();
    let mut key = Vec::new();
    for formula in columns {
        let mut heading = formula.show(&theory.symbols);
        if heading.width() > WIDEST_HEADING {
            let number = format!("#{}", key.len() + 1);
            key.push(hanging(&format!("{number}: "), &shortened(&heading, LONGEST_IN_KEY)));
            heading = number;
        }
        headings.push(heading);
    }
    (headings, key.concat())
}

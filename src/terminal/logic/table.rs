//! Truth tables.

use unicode_width::UnicodeWidthStr;

use crate::input::shortened;
use crate::logic::{Formula, Theory, TruthTable};
use crate::terminal::wrap::{cut, hanging, pad_right};
use crate::text::say::logic as words;

/// A longer formula gets a number, which a key under the table explains.
const WIDEST_HEADING: usize = 24;
const LONGEST_IN_KEY: usize = 400;

pub fn truth_table(table: &TruthTable) -> String {
    let (headings, key) = headings(table.theory, &table.columns);
    let mut text = headings.join("  ") + "\n";
    for assignment in table.assignments() {
        let mut cells = table.row(&assignment);
        cells.insert(assignment.len(), ":");
        let padded = |(cell, heading): (&str, &String)| pad_right(cell, heading.width() + 2);
        let mut line: String = cells.into_iter().zip(&headings).map(padded).collect();
        if table.is_model(&assignment) {
            line += words::MODEL;
        }
        text += &format!("{}\n", line.trim_end());
    }
    text + &key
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

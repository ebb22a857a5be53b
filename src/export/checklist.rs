//! The checklist for spreadsheets and for Markdown.

use crate::Mark;
use crate::game::{Card, Holder};
use crate::input::printable;
use crate::replay::Position;
use crate::text::say;

/// A heading row, then a row for each card. `open` writes the odds of an open cell.
fn rows(
    position: &Position,
    open: impl Fn(f64) -> String,
    escape: fn(&str) -> String,
) -> Vec<Vec<String>> {
    let (setup, deck) = (position.setup(), position.setup().deck());
    let cell = |holder: Holder, card: Card| match position.checklist.mark(holder, card) {
        Mark::Yes => "yes".to_owned(),
        Mark::No => "no".to_owned(),
        Mark::Maybe => open(position.odds.cells[(holder, card)]),
    };
    let row = |card: Card| {
        let names = [escape(&deck.category_of(card).name), escape(deck.name_of(card))];
        names.into_iter().chain(setup.holders().iter().map(|holder| cell(holder, card))).collect()
    };
    let holders = setup.holders().iter().map(|holder| escape(&printable(setup.key_of(holder))));
    let heading = ["category", "card"].map(String::from).into_iter().chain(holders).collect();
    [heading].into_iter().chain(setup.cards().iter().map(row)).collect()
}

pub fn csv(position: &Position) -> String {
    let open = |p: f64| {
        format!("{}{:.6}", if position.is_exact() { "" } else { "~" }, p.clamp(1e-6, 1.0 - 1e-6))
    };
    super::csv::table(rows(position, open, str::to_owned))
}

pub fn markdown(position: &Position) -> String {
    let text = |text: &str| {
        let escaped = |c: char| match c {
            '<' => "&lt;".to_owned(),
            '>' => "&gt;".to_owned(),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '&' | '~' | '$' | ':' => format!("\\{c}"),
            _ => c.to_string(),
        };
        text.chars().map(escaped).collect()
    };
    let mut rows = rows(position, |p| text(&say::position::chance(position, p)), text);
    rows.insert(1, vec!["---".to_owned(); rows[0].len()]);
    rows.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect()
}

impl Position {
    /// The checklist for a spreadsheet.
    pub fn to_csv(&self) -> String {
        csv(self)
    }

    /// The checklist as a Markdown table.
    pub fn to_markdown(&self) -> String {
        markdown(self)
    }
}

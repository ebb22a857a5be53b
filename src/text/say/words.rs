//! Small pieces of prose, shared by every message.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::input::{printable, shortened};

#[derive(Clone, Copy)]
pub enum Conjunction {
    And,
    Or,
    /// "Or" after a "not".
    Nor,
}

/// "A", "A and B", "A, B and C".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: Conjunction) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match (items.split_last(), conjunction) {
        (None, _) => String::new(),
        (Some((only, [])), _) => only.clone(),
        (Some((last, rest)), Conjunction::And) => msg!("words-and", last, rest = rest.join(", ")),
        (Some((last, rest)), Conjunction::Or) => msg!("words-or", last, rest = rest.join(", ")),
        (Some((last, rest)), Conjunction::Nor) => msg!("words-nor", last, rest = rest.join(", ")),
    }
}

/// What `list` puts before its last item, with the spaces.
pub fn conjunctions() -> [String; 3] {
    [Conjunction::And, Conjunction::Or, Conjunction::Nor]
        .map(|conjunction| list(["", ""], conjunction))
}

pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ")
}

/// What follows a count of a category's cards: "weapons", or for a user's word, "Waffen cards".
pub fn of_category(count: usize, category: &str) -> String {
    msg!("words-category", category, count)
}

/// A category's name over its cards.
pub fn category_heading(category: &str) -> String {
    capitalised(&msg!("words-category-name", category))
}

/// "3", "3-4".
pub fn range(sizes: RangeInclusive<usize>) -> String {
    let (fewest, most) = sizes.into_inner();
    if fewest == most { most.to_string() } else { format!("{fewest}-{most}") }
}

/// "1 card", "3 cards".
pub fn cards(count: usize) -> String {
    msg!("words-cards", count)
}

/// "6 cards", "4 or 5 cards".
pub fn hand_of(fewest: usize, most: usize) -> String {
    if fewest == most { cards(most) } else { msg!("words-hand-sizes", fewest, most) }
}

/// For prose in which digits would read as event numbers.
pub fn number(count: usize) -> String {
    msg!("words-number", count)
}

/// "event 3", "events 3, 5 and 8".
pub fn events(numbers: &[usize]) -> String {
    msg!("words-events", count = numbers.len(), numbers = list(numbers, Conjunction::And))
}

pub fn the_setup() -> String {
    msg!("words-setup")
}

/// "1,209,600".
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text += label!("words-thousands-mark");
        }
        text.push(digit);
    }
    text
}

/// A chance that is not a certainty, so it never reads 0% or 100%.
pub fn open_percent(p: f64) -> String {
    percent(&open_figure(p))
}

pub fn percent(figure: &str) -> String {
    msg!("words-percent", figure)
}

/// "0.6".
pub fn in_tenths(number: f64) -> String {
    decimal(format_args!("{number:.1}"))
}

pub fn decimal(number: impl Display) -> String {
    number.to_string().replace('.', label!("words-decimal-mark"))
}

/// An open chance in a sentence: "about 61% of the time".
pub fn how_often(p: f64) -> String {
    let figure = open_figure(p);
    match figure.split_at(1) {
        ("<", percent) => msg!("words-less-often", percent),
        (">", percent) => msg!("words-more-often", percent),
        _ => msg!("words-how-often", percent = figure),
    }
}

/// A chance without its sign, for a narrow cell.
pub fn open_figure(p: f64) -> String {
    match p * 100.0 {
        ..1.0 => "<1".to_owned(),
        percent if percent > 99.0 => ">99".to_owned(),
        percent => format!("{percent:.0}"),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// A clause as a sentence of its own.
pub fn sentence(clause: &str) -> String {
    let text = capitalised(clause);
    if text.ends_with(['.', '?']) { text } else { text + "." }
}

/// A user's text, fit to stand in a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(&shortened(text, 60)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_open_chance_never_looks_certain() {
        let shown = [1e-30, 0.004, 0.01, 0.5, 0.99, 0.996].map(open_percent);
        assert_eq!(shown, ["<1%", "<1%", "1%", "50%", "99%", ">99%"]);
    }

    #[test]
    fn a_users_word_is_never_inflected() {
        let said =
            [(4, "Waffen"), (1, "Suspects"), (3, "room")].map(|(n, word)| of_category(n, word));
        assert_eq!(said, ["Waffen cards", "Suspects card", "rooms"]);
    }
}

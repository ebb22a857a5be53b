//! Small pieces of English, shared by every message.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::input::{printable, shortened};

/// The categories of the built-in editions, with their plurals.
const CATEGORIES: [(&str, &str); 7] = [
    ("planet", "planets"),
    ("ship", "ships"),
    ("suspect", "suspects"),
    ("weapon", "weapons"),
    ("room", "rooms"),
    ("item", "items"),
    ("location", "locations"),
];

/// "A", "A and B", "A, B and C".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// Only for the program's own nouns, which is why it takes no text that was read.
fn plural(count: usize, noun: &'static str) -> String {
    if count == 1 { noun.to_owned() } else { format!("{noun}s") }
}

/// What follows a count of a category's cards: "weapons", or for a user's word, "Waffen cards".
pub fn of_category(count: usize, category: &str) -> String {
    match CATEGORIES.iter().find(|(one, _)| *one == category) {
        Some((one, many)) => (if count == 1 { *one } else { *many }).to_owned(),
        None => format!("{category} {}", plural(count, "card")),
    }
}

/// "3", "3-4".
pub fn range(sizes: RangeInclusive<usize>) -> String {
    let (fewest, most) = sizes.into_inner();
    if fewest == most { most.to_string() } else { format!("{fewest}-{most}") }
}

/// "6 cards", "4 or 5 cards".
pub fn hand_of(fewest: usize, most: usize) -> String {
    if fewest == most { counted(most, "card") } else { format!("{fewest} or {most} cards") }
}

/// "1 card", "3 cards".
pub fn counted(count: usize, noun: &'static str) -> String {
    format!("{count} {}", plural(count, noun))
}

/// "one card", "three cards": for prose in which digits would read as event numbers.
pub fn spelled_out(count: usize, noun: &'static str) -> String {
    format!("{} {}", number(count), plural(count, noun))
}

pub fn number(count: usize) -> String {
    const SMALL: [&str; 11] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    SMALL.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// "event 3", "events 3, 5 and 8".
pub fn numbered(noun: &'static str, numbers: &[usize]) -> String {
    format!("{} {}", plural(numbers.len(), noun), list(numbers, "and"))
}

/// "1,209,600".
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A chance that is not a certainty, so it never reads 0% or 100%.
pub fn open_percent(p: f64) -> String {
    format!("{}%", open_figure(p))
}

/// An open chance in a sentence: "about 61% of the time".
pub fn how_often(p: f64) -> String {
    let figure = open_figure(p);
    let share = match figure.split_at(1) {
        ("<", rest) => format!("less than {rest}"),
        (">", rest) => format!("more than {rest}"),
        _ => format!("about {figure}"),
    };
    format!("{share}% of the time")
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

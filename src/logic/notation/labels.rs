//! What people write before a formula to number it.

use super::scan::{is_in_word, leading};

/// A label of letters before `.` or `)` has at most so many, as `viii` has.
const MOST_LETTERS: usize = 4;

pub struct Label<'a> {
    pub name: &'a str,
    /// In bytes, with its signs.
    pub length: usize,
    /// As `(a)`, which may also be the start of a formula.
    pub may_be_formula: bool,
    /// As `A.` or `(a)`, which may also be the first factor of a product.
    pub may_be_factor: bool,
}

/// The label that `text` starts with.
pub fn label(text: &str) -> Option<Label<'_>> {
    let (name, after, is_bracketed) = before_colon(text)
        .or_else(|| before_stop(text))
        .map(|(name, after)| (name, after, false))
        .or_else(|| in_brackets(text).map(|(name, after)| (name, after, true)))?;
    let may_be_formula = is_bracketed && !name.starts_with(|c: char| c.is_ascii_digit());
    let has_stop = text.strip_prefix(name).is_some_and(|rest| rest.starts_with('.'));
    let may_be_factor = may_be_formula || (has_stop && name.starts_with(char::is_alphabetic));
    Some(Label { name, length: text.len() - after.len(), may_be_formula, may_be_factor })
}

fn split(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(leading(text, test).len())
}

/// `R1:`, `R_{1}:` or `Premise 1:`. In `Cat:Plum`, the colon is part of a name.
fn before_colon(text: &str) -> Option<(&str, &str)> {
    let (word, mut after) = split(text, is_in_word);
    if let Some(subscript) = after.strip_prefix('{').filter(|_| word.ends_with('_')) {
        after = split(subscript, is_in_word).1.strip_prefix('}')?;
    } else if let Some(number) = after.strip_prefix(' ') {
        after = split(number, |c| c.is_ascii_digit()).1;
    }
    let name = text[..text.len() - after.len()].trim_end();
    let rest = after.trim_start_matches([' ', '$']).strip_prefix(':')?;
    if rest.starts_with('-') || rest.starts_with("|-:") {
        // The colon is the start of a sign.
        return None;
    }
    let is_name = text.len() - rest.len() == word.len() + 1 && rest.starts_with(is_in_word);
    let is_number = word.starts_with(|c: char| c.is_ascii_digit());
    (!word.is_empty() && (is_number || !is_name)).then_some((name, rest))
}

/// A number such as `2` or `2.1`, or a short word such as `a`, `iv` or `P1`.
fn numeral(text: &str) -> Option<(&str, &str)> {
    let (mut name, mut after) = split(text, char::is_alphanumeric);
    if let Some(part) = after.strip_prefix('.').filter(|it| it.starts_with(char::is_numeric)) {
        after = split(part, char::is_numeric).1;
        name = &text[..text.len() - after.len()];
    }
    let letters = name.chars().filter(|c| c.is_alphabetic()).count();
    (!name.is_empty() && letters <= MOST_LETTERS).then_some((name, after))
}

/// `1.`, `1)` or `a)`, with more on the line. A word such as `Mr.` is no numeral.
fn before_stop(text: &str) -> Option<(&str, &str)> {
    let (name, after) = numeral(text)?;
    let is_roman = name.chars().all(|c| "ivxIVX".contains(c));
    let is_numeral = name.len() == 1 || name.contains(char::is_numeric) || is_roman;
    let rest = after.strip_prefix(".)").or_else(|| after.strip_prefix(['.', ')']))?;
    let next = rest.trim_start_matches([' ', '\t', '\r']);
    let has_more = !next.is_empty() && !next.starts_with(['\n', '#']) && !next.starts_with("//");
    let is_apart = next.len() < rest.len() || (name.starts_with(char::is_numeric) && name != "0");
    (is_numeral && has_more && is_apart).then_some((name, rest))
}

/// `(1)`, `[1]` or `(a)`.
fn in_brackets(text: &str) -> Option<(&str, &str)> {
    let (name, after) = numeral(text.strip_prefix(['(', '['])?)?;
    let rest = after.strip_prefix(if text.starts_with('(') { ')' } else { ']' })?;
    let rest = rest.strip_prefix([':', '.']).unwrap_or(rest);
    // `(A)(B)` is a product, or a quantifier with its scope.
    (name.starts_with(char::is_numeric) || rest.starts_with([' ', '\t'])).then_some((name, rest))
}

//! The words that mean something in a typed line. None is ever taken for the start of a name, or
//! "no" would be Noah. Words that only link others, such as "or" and "to", win in their own places.

use super::{line, statements};
use crate::text::say::typed;

pub const ME: [&str; 3] = ["me", "i", "my"];
pub const NOBODY: [&str; 4] = ["none", "nobody", "noone", "no"];
pub const SHOWED: [&str; 2] = ["showed", "shows"];
pub const SKIPPED: [&str; 2] = ["skip", "skipped"];
pub const DOUBTFUL: [&str; 2] = ["doubt", "doubtful"];
pub const CONFIRMED: [&str; 2] = ["confirm", "confirmed"];
pub const UNHEARD: [&str; 6] = ["?", "unheard", "missed", "unknown", "not heard", "don't know"];
pub const EVERYBODY: [&str; 3] = ["all", "everybody", "everyone"];
/// As in "Ms Scarlett in the Hall with the Rope".
pub const BEFORE_A_CARD: [&str; 6] = ["in", "the", "with", "and", "ms", "ms."];
/// As in "from row 7, column 12".
pub const BEFORE_A_PLACE: [&str; 5] = ["the", "my", "square", "row", "column"];
const OTHERS: [&str; 3] = ["yes", "not", "exempt"];

fn all() -> impl Iterator<Item = &'static str> {
    let lists: [&[&str]; 11] = [
        &ME,
        &NOBODY,
        &UNHEARD,
        &SHOWED,
        &SKIPPED,
        &DOUBTFUL,
        &CONFIRMED,
        &EVERYBODY,
        &BEFORE_A_CARD,
        &BEFORE_A_PLACE,
        &OTHERS,
    ];
    lists.into_iter().flatten().copied().chain(line::commands()).chain(statements::verbs())
}

pub fn is_reserved(word: &str) -> bool {
    // The French "a" is a verb only after a name, and elsewhere still short for Ann.
    let is_translated = word.chars().count() > 1 && typed::translated(word).is_some();
    is_translated || all().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

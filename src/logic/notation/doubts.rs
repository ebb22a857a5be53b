//! Names that are valid, but were probably meant as something else.

use super::scan::is_among;
use crate::logic::{Indexed, Mistaken, Notice, Symbols};

/// The first of each kind.
pub fn of_names(symbols: &Symbols) -> Vec<Notice> {
    let is_call = |name: &str| {
        let indices = Indexed::of(name).filter(|_| name.ends_with(')')).map(|it| it.indices);
        indices.is_some_and(|all| all.split(',').all(|index| symbols.find(index).is_some()))
    };
    let looks_like = |name: &str, meant: Mistaken| match meant {
        Mistaken::Function => is_call(name),
        Mistaken::Label => has_label(name),
        Mistaken::Or => has_or(name),
        Mistaken::Conclusion => is_among(name, &["therefore"]) || is_rule(name),
    };
    let first = |meant: Mistaken| {
        let name = symbols.names.iter().find(|name| looks_like(name, meant))?;
        Some(Notice::DoubtfulName { name: name.clone(), meant })
    };
    [Mistaken::Function, Mistaken::Label, Mistaken::Or, Mistaken::Conclusion]
        .into_iter()
        .filter_map(first)
        .collect()
}

/// `R1:A`. `P1:Rope` is more likely a player's card.
fn has_label(name: &str) -> bool {
    let number = name.split_once(':').and_then(|(label, _)| label.strip_prefix('R'));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

/// `PvQ`.
fn has_or(name: &str) -> bool {
    matches!(name.as_bytes(), [b'A'..=b'Z', b'v', b'A'..=b'Z'])
}

fn is_rule(name: &str) -> bool {
    name.starts_with("___") && name.trim_matches('_').is_empty()
}

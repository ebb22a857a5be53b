//! The words that a player types, in the player's language.

use std::collections::HashMap;
use std::sync::OnceLock;

use crate::input::names::{bare, bare_spellings};
use crate::text::language::Language;

/// Each has the words for one thing, parted by commas.
fn lists() -> [&'static str; 33] {
    [
        label!("typed-none"),
        label!("typed-yes"),
        label!("typed-no"),
        label!("typed-me"),
        label!("typed-envelope"),
        label!("typed-or"),
        label!("typed-has"),
        label!("typed-lacks"),
        label!("typed-right"),
        label!("typed-wrong"),
        label!("typed-next"),
        label!("typed-undo"),
        label!("typed-redo"),
        label!("typed-confirm"),
        label!("typed-grid"),
        label!("typed-odds"),
        label!("typed-why"),
        label!("typed-history"),
        label!("typed-advice"),
        label!("typed-hint"),
        label!("typed-details"),
        label!("typed-map"),
        label!("typed-help"),
        label!("typed-back"),
        label!("typed-quit"),
        label!("typed-roll"),
        label!("typed-suggest"),
        label!("typed-accuse"),
        label!("typed-guess"),
        label!("typed-checklist"),
        label!("typed-passage"),
        label!("typed-end"),
        label!("typed-solution"),
    ]
}

/// Every word of the spoken language, with the English one that it stands for.
pub fn words() -> Vec<(&'static str, &'static str)> {
    if [Language::ENGLISH, Language::PSEUDO].contains(&Language::spoken()) {
        return Vec::new();
    }
    let pairs = lists().into_iter().zip(Language::ENGLISH.speak(lists));
    pairs.flat_map(|(own, english)| own.split(',').map(move |it| (it.trim(), english))).collect()
}

/// The English word, if this is a word of the spoken language. Accents and capitals are optional.
pub fn translated(word: &str) -> Option<&'static str> {
    // Each word of a line is looked up many times.
    static BY_SPELLING: [OnceLock<HashMap<String, &str>>; Language::COUNT] =
        [const { OnceLock::new() }; _];
    let spelled = |(own, english)| bare_spellings(own).map(|spelling| (spelling, english));
    let known = BY_SPELLING[Language::spoken().index()]
        .get_or_init(|| words().into_iter().flat_map(spelled).collect());
    if known.is_empty() { None } else { known.get(&bare(word)).copied() }
}

/// In lower case, and translated if it can be.
pub fn in_english(word: &str) -> String {
    translated(word).map_or_else(|| word.to_lowercase(), str::to_owned)
}

/// What a menu shows for an English word.
pub fn shown(english: &str) -> &str {
    words().into_iter().find(|pair| pair.1 == english).map_or(english, |(own, _)| own)
}

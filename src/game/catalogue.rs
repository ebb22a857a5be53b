//! The built-in editions.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::file::CategoryFile;
use super::{Edition, Rules};
use crate::error::{InputError, Noun};
use crate::input::names::{Names, folded};

#[derive(Deserialize)]
struct Seed {
    /// Each list names one card.
    spellings: Vec<Vec<String>>,
    editions: Vec<SeedEdition>,
}

#[derive(Deserialize)]
struct SeedEdition {
    name: String,
    title: String,
    #[serde(default)]
    rules: Rules,
    categories: Vec<CategoryFile>,
}

static SEED: LazyLock<Seed> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../seeds/editions.json")).expect("the seed is valid")
});

static BUILT_IN: LazyLock<Vec<Arc<Edition>>> = LazyLock::new(|| {
    let build = |seed: &SeedEdition| {
        let mut edition = Edition::custom(&seed.name, &seed.categories).expect("the seed is valid");
        edition.title = Some(seed.title.clone());
        edition.rules = seed.rules;
        Arc::new(edition)
    };
    SEED.editions.iter().map(build).collect()
});

/// Every known spelling of the card that `name` spells in full; none for other names.
pub fn spellings_of(name: &str) -> &'static [String] {
    static BY_SPELLING: LazyLock<Vec<(String, &[String])>> = LazyLock::new(|| {
        let groups = SEED.spellings.iter();
        groups.flat_map(|group| group.iter().map(|one| (folded(one), &group[..]))).collect()
    });
    let key = folded(name);
    BY_SPELLING.iter().find(|(spelling, _)| *spelling == key).map_or(&[], |&(_, group)| group)
}

impl Edition {
    pub fn built_in() -> &'static [Arc<Self>] {
        &BUILT_IN
    }

    pub fn classic() -> Arc<Self> {
        BUILT_IN[0].clone()
    }

    pub fn named(name: &str) -> Result<Arc<Self>, InputError> {
        let names = Names::of(Noun::Edition, BUILT_IN.iter().map(|edition| &edition.name));
        Ok(BUILT_IN[names.find(name)?].clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_of_the_first_four_editions_works_in_the_others() {
        let four = &Edition::built_in()[..4];
        for (from, to) in four.iter().flat_map(|from| four.iter().map(move |to| (from, to))) {
            for card in from.cards().iter() {
                let replaced = [from, to].map(|edition| edition.name_of(card) == "Dr. Orchid");
                let expected = (replaced[0] == replaced[1]).then_some(card);
                assert_eq!(to.card(from.name_of(card)).ok(), expected, "{}", from.name_of(card));
            }
        }
    }
}

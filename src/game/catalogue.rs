//! The built-in editions.

use std::sync::{Arc, LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use super::file::CategoryFile;
use super::{Card, Deck, Rules};
use crate::error::{InputError, Noun};
use crate::input::names::{Names, folded};

/// It parts a card's name from its other spellings.
const OR: &str = " / ";

#[derive(Deserialize)]
struct Seed {
    /// Each list names one card.
    spellings: Vec<Vec<String>>,
    editions: Vec<Listing>,
}

/// What is known of a built-in edition.
#[derive(Debug, Deserialize)]
pub struct Listing {
    name: String,
    /// Other names that it is found under.
    #[serde(default)]
    pub also: Vec<String>,
    #[serde(default)]
    rules: Rules,
    /// Its row in the `box` table.
    #[serde(rename = "box")]
    pub box_name: String,
    pub certainty: Certainty,
    /// The cards whose names are less certain than the rest.
    #[serde(default)]
    pub unsure: Vec<String>,
    /// Its language's articles and the like, which a typed line may have before a card.
    #[serde(default, rename = "before a card")]
    pub fillers: Vec<String>,
    /// Each card takes the place of the classic card with its number.
    #[serde(default, rename = "in classic order")]
    is_in_classic_order: bool,
    /// Only a box of the classic cards has one. The first in a language is its usual box.
    language: Option<String>,
    /// For each category, the names of its cards' pictures.
    #[serde(default)]
    art: Vec<String>,
    categories: Vec<CategoryFile>,
    #[serde(skip)]
    built: OnceLock<Arc<Deck>>,
}

/// How well a list of cards is attested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Certainty {
    /// By three sources, or the publisher and one more.
    Sure,
    /// By two sources.
    Fair,
    /// By secondary sources that were not counted.
    Reported,
}

static SEED: LazyLock<Seed> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../seeds/editions.json")).expect("the seed is valid")
});

impl Listing {
    fn deck(&'static self) -> Arc<Deck> {
        self.built.get_or_init(|| Arc::new(self.build())).clone()
    }

    fn build(&'static self) -> Deck {
        let mut categories = self.categories.clone();
        let mut spellings: Vec<Vec<String>> = Vec::new();
        for card in categories.iter_mut().flat_map(|category| &mut category.cards) {
            let all: Vec<String> = card.split(OR).map(str::to_owned).collect();
            *card = all[0].clone();
            spellings.push(all);
        }
        let mut deck = Deck::custom(&self.name, &categories).expect("the seed is valid");
        deck.names.add_aliases(|name| {
            spellings.iter().find(|all| all[0] == name).map_or(&[], Vec::as_slice)
        });
        Deck { listing: Some(self), rules: self.rules, ..deck }
    }
}

/// Every known spelling of the card that `name` spells in full; none for other names.
pub fn spellings_of(name: &str) -> &'static [String] {
    static BY_SPELLING: LazyLock<Vec<(String, &[String])>> = LazyLock::new(|| {
        let groups = SEED.spellings.iter();
        groups.flat_map(|group| group.iter().map(|one| (folded(one), &group[..]))).collect()
    });
    let key = folded(name);
    BY_SPELLING.iter().find(|(spelling, _)| *spelling == key).map_or(&[], |&(_, group)| group)
}

impl Default for Deck {
    fn default() -> Self {
        Arc::unwrap_or_clone(Self::classic())
    }
}

impl Deck {
    /// One of those that `clue editions` lists.
    pub fn built_in(name: &str) -> Result<Self, InputError> {
        Self::named(name).map(Arc::unwrap_or_clone)
    }

    /// All copies of a built-in deck share one, so that its board is laid out only once.
    pub(crate) fn shared(&self) -> Arc<Self> {
        self.listing.map_or_else(|| Arc::new(self.clone()), Listing::deck)
    }

    pub(crate) fn all_built_in() -> impl Iterator<Item = Arc<Self>> {
        SEED.editions.iter().map(Listing::deck)
    }

    /// In the order of `all_built_in`.
    pub(crate) fn built_in_names() -> Names {
        let mut names = Names::of(Noun::Edition, SEED.editions.iter().map(|listed| &listed.name));
        names.add_aliases(|name| {
            SEED.editions.iter().find(|listed| listed.name == name).map_or(&[], |one| &one.also)
        });
        names
    }

    pub(crate) fn classic() -> Arc<Self> {
        SEED.editions[0].deck()
    }

    /// The classic cards, under their names in a language.
    pub(crate) fn classic_in(language: &str) -> Arc<Self> {
        let listing = SEED.editions.iter().find(|it| it.language.as_deref() == Some(language));
        listing.map_or_else(Self::classic, Listing::deck)
    }

    /// `None` unless these are the classic cards, under some language's names.
    pub(crate) fn language(&self) -> Option<&'static str> {
        self.listing?.language.as_deref()
    }

    pub(crate) fn named(name: &str) -> Result<Arc<Self>, InputError> {
        Ok(SEED.editions[Self::built_in_names().find(name)?].deck())
    }

    /// The name of a card's picture. It goes by the card's place in its edition, in any language.
    pub(crate) fn art(&self, card: Card) -> Option<&'static str> {
        let listing = self.listing?;
        let is_as_classic = listing.is_in_classic_order && listing.art.is_empty();
        let art = if is_as_classic { &SEED.editions[0].art } else { &listing.art };
        let category = self.categories.iter().position(|it| it.cards.contains(card))?;
        let name = art.get(category)?.split_whitespace().nth(self.number_of(card) - 1);
        name.filter(|&name| name != "-")
    }

    /// Whether it has more cards than any built-in edition.
    pub(crate) fn is_huge(&self) -> bool {
        let size = |listed: &Listing| listed.categories.iter().map(|one| one.cards.len()).sum();
        SEED.editions.iter().map(size).all(|size: usize| size < self.cards().len())
    }

    /// The suspect that a board or a rule means by this name, which may be a part of theirs.
    pub(crate) fn suspect_called(&self, name: &str) -> Option<Card> {
        let card = self.counterpart(name).or_else(|| self.card(name).ok());
        card.filter(|&card| self.suspects().contains(card))
    }

    /// The card that a board means by this name: its own, or that of its classic counterpart.
    pub(crate) fn counterpart(&self, name: &str) -> Option<Card> {
        let exactly = |deck: &Self| {
            let spellings = spellings_of(name).iter().map(String::as_str);
            [name].into_iter().chain(spellings).find_map(|one| {
                deck.names().exactly(one).or_else(|| {
                    deck.names()
                        .all()
                        .iter()
                        .position(|own| !folded(one).is_empty() && folded(own) == folded(one))
                })
            })
        };
        let is_classic = self.listing.is_some_and(|listed| listed.is_in_classic_order);
        let index = exactly(self).or_else(|| is_classic.then(|| exactly(&Self::classic()))?);
        index.map(Card::from_index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_spelling_finds_its_card() {
        for listed in &SEED.editions {
            let cards = listed.categories.iter().flat_map(|category| &category.cards);
            for (index, spellings) in cards.enumerate() {
                for spelling in spellings.split(OR) {
                    assert_eq!(listed.deck().card(spelling), Ok(Card::from_index(index)));
                }
            }
            assert!(listed.unsure.iter().all(|card| listed.deck().card(card).is_ok()));
        }
    }

    #[test]
    fn a_word_means_what_its_own_edition_says() {
        let classic = Deck::classic();
        let meant = |deck: &str, word: &str| {
            Deck::named(deck).unwrap().card(word).ok().map(|card| classic.name_of(card))
        };
        assert_eq!(meant("fr", "rose"), Some("Miss Scarlett"));
        assert_eq!(meant("italian", "studio"), Some("Study"));
        assert_eq!(meant("español", "salon"), Some("Lounge"));
        assert_eq!([meant("classic", "rose"), meant("classic", "office")], [None; 2]);
        assert_eq!(Deck::named("2013").unwrap().name, "2011");
        assert_eq!(Deck::named("harry").unwrap().name, "harry-potter");
    }

    #[test]
    fn each_spelling_of_the_first_four_editions_works_in_the_others() {
        let four = &Vec::from_iter(Deck::all_built_in().take(4));
        for (from, to) in four.iter().flat_map(|from| four.iter().map(move |to| (from, to))) {
            for card in from.cards().iter() {
                let replaced = [from, to].map(|deck| deck.name_of(card) == "Dr. Orchid");
                let expected = (replaced[0] == replaced[1]).then_some(card);
                assert_eq!(to.card(from.name_of(card)).ok(), expected, "{}", from.name_of(card));
            }
        }
    }

    #[test]
    fn a_picture_follows_the_card_and_not_its_name_and_is_drawn() {
        let art = |deck: &str, card: &str| {
            let deck = Deck::named(deck).unwrap();
            deck.art(deck.card(card).unwrap())
        };
        assert_eq!(art("french", "Mademoiselle Rose"), Some("scarlett"));
        assert_eq!(art("master-detective", "Madame Rose"), Some("rose"));
        assert_eq!(art("german", "Seil"), Some("rope"));
        let is_drawn = |name: &str| {
            let path = |kind| format!("web/src/art/{kind}/{name}.svg");
            ["suspects", "things", "rooms"].map(path).iter().any(|it| std::fs::exists(it).unwrap())
        };
        for deck in Deck::all_built_in() {
            for name in deck.cards().iter().filter_map(|card| deck.art(card)) {
                assert!(is_drawn(name), "{name}");
            }
        }
    }

    #[test]
    fn every_edition_names_a_box_that_the_tables_have() {
        let boxes = crate::game::tables::TableSources::box_names();
        for listing in &SEED.editions {
            assert!(boxes.exactly(&listing.box_name).is_some(), "{}", listing.name);
        }
    }
}

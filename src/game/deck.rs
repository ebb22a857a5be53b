//! A deck of cards in categories: built in, or a log's own.

use super::file::{CategoryFile, Role};
use super::{Card, CardSet, Listing, Rules, spellings_of};
use crate::error::{EventFault, InputError, Limit, NameFault, Noun, SetupFault, Tally, fail};
use crate::input::names::Names;
use crate::input::printable;

pub const MAX_CARDS: usize = 64;
pub const MAX_CATEGORIES: usize = 6;

/// The cards of a game. The default is the classic deck.
///
/// ```
/// use clue::{Deck, GameSetup, Log};
///
/// let deck = Deck::built_in("master-detective")?;
/// let log = Log::new(&GameSetup::new(&deck, ["Ann", "Bob", "Cat"]))?;
/// assert_eq!(log.cards().count(), 30);
/// # Ok::<(), clue::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Deck {
    pub(crate) name: String,
    /// Built-in editions have one.
    pub(crate) listing: Option<&'static Listing>,
    pub(crate) rules: Rules,
    pub(crate) categories: Vec<Category>,
    pub(super) names: Names,
    pub(super) printable_names: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Category {
    /// For people to read.
    pub name: String,
    /// Exactly as written, for JSON.
    pub key: String,
    /// Only if the deck states it.
    pub role: Option<Role>,
    pub cards: CardSet,
}

impl Deck {
    pub(crate) fn custom(name: &str, listed: &[CategoryFile]) -> Result<Self, InputError> {
        let size: usize = listed.iter().map(|category| category.cards.len()).sum();
        if listed.is_empty() {
            return fail(SetupFault::NoCategories);
        } else if listed.len() > MAX_CATEGORIES {
            return fail(Limit::Categories { found: listed.len(), most: MAX_CATEGORIES });
        } else if size > MAX_CARDS {
            return fail(Limit::Cards { found: size, most: MAX_CARDS });
        }
        let mut names = Names::new(Noun::Card);
        let mut category_names = Names::new(Noun::Category);
        let mut categories = Vec::new();
        for category in listed {
            category_names.add(&category.name)?;
            if category.cards.is_empty() {
                return fail(SetupFault::EmptyCategory(category.name.clone()));
            }
            let cards =
                category.cards.iter().map(|card| names.add(card.trim()).map(Card::from_index));
            let cards = cards.collect::<Result<_, _>>()?;
            let key = category.name.trim().to_owned();
            categories.push(Category { name: printable(&key), key, role: category.role, cards });
        }
        check_roles(&categories)?;
        names.add_aliases(spellings_of);
        Ok(Self {
            name: name.to_owned(),
            listing: None,
            rules: Rules::Classic,
            categories,
            printable_names: names.all().iter().map(|name| printable(name)).collect(),
            names,
        })
    }

    pub(crate) fn cards(&self) -> CardSet {
        CardSet::up_to(self.printable_names.len())
    }

    pub(crate) fn rooms(&self) -> CardSet {
        self.with_role(Role::Rooms).unwrap_or(self.categories[self.categories.len() - 1].cards)
    }

    /// The cards that have pawns, if any do.
    pub(crate) fn suspects(&self) -> CardSet {
        match self.with_role(Role::Rooms) {
            Some(_) => self.with_role(Role::Suspects).unwrap_or_default(),
            None => self.categories[0].cards,
        }
    }

    fn with_role(&self, role: Role) -> Option<CardSet> {
        Some(self.categories.iter().find(|category| category.role == Some(role))?.cards)
    }

    pub(crate) fn names(&self) -> &Names {
        &self.names
    }

    pub(crate) fn card(&self, text: &str) -> Result<Card, InputError> {
        self.names.find(text).map(Card::from_index)
    }

    /// Refuses a card that is listed twice, which is likely a slip for another card.
    pub(crate) fn card_set<S: AsRef<str>>(&self, texts: &[S]) -> Result<CardSet, InputError> {
        texts
            .iter()
            .try_fold(CardSet::EMPTY, |cards, text| self.add_new(cards, self.card(text.as_ref())?))
    }

    pub(crate) fn add_new(&self, cards: CardSet, card: Card) -> Result<CardSet, InputError> {
        if cards.contains(card) {
            return fail(NameFault::CardTwice(self.name_of(card).to_owned()));
        }
        Ok(cards.with(card))
    }

    /// The name for people to read.
    pub(crate) fn name_of(&self, card: Card) -> &str {
        &self.printable_names[card.index()]
    }

    /// The name exactly as written, for JSON.
    pub(crate) fn key_of(&self, card: Card) -> &str {
        &self.names.all()[card.index()]
    }

    pub(crate) fn keys_of(&self, cards: CardSet) -> Vec<String> {
        cards.iter().map(|card| self.key_of(card).to_owned()).collect()
    }

    /// "Mr. Green, Rope, Hall".
    pub(crate) fn commas(&self, cards: CardSet) -> String {
        cards.iter().map(|card| self.name_of(card)).collect::<Vec<_>>().join(", ")
    }

    /// The cards of the category with this name.
    pub(crate) fn category(&self, name: &str) -> Result<CardSet, InputError> {
        let names = Names::of(Noun::Category, self.categories.iter().map(|category| &category.key));
        Ok(self.categories[names.find(name)?].cards)
    }

    /// The categories that have any of the cards.
    pub(crate) fn categories_in(&self, cards: CardSet) -> impl Iterator<Item = &Category> {
        self.categories.iter().filter(move |category| category.cards.meets(cards))
    }

    pub(crate) fn category_of(&self, card: Card) -> &Category {
        let mut categories = self.categories.iter();
        categories
            .find(|category| category.cards.contains(card))
            .expect("every card has a category")
    }

    /// A card's number within its category, from 1.
    pub(crate) fn number_of(&self, card: Card) -> usize {
        self.category_of(card).cards.iter().take_while(|&other| other <= card).count()
    }

    /// Checks that `cards` could be a suggestion or an accusation.
    pub(crate) fn check_one_of_each(&self, cards: CardSet) -> Result<(), InputError> {
        let tally = |category: &Category| Tally {
            category: category.name.clone(),
            cards: self.keys_of(cards & category.cards),
        };
        let faulty = self.categories.iter().filter(|category| (cards & category.cards).len() != 1);
        let tallies: Vec<Tally> = faulty.map(tally).collect();
        if !cards.is_within(self.cards()) {
            fail(EventFault::Foreign)
        } else if tallies.is_empty() {
            Ok(())
        } else {
            fail(EventFault::NotOneOfEach(tallies))
        }
    }
}

/// Either no role is stated, or one category is the rooms and at most one the suspects.
fn check_roles(categories: &[Category]) -> Result<(), InputError> {
    let count = |role: Role| categories.iter().filter(|one| one.role == Some(role)).count();
    match (count(Role::Rooms), count(Role::Suspects)) {
        (0, 0) | (1, 0 | 1) => Ok(()),
        _ => fail(SetupFault::UnclearRoles),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alias_never_takes_the_name_of_another_card() {
        let cards = ["Knife", "Dagger", "Wrench"].map(String::from).to_vec();
        let deck =
            Deck::custom("", &[CategoryFile { name: "tool".into(), role: None, cards }]).unwrap();
        let found = ["knife!", "dagger!", "spanner"].map(|text| deck.card(text).unwrap().index());
        assert_eq!(found, [0, 1, 2]);
    }
}

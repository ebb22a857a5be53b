//! Cards and holders as they stand in a sentence.

use super::words::{self, capitalised};
use crate::game::{CardSet, Deck, Holder, HolderKind, HolderSet, Setup};

pub trait TableProse {
    /// "Ann", "the envelope".
    fn name_of(&self, holder: Holder) -> &str;
    /// To open a sentence with: "Ann", "The envelope".
    fn subject(&self, holder: Holder) -> String;
    /// "Ann, Bob and the envelope".
    fn list(&self, holders: HolderSet, conjunction: &str) -> String;
}

impl TableProse for Setup {
    fn name_of(&self, holder: Holder) -> &str {
        match self.kind_of(holder) {
            HolderKind::Player => self.label(holder),
            HolderKind::Envelope => "the envelope",
            HolderKind::Undealt => "the undealt pile",
            HolderKind::FaceUp => "the face-up pile",
        }
    }

    fn subject(&self, holder: Holder) -> String {
        let name = self.name_of(holder);
        if self.players().contains(holder) { name.to_owned() } else { capitalised(name) }
    }

    fn list(&self, holders: HolderSet, conjunction: &str) -> String {
        words::list(holders.iter().map(|holder| self.name_of(holder)), conjunction)
    }
}

pub trait DeckProse {
    /// "Knife, Rope or Hall".
    fn list(&self, cards: CardSet, conjunction: &str) -> String;
    /// "Mr. Green and the Rope". Only the cards of the boxes are known to take an article.
    fn the(&self, cards: CardSet, conjunction: &str) -> String;
    /// "Mr. Green with the Rope in the Hall", with or without its room. Other kinds of card get commas.
    fn as_a_crime(&self, cards: CardSet) -> String;
    /// Whether it is a box with suspects, weapons and rooms.
    fn has_classic_kinds(&self) -> bool;
}

impl DeckProse for Deck {
    fn list(&self, cards: CardSet, conjunction: &str) -> String {
        words::list(cards.iter().map(|card| self.name_of(card)), conjunction)
    }

    fn the(&self, cards: CardSet, conjunction: &str) -> String {
        let named = |card| match self.has_classic_kinds() && !self.suspects().contains(card) {
            true => format!("the {}", self.name_of(card)),
            false => self.name_of(card).to_owned(),
        };
        words::list(cards.iter().map(named), conjunction)
    }

    fn as_a_crime(&self, cards: CardSet) -> String {
        let names: Vec<&str> = cards.iter().map(|card| self.name_of(card)).collect();
        match names[..] {
            [who, what] if self.has_classic_kinds() => format!("{who} with the {what}"),
            [who, what, place] if self.has_classic_kinds() => {
                format!("{who} with the {what} in the {place}")
            }
            _ => names.join(", "),
        }
    }

    fn has_classic_kinds(&self) -> bool {
        let kinds =
            |deck: &Deck| deck.categories.iter().map(|it| it.key.clone()).collect::<Vec<_>>();
        self.listing.is_some() && kinds(self) == kinds(&Deck::classic())
    }
}

//! Cards and holders as they stand in a sentence.

use super::words::{self, Conjunction, capitalised};
use crate::game::{CardSet, Deck, Holder, HolderKind, HolderSet, Setup};

pub trait TableProse {
    /// "Ann", "the envelope".
    fn name_of(&self, holder: Holder) -> &str;
    /// To open a sentence with: "Ann", "The envelope".
    fn subject(&self, holder: Holder) -> String;
    /// "Ann, Bob and the envelope".
    fn list(&self, holders: HolderSet, conjunction: Conjunction) -> String;
}

impl TableProse for Setup {
    fn name_of(&self, holder: Holder) -> &str {
        match self.kind_of(holder) {
            HolderKind::Player => self.label(holder),
            HolderKind::Envelope => label!("prose-envelope"),
            HolderKind::Undealt => label!("prose-face-down"),
            HolderKind::FaceUp => label!("prose-face-up"),
        }
    }

    fn subject(&self, holder: Holder) -> String {
        let name = self.name_of(holder);
        if self.players().contains(holder) { name.to_owned() } else { capitalised(name) }
    }

    fn list(&self, holders: HolderSet, conjunction: Conjunction) -> String {
        words::list(holders.iter().map(|holder| self.name_of(holder)), conjunction)
    }
}

pub trait DeckProse {
    /// "Knife, Rope or Hall".
    fn list(&self, cards: CardSet, conjunction: Conjunction) -> String;
    /// "Mr. Green and the Rope". Only the cards of the boxes are known to take an article.
    fn the(&self, cards: CardSet, conjunction: Conjunction) -> String;
    /// "Mr. Green with the Rope in the Hall", with or without its room. Other kinds of card get commas.
    fn as_a_crime(&self, cards: CardSet) -> String;
    /// Whether it is a box with suspects, weapons and rooms.
    fn has_classic_kinds(&self) -> bool;
}

impl DeckProse for Deck {
    fn list(&self, cards: CardSet, conjunction: Conjunction) -> String {
        words::list(cards.iter().map(|card| self.name_of(card)), conjunction)
    }

    fn the(&self, cards: CardSet, conjunction: Conjunction) -> String {
        let named = |card| match self.has_classic_kinds() && !self.suspects().contains(card) {
            true => msg!("prose-the-card", card = self.name_of(card)),
            false => self.name_of(card).to_owned(),
        };
        words::list(cards.iter().map(named), conjunction)
    }

    fn as_a_crime(&self, cards: CardSet) -> String {
        let names: Vec<&str> = cards.iter().map(|card| self.name_of(card)).collect();
        match names[..] {
            [who, what] if self.has_classic_kinds() => msg!("prose-crime-without-room", who, what),
            [who, what, place] if self.has_classic_kinds() => {
                msg!("prose-crime", who, what, place)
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

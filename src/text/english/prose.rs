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
}

impl DeckProse for Deck {
    fn list(&self, cards: CardSet, conjunction: &str) -> String {
        words::list(cards.iter().map(|card| self.name_of(card)), conjunction)
    }
}

//! A log's cards, players and places, as people type them.

use super::{names, places};
use crate::advice::Origin;
use crate::error::InputError;
use crate::game::{CardSet, Holder, Log};

impl Log {
    /// Cards as people type them: cut short, in any order, with or without commas.
    pub fn typed_cards(&self, text: &str) -> Result<CardSet, InputError> {
        names::cards(self.setup.deck(), text)
    }

    /// One or more rooms, typed in the same way.
    pub fn typed_rooms(&self, text: &str) -> Result<CardSet, InputError> {
        names::rooms(self.setup.deck(), text)
    }

    /// Where a turn starts: a room typed in the same way, `start`, or `ROW,COLUMN`.
    pub fn typed_origin(&self, text: &str) -> Result<Origin, InputError> {
        places::origin(self.setup.deck(), text)
    }

    /// A player, typed in the same way.
    pub fn typed_player(&self, text: &str) -> Result<Holder, InputError> {
        names::player(&self.setup, text)
    }
}

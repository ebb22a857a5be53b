//! Seeing the face-down cards.

use rand::seq::IteratorRandom;

use super::{Announcement, Host};
use crate::game::{CardSet, Event, Holder, Look};
use crate::ranking::sort_by_merit;

/// A purpose for the host's randomness.
const PEEK: u64 = 2;

impl Host {
    /// For each stop, how many face-down cards the player would see there for the first time.
    /// The whole table can tell that.
    pub fn looks_ahead(&self, player: Holder) -> Vec<usize> {
        let stops = self.rulebook.board.iter().flat_map(|board| board.stops());
        let mut lying: Vec<CardSet> = stops.map(|stop| self.lying_at(stop)).collect();
        if lying.iter().any(|cards| !cards.is_empty()) {
            let seen = self.written(player);
            lying.iter_mut().for_each(|cards| *cards -= seen);
        }
        lying.into_iter().map(CardSet::len).collect()
    }

    /// Cards in rooms go one to a room, first to those with a secret passage.
    fn lying_at(&self, stop: usize) -> CardSet {
        let Some(board) = &self.rulebook.board else { return CardSet::EMPTY };
        match self.rules().look() {
            Look::InCentre if board.card(stop).is_none() => self.pile.iter().copied().collect(),
            Look::InRooms => {
                let mut rooms: Vec<usize> =
                    board.stops().filter(|&room| board.card(room).is_some()).collect();
                sort_by_merit(&mut rooms, |&room| board.passage(room).is_some().into());
                let laid = self.pile.iter().zip(rooms.iter().cycle());
                laid.filter(|&(_, &room)| room == stop).map(|(&card, _)| card).collect()
            }
            _ => CardSet::EMPTY,
        }
    }

    pub(crate) fn look_on_entering(&mut self, player: Holder, announced: &mut Vec<Announcement>) {
        let stop = self.place(player).and_then(|place| place.stop());
        let lying = stop.map(|stop| self.lying_at(stop)).unwrap_or_default();
        if let Some(pile) = self.setup.undealt().filter(|_| !lying.is_empty()) {
            for card in (lying - self.written(player)).iter() {
                self.record(Event::reveal(pile, card), Some(player), announced);
            }
        }
    }

    pub(crate) fn look_when_unrefuted(
        &mut self,
        player: Holder,
        announced: &mut Vec<Announcement>,
    ) {
        let Some(pile) = self.setup.pile_seen(Look::WhenUnrefuted) else { return };
        let unseen = (self.deal[pile] - self.written(player)).iter();
        if let Some(card) = unseen.choose(&mut self.rng(PEEK)) {
            self.record(Event::reveal(pile, card), Some(player), announced);
        }
    }
}

//! A quick model of what a rival knows. It is no proof of anything.

use super::fitted;
use super::style::ByStyle;
use crate::game::{Card, CardSet, Cells, Holder, Setup};

/// What passes had made public at some time.
pub struct Passes {
    pub lacks: Cells,
    /// Cards that every other player lacks.
    pub unheld: CardSet,
    /// For each card, its weight from passes under each style.
    pub pull: Vec<ByStyle>,
}

impl Passes {
    pub fn new(setup: &Setup, rival: Holder, lacks: Cells) -> Self {
        let passes = |card: Card| lacks.holders_of(card).without(rival).len();
        let unheld = setup
            .cards()
            .filter(|card| setup.undealt().is_none() && passes(card) + 1 == setup.players().len());
        let pull = |card: Card| {
            let passes = passes(card) as i32;
            fitted::leaning(|style| style.per_pass.powi(passes))
        };
        Self { lacks, unheld, pull: setup.cards().iter().map(pull).collect() }
    }
}

/// Only the first few shows that a rival has not pinned to a card are kept.
const MOST_OPEN_SHOWS: usize = 12;

/// What the rival would know under the supposed deal.
pub struct Knowledge {
    pub hand: CardSet,
    pub seen: CardSet,
    pub deduced: CardSet,
    open_shows: [(Option<Holder>, CardSet); MOST_OPEN_SHOWS],
    open_count: usize,
}

impl Knowledge {
    pub fn new(hand: CardSet, face_up: CardSet) -> Self {
        Self {
            hand,
            seen: face_up,
            deduced: CardSet::EMPTY,
            open_shows: Default::default(),
            open_count: 0,
        }
    }

    pub fn envelopes_left(&self, categories: &[CardSet], unheld: CardSet, deduces: bool) -> usize {
        let (deduced, unheld) = if deduces { (self.deduced, unheld) } else { Default::default() };
        let left = |&category: &CardSet| {
            let open = category - self.hand - self.seen - deduced;
            if open.meets(unheld) { 1 } else { open.len() }
        };
        categories.iter().map(left).product()
    }

    pub fn note_show(&mut self, player: Holder, cards: CardSet) {
        if let Some(slot) = self.open_shows.get_mut(self.open_count) {
            *slot = (Some(player), cards);
            self.open_count += 1;
        }
    }

    /// Pins each show to a card where only one is left, as a careful player would.
    pub fn deduce(&mut self, deal: &Cells, lacks: &Cells) {
        let mut index = 0;
        while index < self.open_count {
            let (player, cards) = self.open_shows[index];
            let player = player.expect("counted shows have a player");
            let placed = self.seen | self.deduced;
            let left = cards - lacks[player] - (placed - deal[player]);
            if left.len() > 1 && !left.meets(placed) {
                index += 1;
                continue;
            }
            self.open_count -= 1;
            self.open_shows[index] = self.open_shows[self.open_count];
            if !left.meets(placed) {
                self.deduced |= left;
                index = 0;
            }
        }
    }
}

//! One rival under many supposed deals. Deals that look alike to the rival are weighed once.

use rand::{Rng, RngExt};

use super::weighing::RivalState;
use super::{Record, Styles};
use crate::game::{CardSet, Cells};
use crate::odds::Interner;

/// A deal may leave open which cards the rival was shown. At least so many ways are weighed.
const USUAL_WAYS: u64 = 6;
const MOST_WAYS: u64 = 256;

pub struct Reader {
    pub record: Record,
    pub states: Vec<RivalState>,
    styles: &'static Styles,
    /// Past so many ways for one deal, some are drawn.
    ways: u64,
    /// Numbers the states by the hand and the shown cards.
    numbers: Interner,
    /// Kept from deal to deal, to save allocating them.
    shown: Vec<CardSet>,
    key: Vec<u64>,
}

impl Reader {
    pub fn new(record: Record, styles: &'static Styles) -> Self {
        let mut numbers = Interner::new();
        numbers.reset(1 + record.shown_to_them.len(), 64);
        Self {
            record,
            states: Vec::new(),
            styles,
            ways: USUAL_WAYS,
            numbers,
            shown: Vec::new(),
            key: Vec::new(),
        }
    }

    /// One way may explain the rival far better than the rest. Among a few deals, the luck of drawing
    /// it would decide everything, so the work that is to spare goes into weighing more of them.
    pub fn afford(&mut self, ways: u64) {
        self.ways = ways.clamp(USUAL_WAYS, MOST_WAYS);
    }

    /// How well the deal explains the rival's choices, and a state that they may be in under it.
    pub fn read(&mut self, deal: &Cells, rng: &mut impl Rng) -> (f64, u32) {
        let shows = self.record.shown_to_them.iter();
        let ways = shows.fold(1u64, |ways, &(holder, among)| {
            ways.saturating_mul((among & deal[holder]).len().max(1) as u64)
        });
        let mut total = 0.0;
        let mut chosen = 0;
        for index in 0..ways.min(self.ways) {
            let way = if ways > self.ways { rng.random() } else { index };
            let number = self.state(deal, way);
            let likelihood = self.states[number as usize].likelihood;
            total += likelihood;
            if index == 0 || rng.random::<f64>() * total < likelihood {
                chosen = number;
            }
        }
        (total / ways.min(self.ways) as f64, chosen)
    }

    fn state(&mut self, deal: &Cells, way: u64) -> u32 {
        let hand = deal[self.record.rival];
        self.shown.clear();
        self.shown.extend(self.record.shown_under(deal, way));
        self.key.clear();
        self.key.extend(self.shown.iter().chain([&hand]).map(|cards| cards.bits()));
        let number = self.numbers.number(&self.key);
        if number as usize == self.states.len() {
            let state =
                RivalState::weighed(&self.record, self.styles, hand, &self.shown, |_, _| {});
            self.states.push(state);
        }
        number
    }
}

impl Record {
    /// What the rival saw at each show. Each number of a `way` makes other choices.
    pub fn shown_under(&self, deal: &Cells, mut way: u64) -> impl Iterator<Item = CardSet> {
        let mut seen = CardSet::EMPTY;
        self.shown_to_them.iter().map(move |&(holder, among)| {
            let matches = among & deal[holder];
            let mut card = matches;
            if let count @ 2.. = matches.len() as u64 {
                card = matches.iter().skip((way % count) as usize).take(1).collect();
                way /= count;
            }
            // A card that was seen before is taken to be shown again.
            let card = if matches.meets(seen) { CardSet::EMPTY } else { card };
            seen |= card;
            card
        })
    }
}

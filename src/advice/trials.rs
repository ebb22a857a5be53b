//! The sampled deals, laid out to try one suggestion on all of them quickly.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::Reading;
use crate::game::{CardSet, Cells, Holder, Log};

/// The number of the answer in which nobody shows a card.
const UNREFUTED: u8 = 0;

/// Of the named cards, the one with the lowest rank is shown. It is how far clockwise the holder
/// sits, then a lot that decides between one holder's cards.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u16);

impl Rank {
    /// No rival can show the card.
    const UNSHOWN: Self = Self(u16::MAX);
    /// A rival shows a card that was seen before if they can.
    const SEEN_BEFORE: u16 = 0;
    const LOTS: u16 = 256;

    fn new(distance: usize, lot: u16) -> Self {
        Self(distance as u16 * Self::LOTS + lot)
    }

    fn distance(self) -> u8 {
        (self.0 / Self::LOTS) as u8
    }
}

/// What to expect once a suggestion is answered.
#[derive(Default)]
pub struct Prospect {
    /// The entropy of the envelope, in bits.
    pub doubt: f64,
    /// That of its room alone, where rooms are hard to get to.
    pub room_doubt: f64,
    /// The square of the best guess's chance, which favours answers that allow an accusation.
    pub sureness: f64,
    pub unrefuted: f64,
    /// The chance of an answer that leaves one envelope among these deals.
    pub settles: f64,
}

pub struct Trials {
    weights: Vec<f32>,
    /// For each card, its rank in each deal.
    ranks: Vec<Vec<Rank>>,
    /// For each deal, the number of its envelope.
    envelope_of: Vec<usize>,
    envelope_count: usize,
    /// On a board, for each envelope, the number of its room.
    room_of: Vec<usize>,
    room_count: usize,
    everyone_answers: bool,
}

impl Trials {
    pub fn new(log: &Log, me: Holder, reading: &Reading) -> Self {
        let setup = log.setup();
        let kept = reading.deals.iter();
        let (deals, weights): (Vec<&Cells>, Vec<f32>) =
            kept.map(|(deal, weight)| (deal, *weight as f32)).unzip();
        let envelopes: Vec<CardSet> = deals.iter().map(|deal| deal[setup.envelope()]).collect();
        let mut distinct = envelopes.clone();
        distinct.sort_unstable();
        distinct.dedup();
        let number = |envelope: &CardSet| distinct.partition_point(|other| other < envelope);
        let rooms =
            if setup.rules().has_board() { setup.edition().rooms() } else { CardSet::EMPTY };
        let room_number =
            |envelope: &CardSet| rooms.iter().position(|room| envelope.contains(room));
        Self {
            weights,
            room_of: distinct.iter().filter_map(room_number).collect(),
            room_count: rooms.len(),
            ranks: ranks(log, me, &deals),
            envelope_of: envelopes.iter().map(number).collect(),
            envelope_count: distinct.len().max(1),
            everyone_answers: setup.rules().everyone_answers(),
        }
    }

    pub fn try_out(&self, cards: CardSet) -> Prospect {
        let joint = self.weights_by_answer(cards);
        let mut prospect = Prospect::default();
        for (answer, by_envelope) in joint.chunks(self.envelope_count).enumerate() {
            let mut total = 0f32;
            let mut best = 0f32;
            let mut spread = 0f32;
            for &weight in by_envelope.iter().filter(|&&weight| weight > 0.0) {
                total += weight;
                best = best.max(weight);
                spread -= weight * weight.log2();
            }
            if total > 0.0 {
                prospect.doubt += f64::from(spread + total * total.log2());
                prospect.room_doubt += f64::from(self.room_spread(by_envelope, total));
                prospect.settles += if best == total { f64::from(total) } else { 0.0 };
                prospect.sureness += f64::from(best * best / total);
            }
            if answer == usize::from(UNREFUTED) {
                prospect.unrefuted = total.into();
            }
        }
        prospect
    }

    /// The entropy of the room after one answer, times that answer's `total` weight.
    fn room_spread(&self, by_envelope: &[f32], total: f32) -> f32 {
        let mut by_room = vec![0f32; self.room_count];
        self.room_of.iter().zip(by_envelope).for_each(|(&room, weight)| by_room[room] += weight);
        by_room
            .iter()
            .filter(|&&weight| weight > 0.0)
            .map(|weight| weight * (total / weight).log2())
            .sum()
    }

    /// A row for each answer, with the weight of each envelope that gives it.
    fn weights_by_answer(&self, cards: CardSet) -> Vec<f32> {
        let columns: Vec<&[Rank]> =
            cards.iter().map(|card| &self.ranks[card.index()][..]).collect();
        let answers = match self.everyone_answers {
            true => self.all_shown(&columns),
            false => self.first_shown(&columns),
        };
        let rows = usize::from(answers.iter().copied().max().unwrap_or(UNREFUTED)) + 1;
        let mut joint = vec![0f32; rows * self.envelope_count];
        for ((&answer, &envelope), &weight) in
            answers.iter().zip(&self.envelope_of).zip(&self.weights)
        {
            joint[usize::from(answer) * self.envelope_count + envelope] += weight;
        }
        joint
    }

    /// In each deal, a bit for each card that is shown. By whom would split the samples too thinly.
    fn all_shown(&self, columns: &[&[Rank]]) -> Vec<u8> {
        let mut answers = vec![UNREFUTED; self.weights.len()];
        for (deal, answer) in answers.iter_mut().enumerate() {
            for (bit, column) in columns.iter().enumerate() {
                let rank = column[deal];
                let goes_first = |other: Rank| other.distance() == rank.distance() && other < rank;
                let is_kept_back = columns.iter().any(|other| goes_first(other[deal]));
                *answer |= u8::from(rank != Rank::UNSHOWN && !is_kept_back) << bit;
            }
        }
        answers
    }

    /// In each deal, a number for who shows which card. It has no branch, so that it vectorises.
    fn first_shown(&self, columns: &[&[Rank]]) -> Vec<u8> {
        let categories = columns.len() as u8;
        let mut answers = vec![UNREFUTED; self.weights.len()];
        let mut lowest = vec![Rank::UNSHOWN.0; answers.len()];
        for (column, category) in columns.iter().zip(1u8..) {
            for ((answer, lowest), rank) in answers.iter_mut().zip(&mut lowest).zip(*column) {
                let shown = rank.distance().wrapping_mul(categories).wrapping_add(category);
                *answer = if rank.0 < *lowest { shown } else { *answer };
                *lowest = rank.0.min(*lowest);
            }
        }
        answers
    }
}

fn ranks(log: &Log, me: Holder, deals: &[&Cells]) -> Vec<Vec<Rank>> {
    let setup = log.setup();
    let written: CardSet = log.events().map(|event| event.written_by(me)).collect();
    let exempt = if setup.rules().written_cards_match { CardSet::EMPTY } else { written };
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut ranks = vec![vec![Rank::UNSHOWN; deals.len()]; setup.cards().len()];
    for (index, deal) in deals.iter().enumerate() {
        for (distance, rival) in setup.after(me).enumerate() {
            for card in (deal[rival] - exempt).iter() {
                let lot = match written.contains(card) {
                    true => Rank::SEEN_BEFORE,
                    false => rng.random_range(1..Rank::LOTS),
                };
                ranks[card.index()][index] = Rank::new(distance, lot);
            }
        }
    }
    ranks
}

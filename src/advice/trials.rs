//! The sampled deals, laid out to try one suggestion on all of them quickly.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::Posterior;
use super::value::{PublicAnswers, Situation};
use super::win_risk::RivalWinRisk;
use crate::game::{CardSet, Cells, Holder, Log, Setup};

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

/// One answer that a suggestion may get.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    pub chance: f64,
    pub shown: CardSet,
    /// It leaves one envelope among these deals.
    pub settles: bool,
    pub situation: Situation,
}

pub struct Trials<'a> {
    setup: &'a Setup,
    posterior: &'a Posterior,
    hand: CardSet,
    weights: Vec<f32>,
    /// For each card, its rank in each deal.
    ranks: Vec<Vec<Rank>>,
    /// For each deal, the number of its envelope.
    envelope_of: Vec<usize>,
    envelopes: Vec<(CardSet, &'a RivalWinRisk)>,
    /// On a board, for each envelope, the number of its room.
    room_of: Vec<usize>,
    room_count: usize,
    /// Before any answer.
    doubt: f64,
}

impl<'a> Trials<'a> {
    pub fn new(log: &'a Log, me: Holder, hand: CardSet, posterior: &'a Posterior) -> Self {
        let setup = &log.setup;
        let kept = posterior.deals.iter();
        let (deals, weights): (Vec<&Cells>, Vec<f32>) =
            kept.map(|(deal, weight)| (deal, *weight as f32)).unzip();
        let envelopes: Vec<CardSet> = deals.iter().map(|deal| deal[setup.envelope()]).collect();
        let mut distinct = envelopes.clone();
        distinct.sort_unstable();
        distinct.dedup();
        let number = |envelope: &CardSet| distinct.partition_point(|other| other < envelope);
        let rooms = if setup.rules().has_board() { setup.deck().rooms() } else { CardSet::EMPTY };
        let room_number =
            |envelope: &CardSet| rooms.iter().position(|room| envelope.contains(room));
        let mut trials = Self {
            doubt: 0.0,
            setup,
            posterior,
            hand,
            weights,
            room_of: distinct.iter().filter_map(room_number).collect(),
            room_count: rooms.len(),
            ranks: ranks(log, me, &deals),
            envelope_of: envelopes.iter().map(number).collect(),
            envelopes: distinct.iter().map(|cards| (*cards, &posterior.win_risks[cards])).collect(),
        };
        trials.doubt =
            trials.as_it_stands(CardSet::EMPTY, 0.0).map_or(0.0, |now| now.situation.doubt);
        trials
    }

    /// The answers that the deals give.
    pub fn try_out(&self, cards: CardSet) -> Vec<Branch> {
        let given = self.categories_given(cards);
        let joint = self.weights_by_answer(cards);
        let branch = |(answer, by_envelope): (usize, &[f32])| {
            let (shown, passes) = self.meaning(answer, cards);
            let mut branch = Branch { shown, ..self.branch(by_envelope, cards, &given, passes)? };
            branch.situation.gained = self.doubt - branch.situation.doubt;
            Some(branch)
        };
        joint.chunks(self.envelopes.len().max(1)).enumerate().filter_map(branch).collect()
    }

    /// How things stand, where `cards` were just suggested and this share of the others passed.
    pub fn as_it_stands(&self, cards: CardSet, passes: f64) -> Option<Branch> {
        let by_envelope = self.weights_by_answer(CardSet::EMPTY);
        self.branch(&by_envelope, cards, &self.categories_given(cards), passes)
    }

    /// For each envelope, a bit for each category in which `cards` has its card.
    fn categories_given(&self, cards: CardSet) -> Vec<usize> {
        let categories = self.setup.deck().categories.iter().enumerate();
        let bits = |right: CardSet| {
            categories
                .clone()
                .map(|(bit, category)| usize::from(category.cards.meets(right)) << bit)
                .sum()
        };
        self.envelopes.iter().map(|&(envelope, _)| bits(envelope & cards)).collect()
    }

    /// The cards that an answer shows, and about what share of the others pass.
    fn meaning(&self, answer: usize, cards: CardSet) -> (CardSet, f64) {
        let others = self.setup.players().len().saturating_sub(1).max(1) as f64;
        if answer == usize::from(UNREFUTED) {
            (CardSet::EMPTY, 1.0)
        } else if self.setup.rules().everyone_answers() {
            let shown = cards.iter().enumerate().filter(|(bit, _)| answer >> bit & 1 == 1);
            let shown: CardSet = shown.map(|(_, card)| card).collect();
            (shown, 1.0 - shown.len() as f64 / others)
        } else {
            let shown = cards.iter().nth((answer - 1) % cards.len());
            (shown.into_iter().collect(), ((answer - 1) / cards.len()) as f64 / others)
        }
    }

    /// `None` if no deal gives the answer.
    fn branch(
        &self,
        by_envelope: &[f32],
        cards: CardSet,
        given: &[usize],
        passes: f64,
    ) -> Option<Branch> {
        let mut total = 0f32;
        let mut best = 0f32;
        let mut spread = 0f32;
        let mut threat = 0f32;
        let mut exposure = 0f32;
        let mut right = 0f32;
        for (index, &weight) in by_envelope.iter().enumerate().filter(|(_, weight)| **weight > 0.0)
        {
            let win_risk = self.envelopes[index].1;
            total += weight;
            best = best.max(weight);
            spread -= weight * weight.log2();
            threat += weight * win_risk.threat;
            exposure += weight * win_risk.given[given[index]];
            right += weight * given[index].count_ones() as f32;
        }
        let mean = |sum: f32| f64::from(sum / total);
        let named = cards.len().max(1) as f64;
        // A rare answer has few samples, among which one envelope leads by luck.
        let one_sample = self.posterior.effective.map_or(0.0, f64::recip);
        (total > 0.0).then(|| Branch {
            chance: total.into(),
            shown: CardSet::EMPTY,
            settles: best == total,
            situation: Situation {
                top: f64::from(best) / (f64::from(total) + one_sample),
                doubt: mean(spread + total * total.log2()).max(0.0),
                room_doubt: mean(self.room_spread(by_envelope, total)),
                threat: mean(threat),
                gained: 0.0,
                heard: PublicAnswers {
                    passes,
                    own: (cards & self.hand).len() as f64 / named,
                    right: mean(right) / named,
                    exposure: mean(exposure),
                },
                rival_summary: self.posterior.rival_summary,
            },
        })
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
        let answers = match self.setup.rules().everyone_answers() {
            true => self.all_shown(&columns),
            false => self.first_shown(&columns),
        };
        let rows = usize::from(answers.iter().copied().max().unwrap_or(UNREFUTED)) + 1;
        let mut joint = vec![0f32; rows * self.envelopes.len()];
        for ((&answer, &envelope), &weight) in
            answers.iter().zip(&self.envelope_of).zip(&self.weights)
        {
            joint[usize::from(answer) * self.envelopes.len() + envelope] += weight;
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
    let setup = &log.setup;
    let written: CardSet = log.events().map(|event| event.written_by(me)).collect();
    let exempt = if setup.rules().written_cards_match { CardSet::EMPTY } else { written };
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut ranks = vec![vec![Rank::UNSHOWN; deals.len()]; setup.cards().len()];
    for (index, deal) in deals.iter().enumerate() {
        for (distance, rival) in setup.asked_by(me).enumerate() {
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

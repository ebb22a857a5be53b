//! The weighed deals, laid out to try one suggestion on all of them quickly.

use crate::game::{CardSet, Holder, Log, MAX_CARDS};
use crate::rivals::Posterior;

/// The number of the answer in which nobody shows a card.
const UNREFUTED: u8 = 0;

/// Of the named cards, the one with the lowest rank is shown. It is how far clockwise the holder
/// sits, then how readily they show that card.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u8);

impl Rank {
    /// No rival can show the card.
    const UNSHOWN: Self = Self(u8::MAX);
    const PREFERENCES: u8 = 16;

    fn new(distance: usize, preference: usize) -> Self {
        Self(distance as u8 * Self::PREFERENCES + preference as u8)
    }

    fn distance(self) -> u8 {
        self.0 / Self::PREFERENCES
    }
}

/// A deal, with one order in which the rivals would rather show their cards.
#[derive(Clone, Copy)]
pub struct Trial {
    /// Its place in the posterior.
    pub deal: usize,
    pub weight: f32,
    envelope: usize,
}

/// One answer that a suggestion may get.
pub struct Branch {
    pub answer: u8,
    pub chance: f32,
    pub shown: CardSet,
    /// About what share of the others pass.
    pub passes: f32,
    pub doubt: Doubt,
}

/// What is still open about the envelope.
#[derive(Clone)]
pub struct Doubt {
    /// The chance of the best guess.
    pub top: f32,
    /// The envelopes that the deals allow, and two counts of them that make less of unlikely ones.
    pub envelopes: usize,
    pub plausible: f32,
    pub leading: f32,
    /// One over the number of samples that it rests on; 0 if it rests on every deal.
    pub noise: f32,
    /// Each card's chance of being in the envelope.
    pub by_card: [f32; MAX_CARDS],
}

pub struct Trials {
    pub all: Vec<Trial>,
    /// Every deal is among them, with every way of choosing a card to show.
    pub are_complete: bool,
    /// For each card, its rank in each trial.
    ranks: Vec<Vec<Rank>>,
    envelopes: Vec<CardSet>,
    one_sample: f32,
    others: usize,
    everyone_answers: bool,
}

impl Trials {
    /// With about `most` trials, or fewer.
    pub fn new(log: &Log, me: Holder, posterior: &Posterior, most: usize) -> Self {
        let setup = &log.setup;
        let deals = posterior.thinned(most);
        let has_all = posterior.effective.is_none() && deals.len() == posterior.deals.len();
        let orders = 2 * setup.deck().categories.len();
        let are_complete = has_all && deals.len() * orders <= most;
        let copies = if are_complete { orders } else { 1 };
        let envelope_of = |deal: usize| posterior.deals[deal].deal[setup.envelope()];
        let mut envelopes: Vec<CardSet> = deals.iter().map(|it| envelope_of(it.0)).collect();
        envelopes.sort_unstable();
        envelopes.dedup();
        let copied = |&(deal, weight): &(usize, f32)| {
            let envelope = envelopes.partition_point(|&other| other < envelope_of(deal));
            std::iter::repeat_n(Trial { deal, weight: weight / copies as f32, envelope }, copies)
        };
        let all: Vec<Trial> = deals.iter().flat_map(copied).collect();
        let samples = posterior.effective.unwrap_or(f64::MAX).clamp(1.0, most as f64);
        Self {
            ranks: ranks(log, me, posterior, &all),
            all,
            are_complete,
            envelopes,
            one_sample: if has_all { 0.0 } else { samples.recip() as f32 },
            others: setup.players().len().saturating_sub(1).max(1),
            everyone_answers: setup.rules().everyone_answers(),
        }
    }

    /// The number of the answer in each trial.
    pub fn answers(&self, cards: CardSet) -> Vec<u8> {
        let columns: Vec<&[Rank]> =
            cards.iter().map(|card| &self.ranks[card.index()][..]).collect();
        if self.everyone_answers { self.all_shown(&columns) } else { self.first_shown(&columns) }
    }

    /// `answers` are those to `cards`.
    pub fn branches(&self, cards: CardSet, answers: &[u8]) -> Vec<Branch> {
        let branch = |(by_envelope, answer): (&[f32], u8)| {
            let chance: f32 = by_envelope.iter().sum();
            (chance > 0.0).then(|| {
                let (shown, passes) = self.meaning(answer, cards);
                Branch { answer, chance, shown, passes, doubt: self.doubt(by_envelope, chance) }
            })
        };
        let joint = self.joint(answers);
        joint.chunks(self.envelopes.len().max(1)).zip(0..).filter_map(branch).collect()
    }

    /// The entropy of the envelope that these answers leave, in bits.
    pub fn bits_left(&self, answers: &[u8]) -> f64 {
        let bits = |by_envelope: &[f32]| {
            let total: f32 = by_envelope.iter().sum();
            let possible = by_envelope.iter().filter(|&&weight| weight > 0.0);
            possible.map(|weight| f64::from(weight * libm::log2f(total / weight))).sum::<f64>()
        };
        self.joint(answers).chunks(self.envelopes.len().max(1)).map(bits).sum()
    }

    /// A row for each answer, with the weight of each envelope that gives it.
    fn joint(&self, answers: &[u8]) -> Vec<f32> {
        let width = self.envelopes.len();
        let rows = usize::from(answers.iter().copied().max().unwrap_or(UNREFUTED)) + 1;
        let mut joint = vec![0.0; rows * width];
        for (&answer, trial) in answers.iter().zip(&self.all) {
            joint[usize::from(answer) * width + trial.envelope] += trial.weight;
        }
        joint
    }

    fn doubt(&self, by_envelope: &[f32], total: f32) -> Doubt {
        let mut by_card = [0.0; MAX_CARDS];
        let mut envelopes = 0;
        let [mut best, mut roots, mut squares] = [0f32; 3];
        for (&weight, cards) in by_envelope.iter().zip(&self.envelopes).filter(|it| *it.0 > 0.0) {
            let chance = weight / total;
            envelopes += 1;
            best = best.max(weight);
            roots += chance.sqrt();
            squares += chance * chance;
            cards.iter().for_each(|card| by_card[card.index()] += chance);
        }
        Doubt {
            // A rare answer has few samples, among which one envelope leads by luck.
            top: best / (total + self.one_sample),
            envelopes,
            plausible: roots * roots,
            leading: squares.recip(),
            noise: (self.one_sample / total).min(1.0),
            by_card,
        }
    }

    /// The cards that an answer shows, and about what share of the others pass.
    fn meaning(&self, answer: u8, cards: CardSet) -> (CardSet, f32) {
        let others = self.others as f32;
        let Some(number) = usize::from(answer).checked_sub(1) else { return (CardSet::EMPTY, 1.0) };
        if self.everyone_answers {
            let shown = cards.iter().enumerate().filter(|(bit, _)| answer >> bit & 1 == 1);
            let shown: CardSet = shown.map(|(_, card)| card).collect();
            (shown, 1.0 - shown.len() as f32 / others)
        } else {
            let shown = cards.iter().nth(number % cards.len());
            (shown.into_iter().collect(), (number / cards.len()) as f32 / others)
        }
    }

    /// A bit for each card that is shown. By whom would split the samples too thinly.
    fn all_shown(&self, columns: &[&[Rank]]) -> Vec<u8> {
        let mut answers = vec![UNREFUTED; self.all.len()];
        for (trial, answer) in answers.iter_mut().enumerate() {
            for (bit, column) in columns.iter().enumerate() {
                let rank = column[trial];
                let goes_first = |other: Rank| other.distance() == rank.distance() && other < rank;
                let is_kept_back = columns.iter().any(|other| goes_first(other[trial]));
                *answer |= u8::from(rank != Rank::UNSHOWN && !is_kept_back) << bit;
            }
        }
        answers
    }

    /// A number for who shows which card. It has no branch, so that it vectorises.
    fn first_shown(&self, columns: &[&[Rank]]) -> Vec<u8> {
        let categories = columns.len() as u8;
        let mut answers = vec![UNREFUTED; self.all.len()];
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

/// A rival shows a card that was seen before if they can. Else they go by the categories, which
/// successive trials take from each start in turn, forward and then backward.
fn ranks(log: &Log, me: Holder, posterior: &Posterior, trials: &[Trial]) -> Vec<Vec<Rank>> {
    let setup = &log.setup;
    let written: CardSet = log.events().map(|event| event.written_by(me)).collect();
    let exempt = if setup.rules().written_cards_match { CardSet::EMPTY } else { written };
    let categories = &setup.deck().categories;
    let count = categories.len();
    let asked: Vec<Holder> = setup.asked_by(me).collect();
    let mut ranks = vec![vec![Rank::UNSHOWN; trials.len()]; setup.cards().len()];
    for (index, trial) in trials.iter().enumerate() {
        let deal = &posterior.deals[trial.deal].deal;
        for (number, category) in categories.iter().enumerate() {
            let turned = (number + index) % count;
            let place = if (index / count).is_multiple_of(2) { 1 + turned } else { count - turned };
            for (distance, &rival) in asked.iter().enumerate() {
                for card in ((deal[rival] & category.cards) - exempt).iter() {
                    let preference = if written.contains(card) { 0 } else { place };
                    ranks[card.index()][index] = Rank::new(distance, preference);
                }
            }
        }
    }
    ranks
}

//! Ranking suggestions by what their answers are likely to tell about the envelope.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{Advisor, askable, may_peek};
use crate::game::{Card, CardSet};

/// Past this many suggestions, only each category's likeliest cards are combined.
const MOST_CANDIDATES: usize = 1_000;
/// The share of a suggestion's worth that each own card in it gives away to the rivals.
const OWN_CARD_COST: f64 = 0.2;
/// About what a look at one face-down card tells.
const PEEK_BITS: f64 = 0.5;
/// The rank of a card that no rival can show.
const UNSHOWN: u16 = u16::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Proposal {
    pub cards: CardSet,
    /// What the answer is expected to tell about the envelope.
    pub bits: f64,
    /// The likely chance that nobody shows a card.
    pub unrefuted: f64,
    pub(super) score: f64,
}

/// Every way to take one card out of each set.
pub fn combinations(sets: impl IntoIterator<Item = CardSet>) -> Vec<CardSet> {
    sets.into_iter().fold(vec![CardSet::EMPTY], |starts, cards| {
        starts
            .into_iter()
            .flat_map(|start| cards.iter().map(move |card| start.with(card)))
            .collect()
    })
}

/// What to expect once a suggestion is answered.
#[derive(Default)]
struct Prospect {
    /// The entropy of the envelope, in bits.
    doubt: f64,
    /// The square of the best guess's chance, which favours answers that allow an accusation.
    sureness: f64,
    unrefuted: f64,
}

/// The sampled deals, laid out to try one suggestion on all of them quickly.
struct Trials {
    weights: Vec<f32>,
    /// For each card and deal: how far clockwise its holder sits, then a lot that decides which
    /// of one holder's cards is shown. The lowest rank is shown.
    ranks: Vec<Vec<u16>>,
    /// For each deal, the number of its envelope.
    envelope_of: Vec<usize>,
    envelope_count: usize,
    everyone_shows: bool,
}

pub(super) fn rank(advisor: &Advisor, candidates: Vec<CardSet>) -> Vec<Proposal> {
    let (setup, me, checklist) = (advisor.log.setup(), advisor.me, &advisor.checklist);
    let trials = Trials::new(advisor);
    let (hand, askable) = (checklist.held(me), askable(setup, me, checklist));
    let own_cost = if advisor.ideas.spare_own_cards { OWN_CARD_COST } else { 0.0 };
    let peek_bits = if may_peek(setup, checklist) { PEEK_BITS } else { 0.0 };
    let now = trials.try_out(CardSet::EMPTY);
    let propose = |cards: CardSet| {
        let after = trials.try_out(cards);
        let (bits, nearer) =
            ((now.doubt - after.doubt).max(0.0), (after.sureness - now.sureness).max(0.0));
        // Samples can miss a rare deal, so asking about an open card always counts for a little.
        let curiosity = 1e-3 * (cards & askable).len() as f64;
        let score = (bits + nearer + peek_bits * after.unrefuted)
            * (1.0 - own_cost * (cards & hand).len() as f64)
            + curiosity;
        Proposal { cards, bits, unrefuted: after.unrefuted, score }
    };
    let mut proposals: Vec<Proposal> = candidates.into_iter().map(propose).collect();
    proposals.sort_by(|a, b| b.score.total_cmp(&a.score));
    proposals
}

/// The suggestions worth trying. Every room stays, since the board may force it.
pub(super) fn candidates(advisor: &Advisor) -> Vec<CardSet> {
    let (setup, checklist) = (advisor.log.setup(), &advisor.checklist);
    let (envelope, rooms) = (setup.envelope(), setup.edition().rooms());
    let hand = checklist.held(advisor.me);
    let mut options: Vec<Vec<Card>> = Vec::new();
    for category in setup.edition().categories.iter().filter(|category| category.cards != rooms) {
        let mut cards: Vec<Card> = (category.cards & checklist.possible[envelope]).iter().collect();
        cards.sort_by(|&a, &b| {
            advisor.reading.cells[(envelope, b)].total_cmp(&advisor.reading.cells[(envelope, a)])
        });
        // Own cards all get the same answers, so one of them is enough.
        cards.splice(1..1, (category.cards & hand).first());
        options.push(cards);
    }
    while rooms.len() * options.iter().map(Vec::len).product::<usize>() > MOST_CANDIDATES {
        options.iter_mut().max_by_key(|cards| cards.len()).and_then(Vec::pop);
    }
    combinations(options.into_iter().map(CardSet::from_iter).chain([rooms]))
}

impl Trials {
    fn new(advisor: &Advisor) -> Self {
        let (setup, reading) = (advisor.log.setup(), &advisor.reading);
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let shows_again = setup.rules().written_cards_match;
        let written: CardSet =
            advisor.log.events().map(|event| event.written_by(advisor.me)).collect();
        // Deals of next to no weight cost as much as the others and tell nothing.
        let negligible = 0.05 / reading.deals.len() as f64;
        let deals: Vec<_> =
            reading.deals.iter().filter(|(_, weight)| *weight > negligible).collect();
        let mut ranks = vec![vec![UNSHOWN; deals.len()]; setup.cards().len()];
        for (index, (deal, _)) in deals.iter().enumerate() {
            for (distance, rival) in setup.after(advisor.me).enumerate() {
                for card in deal[rival].iter() {
                    // A rival shows a card that was seen before if they can; in the Cellar game they cannot.
                    ranks[card.index()][index] = match written.contains(card) {
                        true if !shows_again => UNSHOWN,
                        true => (distance as u16) << 8,
                        false => (distance as u16) << 8 | rng.random_range(1..256),
                    };
                }
            }
        }
        let mut envelopes: Vec<CardSet> =
            deals.iter().map(|(deal, _)| deal[setup.envelope()]).collect();
        envelopes.sort_unstable();
        envelopes.dedup();
        Self {
            weights: deals.iter().map(|(_, weight)| *weight as f32).collect(),
            ranks,
            envelope_of: deals
                .iter()
                .map(|(deal, _)| envelopes.partition_point(|&cards| cards < deal[setup.envelope()]))
                .collect(),
            envelope_count: envelopes.len(),
            everyone_shows: setup.rules().everyone_answers(),
        }
    }

    /// A number for the answer in each deal; 0 is that nobody shows a card.
    fn answers(&self, cards: CardSet) -> Vec<u8> {
        let columns: Vec<&[u16]> = cards.iter().map(|card| &self.ranks[card.index()][..]).collect();
        let mut answers = vec![0u8; self.weights.len()];
        if self.everyone_shows {
            // Which cards are shown matters here; by whom would split the samples too thinly.
            for (deal, answer) in answers.iter_mut().enumerate() {
                for (bit, column) in columns.iter().enumerate() {
                    let hidden = columns.iter().any(|other| {
                        other[deal] >> 8 == column[deal] >> 8 && other[deal] < column[deal]
                    });
                    *answer |= u8::from(column[deal] != UNSHOWN && !hidden) << bit;
                }
            }
            return answers;
        }
        let mut lowest = vec![UNSHOWN; answers.len()];
        for (category, column) in columns.iter().enumerate() {
            for ((answer, lowest), &rank) in answers.iter_mut().zip(&mut lowest).zip(*column) {
                let shown = ((rank >> 8) as u8)
                    .wrapping_mul(columns.len() as u8)
                    .wrapping_add(category as u8 + 1);
                *answer = if rank < *lowest { shown } else { *answer };
                *lowest = rank.min(*lowest);
            }
        }
        answers
    }

    fn try_out(&self, cards: CardSet) -> Prospect {
        let answers = self.answers(cards);
        let (kinds, width) = (
            usize::from(answers.iter().copied().max().unwrap_or(0)) + 1,
            self.envelope_count.max(1),
        );
        let mut joint = vec![0f32; kinds * width];
        for ((&answer, &envelope), &weight) in
            answers.iter().zip(&self.envelope_of).zip(&self.weights)
        {
            joint[usize::from(answer) * width + envelope] += weight;
        }
        let mut prospect = Prospect {
            unrefuted: joint[..width].iter().sum::<f32>().into(),
            ..Prospect::default()
        };
        for row in joint.chunks(width) {
            let (mut total, mut best, mut spread) = (0.0, 0f32, 0.0);
            for &weight in row.iter().filter(|&&weight| weight > 0.0) {
                (total, best, spread) =
                    (total + weight, best.max(weight), spread - weight * weight.log2());
            }
            if total > 0.0 {
                prospect.doubt += f64::from(spread + total * f32::log2(total));
                prospect.sureness += f64::from(best * best / total);
            }
        }
        prospect
    }
}

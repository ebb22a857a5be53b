//! How many states the diagram would have once some cards are dealt, without building it.

use crate::game::{CardSet, Constraints, MAX_CARDS};

/// Roughly how much a clause multiplies the states while only some of its cards are dealt.
const OPEN_CLAUSE_FACTOR: f64 = 1.5;

/// The unsettled cards that a holder may get under one quota.
struct Share {
    cards: CardSet,
    min: usize,
    max: usize,
    /// The holder has one of each.
    one_of: Vec<CardSet>,
    /// The most of those that one card can meet.
    overlap: usize,
}

pub struct Widths {
    shares: Vec<Share>,
    clauses: Vec<CardSet>,
    /// Of each count.
    log: Vec<f64>,
}

impl Widths {
    pub fn new(constraints: &Constraints, unsettled: CardSet) -> Self {
        let setup = constraints.setup();
        let mut shares = Vec::new();
        let mut clauses = Vec::new();
        for holder in setup.holders().iter() {
            for quota in setup.quotas(holder) {
                let open = constraints.open()[holder] & quota.cards;
                let held = (open - unsettled).len();
                let cards = open & unsettled;
                let one_of: Vec<CardSet> = constraints
                    .one_of(holder)
                    .iter()
                    .copied()
                    .filter(|it| it.is_within(cards))
                    .collect();
                let met_by = |card| one_of.iter().filter(|clause| clause.contains(card)).count();
                let overlap = cards.iter().map(met_by).max().unwrap_or(0).max(1);
                let min = quota.min.saturating_sub(held);
                shares.extend((!cards.is_empty()).then(|| Share {
                    cards,
                    min,
                    max: quota.max - held,
                    one_of,
                    overlap,
                }));
            }
            clauses.extend(constraints.one_of(holder).iter().chain(constraints.not_all(holder)));
        }
        Self {
            shares,
            clauses,
            log: (0..=unsettled.len() + 1).map(|count| (count as f64).ln()).collect(),
        }
    }

    /// The logarithm of a rough width, as if the holders did not depend on each other.
    pub fn rough_log(&self, dealt: CardSet) -> f64 {
        let counts = self.shares.iter().map(|share| {
            let (fewest, most) = share.taken(dealt);
            self.log[most.saturating_sub(fewest) + 1]
        });
        // A clause that is nearly through counts for less, so that begun clauses get finished.
        let begun = self.clauses.iter().filter(|&&cards| is_begun(cards, dealt));
        let begun = begun.map(|&cards| 0.5 + (cards - dealt).len() as f64 / cards.len() as f64);
        counts.sum::<f64>() + begun.sum::<f64>() * OPEN_CLAUSE_FACTOR.ln()
    }

    /// Counts only the states whose hands add up to the cards dealt. It takes far longer.
    pub fn close(&self, dealt: CardSet) -> f64 {
        let all = dealt.len();
        let mut ways = [0.0; MAX_CARDS + 1];
        ways[0] = 1.0;
        for share in &self.shares {
            let before = std::mem::replace(&mut ways, [0.0; MAX_CARDS + 1]);
            for (taken, states) in share.states(dealt) {
                ways[taken..=all]
                    .iter_mut()
                    .zip(&before)
                    .for_each(|(sum, earlier)| *sum += states * earlier);
            }
        }
        ways[all]
    }
}

fn is_begun(clause: CardSet, dealt: CardSet) -> bool {
    clause.meets(dealt) && !clause.is_within(dealt)
}

impl Share {
    /// The fewest and the most of the dealt cards that it can have.
    fn taken(&self, dealt: CardSet) -> (usize, usize) {
        (
            self.min.saturating_sub((self.cards - dealt).len()),
            self.max.min((self.cards & dealt).len()),
        )
    }

    /// For each number of cards taken, in how many ways the begun clauses can be met or not.
    fn states(&self, dealt: CardSet) -> impl Iterator<Item = (usize, f64)> {
        let done = self.one_of.iter().filter(|clause| clause.is_within(dealt)).count();
        let begun = self.one_of.iter().filter(|&&clause| is_begun(clause, dealt)).count();
        let (fewest, most) = self.taken(dealt);
        (fewest..=most).map(move |taken| {
            let mut states = 0.0;
            let mut choices = 1.0;
            for met in 0..=begun {
                let unmet = self.one_of.len() - done - met;
                if done + met <= taken * self.overlap && unmet <= (self.max - taken) * self.overlap
                {
                    states += choices;
                }
                choices *= (begun - met) as f64 / (met + 1) as f64;
            }
            (taken, states)
        })
    }
}

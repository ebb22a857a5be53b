//! The order in which the diagram deals the cards, which decides its size.

use crate::game::{Card, CardSet, Constraints};

/// Roughly how much a clause multiplies the states while only some of its cards are dealt.
const OPEN_CLAUSE_FACTOR: f64 = 1.5;

/// Orders the unsettled cards: at each step, the card that leaves the fewest states.
pub fn choose(constraints: &Constraints) -> Vec<Card> {
    let (setup, open) = (constraints.setup(), constraints.open());
    let unsettled = setup.cards() - open.cards_in_one_place();
    let mut shares = Vec::new();
    let mut clauses = Vec::new();
    for holder in setup.holders().iter() {
        for quota in setup.quotas(holder) {
            let cards = open[holder] & quota.cards;
            let held = (cards - unsettled).len();
            if cards.meets(unsettled) {
                shares.push((cards & unsettled, quota.min.saturating_sub(held), quota.max - held));
            }
        }
        clauses.extend(constraints.one_of(holder).iter().chain(constraints.not_all(holder)));
    }
    let log: Vec<f64> = (0..=unsettled.len() + 1).map(|count| (count as f64).ln()).collect();
    let log_width = |dealt: CardSet| {
        let counts = shares.iter().map(|&(cards, min, max)| {
            let (most, fewest) =
                (max.min((cards & dealt).len()), min.saturating_sub((cards - dealt).len()));
            log[most.saturating_sub(fewest) + 1]
        });
        // A clause that is nearly through counts for less, so that begun clauses get finished.
        let begun =
            clauses.iter().filter(|cards: &&CardSet| cards.meets(dealt) && !cards.is_within(dealt));
        let begun = begun.map(|&cards| 0.5 + (cards - dealt).len() as f64 / cards.len() as f64);
        counts.sum::<f64>() + begun.sum::<f64>() * OPEN_CLAUSE_FACTOR.ln()
    };
    let mut dealt = CardSet::EMPTY;
    let next = || {
        let scored = (unsettled - dealt).iter().map(|card| (log_width(dealt.with(card)), card));
        let (_, card) = scored.min_by(|a, b| a.0.total_cmp(&b.0))?;
        dealt = dealt.with(card);
        Some(card)
    };
    std::iter::from_fn(next).collect()
}

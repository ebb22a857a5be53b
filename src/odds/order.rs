//! The order in which the diagram deals the cards, which decides its size.

use std::collections::BTreeMap;

use super::width::Widths;
use crate::game::{Card, CardSet, Constraints};
use crate::ranking::sort_by_merit;

/// Under this rough width, a search for a better order would cost more than it saves.
const WIDTH_WORTH_A_SEARCH: f64 = 200_000.0;
/// The search keeps one more order going for each so many states that are foreseen.
const STATES_PER_ORDER: f64 = 15_000.0;
const MOST_ORDERS: f64 = 60.0;
/// No order brings a diagram within its budget from so many times over it.
const HOPELESS: f64 = 10.0;

/// The start of an order, with the states of its layers.
#[derive(Clone, Default)]
struct Start {
    cards: Vec<Card>,
    states: f64,
}

/// Orders the unsettled cards, for a diagram that may have `work` edges.
pub fn choose(constraints: &Constraints, work: usize) -> Vec<Card> {
    let unsettled = constraints.setup().cards() - constraints.open().cards_in_one_place();
    let widths = Widths::new(constraints, unsettled);
    let (order, widest_log) = greedy(&widths, unsettled);
    if widest_log < WIDTH_WORTH_A_SEARCH.ln() {
        return order;
    }
    let states: f64 =
        (1..=order.len()).map(|count| widths.close(order[..count].iter().copied().collect())).sum();
    if states < STATES_PER_ORDER || states > HOPELESS * work as f64 {
        return order;
    }
    let kept = (states / STATES_PER_ORDER).min(MOST_ORDERS) as usize;
    let best = searched(&widths, unsettled, kept);
    if best.states < states { best.cards } else { order }
}

/// At each step, the card that leaves the fewest states. With the logarithm of the widest layer.
fn greedy(widths: &Widths, unsettled: CardSet) -> (Vec<Card>, f64) {
    let mut dealt = CardSet::EMPTY;
    let mut widest_log: f64 = 0.0;
    let next = || {
        let scored =
            (unsettled - dealt).iter().map(|card| (widths.rough_log(dealt.with(card)), card));
        let (log, card) = scored.min_by(|a, b| a.0.total_cmp(&b.0))?;
        widest_log = widest_log.max(log);
        dealt = dealt.with(card);
        Some(card)
    };
    (std::iter::from_fn(next).collect(), widest_log)
}

/// A beam search: after each card, only the `kept` starts with the fewest states go on.
fn searched(widths: &Widths, unsettled: CardSet, kept: usize) -> Start {
    let mut starts = vec![Start::default()];
    for _ in 0..unsettled.len() {
        // The starts are in order, so the first way to a set of cards is the best.
        let mut ways = BTreeMap::new();
        for start in &starts {
            let dealt: CardSet = start.cards.iter().copied().collect();
            for card in (unsettled - dealt).iter() {
                let way = || (start.states + widths.close(dealt.with(card)), start, card);
                ways.entry(dealt.with(card)).or_insert_with(way);
            }
        }
        let mut ways: Vec<_> = ways.into_values().collect();
        sort_by_merit(&mut ways, |way| -way.0);
        let longer = |&(states, start, card): &(f64, &Start, Card)| Start {
            cards: [&start.cards[..], &[card]].concat(),
            states,
        };
        starts = ways.iter().take(kept).map(longer).collect();
    }
    starts.swap_remove(0)
}

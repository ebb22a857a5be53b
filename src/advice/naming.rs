//! The chance that each kind of player would name a card.

use super::fitted;
use super::habits::{HabitWeights, OWN_RATES};
use super::knowledge::{Knowledge, Passes};
use super::style::ByStyle;
use crate::game::{Card, CardSet};

/// One card of a suggestion, and what it was chosen from.
#[derive(Clone, Copy)]
pub struct NamedCard {
    pub category: CardSet,
    pub card: Card,
    /// The category's card in the same player's suggestion before.
    pub last: Option<Card>,
}

impl HabitWeights {
    /// Weighs each habit by its chance of naming the card out of its category.
    pub fn note_naming(&mut self, knows: &Knowledge, passes: &Passes, naming: NamedCard) {
        let NamedCard { category, card, last } = naming;
        let one = ByStyle::all(1.0);
        let held = (category & knows.hand).len() as f32;
        let size = category.len() as f32;
        let whim = fitted::leaning(|style| style.whim);
        let repeats = last.map_or(ByStyle::default(), |last| {
            fitted::leaning(|style| style.repeats) * still_draws(knows, last)
        });
        let again = if last == Some(card) { repeats } else { ByStyle::default() };
        let regardless = whim / ByStyle::all(size) + (one - whim) * again;
        let afresh = (one - whim) * (one - repeats);
        let is_own = knows.hand.contains(card);
        let share = afresh
            * if is_own {
                ByStyle::all(1.0 / held)
            } else {
                share_outside_hand(knows, passes, category, card)
            };
        for (styles, rate) in self.0.iter_mut().zip(OWN_RATES) {
            let rate = if held == 0.0 { 0.0 } else { rate.unwrap_or(held / size) };
            *styles = *styles
                * (regardless + share * ByStyle::all(if is_own { rate } else { 1.0 - rate }));
        }
    }
}

/// How much a card still draws each style, for what the player has learned of it.
#[inline(always)]
fn still_draws(knows: &Knowledge, card: Card) -> ByStyle {
    if knows.seen.contains(card) {
        fitted::leaning(|style| style.seen)
    } else if knows.deduced.contains(card) {
        fitted::leaning(|style| style.deduced)
    } else {
        ByStyle::all(1.0)
    }
}

/// For each style, the chance of picking `card` among its category's cards outside the hand.
pub fn share_outside_hand(
    knows: &Knowledge,
    passes: &Passes,
    category: CardSet,
    card: Card,
) -> ByStyle {
    let outside = category - knows.hand;
    let placed = knows.seen | knows.deduced;
    let is_solved = outside.meets(passes.unheld - knows.seen);
    let beside_solved = if is_solved { outside - placed - passes.unheld } else { CardSet::EMPTY };
    let weight = |other: Card| {
        let draw = if beside_solved.contains(other) {
            fitted::leaning(|style| style.beside_solved)
        } else {
            still_draws(knows, other)
        };
        draw * passes.pull[other.index()]
    };
    weight(card) / outside.iter().fold(ByStyle::default(), |total, other| total + weight(other))
}

//! Kinds of player, and the chance that each would name a card.
//!
//! A habit is a style with a rate of naming own cards. Every rival starts as a mixture of all
//! habits, and their choices shift the mixture.

use super::fitted::PRIOR;
use super::knowledge::{Knowledge, Passes};
use super::style::{ByStyle, Style};
use crate::game::{Card, CardSet};

/// How often an own card is named where there is one. `None` is as often as any other card.
pub const OWN_RATES: [Option<f32>; 5] = [Some(0.0), Some(0.12), Some(0.35), Some(0.7), None];
/// A trait is told once it is this likely.
const STANDS_OUT: f32 = 0.75;
/// No habit's share falls below this, which also keeps the sums fast.
const LEAST_SHARE: f32 = 1e-15;

/// A weight for each habit: by rate of naming own cards, then by style.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mixture(pub [ByStyle; OWN_RATES.len()]);

/// Something that a rival apparently does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Careless,
    Forgets,
    OnlyCrossesOff,
    Presses,
    Repeats,
    NeverNamesOwn,
    Bluffs,
    ShowsAgain,
}

/// One card of a suggestion, and what it was chosen from.
#[derive(Clone, Copy)]
pub struct Naming {
    pub category: CardSet,
    pub card: Card,
    /// The category's card in the same player's suggestion before.
    pub last: Option<Card>,
}

impl Mixture {
    pub fn usual() -> Self {
        let mut mixture = Self(PRIOR.map(ByStyle));
        mixture.normalise();
        mixture
    }

    #[cfg(feature = "lab")]
    pub fn only_focused() -> Self {
        let mut mixture = Self::default();
        mixture.0[0][Style::Presses] = 1.0;
        mixture
    }

    pub fn by_style(&self) -> ByStyle {
        self.0.into_iter().fold(ByStyle::default(), |sum, styles| sum + styles)
    }

    pub fn share_of(&self, is_meant: impl Fn(Style) -> bool) -> f32 {
        (self.by_style() * ByStyle::from_fn(|style| f32::from(is_meant(style)))).sum()
    }

    /// Scales the weights to add up to 1, and returns what they added up to.
    pub fn normalise(&mut self) -> f32 {
        let total = self.by_style().sum().max(LEAST_SHARE);
        let factor = 1.0 / total;
        for weight in self.0.iter_mut().flat_map(|styles| &mut styles.0) {
            let share = *weight * factor;
            *weight = if share > LEAST_SHARE { share } else { LEAST_SHARE };
        }
        total
    }

    pub fn add(&mut self, other: &Self, times: f64) {
        for (sum, styles) in self.0.iter_mut().zip(other.0) {
            *sum = *sum + styles * ByStyle::all(times as f32);
        }
    }

    pub fn scale(&mut self, factors: ByStyle) {
        self.0.iter_mut().for_each(|styles| *styles = *styles * factors);
    }

    /// Weighs each habit by its chance of naming the card out of its category.
    pub fn note_naming(&mut self, knows: &Knowledge, passes: &Passes, naming: Naming) {
        let Naming { category, card, last } = naming;
        let one = ByStyle::all(1.0);
        let held = (category & knows.hand).len() as f32;
        let size = category.len() as f32;
        let whim = ByStyle::of(|style| style.whim);
        let repeats = last.map_or(ByStyle::default(), |last| {
            ByStyle::of(|style| style.repeats) * still_draws(knows, last)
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

    /// `shows_again` is the chance that they show the same card again when they can.
    pub fn traits(&self, shows_again: f64) -> Vec<Trait> {
        let careless = self.share_of(|style| style == Style::Careless);
        let never_own = self.0[0].sum();
        let chances = [
            (Trait::Careless, careless),
            (Trait::Forgets, self.share_of(Style::forgets)),
            (
                Trait::OnlyCrossesOff,
                self.share_of(|style| matches!(style, Style::Notepad | Style::NotepadRepeating)),
            ),
            (Trait::Presses, self.share_of(|style| style == Style::Presses)),
            (Trait::Repeats, self.share_of(Style::repeats)),
            (Trait::NeverNamesOwn, never_own),
            (Trait::Bluffs, 1.0 - never_own - self.0[1].sum() / 2.0 - careless),
            (Trait::ShowsAgain, shows_again as f32),
        ];
        let likely = chances.into_iter().filter(|&(_, chance)| chance > STANDS_OUT);
        likely.map(|(found, _)| found).collect()
    }
}

/// How much a card still draws each style, for what the player has learned of it.
#[inline(always)]
fn still_draws(knows: &Knowledge, card: Card) -> ByStyle {
    if knows.seen.contains(card) {
        ByStyle::of(|style| style.seen)
    } else if knows.deduced.contains(card) {
        ByStyle::of(|style| style.deduced)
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
            ByStyle::of(|style| style.beside_solved)
        } else {
            still_draws(knows, other)
        };
        draw * passes.pull[other.index()]
    };
    weight(card) / outside.iter().fold(ByStyle::default(), |total, other| total + weight(other))
}

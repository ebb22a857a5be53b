//! Kinds of player, and the chance that each would name a card.
//!
//! A habit is a style with a rate of naming own cards. Every rival starts as a mixture of all
//! habits, and their choices shift the mixture.

use super::knowledge::{Knowledge, Passes};
use super::style::{ByStyle, Style};
use crate::game::{Card, CardSet};

/// How often an own card is named where there is one. `None` is as often as any other card.
const OWN_RATES: [Option<f64>; 5] = [Some(0.0), Some(0.12), Some(0.35), Some(0.7), None];
/// Any habit may be broken now and then, so no choice ever rules a deal out.
const WHIM: f64 = 0.02;
/// A trait is told once it is this likely.
const STANDS_OUT: f64 = 0.75;

/// A weight for each habit: by rate of naming own cards, then by style.
#[derive(Clone, Copy, Default)]
pub struct Mixture([ByStyle; OWN_RATES.len()]);

/// Something that a rival apparently does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Careless,
    OnlyCrossesOff,
    Presses,
    NeverNamesOwn,
    Bluffs,
    ShowsAgain,
}

impl Mixture {
    pub const PRIOR: Self = Self([
        ByStyle([0.005, 0.10, 0.14, 0.22]),
        ByStyle([0.005, 0.02, 0.05, 0.05]),
        ByStyle([0.005, 0.03, 0.08, 0.12]),
        ByStyle([0.005, 0.01, 0.03, 0.02]),
        ByStyle([0.050, 0.02, 0.03, 0.01]),
    ]);

    pub fn only_focused() -> Self {
        let mut mixture = Self::default();
        mixture.0[0][Style::Presses] = 1.0;
        mixture
    }

    fn weights(&self) -> impl Iterator<Item = f64> {
        self.0.iter().flat_map(|styles| styles.0)
    }

    fn weights_mut(&mut self) -> impl Iterator<Item = &mut f64> {
        self.0.iter_mut().flat_map(|styles| &mut styles.0)
    }

    pub fn total(&self) -> f64 {
        self.weights().sum()
    }

    pub fn share_of(&self, style: Style) -> f64 {
        self.0.iter().map(|styles| styles[style]).sum()
    }

    /// Scales the weights to add up to 1, and returns what they added up to.
    pub fn normalise(&mut self) -> f64 {
        let total = self.total().max(f64::MIN_POSITIVE);
        self.weights_mut().for_each(|weight| *weight /= total);
        total
    }

    pub fn add(&mut self, other: &Self, times: f64) {
        self.weights_mut().zip(other.weights()).for_each(|(sum, weight)| *sum += times * weight);
    }

    pub fn scale(&mut self, factors: ByStyle) {
        for styles in &mut self.0 {
            *styles = ByStyle::from_fn(|style| styles[style] * factors[style]);
        }
    }

    /// Weighs each habit by its chance of naming `card` out of its category.
    pub fn note_naming(
        &mut self,
        knows: &Knowledge,
        passes: &Passes,
        category: CardSet,
        card: Card,
    ) {
        let held = (category & knows.hand).len() as f64;
        let size = category.len() as f64;
        let share = share_outside_hand(knows, passes, category, card);
        for (styles, rate) in self.0.iter_mut().zip(OWN_RATES) {
            let rate = if held == 0.0 { 0.0 } else { rate.unwrap_or(held / size) };
            let chances = match knows.hand.contains(card) {
                true => ByStyle::from_fn(|_| rate / held),
                false => ByStyle::from_fn(|style| (1.0 - rate) * share[style]),
            };
            let with_whims = |style: Style| WHIM / size + (1.0 - WHIM) * chances[style];
            *styles = ByStyle::from_fn(|style| styles[style] * with_whims(style));
        }
    }

    /// How often such a player names an own card, if `by_chance` is the careless rate.
    pub fn own_rate(&self, by_chance: f64) -> f64 {
        let rates = self.0.iter().zip(OWN_RATES);
        rates.map(|(styles, rate)| styles.sum() * rate.unwrap_or(by_chance)).sum()
    }

    /// `repeats` is the chance that they show the same card again when they can.
    pub fn traits(&self, repeats: f64) -> Vec<Trait> {
        let careless = self.share_of(Style::Careless);
        let never_own = self.0[0].sum();
        let chances = [
            (Trait::Careless, careless),
            (Trait::OnlyCrossesOff, self.share_of(Style::Notepad)),
            (Trait::Presses, self.share_of(Style::Presses)),
            (Trait::NeverNamesOwn, never_own),
            (Trait::Bluffs, 1.0 - never_own - careless),
            (Trait::ShowsAgain, repeats),
        ];
        let likely = chances.into_iter().filter(|&(_, chance)| chance > STANDS_OUT);
        likely.map(|(found, _)| found).collect()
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
    let is_solved = outside.meets(passes.unheld - knows.seen);
    let mut own = ByStyle::default();
    let mut total = ByStyle::default();
    for other in outside.iter() {
        let factor = if knows.seen.contains(other) {
            ByStyle::from_fn(|style| style.leanings().seen)
        } else if knows.deduced.contains(other) {
            ByStyle::from_fn(|style| style.leanings().deduced)
        } else if is_solved && !passes.unheld.contains(other) {
            ByStyle::from_fn(|style| style.leanings().beside_solved)
        } else {
            ByStyle::from_fn(|_| 1.0)
        };
        let pull = passes.pull[other.index()];
        let weight = ByStyle::from_fn(|style| factor[style] * pull[style]);
        total = ByStyle::from_fn(|style| total[style] + weight[style]);
        if other == card {
            own = weight;
        }
    }
    ByStyle::from_fn(|style| own[style] / total[style])
}

//! Kinds of player, and the chance that each would name a card.
//!
//! A habit is a style (what the player keeps track of) with a rate of naming their own cards.
//! Every rival starts as a mixture of all habits, and their choices shift the mixture.

use super::knowledge::{Knowledge, View};
use crate::game::{Card, CardSet};

pub const STYLES: usize = 4;
const OWN_RATES: usize = 5;
/// A weight for each habit.
pub type Mixture = [[f64; STYLES]; OWN_RATES];

/// How much likelier a style is to name a card than one that it knows nothing about.
#[derive(Clone, Copy)]
struct Style {
    /// A card that it was shown.
    seen: f64,
    /// A card whose holder follows from other players' turns.
    deduced: f64,
    /// Any other card, once the envelope's card of that category follows.
    beside_solved: f64,
    /// For each player known to lack the card.
    per_pass: f64,
}

/// Careless; keeps a notepad; deduces; deduces and presses on cards that others passed on.
const STYLE: [Style; STYLES] = [
    Style { seen: 1.0, deduced: 1.0, beside_solved: 1.0, per_pass: 1.0 },
    Style { seen: 0.01, deduced: 1.0, beside_solved: 1.0, per_pass: 1.0 },
    Style { seen: 0.01, deduced: 0.02, beside_solved: 0.02, per_pass: 1.0 },
    Style { seen: 0.0001, deduced: 0.0002, beside_solved: 0.02, per_pass: 15.0 },
];
pub const FIRST_DEDUCING_STYLE: usize = 2;

/// How often an own card is named where there is one. `None` is as often as any other card.
const OWN_RATE: [Option<f64>; OWN_RATES] = [Some(0.0), Some(0.12), Some(0.35), Some(0.7), None];

pub const PRIOR: Mixture = [
    [0.005, 0.10, 0.14, 0.22],
    [0.005, 0.02, 0.05, 0.05],
    [0.005, 0.03, 0.08, 0.12],
    [0.005, 0.01, 0.03, 0.02],
    [0.050, 0.02, 0.03, 0.01],
];
pub const ALL_FOCUSED: Mixture =
    [[0.0, 0.0, 0.0, 1.0], [0.0; STYLES], [0.0; STYLES], [0.0; STYLES], [0.0; STYLES]];

/// Any habit may be broken now and then, so no choice ever rules a deal out.
const WHIM: f64 = 0.02;
/// Under each style, the weight of a card that so many players are known to lack.
pub fn pull(passes: usize) -> [f64; STYLES] {
    STYLE.map(|style| style.per_pass.powi(passes as i32))
}

/// For each style, the weight of `card` and that of all cards of its category outside the hand.
pub fn weights(
    knows: &Knowledge,
    view: &View,
    category: CardSet,
    card: Card,
) -> ([f64; STYLES], [f64; STYLES]) {
    let outside = category - knows.hand;
    let is_solved = outside.meets(view.unheld - knows.seen);
    let (mut own, mut total) = ([0.0; STYLES], [0.0; STYLES]);
    for other in outside.iter() {
        let factor = if knows.seen.contains(other) {
            STYLE.map(|style| style.seen)
        } else if knows.deduced.contains(other) {
            STYLE.map(|style| style.deduced)
        } else if is_solved && !view.unheld.contains(other) {
            STYLE.map(|style| style.beside_solved)
        } else {
            [1.0; STYLES]
        };
        let weight: [f64; STYLES] =
            std::array::from_fn(|style| factor[style] * view.pull[other.index()][style]);
        total = std::array::from_fn(|style| total[style] + weight[style]);
        if other == card {
            own = weight;
        }
    }
    (own, total)
}

/// Under each habit, the chance of naming `card` out of its category.
pub fn chances(knows: &Knowledge, view: &View, category: CardSet, card: Card) -> Mixture {
    let held = (category & knows.hand).len() as f64;
    let (weight, total) = weights(knows, view, category, card);
    let size = category.len() as f64;
    let share: [f64; STYLES] = std::array::from_fn(|style| weight[style] / total[style]);
    OWN_RATE.map(|rate| {
        let rate = if held == 0.0 { 0.0 } else { rate.unwrap_or(held / size) };
        let chances = if knows.hand.contains(card) {
            [rate / held; STYLES]
        } else {
            share.map(|share| (1.0 - rate) * share)
        };
        chances.map(|chance| WHIM / size + (1.0 - WHIM) * chance)
    })
}

/// How often a player with these habits names an own card, if `by_chance` is the careless rate.
pub fn own_rate(habits: &Mixture, by_chance: f64) -> f64 {
    habits
        .iter()
        .zip(OWN_RATE)
        .map(|(styles, rate)| styles.iter().sum::<f64>() * rate.unwrap_or(by_chance))
        .sum()
}

/// Scales the weights to add up to 1, and returns what they added up to.
pub fn normalise(habits: &mut Mixture) -> f64 {
    let total = habits.as_flattened().iter().sum::<f64>().max(f64::MIN_POSITIVE);
    habits.as_flattened_mut().iter_mut().for_each(|weight| *weight /= total);
    total
}

/// The traits that stand out, in words.
pub fn describe(habits: &Mixture, repeats: f64) -> Vec<&'static str> {
    let style = |range: std::ops::Range<usize>| {
        habits.iter().flat_map(|styles| &styles[range.clone()]).sum::<f64>()
    };
    let never_own: f64 = habits[0].iter().sum();
    let traits = [
        (style(0..1), "names cards at random"),
        (style(1..2), "crosses off only the cards that are shown"),
        (style(3..4), "presses on cards that others passed on"),
        (never_own, "does not name own cards"),
        (1.0 - never_own - style(0..1), "bluffs with own cards"),
        (repeats, "shows the same card again"),
    ];
    traits.into_iter().filter(|&(chance, _)| chance > 0.75).map(|(_, words)| words).collect()
}

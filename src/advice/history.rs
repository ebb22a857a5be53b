//! What is known of a player before the game: from earlier logs, and from what the user says.

use std::sync::Arc;

use super::fitted::{DRIFT, WORD_IS_WRONG};
use super::habits::{HabitWeights, OWN_RATES};
use super::style::{ByStyle, Style};
use super::{AdvisorConfig, Posterior, SamplingEffort};
use crate::game::{Constraints, Habit, History, Holder, Log};
use crate::odds;

/// Older games would have drifted out of the reckoning anyway.
const MOST_GAMES: usize = 20;
/// Whoever is said to bluff does so at least at this rate.
const BLUFFING_RATE: f32 = 0.3;

impl History {
    /// Oldest first. The last twenty count, and one that is impossible or too large is passed over.
    pub fn of<'a>(logs: impl IntoIterator<Item = &'a Log>) -> Self {
        let logs: Vec<&Log> = logs.into_iter().collect();
        let mut known = Self::default();
        for &log in &logs[logs.len().saturating_sub(MOST_GAMES)..] {
            let mut log = log.clone();
            log.history = Arc::new(known.clone());
            let constraints = Constraints::from_events(&log.setup, log.events());
            if !odds::deals(&constraints).is_ok_and(|deals| deals > 0.0) {
                continue;
            }
            let config =
                AdvisorConfig { effort: SamplingEffort::LIGHT, ..AdvisorConfig::default() };
            for (player, habits) in
                Posterior::new(&log, log.setup.me(), &constraints, config).habits
            {
                known.remember(
                    log.setup.key_of(player),
                    habits.0.iter().flat_map(|styles| styles.0).collect(),
                );
            }
        }
        known
    }
}

/// `stranger` is what a player is taken for of whom nothing is known.
pub fn habits_of(log: &Log, player: Holder, stranger: HabitWeights) -> HabitWeights {
    let mut habits = stranger;
    if let Some(weights) = log.history.weights_of(log.setup.key_of(player)) {
        let slots = habits.0.iter_mut().flat_map(|styles| &mut styles.0);
        slots
            .zip(weights)
            .for_each(|(weight, known)| *weight = DRIFT * *weight + (1.0 - DRIFT) * known);
    }
    for &habit in &log.setup.spec().players[player.index()].habits {
        let mut fitting = habits;
        for (styles, rate) in fitting.0.iter_mut().zip(OWN_RATES) {
            *styles = *styles * ByStyle::from_fn(|style| f32::from(fits(habit, style, rate)));
        }
        fitting.normalise();
        habits.scale(ByStyle::all(WORD_IS_WRONG));
        habits.add(&fitting, f64::from(1.0 - WORD_IS_WRONG));
    }
    habits
}

fn fits(habit: Habit, style: Style, own_rate: Option<f32>) -> bool {
    match habit {
        Habit::Bluffs => own_rate.is_some_and(|rate| rate >= BLUFFING_RATE),
        Habit::NeverBluffs => own_rate == Some(0.0),
        Habit::Repeats => style.repeats(),
        Habit::Forgets => style.forgets(),
        Habit::Deduces => style.deduces(),
        Habit::Careless => style == Style::Careless,
    }
}

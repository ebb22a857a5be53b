//! What is known of a player before the game: from earlier logs, and from what the user says.

use std::sync::Arc;

use super::{ByStyle, Posterior, ReadingConfig, SamplingEffort, Styles, Trait};
use crate::game::{Constraints, Habit, History, Holder, Log};
use crate::odds;

/// Older games would have drifted out of the reckoning anyway.
const MOST_GAMES: usize = 20;
/// How much of a player's style is lost from one game to the next.
const DRIFT: f32 = 0.05;
/// The chance that what the user says of a player's habit is not so.
const WORD_IS_WRONG: f32 = 0.02;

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
            let config = ReadingConfig::with(SamplingEffort::LIGHT);
            let posterior = Posterior::new(&log, log.setup.me(), &constraints, config);
            for (reader, shares) in posterior.readers.iter().zip(&posterior.styles) {
                known.remember(log.setup.key_of(reader.record.rival), shares.0.into());
            }
        }
        known
    }
}

/// The share of each style in what the player is taken for.
pub fn styles_of(log: &Log, player: Holder, styles: &Styles) -> ByStyle {
    let mut shares = styles.leanings.share;
    let known = log.history.weights_of(log.setup.key_of(player));
    if let Some(known) = known.and_then(|weights| weights.try_into().ok()) {
        shares = shares * DRIFT + ByStyle(known) * (1.0 - DRIFT);
    }
    for &habit in &log.setup.spec().players[player.index()].habits {
        let mut fitting = shares * styles.with_trait(habit.into());
        fitting.normalise();
        shares = shares * WORD_IS_WRONG + fitting * (1.0 - WORD_IS_WRONG);
    }
    shares
}

impl From<Habit> for Trait {
    fn from(habit: Habit) -> Self {
        match habit {
            Habit::Bluffs => Self::Bluffs,
            Habit::NeverBluffs => Self::NeverNamesOwn,
            Habit::Repeats => Self::Repeats,
            Habit::Forgets => Self::Forgets,
            Habit::Deduces => Self::Deduces,
            Habit::Careless => Self::Careless,
        }
    }
}

//! The results of many games.

use super::words::{counted, grouped, quoted};
use crate::game::RuleSet;
use crate::play::Forfeit;

pub const COLUMNS: [&str; 5] = ["Strategy", "Wins", "Rate", "95% interval", "Wrong accusations"];

pub fn title(games: u64, rules: &RuleSet, seed: u64) -> String {
    let noun = if games == 1 { "game" } else { "games" };
    format!("{} {noun} under {rules} rules, seed {seed}", grouped(games))
}

pub fn chart_title(title: &str) -> String {
    format!("Wins in {title}")
}

pub fn chart_key(has_par: bool) -> String {
    let par = if has_par { " The dashed line is an even share." } else { "" };
    format!("Black strokes are 95% intervals.{par}")
}

pub fn interval([low, high]: [f64; 2]) -> String {
    format!("{:.1} to {:.1}%", 100.0 * low, 100.0 * high)
}

pub fn summary(mean_turns: f64, draws: u64) -> String {
    format!("A game took {mean_turns:.1} turns on average. Draws: {draws}.")
}

pub fn forfeits(name: &str, count: u64) -> String {
    format!("{name} forfeited {}.", counted(count as usize, "game"))
}

pub fn forfeit(name: &str, cause: &Forfeit) -> String {
    let cause = match cause {
        Forfeit::DidNotStart(reason) => format!("it did not start: {reason}"),
        Forfeit::Quit => "it quit".to_owned(),
        Forfeit::Late => "it missed the deadline".to_owned(),
        Forfeit::Malformed { message, reply } if message.is_empty() => {
            format!("it greeted with {}", quoted(reply))
        }
        Forfeit::Malformed { message, reply } => {
            format!("it answered {} with {}", quoted(message), quoted(reply))
        }
        Forfeit::RepeatedSuggestion => "it made the same suggestion twice".to_owned(),
        Forfeit::IllegalShow => "it showed a card that it lacks, or that was not named".to_owned(),
        Forfeit::AccusedKnownCard => "it accused with a card that it holds or was shown".to_owned(),
        Forfeit::DidNotAccuse => "it did not accuse after going unrefuted".to_owned(),
    };
    format!("{name} forfeits a game: {cause}")
}

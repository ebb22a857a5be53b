//! The results of many games.

use super::words::grouped;
use crate::game::RuleSet;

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

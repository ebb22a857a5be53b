//! How often each kind of slip happens, as odds against the entry being right.

use crate::game::{Holder, Log, Setup, SlipRate};

/// I have my checklist before me, so my own answers are seldom wrong.
const OWN_ANSWER: f64 = 0.1;
/// As shares of `mistyping`: an entry at each turn, and one that is made once.
pub const IN_AN_EVENT: f64 = 0.5;
pub const IN_THE_SET_UP: f64 = 1.5;
/// As a share of the commoner variant: a card of another category, or a lopsided deal.
pub const FAR_FETCHED: f64 = 0.2;
/// Neighbours are swapped so many times as often as others.
pub const NEIGHBOURS: f64 = 3.0;
/// A doubtful answer is taken to be wrong at least this readily.
const DOUBTFUL: f64 = 0.25;

/// The chance that a player's turn goes by without a suggestion.
const SILENT_TURN: f64 = 0.35;
/// The order of turns is only a hint, as a log need not keep to it.
const STRONGEST_HINT: f64 = 100.0;

/// Careless rivals do not make my typing worse.
pub fn mistyping(log: &Log, rate: SlipRate) -> f64 {
    if log.trust.is_recorded_exactly { 0.0 } else { rate.chance().min(SlipRate::PEOPLE.chance()) }
}

pub fn doubtful(log: &Log) -> f64 {
    log.trust.rate().chance().max(DOUBTFUL)
}

pub fn answer_of(setup: &Setup, player: Holder) -> f64 {
    if setup.me() == Some(player) { OWN_ANSWER } else { 1.0 }
}

/// How much better the order of turns fits the players seated so than as entered.
pub fn turn_order(log: &Log, seated: &[Holder]) -> f64 {
    let entered: Vec<Holder> = log.setup.players().iter().collect();
    let saved = silent_turns(log, &entered) - silent_turns(log, seated);
    SILENT_TURN.powf(-saved).clamp(STRONGEST_HINT.recip(), STRONGEST_HINT)
}

fn silent_turns(log: &Log, seated: &[Holder]) -> f64 {
    let seat = |player: Holder| seated.iter().position(|&sitter| sitter == player).unwrap_or(0);
    let seats: Vec<usize> = log.suggestions().map(|suggestion| seat(suggestion.by)).collect();
    let between = |pair: &[usize]| (pair[1] + seated.len() - pair[0] - 1) % seated.len();
    seats.windows(2).map(between).sum::<usize>() as f64
}

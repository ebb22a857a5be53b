//! The results of many games.

use super::words::{grouped, number, quoted};
use crate::arena::{Difference, Standings};
use crate::host::Forfeit;
use crate::input::{printable, shortened};

/// In characters, of a reply that is quoted.
const LONGEST_REPLY: usize = 80;

pub const COLUMNS: [&str; 5] = ["Strategy", "Wins", "Rate", "95% interval", "Wrong accusations"];
pub const DIFFERENCE_COLUMNS: [&str; 4] = ["Difference", "Points", "95% interval", "Clear"];
pub const ANYBODY: &str = "all";
pub const MEAN: &str = "Mean";
/// In place of a figure.
pub const NONE: &str = "-";

pub fn games(count: u64) -> String {
    format!("{} {}", grouped(count), if count == 1 { "game" } else { "games" })
}

pub fn title(count: u64, rules: &str, seed: u64) -> String {
    format!("{} under {rules} rules, seed {seed}", games(count))
}

pub fn league_title(count: u64, rules: &str, seed: u64) -> String {
    format!("A league of {}", title(count, rules, seed))
}

/// `margin` is the widest of the 95% intervals, to either side.
pub fn league_key(players: usize, margin: f64) -> String {
    format!(
        "Each cell is the win rate of the row's strategy against {} of the column's. Par is \
         {:.0}%. No 95% interval reaches further than {:.1} points.",
        number(players - 1),
        100.0 / players as f64,
        100.0 * margin
    )
}

pub fn chart_title(title: &str) -> String {
    format!("Wins in {title}")
}

pub fn chart_key(has_par: bool) -> String {
    let par = if has_par { " The dashed line is an even share." } else { "" };
    format!("Black strokes are 95% intervals.{par}")
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub fn share(wins: u64, games: u64) -> String {
    if games == 0 { NONE.to_owned() } else { percent(wins as f64 / games as f64) }
}

pub fn interval([low, high]: [f64; 2]) -> String {
    format!("{:.1} to {}", 100.0 * low, percent(high))
}

/// A row under `DIFFERENCE_COLUMNS`.
pub fn difference(first: &str, second: &str, difference: Difference) -> Vec<String> {
    let points = |share: f64| format!("{:+.1}", 100.0 * share);
    let [low, high] = difference.interval;
    vec![
        format!("{first} - {second}"),
        points(difference.rate),
        format!("{} to {}", points(low), points(high)),
        if low > 0.0 || high < 0.0 { "yes" } else { "no" }.to_owned(),
    ]
}

pub fn seat_columns(seats: usize) -> impl Iterator<Item = String> {
    ["Rate by seat".to_owned()].into_iter().chain((1..=seats).map(|seat| seat.to_string()))
}

pub fn summary(mean_turns: f64, draws: u64) -> String {
    format!("A game took {mean_turns:.1} turns on average. Draws: {draws}.")
}

pub fn shared_deals(deals: u64) -> String {
    format!(
        "These games share {}, so the intervals count each deal once.",
        counted(deals as usize, "deal")
    )
}

pub fn forfeits(name: &str, count: u64) -> String {
    format!("{name} forfeited {}.", games(count))
}

/// For a strategy with several seats in one game.
pub fn forfeited_seats(name: &str, count: u64) -> String {
    format!("{name} forfeited in {} of its seats.", grouped(count))
}

/// For the note on a game's log.
pub fn run_note(code: &str) -> String {
    format!("Simulated in run {code}.")
}

/// For the note on a hand in a game's true log.
pub fn hand_note(name: &str, cause: Option<&Forfeit>) -> String {
    cause.map_or_else(
        || name.to_owned(),
        |cause| format!("{name}, who forfeited: {}", forfeit(cause)),
    )
}

pub fn first_forfeit(name: &str, game: u64, cause: &Forfeit) -> String {
    let help = match cause {
        Forfeit::Late => "\n  If it did reply, it may not have flushed its output.",
        Forfeit::Quit => "\n  One process plays many games, so it must read on after each.",
        Forfeit::NotAMove(_) => {
            "\n  A move is JSON, such as \"end\" with its quotes or {\"go\": \"Hall\"}. Only turn and show\n  \
             take a reply, and anything else belongs on standard error."
        }
        _ => "",
    };
    format!("{name} forfeits game {game}: {}{help}", forfeit(cause))
}

/// As a clause.
pub fn forfeit(cause: &Forfeit) -> String {
    match cause {
        Forfeit::DidNotStart(reason) => format!("it did not start: {}", printable(reason)),
        Forfeit::Quit => "it quit".to_owned(),
        Forfeit::Panicked(message) => format!("it panicked with {}", quoted(message)),
        Forfeit::Late => "it missed the deadline".to_owned(),
        Forfeit::Flooded(most) => format!("it wrote a line of over {} bytes", grouped(most)),
        Forfeit::Illegal(error) => {
            format!("its move was illegal ({})", error.to_string().trim_end_matches('.'))
        }
        Forfeit::NotAMove(reply) => format!(
            "it wrote a line that is no move: {}",
            shortened(&printable(reply), LONGEST_REPLY)
        ),
        Forfeit::AskedTwice(what) => format!("it asked for the {what} twice before one move"),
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
        Forfeit::Recorded(words) => words.clone(),
    }
}

pub fn repeats(count: u64) -> String {
    format!("Each game counts once, so the report leaves out {}.", counted(count as usize, "row"))
}

pub fn gap(first: u64, count: u64) -> String {
    format!("The rows lack {}. The first is game {first}.", games(count))
}

impl Standings {
    /// The first game that an entrant forfeited: its number, and the reason in English.
    pub fn first_forfeit(&self, entrant: usize) -> Option<(u64, String)> {
        self.earliest_forfeit(entrant).map(|(game, cause)| (*game, forfeit(cause)))
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

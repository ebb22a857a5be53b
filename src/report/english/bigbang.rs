//! A match of Sheldon against Leonard.

use std::cmp::Ordering;

use crate::bigbang::{Game, Pair, Score, Winner};

pub const GRID_KEY: &str = "\
Sheldon opens with the row's shape, Leonard with the column's.
Each cell: who wins (S, L or =), then Sheldon's wins-Leonard's wins-ties.";

pub fn opening(game: &Game, opening: Pair) -> String {
    let [sheldon, leonard] = game.names_in(opening);
    format!("Sheldon's initial move: {sheldon}\nLeonard's initial move: {leonard}")
}

pub fn round(game: &Game, pair: Pair) -> String {
    let [sheldon, leonard] = game.names_in(pair);
    let blow = game.blow(pair).unwrap_or_default();
    let outcome = match game.winner(pair) {
        Winner::Sheldon => format!("{blow}: Sheldon wins."),
        Winner::Leonard => format!("{blow}: Leonard wins."),
        Winner::Nobody => "A tie.".to_owned(),
    };
    format!("Sheldon {sheldon}, Leonard {leonard}. {outcome}")
}

pub fn result(Score { sheldon, leonard, ties }: Score) -> String {
    let tally = format!(
        "Sheldon won {sheldon} game(s), Leonard won {leonard} game(s), and they tied {ties} game(s)"
    );
    match sheldon.cmp(&leonard) {
        Ordering::Greater => format!("Sheldon wins!\n{tally}"),
        Ordering::Less => format!("Leonard wins!\n{tally}"),
        Ordering::Equal => format!(
            "Tie Game!\nSheldon and Leonard each won {sheldon} game(s) and tied {ties} game(s)"
        ),
    }
}

/// A cell of the grid of openings.
pub fn brief_result(Score { sheldon, leonard, ties }: Score) -> String {
    let winner = match sheldon.cmp(&leonard) {
        Ordering::Greater => 'S',
        Ordering::Less => 'L',
        Ordering::Equal => '=',
    };
    format!("{winner} {sheldon}-{leonard}-{ties}")
}

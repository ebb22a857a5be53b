//! Matches of Big Bang.

use std::cmp::Ordering;

use super::words::{capitalised, grouped};
use crate::bigbang::{BigBang, BigBangLeague, Pair, Score, Winner};

fn players(game: &BigBang) -> [String; 2] {
    let [first, second] = game.players().each_ref().map(|name| capitalised(name));
    if first == second { [format!("{first} 1"), format!("{second} 2")] } else { [first, second] }
}

/// What stands for each player in a grid.
fn signs(game: &BigBang) -> [char; 2] {
    let [first, second] = players(game).map(|name| name.chars().next().unwrap_or('='));
    if first == second || [first, second].contains(&'=') { ['1', '2'] } else { [first, second] }
}

pub fn grid_key(game: &BigBang) -> String {
    let [first, second] = players(game);
    let [one, other] = signs(game);
    format!(
        "{first} opens with the row's shape, {second} with the column's.\n\
         Each cell: who wins ({one}, {other} or =), then {first}'s wins-{second}'s wins-ties."
    )
}

pub fn opening(game: &BigBang, opening: Pair) -> String {
    let [first, second] = players(game);
    let [own, other] = game.names_in(opening);
    format!("{first}'s initial move: {own}\n{second}'s initial move: {other}")
}

pub fn round(game: &BigBang, pair: Pair) -> String {
    let [first, second] = players(game);
    let [own, other] = game.names_in(pair);
    let blow = game.blow(pair).unwrap_or_default();
    let outcome = match game.winner(pair) {
        Winner::Sheldon => format!("{blow}: {first} wins."),
        Winner::Leonard => format!("{blow}: {second} wins."),
        Winner::Nobody => "A tie.".to_owned(),
    };
    format!("{first} {own}, {second} {other}. {outcome}")
}

pub fn result(game: &BigBang, Score { sheldon: won, leonard: lost, ties }: Score) -> String {
    let [first, second] = players(game);
    let tally = format!(
        "{first} won {won} game(s), {second} won {lost} game(s), and they tied {ties} game(s)"
    );
    match won.cmp(&lost) {
        Ordering::Greater => format!("{first} wins!\n{tally}"),
        Ordering::Less => format!("{second} wins!\n{tally}"),
        Ordering::Equal => {
            format!(
                "Tie Game!\n{first} and {second} each won {won} game(s) and tied {ties} game(s)"
            )
        }
    }
}

/// A cell of the grid of openings.
pub fn brief_result(game: &BigBang, Score { sheldon: won, leonard: lost, ties }: Score) -> String {
    let [first, second] = signs(game);
    let winner = match won.cmp(&lost) {
        Ordering::Greater => first,
        Ordering::Less => second,
        Ordering::Equal => '=',
    };
    format!("{winner} {won}-{lost}-{ties}")
}

pub fn league_title(league: &BigBangLeague) -> String {
    let noun = if league.rounds == 1 { "round" } else { "rounds" };
    format!("{} {noun} from each of {} openings", grouped(league.rounds), grouped(league.openings))
}

pub const LEAGUE_KEY: &str = "Each cell is the share of the rounds that the row's strategy wins \
    against the column's. A tie counts as half a win.";

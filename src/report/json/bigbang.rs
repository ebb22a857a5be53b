//! What `bigbang` prints.

use serde_json::{Value, json};

use crate::bigbang::{Game, Pair, Score};

pub fn score(score: Score) -> Value {
    json!({
        "sheldon": score.sheldon.to_string(),
        "leonard": score.leonard.to_string(),
        "ties": score.ties.to_string(),
    })
}

pub fn trace(game: &Game, opening: Pair, rounds: usize) -> Value {
    let round = |pair: Pair| json!({"shapes": game.names_in(pair), "blow": game.blow(pair)});
    game.rounds(opening).take(rounds).map(round).collect()
}

pub fn grid(game: &Game, rounds: u64) -> Value {
    let entry = |opening: Pair| json!({"opening": game.names_in(opening), "score": score(game.score(opening, rounds))});
    game.openings().map(entry).collect()
}

//! What `bigbang` prints.

use serde_json::{Value, json};

use crate::bigbang::{BigBang, BigBangLeague, Pair, RoundTotals, Score};

pub fn score(score: Score) -> Value {
    json!({
        "sheldon": score.sheldon.to_string(),
        "leonard": score.leonard.to_string(),
        "ties": score.ties.to_string(),
    })
}

pub fn trace(game: &BigBang, opening: Pair, rounds: usize) -> Value {
    let round = |pair: Pair| json!({"shapes": game.names_in(pair), "blow": game.blow(pair)});
    game.rounds(opening).take(rounds).map(round).collect()
}

pub fn grid(game: &BigBang, rounds: u64) -> Value {
    let entry = |opening: Pair| json!({"opening": game.names_in(opening), "score": score(game.score(opening, rounds))});
    game.openings().map(entry).collect()
}

pub fn league(league: &BigBangLeague) -> Value {
    let against = |(name, totals): (&String, &RoundTotals)| {
        json!({
            "strategy": name,
            "won": totals.won.to_string(),
            "lost": totals.lost.to_string(),
            "tied": totals.tied.to_string(),
        })
    };
    let strategy = |(name, totals): (&String, &Vec<RoundTotals>)| {
        let all: Value = league.names.iter().zip(totals).map(against).collect();
        json!({"strategy": name, "against": all})
    };
    json!({
        "rounds": league.rounds.to_string(),
        "openings": league.openings,
        "league": league.names.iter().zip(&league.totals).map(strategy).collect::<Value>(),
    })
}

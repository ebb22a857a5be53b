//! A league as a table, JSON, CSV and a heat map.

use serde_json::{Value, json};

use super::{Report, Run};
use crate::arena::League;
use crate::chart::HeatMap;
use crate::export::csv;
use crate::terminal::columns::heat_table;
use crate::text::say::tournament as words;

pub fn report(run: &Run, league: &League, first_game: u64) -> Report {
    let rates = |one: &&str| {
        let meetings = league.names.iter().map(|rest| league.meeting(one, rest));
        meetings.map(|meeting| meeting.map(|meeting| meeting.rate)).collect()
    };
    let map = HeatMap {
        title: words::league_title(league.games(), &run.rules, run.seed),
        key: words::league_key(league.players, widest_margin(league)),
        names: league.names.iter().map(|&name| name.to_owned()).collect(),
        rows: league.names.iter().map(rates).collect(),
        par: 1.0 / league.players as f64,
    };
    let mut text = heat_table(&map);
    for name in league.names.iter().filter(|name| forfeits(league, name) > 0) {
        text += &(words::forfeited_seats(name, forfeits(league, name)) + "\n");
    }
    Report { text, json: json(run, league, first_game), csv: csv(league), svg: map.svg() }
}

fn pairs<'a>(league: &'a League) -> impl Iterator<Item = (&'a str, &'a str)> {
    league.names.iter().flat_map(|&one| league.names.iter().map(move |&rest| (one, rest)))
}

fn widest_margin(league: &League) -> f64 {
    let meetings = pairs(league).filter_map(|(one, rest)| league.meeting(one, rest));
    meetings.map(|it| (it.rate - it.interval[0]).max(it.interval[1] - it.rate)).fold(0.0, f64::max)
}

/// In any seat of any table.
fn forfeits(league: &League, name: &str) -> u64 {
    let seats = league.tables().iter().flat_map(|table| {
        let own = table.names.iter().enumerate().filter(|(_, other)| *other == name);
        own.map(|(entrant, _)| table.standings.forfeits(entrant))
    });
    seats.sum()
}

fn json(run: &Run, league: &League, first_game: u64) -> Value {
    let strategy = |one: &&str| {
        let against = |rest: &&str| {
            let meeting = league.meeting(one, rest)?;
            Some(json!({
                "strategy": rest,
                "games": meeting.games,
                "wins": meeting.wins,
                "rate": meeting.rate,
                "interval": meeting.interval,
            }))
        };
        json!({
            "strategy": one,
            "mean": league.mean(one),
            "forfeits": forfeits(league, one),
            "against": league.names.iter().filter_map(against).collect::<Value>(),
        })
    };
    json!({
        "games": league.games(),
        "players": league.players,
        "rules": run.rules,
        "seed": run.seed.to_string(),
        "first_game": first_game,
        "league": league.names.iter().map(strategy).collect::<Value>(),
    })
}

fn csv(league: &League) -> String {
    let line = |(one, rest): (&str, &str)| {
        let meeting = league.meeting(one, rest)?;
        let [low, high] = meeting.interval;
        let shares = [meeting.rate, low, high].map(|share| format!("{share:.4}"));
        let counts = [meeting.games, meeting.wins].map(|count| count.to_string());
        Some([one, rest].map(str::to_owned).into_iter().chain(counts).chain(shares).collect())
    };
    let heading = ["strategy", "against", "games", "wins", "rate", "low", "high"].map(String::from);
    csv::table([heading.to_vec()].into_iter().chain(pairs(league).filter_map(line)))
}

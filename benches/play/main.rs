//! The speed of advice, and of audits.

mod tails;

use std::hint::black_box;
use std::time::Instant;

use clue::{Deck, Entrant, Game, GameSetup, Log, Origin, Reach, RuleTables};
use criterion::{Criterion, criterion_group, criterion_main};

const SEED: u64 = 1_000;
const GAMES: u64 = 20;
const STRATEGIES: [&str; 6] = ["logic", "focused", "bluffer", "notepad", "random", "logic"];

/// Each point of some six-player games, as the first player would have typed it.
fn six_player_views(rules: &str) -> Vec<Log> {
    let setup = GameSetup::new(&Deck::default(), ["A", "B", "C", "D", "E", "F"]);
    let setup = setup.rules(&RuleTables::default(), rules).unwrap();
    let views = |seed: u64| {
        let mut game = Game::new(&setup, seed).unwrap();
        for (player, strategy) in game.players().zip(STRATEGIES) {
            game.seat(player, &Entrant::built_in(strategy).unwrap()).unwrap();
        }
        while game.waiting_for().is_some() {
            game.step().unwrap();
        }
        // A played game's own log has no slips, so an audit of it would have nothing to weigh.
        let played = game.view(game.players().next().unwrap()).unwrap().log();
        let mut typed = Log::new(&played.setup()).unwrap();
        played.events().for_each(|event| typed.push(event.clone()).unwrap());
        (1..typed.event_count()).map(move |count| typed.first(count).unwrap())
    };
    (SEED..SEED + GAMES).flat_map(views).collect()
}

fn advice(c: &mut Criterion) {
    let advise = |log: &Log, reach: Reach| {
        let start = Instant::now();
        black_box(log.replay().unwrap().advice(reach).unwrap());
        start.elapsed()
    };
    let anywhere = |logs: &Vec<Log>| logs.iter().map(|log| advise(log, Reach::Anywhere)).collect();
    tails::bench(c, "advice/six-players", || six_player_views("speed"), anywhere);
    let with_route = |logs: &Vec<Log>| {
        let throws = [None].into_iter().chain((2..=12).map(Some)).cycle();
        logs.iter()
            .zip(throws)
            .map(|(log, thrown)| advise(log, Reach::Turn(Origin::Logged, thrown)))
            .collect()
    };
    tails::bench(c, "advice/with-a-route", || six_player_views("classic"), with_route);
    tails::print_peak_memory();
}

/// All that `clue audit` works out, with every kind of slip weighed.
fn audit(c: &mut Criterion) {
    let audit = |log: &Log| {
        let start = Instant::now();
        black_box(log.replay().unwrap().audit().unwrap());
        start.elapsed()
    };
    tails::bench(
        c,
        "audit/six-players",
        || six_player_views("speed"),
        |logs| logs.iter().map(audit).collect(),
    );
}

criterion_group!(benches, advice, audit);
criterion_main!(benches);

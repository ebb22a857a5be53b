//! The speed of advice, and of audits.

mod tails;

use std::hint::black_box;
use std::time::Instant;

use clue::internal::advice::Advice;
use clue::internal::audit::{Audit, Effort};
use clue::internal::game::{Log, Trust};
use clue::internal::replay::Position;
use clue::{Entrant, Origin, Reach, Rules, Tournament};
use criterion::{Criterion, criterion_group, criterion_main};

fn tournament(rules: Rules, names: &[&str]) -> Tournament {
    Tournament::new(
        rules,
        names.iter().map(|name| Entrant::built_in(name).unwrap()).collect(),
        1_000,
    )
    .unwrap()
}

/// Each point of some six-player games, from the first entrant's seat.
fn six_player_views(rules: Rules) -> Vec<Log> {
    let tournament =
        tournament(rules, &["logic", "focused", "bluffer", "notepad", "random", "logic"]);
    let views = |game: u64| {
        let mut sitting = tournament.sitting(game).unwrap();
        sitting.play_out().unwrap();
        let log = sitting.engine().log(tournament.seat_of(0, game));
        (1..log.len()).map(move |count| log.prefix(count).unwrap())
    };
    (0..20).flat_map(views).collect()
}

fn advice(c: &mut Criterion) {
    let advise = |log: &Log, reach: Reach| {
        let start = Instant::now();
        black_box(Advice::of(log, &Position::of(log).unwrap(), reach).unwrap());
        start.elapsed()
    };
    let anywhere = |logs: &Vec<Log>| logs.iter().map(|log| advise(log, Reach::Anywhere)).collect();
    tails::bench(c, "advice/six-players", || six_player_views(Rules::Speed), anywhere);
    let with_route = |logs: &Vec<Log>| {
        let throws = [None].into_iter().chain((2..=12).map(Some)).cycle();
        logs.iter()
            .zip(throws)
            .map(|(log, thrown)| advise(log, Reach::Turn(Origin::Logged, thrown)))
            .collect()
    };
    tails::bench(c, "advice/with-a-route", || six_player_views(Rules::Classic), with_route);
    tails::print_peak_memory();
}

/// All that `clue audit` works out, with every kind of slip weighed.
fn audit(c: &mut Criterion) {
    let audit = |log: &Log| {
        let mut log = log.clone();
        log.trust = Trust::default();
        let start = Instant::now();
        let audit = Audit::of(&log, Position::of(&log).unwrap().solution(), Effort::Full).unwrap();
        black_box(audit.envelopes(&log).unwrap());
        start.elapsed()
    };
    tails::bench(
        c,
        "audit/six-players",
        || six_player_views(Rules::Speed),
        |logs| logs.iter().map(audit).collect(),
    );
}

criterion_group!(benches, advice, audit);
criterion_main!(benches);

//! The speed of whole simulated games, and of advice.

mod tails;

use std::hint::black_box;
use std::time::Instant;

use clue::internal::advice::Advisor;
use clue::internal::audit::{Audit, Effort};
use clue::internal::game::{Log, Trust};
use clue::internal::play::STRATEGY_NAMES;
use clue::internal::replay::Position;
use clue::{Entrant, Rules, Tournament};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};

fn tournament(names: &[&str]) -> Tournament {
    Tournament::new(
        Rules::Speed,
        names.iter().map(|name| Entrant::built_in(name).unwrap()).collect(),
        1_000,
    )
    .unwrap()
}

fn games(c: &mut Criterion) {
    const GAMES: u64 = 30;
    let mut group = c.benchmark_group("three-of-a-kind");
    group.sample_size(10).sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(GAMES));
    for name in STRATEGY_NAMES {
        let tournament = tournament(&[name; 3]);
        group.bench_function(name, |b| b.iter(|| tournament.play(0..GAMES)));
    }
}

/// Each point of some six-player games, from the first entrant's seat.
fn six_player_views() -> Vec<Log> {
    let tournament = tournament(&["logic", "focused", "bluffer", "notepad", "random", "logic"]);
    let views = |game: u64| {
        let mut sitting = tournament.sitting(game).unwrap();
        sitting.play_out().unwrap();
        let log = sitting.engine().log(tournament.seat_of(0, game));
        (1..log.len()).map(move |count| log.prefix(count).unwrap())
    };
    (0..20).flat_map(views).collect()
}

fn advice(c: &mut Criterion) {
    let advise = |log: &Log| {
        let (start, setup) = (Instant::now(), log.setup());
        let position = Position::of(log).unwrap();
        black_box(
            Advisor::of(log, setup.me().unwrap(), position.checklist)
                .advice(&position, setup.edition().rooms()),
        );
        start.elapsed()
    };
    tails::bench(c, "advice/six-players", six_player_views, |logs| {
        logs.iter().map(advise).collect()
    });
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
    tails::bench(c, "audit/six-players", six_player_views, |logs| logs.iter().map(audit).collect());
}

criterion_group!(benches, games, advice, audit);
criterion_main!(benches);

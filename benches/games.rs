//! Whole simulated games a second, on one core.

use std::time::Duration;

use clue::{Entrant, Rules, Tournament};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};

const SEED: u64 = 1_000;

/// A strategy in every seat, with about a second's games.
const CASES: [(&str, Rules, u64); 9] = [
    ("random", Rules::Speed, 1_800),
    ("notepad", Rules::Speed, 6_000),
    ("logic", Rules::Speed, 1_800),
    ("focused", Rules::Speed, 1_800),
    ("bluffer", Rules::Speed, 1_800),
    ("minimax", Rules::Speed, 30),
    ("expert", Rules::Cellar, 150),
    ("expert", Rules::Speed, 30),
    ("quick", Rules::Speed, 30),
];

fn seats(name: &str, rules: Rules) -> Vec<&str> {
    vec![name; if rules == Rules::Cellar { 1 } else { 3 }]
}

fn games(c: &mut Criterion) {
    let mut group = c.benchmark_group("games");
    group.sample_size(10).sampling_mode(SamplingMode::Flat).warm_up_time(Duration::from_secs(1));
    for (name, rules, games) in CASES {
        let entrants = seats(name, rules).into_iter().map(|it| Entrant::built_in(it).unwrap());
        let tournament = Tournament::new(rules, entrants.collect(), SEED).unwrap();
        // Each run has other games, as a few deals can be unusually long or short.
        let mut starts = (0..).step_by(games as usize);
        let mut play = || {
            let start = starts.next().unwrap();
            tournament.play(start..start + games).unwrap();
        };
        group.throughput(Throughput::Elements(games));
        group.bench_function(format!("{rules}/{name}"), |b| b.iter(&mut play));
    }
}

criterion_group!(benches, games);
criterion_main!(benches);

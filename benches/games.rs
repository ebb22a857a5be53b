//! Whole simulated games a second, on one core.
//!
//! With `CLUE_BASELINE` set to another build of `clue`, each figure is also given as a ratio to it.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use clue::{Entrant, Rules, Tournament};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};

const SEED: u64 = 1_000;
/// The two builds take turns so often, so that a busy machine slows both alike.
const TURNS: u64 = 3;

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

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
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
        let mut was_chosen = false;
        group.throughput(Throughput::Elements(games));
        group.bench_function(format!("{rules}/{name}"), |b| {
            was_chosen = true;
            b.iter(&mut play);
        });
        if let Some(baseline) = std::env::var("CLUE_BASELINE").ok().filter(|_| was_chosen) {
            compare(&baseline, (name, rules, games), play);
        }
    }
}

fn compare(baseline: &str, (name, rules, games): (&str, Rules, u64), mut play: impl FnMut()) {
    let seats = seats(if name == "quick" { "expert" } else { name }, rules).join(",");
    let mut own = Duration::ZERO;
    let mut other = Duration::ZERO;
    for seed in SEED..SEED + TURNS {
        let args = format!(
            "simulate --threads 1 --seats {seats} --rules {rules} --games {games} --seed {seed}"
        );
        let mut command = Command::new(baseline);
        command.args(args.split(' ')).stdout(Stdio::null());
        other += timed(|| assert!(command.status().unwrap().success()));
        own += timed(&mut play);
    }
    let rate = (TURNS * games) as f64 / other.as_secs_f64();
    println!("the baseline plays {rate:.0} a second; ratio {:.2}\n", other.div_duration_f64(own));
}

criterion_group!(benches, games);
criterion_main!(benches);

//! The cycle shortcut, and round-by-round play against a plain hand-coded loop.

use std::hint::black_box;

use clue::{BigBang, Score};
use criterion::{
    BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main,
};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Rock,
    Paper,
    Scissors,
    Lizard,
    Spock,
}

fn hand_coded(mut sheldon: Shape, mut leonard: Shape, rounds: u64) -> Score {
    use Shape::*;
    let better_against = |shape| match shape {
        Rock => Paper,
        Paper => Scissors,
        Scissors => Spock,
        Lizard => Rock,
        Spock => Lizard,
    };
    let mut score = Score::default();
    for _ in 0..rounds {
        let after_spock = |shape| if sheldon == Spock { shape } else { Spock };
        (sheldon, leonard) = match (sheldon, leonard) {
            _ if sheldon == leonard => {
                score.ties += 1;
                (after_spock(Lizard), better_against(leonard))
            }
            (Rock, Lizard | Scissors)
            | (Paper, Rock | Spock)
            | (Scissors, Paper | Lizard)
            | (Lizard, Spock | Paper)
            | (Spock, Scissors | Rock) => {
                score.sheldon += 1;
                (after_spock(Rock), better_against(sheldon))
            }
            _ => {
                score.leonard += 1;
                (after_spock(Paper), leonard)
            }
        };
    }
    score
}

fn matches(c: &mut Criterion) {
    let game = BigBang::built_in();
    let opening = game.opening("spock", "rock").unwrap();
    assert_eq!(game.play(opening, 1_001), hand_coded(Shape::Spock, Shape::Rock, 1_001));
    for power in [3, 6, 9, 12, 15, 18] {
        c.bench_function(&format!("shortcut/1e{power}"), |b| {
            b.iter(|| game.score(black_box(opening), black_box(10u64.pow(power))))
        });
    }
    let mut group = c.benchmark_group("round-by-round");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for power in [3, 6, 9] {
        let (rounds, size) = (10u64.pow(power), format!("1e{power}"));
        group.throughput(Throughput::Elements(rounds));
        group.bench_function(BenchmarkId::new("tables", &size), |b| {
            b.iter(|| game.play(black_box(opening), black_box(rounds)))
        });
        group.bench_function(BenchmarkId::new("hand-coded", &size), |b| {
            b.iter(|| {
                hand_coded(black_box(Shape::Spock), black_box(Shape::Rock), black_box(rounds))
            });
        });
    }
}

criterion_group!(benches, matches);
criterion_main!(benches);

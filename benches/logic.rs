//! Reading, deciding and proving a chain of implications.

use clue::internal::error::Location;
use clue::internal::logic::{Entailment, Theory};
use criterion::{Criterion, criterion_group, criterion_main};

fn chain(c: &mut Criterion) {
    let text: String = (0..1_000).map(|link| format!("P{link} => P{}\n", link + 1)).collect();
    c.bench_function("prove-1000-implications", |b| {
        b.iter(|| {
            let mut theory = Theory::read(text.as_bytes()).unwrap();
            let query = theory.formula("P0 => P1000", Location::Query).unwrap();
            assert!(matches!(theory.entails(&query), Ok(Entailment::Holds { proof: Some(proof), .. }) if proof.len() == 2_003));
        });
    });
}

criterion_group!(benches, chain);
criterion_main!(benches);

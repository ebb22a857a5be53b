//! Reading and answering: a chain of implications, and a sudoku.

use clue::internal::error::Location;
use clue::internal::logic::{Effort, Entailment, Proven, Theory};
use criterion::{Criterion, criterion_group, criterion_main};

fn chain(c: &mut Criterion) {
    let text: String = (0..1_000).map(|link| format!("P{link} => P{}\n", link + 1)).collect();
    c.bench_function("prove-1000-implications", |b| {
        b.iter(|| {
            let mut theory = Theory::read(text.as_bytes()).unwrap();
            let query = theory.formula("P0 => P1000", Location::Query).unwrap();
            let answer = theory.entails(&query, Effort::USUAL);
            let Ok(Entailment::Holds(Proven { proof, .. })) = answer else { panic!("it follows") };
            assert_eq!(proof.map(|lines| lines.len()), Some(2_003));
        });
    });
}

fn sudoku(c: &mut Criterion) {
    c.bench_function("solve-a-sudoku-and-show-it-unique", |b| {
        b.iter(|| {
            let theory = Theory::read(include_bytes!("../examples/logic/sudoku.txt")).unwrap();
            assert_eq!(theory.models(10, Effort::USUAL).unwrap().count, Some(1u8.into()));
        });
    });
}

criterion_group!(benches, chain, sudoku);
criterion_main!(benches);

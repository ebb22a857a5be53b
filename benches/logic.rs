//! Reading and answering: a chain of implications, and a sudoku.

use clue::Theory;
use criterion::{Criterion, criterion_group, criterion_main};

fn chain(c: &mut Criterion) {
    let text: String = (0..1_000).map(|link| format!("P{link} => P{}\n", link + 1)).collect();
    c.bench_function("prove-1000-implications", |b| {
        b.iter(|| {
            assert!(Theory::read(&text).unwrap().proves("P0 => P1000").unwrap());
        });
    });
}

fn sudoku(c: &mut Criterion) {
    c.bench_function("solve-a-sudoku-and-show-it-unique", |b| {
        b.iter(|| {
            let theory = Theory::read(include_bytes!("../examples/logic/sudoku.txt")).unwrap();
            assert_eq!(theory.model_count().unwrap().as_deref(), Some("1"));
        });
    });
}

criterion_group!(benches, chain, sudoku);
criterion_main!(benches);

//! "So many of these are true", as clauses.

use super::{ClauseSink, Lit};

/// Requires from `min` to `max` of `lits` to be true. Each assignment of `lits` that meets this
/// extends to exactly one model, so the clauses also suit model counters.
pub fn between(sink: &mut impl ClauseSink, lits: &[Lit], min: usize, max: usize) {
    if min > lits.len().min(max) {
        sink.add_clause(&[]);
    } else if max == 0 {
        lits.iter().for_each(|&lit| sink.add_clause(&[!lit]));
    } else if max == 1 {
        for (index, &lit) in lits.iter().enumerate() {
            lits[..index].iter().for_each(|&earlier| sink.add_clause(&[!earlier, !lit]));
        }
        if min == 1 {
            sink.add_clause(lits);
        }
    } else if !lits.is_empty() {
        let more_than = totalizer(sink, lits, max);
        more_than[..min].iter().for_each(|&lit| sink.add_clause(&[lit]));
    }
}

/// Counts in unary, and forbids a count above `max`. Output `k` means more than `k` are true.
fn totalizer(sink: &mut impl ClauseSink, lits: &[Lit], max: usize) -> Vec<Lit> {
    if lits.len() == 1 {
        return lits.to_vec();
    }
    let (left, right) = lits.split_at(lits.len() / 2);
    let (left, right) = (totalizer(sink, left, max), totalizer(sink, right, max));
    let sum: Vec<Lit> = (0..lits.len().min(max)).map(|_| sink.fresh_var().positive()).collect();
    let mut clause = Vec::with_capacity(3);
    let mut add = |lits: [Option<Lit>; 3]| {
        clause.clear();
        clause.extend(lits.into_iter().flatten());
        sink.add_clause(&clause);
    };
    let fewer_than = |side: &[Lit], count: usize| count.checked_sub(1).map(|index| !side[index]);
    for a in 0..=left.len() {
        for b in 0..=right.len().min(max + 1 - a) {
            if a + b > 0 {
                add([fewer_than(&left, a), fewer_than(&right, b), sum.get(a + b - 1).copied()]);
            }
            if let Some(&more) = sum.get(a + b) {
                add([left.get(a).copied(), right.get(b).copied(), Some(!more)]);
            }
        }
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::super::{Answer, Budget, Solver, Var};
    use super::*;

    #[test]
    fn accepts_exactly_the_counts_in_range() {
        for (size, min, max) in
            (0..7).flat_map(|n| (0..5).flat_map(move |a| (a..6).map(move |b| (n, a, b))))
        {
            let lits: Vec<Lit> = (0..size).map(|index| Var::from_index(index).positive()).collect();
            let mut solver = Solver::over(size);
            between(&mut solver, &lits, min, max);
            for bits in 0..1u32 << size {
                let assumed: Vec<Lit> =
                    lits.iter().map(|lit| lit.var().lit(bits >> lit.index() & 1 == 1)).collect();
                let fits =
                    matches!(solver.solve(&assumed, &mut Budget::kib(1024)), Answer::Model(_));
                assert_eq!(
                    fits,
                    (min..=max).contains(&(bits.count_ones() as usize)),
                    "{size} {min} {max}"
                );
            }
        }
    }
}

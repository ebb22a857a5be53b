//! "So many of these are true", as clauses.

use super::{ClauseSink, Lit};

/// "At most one" of more than these is counted, and not written as a clause for each pair.
const MOST_PAIRED: usize = 64;

/// What a totalizer does about a count that it has no output for.
#[derive(Clone, Copy, PartialEq)]
enum Excess {
    Forbidden,
    Allowed,
}

/// Requires from `min` to `max` of `lits` to be true. Each assignment of `lits` that meets this
/// extends to exactly one model, so the clauses also suit model counters.
pub fn between(sink: &mut impl ClauseSink, lits: &[Lit], min: usize, max: usize) {
    if min > lits.len().min(max) {
        sink.add_clause(&[]);
    } else if max == 0 {
        lits.iter().for_each(|&lit| sink.add_clause(&[!lit]));
    } else if max == 1 && lits.len() <= MOST_PAIRED {
        for (index, &lit) in lits.iter().enumerate() {
            lits[..index].iter().for_each(|&earlier| sink.add_clause(&[!earlier, !lit]));
        }
        if min == 1 {
            sink.add_clause(lits);
        }
    } else if !lits.is_empty() {
        let more_than = totalizer(sink, lits, max, Excess::Forbidden);
        more_than[..min].iter().for_each(|&lit| sink.add_clause(&[lit]));
    }
}

/// A count of true literals, or of false ones if that needs fewer outputs.
struct Bounds {
    is_flipped: bool,
    min: usize,
    /// `None` if any count from `min` on will do.
    max: Option<usize>,
}

impl Bounds {
    /// `min` is at most `max`, and that at most `all`.
    fn new(all: usize, min: usize, max: usize) -> Self {
        let of =
            |is_flipped, min, max| Self { is_flipped, min, max: Some(max).filter(|&it| it < all) };
        let straight = of(false, min, max);
        let flipped = of(true, all - max, all - min);
        if flipped.outputs() < straight.outputs() { flipped } else { straight }
    }

    fn outputs(&self) -> usize {
        self.max.map_or(self.min, |max| max + 1)
    }

    fn counted(&self, lits: &[Lit]) -> Vec<Lit> {
        lits.iter().map(|&lit| lit ^ self.is_flipped).collect()
    }
}

/// About how many clauses `require` or `conditions` makes for `all` literals.
pub fn cost(all: usize, min: usize, max: usize) -> usize {
    if min > max {
        return 0;
    }
    let bounds = Bounds::new(all, min, max);
    let pairs = if bounds.max == Some(1) && all <= MOST_PAIRED { all * all / 2 } else { 0 };
    all.saturating_mul(2 * bounds.outputs()).max(pairs)
}

/// As `between`, in few clauses for any `min` and any `max` up to the number of literals.
pub fn require(sink: &mut impl ClauseSink, lits: &[Lit], min: usize, max: usize) {
    if min > max {
        return sink.add_clause(&[]);
    }
    let bounds = Bounds::new(lits.len(), min, max);
    match bounds.max {
        Some(max) => between(sink, &bounds.counted(lits), bounds.min, max),
        None if bounds.min == 1 => sink.add_clause(&bounds.counted(lits)),
        None => conditions(sink, lits, min, max).iter().for_each(|&lit| sink.add_clause(&[lit])),
    }
}

/// Literals that are all true just when the count is from `min` to `max`, which is no less.
pub fn conditions(sink: &mut impl ClauseSink, lits: &[Lit], min: usize, max: usize) -> Vec<Lit> {
    let bounds = Bounds::new(lits.len(), min, max);
    if bounds.outputs() == 0 {
        return Vec::new();
    }
    let more_than = totalizer(sink, &bounds.counted(lits), bounds.outputs(), Excess::Allowed);
    let enough = bounds.min.checked_sub(1).map(|fewer| more_than[fewer]);
    enough.into_iter().chain(bounds.max.map(|max| !more_than[max])).collect()
}

/// Counts in unary, up to `max`. Output `k` means that more than `k` are true.
fn totalizer(sink: &mut impl ClauseSink, lits: &[Lit], max: usize, excess: Excess) -> Vec<Lit> {
    if lits.len() == 1 {
        return lits.to_vec();
    }
    let (left, right) = lits.split_at(lits.len() / 2);
    let left = totalizer(sink, left, max, excess);
    let right = totalizer(sink, right, max, excess);
    let highest = max + usize::from(excess == Excess::Forbidden);
    let sum: Vec<Lit> = (0..lits.len().min(max)).map(|_| sink.fresh_var().positive()).collect();
    let mut clause = Vec::with_capacity(3);
    let mut add = |lits: [Option<Lit>; 3]| {
        clause.clear();
        clause.extend(lits.into_iter().flatten());
        sink.add_clause(&clause);
    };
    let fewer_than = |side: &[Lit], count: usize| count.checked_sub(1).map(|index| !side[index]);
    for a in 0..=left.len() {
        for b in 0..=right.len().min(highest - a) {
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
    use super::super::{Budget, Solver, SolverAnswer, Var};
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
                let fits = matches!(
                    solver.solve(&assumed, &mut Budget::kib(1024)),
                    SolverAnswer::Model(_)
                );
                assert_eq!(
                    fits,
                    (min..=max).contains(&(bits.count_ones() as usize)),
                    "{size} {min} {max}"
                );
            }
        }
    }
}

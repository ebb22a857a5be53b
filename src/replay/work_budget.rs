//! What may be spent on one position, and on all the positions of a log together.

use crate::game::Setup;
use crate::logic::Budget;
use crate::odds::{Diagram, SAMPLES_PER_WALK};

/// A run over many events may spend as much as so many single positions.
const POSITIONS_OF_A_RUN: usize = 3;
/// A position gets at most one of so many parts of what is left, so later ones get some too.
const PARTS: usize = 4;
const SOLVING_KIB: usize = 1 << 10;
const LAST_RESORT_KIB: usize = 24 << 10;
/// A few hundredths of a second. No position with the classic deck needs more.
const EDGES_IN_HASTE: usize = 1_000_000;
const SAMPLES_IN_HASTE: usize = 40;
/// So that even the last of many positions has marks that are easy to prove, and some odds.
const LEAST: RemainingWork =
    RemainingWork { solving_kib: 64, last_resort_kib: 64, edges: 50_000, samples: 20 };

/// What is left for a position, or for a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RemainingWork {
    /// For varisat, before the counter takes over its open questions.
    solving_kib: usize,
    /// For varisat, when the counter cannot help either.
    last_resort_kib: usize,
    pub edges: usize,
    /// For each walk of an estimate.
    pub samples: usize,
}

impl RemainingWork {
    pub fn for_a_position(setup: &Setup) -> Self {
        let (edges, samples) = match setup.supervisor().is_hasty && !setup.deck().is_huge() {
            true => (EDGES_IN_HASTE, SAMPLES_IN_HASTE),
            false => (Diagram::usual_work(setup), SAMPLES_PER_WALK),
        };
        Self { solving_kib: SOLVING_KIB, last_resort_kib: LAST_RESORT_KIB, edges, samples }
    }

    pub fn solving(self) -> Budget {
        Budget::kib(self.solving_kib)
    }

    pub fn last_resort(self) -> Budget {
        Budget::kib(self.last_resort_kib)
    }

    pub fn keep_solving(&mut self, left: Budget) {
        self.solving_kib = left.in_kib();
    }

    pub fn keep_last_resort(&mut self, left: Budget) {
        self.last_resort_kib = left.in_kib();
    }

    fn with(self, other: Self, each: impl Fn(usize, usize) -> usize) -> Self {
        Self {
            solving_kib: each(self.solving_kib, other.solving_kib),
            last_resort_kib: each(self.last_resort_kib, other.last_resort_kib),
            edges: each(self.edges, other.edges),
            samples: each(self.samples, other.samples),
        }
    }
}

/// One budget for a run over many events. Games with a boxed deck come nowhere near its end.
pub struct WorkBudget {
    left: RemainingWork,
    usual: RemainingWork,
}

impl WorkBudget {
    pub fn new(setup: &Setup) -> Self {
        let usual = RemainingWork::for_a_position(setup);
        let run = usual.with(usual, |one, _| one * POSITIONS_OF_A_RUN);
        Self { left: RemainingWork { last_resort_kib: LAST_RESORT_KIB, ..run }, usual }
    }

    /// `work` leaves in the allowance what it has not spent.
    pub fn spend<T>(&mut self, work: impl FnOnce(&mut RemainingWork) -> T) -> T {
        let given = self
            .left
            .with(self.usual, |left, usual| (left / PARTS).min(usual))
            .with(LEAST, usize::max);
        let mut unspent = given;
        let result = work(&mut unspent);
        self.left =
            self.left.with(given.with(unspent, usize::saturating_sub), usize::saturating_sub);
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Log;

    #[test]
    fn however_many_positions_spend_all_they_get_the_run_stays_within_its_budget() {
        let log = Log::read(br#"{"players": ["Ann", "Bob"]}"#).unwrap();
        let mut shared_budget = WorkBudget::new(&log.setup);
        let usual = shared_budget.usual.edges;
        let first = shared_budget.spend(|allowance| allowance.edges);
        let spent: Vec<usize> =
            (0..100).map(|_| shared_budget.spend(|it| std::mem::take(&mut it.edges))).collect();
        assert_eq!((spent[0], spent[99]), (first, LEAST.edges));
        assert!(spent.iter().sum::<usize>() <= POSITIONS_OF_A_RUN * usual + 100 * LEAST.edges);
    }
}

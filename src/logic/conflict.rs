//! Which premises contradict each other.

use super::search::Search;
use super::{Effort, Lit, SolverAnswer, Theory};

pub struct PremiseConflict {
    /// Their places among the premises. Together they have no model.
    pub premises: Vec<usize>,
    /// Whether it is proven that none can be left out.
    pub is_minimal: bool,
}

impl Theory {
    /// For premises that have no model. It leaves out ever smaller runs of them while they still
    /// have none, so whenever the budget ends, what is left is a conflict.
    pub(super) fn conflict(&self, effort: Effort) -> PremiseConflict {
        let (cnf, lits) = self.definitions(self.formulas());
        let mut search = Search::new(cnf, effort);
        let mut kept: Vec<usize> = (0..lits.len()).collect();
        let mut run = kept.len();
        while run > 1 {
            run = run.div_ceil(2);
            let mut end = kept.len();
            while end > 0 {
                let start = end.saturating_sub(run);
                let others = kept[..start].iter().chain(&kept[end..]);
                let assumed: Vec<Lit> = others.map(|&premise| lits[premise]).collect();
                search.budget.spend(assumed.len());
                match search.solve(&assumed) {
                    SolverAnswer::Unsatisfiable => drop(kept.drain(start..end)),
                    SolverAnswer::Model(_) => {}
                    SolverAnswer::OutOfBudget => {
                        return PremiseConflict { premises: kept, is_minimal: false };
                    }
                }
                end = start;
            }
        }
        PremiseConflict { premises: kept, is_minimal: true }
    }
}

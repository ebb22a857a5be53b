//! The one wrapper around varisat: incremental, and stopped by a work budget.

use std::cell::Cell;
use std::io;
use std::rc::Rc;

use varisat::{ExtendFormula, ProofFormat};

use super::{ClauseSink, Lit, Var};
use crate::work::{Supervisor, WorkStep};

/// Work that the solver may still do, measured in bytes of proof. varisat has no time limit, but
/// stops when its proof cannot be written; and bytes, unlike seconds, are the same on every run.
#[derive(Clone, Copy, Debug)]
pub struct Budget(usize);

impl Budget {
    pub const fn kib(kib: usize) -> Self {
        Self(kib << 10)
    }

    fn is_spent(self) -> bool {
        self.0 == 0
    }

    pub fn in_kib(self) -> usize {
        self.0.div_ceil(1 << 10)
    }

    pub fn half(self) -> Self {
        Self(self.0 / 2)
    }

    /// For work that the proof does not show.
    pub fn spend(&mut self, bytes: usize) {
        self.0 = self.0.saturating_sub(bytes);
    }

    /// Runs `work` with no more than `cap` of this budget.
    pub fn capped<T>(&mut self, cap: Self, work: impl FnOnce(&mut Self) -> T) -> T {
        let lent = self.0.min(cap.0);
        let mut share = Self(lent);
        let result = work(&mut share);
        self.0 -= lent - share.0;
        result
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum SolverAnswer {
    /// A value for each of the variables that the solver was made over.
    Model(Vec<bool>),
    Unsatisfiable,
    OutOfBudget,
}

pub struct Solver {
    /// varisat cannot go on after it was stopped, so it is then made again from `lits`.
    running: Option<varisat::Solver<'static>>,
    allowance: Rc<Cell<usize>>,
    is_metered: bool,
    supervisor: Supervisor,
    named_vars: usize,
    var_count: usize,
    /// All clauses end to end, and where each one ends.
    lits: Vec<Lit>,
    ends: Vec<usize>,
    /// How many clauses the running solver has.
    loaded: usize,
}

impl Solver {
    /// A solver whose models give the first `named_vars` variables.
    pub fn over(named_vars: usize) -> Self {
        Self {
            running: None,
            allowance: Rc::default(),
            is_metered: true,
            supervisor: Supervisor::default(),
            named_vars,
            var_count: named_vars,
            lits: Vec::new(),
            ends: vec![0],
            loaded: 0,
        }
    }

    /// For a problem too small to be hard. Its calls are faster, and spend none of a budget.
    pub fn unmetered(self) -> Self {
        Self { is_metered: false, ..self }
    }

    /// It also stops, as if its budget were spent, once the supervisor says so.
    pub fn supervised(self, supervisor: Supervisor) -> Self {
        Self { supervisor, ..self }
    }

    pub fn solve(&mut self, assumptions: &[Lit], budget: &mut Budget) -> SolverAnswer {
        if budget.is_spent() || self.is_metered && !self.supervisor.allows(WorkStep::Onward) {
            return SolverAnswer::OutOfBudget;
        }
        self.allowance.set(usize::MAX);
        let solver = self.running.get_or_insert_with(|| {
            self.loaded = 0;
            let mut solver = varisat::Solver::new();
            if self.is_metered {
                let meter = Meter {
                    allowance: self.allowance.clone(),
                    supervisor: self.supervisor.clone(),
                };
                solver.write_proof(meter, ProofFormat::Varisat);
            }
            solver
        });
        for ends in self.ends[self.loaded..].windows(2) {
            solver.add_clause(&self.lits[ends[0]..ends[1]]);
        }
        self.loaded = self.ends.len() - 1;
        solver.assume(assumptions);
        self.allowance.set(budget.0);
        let outcome = solver.solve();
        budget.0 = self.allowance.get();
        match outcome {
            Ok(false) => SolverAnswer::Unsatisfiable,
            Ok(true) => {
                // A variable in no clause is missing from varisat's model; any value suits it.
                let mut model = vec![false; self.named_vars];
                for lit in solver.model().into_iter().flatten() {
                    if let Some(value) = model.get_mut(lit.index()) {
                        *value = lit.is_positive();
                    }
                }
                SolverAnswer::Model(model)
            }
            Err(_) => {
                self.running = None;
                SolverAnswer::OutOfBudget
            }
        }
    }
}

impl ClauseSink for Solver {
    fn fresh_var(&mut self) -> Var {
        self.var_count += 1;
        Var::from_index(self.var_count - 1)
    }

    fn add_clause(&mut self, clause: &[Lit]) {
        self.lits.extend_from_slice(clause);
        self.ends.push(self.lits.len());
    }
}

/// Discards the proof, and fails once the allowance is used up.
struct Meter {
    allowance: Rc<Cell<usize>>,
    supervisor: Supervisor,
}

impl io::Write for Meter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let left = if self.supervisor.allows(WorkStep::Onward) {
            self.allowance.get().saturating_sub(bytes.len())
        } else {
            0
        };
        self.allowance.set(left);
        if left == 0 { Err(io::ErrorKind::QuotaExceeded.into()) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::super::cardinality::between;
    use super::*;

    #[test]
    fn a_pigeonhole_problem_stops_at_the_budget_and_the_solver_goes_on() {
        const HOLES: usize = 12;
        let seat =
            |pigeon: usize, hole: usize| Var::from_index(1 + pigeon * HOLES + hole).positive();
        let all_seated = Var::from_index(0).positive();
        let mut solver = Solver::over(1 + (HOLES + 1) * HOLES);
        for pigeon in 0..=HOLES {
            let somewhere: Vec<Lit> =
                (0..HOLES).map(|hole| seat(pigeon, hole)).chain([!all_seated]).collect();
            solver.add_clause(&somewhere);
        }
        for hole in 0..HOLES {
            between(
                &mut solver,
                &(0..=HOLES).map(|pigeon| seat(pigeon, hole)).collect::<Vec<_>>(),
                0,
                1,
            );
        }
        let mut budget = Budget::kib(64);
        assert_eq!(solver.solve(&[all_seated], &mut budget), SolverAnswer::OutOfBudget);
        assert!(budget.is_spent());
        let crowded = [seat(0, 0), seat(1, 0)];
        assert_eq!(solver.solve(&crowded, &mut Budget::kib(64)), SolverAnswer::Unsatisfiable);
        assert!(matches!(solver.solve(&[], &mut Budget::kib(64)), SolverAnswer::Model(_)));
    }
}

//! Asking the solver about a student's work. The work is bounded by a budget and not by a clock, so
//! a mark is the same on every machine.

use crate::error::{ClassroomFault, InputError, fail};
use crate::logic::{Budget, Formula, Lit, Solver, SolverAnswer, require};

/// For one answer.
const WORK: Budget = Budget::kib(24 << 10);

pub struct Asker(Budget);

impl Default for Asker {
    fn default() -> Self {
        Self(WORK)
    }
}

pub fn solver_with<'a>(
    variables: usize,
    formulas: impl IntoIterator<Item = &'a Formula>,
) -> Solver {
    let mut solver = Solver::over(variables);
    formulas.into_iter().for_each(|formula| require(&mut solver, formula));
    solver
}

impl Asker {
    pub fn solve(
        &mut self,
        solver: &mut Solver,
        assumed: &[Lit],
    ) -> Result<Option<Vec<bool>>, InputError> {
        match solver.solve(assumed, &mut self.0) {
            SolverAnswer::Model(model) => Ok(Some(model)),
            SolverAnswer::Unsatisfiable => Ok(None),
            SolverAnswer::OutOfBudget => fail(ClassroomFault::TooHard),
        }
    }

    pub fn model<'a>(
        &mut self,
        variables: usize,
        formulas: impl IntoIterator<Item = &'a Formula>,
    ) -> Result<Option<Vec<bool>>, InputError> {
        self.solve(&mut solver_with(variables, formulas), &[])
    }
}

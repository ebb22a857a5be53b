//! Clauses in varisat, under budgets for all that is asked of them.

use super::normal::{define, require, tidy_clause};
use super::{Budget, ClauseSink, Cnf, Formula, Lit, Solver, SolverAnswer, Theory};
use crate::error::{InputError, LogicFault, fail};
use crate::work::Supervisor;

/// varisat walks along a clause each time that it falsifies a literal, so longer ones are cut up.
const LONGEST_CLAUSE: usize = 64;
/// Each is some seconds' work on a small, hard problem.
const VERDICT_KIB: usize = 32 << 10;
const DETAILS_KIB: usize = 12 << 10;
/// Each so many literals make a conflict take as long again, for the same bytes of proof.
const LITERALS_THAT_SLOW: usize = 40_000;
/// What it costs to read out a few models, for each variable.
const BYTES_A_VARIABLE: usize = 32;

/// How much work a question may take.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// As a multiple of the usual budgets.
    pub times: usize,
    /// The library has no clock, so its caller says when time is up.
    pub is_late: fn() -> bool,
}

impl Effort {
    pub const USUAL: Self = Self { times: 1, is_late: || false };
}

pub struct Search {
    pub cnf: Cnf,
    solver: Solver,
    for_verdicts: Budget,
    /// For all that an answer can do without.
    pub budget: Budget,
}

impl Theory {
    /// Satisfiable just when the theory is; its helper variables come after the theory's.
    pub(crate) fn linear_cnf(&self) -> Cnf {
        let mut cnf = Cnf::over(self.var_count());
        self.formulas().for_each(|formula| require(&mut cnf, formula));
        cnf.clauses = cnf.clauses.into_iter().filter_map(tidy_clause).collect();
        cnf
    }

    /// A literal for each of the formulas, with clauses that only define those.
    pub(super) fn definitions<'a>(
        &self,
        formulas: impl Iterator<Item = &'a Formula>,
    ) -> (Cnf, Vec<Lit>) {
        let mut cnf = Cnf::over(self.var_count());
        let lits = formulas.map(|formula| define(&mut cnf, formula)).collect();
        (cnf, lits)
    }
}

impl Search {
    pub fn new(cnf: Cnf, effort: Effort) -> Self {
        let literals: usize = cnf.clauses.iter().map(Vec::len).sum();
        let for_models = cnf.var_count * BYTES_A_VARIABLE / 1024;
        let allowed = |kib: usize| Budget::kib((kib + for_models).saturating_mul(effort.times));
        let budget = allowed(DETAILS_KIB / (1 + literals / LITERALS_THAT_SLOW));
        let mut solver =
            Solver::over(cnf.var_count).supervised(Supervisor::new(move |_| !(effort.is_late)()));
        cnf.clauses.iter().for_each(|clause| add_in_pieces(&mut solver, clause));
        Self { cnf, solver, for_verdicts: allowed(VERDICT_KIB), budget }
    }

    /// A clause that holds only under the literal which it returns.
    pub fn add_switched(&mut self, clause: impl Iterator<Item = Lit>) -> Lit {
        let switch = self.solver.fresh_var().positive();
        self.add(clause.chain([!switch]));
        switch
    }

    /// The solver gets it, and `cnf` does not.
    pub fn add(&mut self, clause: impl Iterator<Item = Lit>) {
        let clause: Vec<Lit> = clause.collect();
        self.budget.spend(size_of_val(&clause[..]));
        add_in_pieces(&mut self.solver, &clause);
    }

    pub fn solve(&mut self, assumptions: &[Lit]) -> SolverAnswer {
        self.solver.solve(assumptions, &mut self.budget)
    }

    /// A model, or none. There is no verdict without one of those.
    pub fn decide(&mut self, assumptions: &[Lit]) -> Result<Option<Vec<bool>>, InputError> {
        match self.solver.solve(assumptions, &mut self.for_verdicts) {
            SolverAnswer::Model(model) => Ok(Some(model)),
            SolverAnswer::Unsatisfiable => Ok(None),
            SolverAnswer::OutOfBudget => fail(LogicFault::PastWorkLimit),
        }
    }

    /// Runs `work` with half of the budget that is left.
    pub fn with_half<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut whole = self.budget;
        let result = whole.capped(whole.half(), |half| {
            self.budget = *half;
            let result = work(self);
            *half = self.budget;
            result
        });
        self.budget = whole;
        result
    }
}

fn add_in_pieces(solver: &mut Solver, clause: &[Lit]) {
    if clause.len() <= LONGEST_CLAUSE {
        return solver.add_clause(clause);
    }
    let stand_in = |piece: &[Lit]| {
        let helper = solver.fresh_var().positive();
        solver.add_clause(&[piece, &[!helper]].concat());
        helper
    };
    let helpers: Vec<Lit> = clause.chunks(LONGEST_CLAUSE).map(stand_in).collect();
    add_in_pieces(solver, &helpers);
}

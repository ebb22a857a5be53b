//! A theory's models: how many, what they share, and the first few.

use num_bigint::BigUint;

use super::count::count_models;
use super::search::Search;
use super::{Effort, Lit, PremiseConflict, SolverAnswer, Symbols, Theory, Var};
use crate::error::InputError;

/// The listed models together may take about so many bytes to print.
const MOST_LISTED_BYTES: usize = 64 << 20;
const BYTES_A_VALUE: usize = 64;

/// Models that differ only outside the theory's projection count as one.
pub struct Models {
    /// `None` if it is out of reach.
    pub count: Option<BigUint>,
    /// The first few; empty just when there are none.
    pub listed: Vec<Vec<bool>>,
    /// True in every model, if there is any.
    pub forced: Vec<Lit>,
    /// False if the work ran out, so that more may be forced.
    pub complete: bool,
    /// If there is no model.
    pub conflict: Option<PremiseConflict>,
}

impl Models {
    /// The names of the variables that have this value in every model.
    pub fn always<'a>(&self, value: bool, symbols: &'a Symbols) -> Vec<&'a str> {
        let forced = self.forced.iter().filter(|lit| lit.is_positive() == value);
        forced.map(|lit| symbols.names[lit.index()].as_str()).collect()
    }

    /// Whether every assignment is one of them. `None` if the count does not tell.
    pub fn is_valid(&self, theory: &Theory) -> Option<bool> {
        let all = BigUint::from(1u8) << theory.shown().len();
        match self.count.as_ref().map(|count| *count == all) {
            _ if !self.forced.is_empty() => Some(false),
            Some(true) if theory.projection.is_some() => None,
            known => known,
        }
    }
}

impl Theory {
    /// How many models there are, in decimal. `None` if that is out of reach.
    pub fn model_count(&self) -> Result<Option<String>, InputError> {
        Ok(self.models(1, Effort::USUAL)?.count.map(|count| count.to_string()))
    }

    /// Lists at least one model if there is any, and at most `most_listed`.
    pub(crate) fn models(&self, most_listed: usize, effort: Effort) -> Result<Models, InputError> {
        let mut search = Search::new(self.linear_cnf(), effort);
        let Some(first) = search.decide(&[])? else {
            drop(search);
            return Ok(Models {
                count: Some(BigUint::ZERO),
                listed: Vec::new(),
                forced: Vec::new(),
                complete: true,
                conflict: Some(self.conflict(effort)),
            });
        };
        let shown = self.shown();
        let (forced, complete) = search.with_half(|search| forced(search, &shown, &first));
        let mut walk = ModelEnumerator { shown: &shown, latest: first, found: 1, is_over: false };
        let mut listed = vec![self.own(walk.latest.clone())];
        let bytes: usize = self.symbols.names.iter().map(|name| name.len() + BYTES_A_VALUE).sum();
        let most_listed = most_listed.min(MOST_LISTED_BYTES / bytes.max(1));
        while listed.len() < most_listed && walk.step(&mut search) {
            listed.push(self.own(walk.latest.clone()));
        }
        listed.sort_by(|a, b| b.cmp(a));
        let count = if walk.is_over || forced.len() == shown.len() {
            Some(walk.found.into())
        } else if (effort.is_late)() {
            None
        } else {
            search.cnf.clauses.extend(forced.iter().map(|&lit| vec![lit]));
            let counted = count_models(&search.cnf, self.projection.as_deref(), effort);
            counted.or_else(|| walk.count(&mut search))
        };
        Ok(Models { count, listed, forced, complete, conflict: None })
    }
}

/// Goes from model to model, and forbids each one that it leaves.
struct ModelEnumerator<'a> {
    shown: &'a [Var],
    latest: Vec<bool>,
    found: usize,
    is_over: bool,
}

impl ModelEnumerator<'_> {
    fn step(&mut self, search: &mut Search) -> bool {
        search.add(self.shown.iter().map(|var| var.lit(!self.latest[var.index()])));
        let answer = search.solve(&[]);
        self.is_over = answer == SolverAnswer::Unsatisfiable;
        let SolverAnswer::Model(model) = answer else { return false };
        self.latest = model;
        self.found += 1;
        true
    }

    /// Few models that are hard to find, as a puzzle has, are beyond the counter but not the solver.
    fn count(&mut self, search: &mut Search) -> Option<BigUint> {
        const MOST_WALKED: usize = 10_000;
        while self.found < MOST_WALKED && self.step(search) {}
        self.is_over.then(|| self.found.into())
    }
}

/// The literals over `shown` that every model has, and whether those are all.
fn forced(search: &mut Search, shown: &[Var], first: &[bool]) -> (Vec<Lit>, bool) {
    let mut candidates: Vec<Lit> = shown.iter().map(|var| var.lit(first[var.index()])).collect();
    keep_needed(search, &mut candidates, first);
    // Each model that breaks some of the candidates shortens the list, until none can.
    let are_all_forced = search.with_half(|search| {
        loop {
            let switch = search.add_switched(candidates.iter().map(|&lit| !lit));
            let answer = search.solve(&[switch]);
            search.add([!switch].into_iter());
            match answer {
                SolverAnswer::Model(model) => keep_needed(search, &mut candidates, &model),
                SolverAnswer::Unsatisfiable => return true,
                SolverAnswer::OutOfBudget => return false,
            }
        }
    });
    if are_all_forced {
        return (candidates, true);
    }
    let mut proven = Vec::new();
    while let Some(lit) = candidates.pop() {
        match search.solve(&[!lit]) {
            SolverAnswer::Model(model) => keep_needed(search, &mut candidates, &model),
            SolverAnswer::Unsatisfiable => proven.push(lit),
            SolverAnswer::OutOfBudget => {
                candidates.push(lit);
                break;
            }
        }
    }
    proven.reverse();
    (proven, candidates.is_empty())
}

/// Keeps the literals that alone make some clause true in `model`. Any other is false in it, or
/// could be flipped.
fn keep_needed(search: &mut Search, candidates: &mut Vec<Lit>, model: &[bool]) {
    let mut is_needed = vec![false; 2 * model.len()];
    for clause in &search.cnf.clauses {
        let mut true_ones = clause.iter().filter(|lit| model[lit.index()] == lit.is_positive());
        if let (Some(only), None) = (true_ones.next(), true_ones.next()) {
            is_needed[only.code()] = true;
        }
    }
    search.budget.spend(search.cnf.clauses.len() / 8);
    candidates.retain(|lit| is_needed[lit.code()]);
}

//! The clauses that varisat is asked about: as few as the questions so far have needed.
//!
//! Cells that a fact closes outright are left out. Hand sizes make most of the clauses and few of
//! the proofs, so they come in only when asked for. What is unsatisfiable without them stays so.

use super::{Encoding, Fit};
use crate::game::{Card, CardSet, Cells, Constraints, Fact, Holder, HolderSet, Quota};
use crate::logic::{Budget, ClauseSink, Solver, SolverAnswer};

/// As three players of the classic deck have at most. So few are too few for a hard problem.
const FEW_OPEN_CELLS: usize = 48;

pub struct Clauses {
    encoding: Encoding,
    solver: Solver,
    /// The cards that were placed from the start, and so have no variables.
    placed: Cells,
    /// The cells that have a variable and no unit clause against them.
    open: Cells,
    /// The holders whose quotas are among the clauses.
    sized: HolderSet,
}

impl Clauses {
    /// With the envelope's quotas, and no other.
    pub fn new(constraints: &Constraints) -> Self {
        let setup = constraints.setup();
        let encoding = Encoding::of(setup);
        let placed_cards = constraints.open().cards_in_one_place();
        let placed = Cells::everywhere(setup.holders(), placed_cards);
        let open = constraints.open().minus(&placed);
        let solver = Solver::over(encoding.cell_count()).supervised(setup.supervisor().clone());
        let is_small = open.iter().count() <= FEW_OPEN_CELLS;
        let mut clauses = Self {
            encoding,
            solver: if is_small { solver.unmetered() } else { solver },
            placed: placed.intersection(constraints.open()),
            open,
            sized: HolderSet::EMPTY,
        };
        encoding.write_places(&mut clauses.solver, setup.cards() - placed_cards, &clauses.open);
        clauses.add_quotas(constraints, setup.envelope().alone());
        constraints.facts().for_each(|fact| clauses.add_clause_of(fact));
        clauses
    }

    /// `constraints` already have the fact.
    pub fn add(&mut self, fact: Fact, constraints: &Constraints) {
        let open = constraints.open();
        for (holder, card) in self.open.minus(open).iter() {
            self.solver.add_clause(&[!self.encoding.has(holder, card)]);
        }
        self.open = self.open.intersection(open);
        if !self.placed.minus(open).is_empty() {
            self.solver.add_clause(&[]);
        }
        self.add_clause_of(fact);
    }

    /// Of a fact that does more than to close cells.
    fn add_clause_of(&mut self, fact: Fact) {
        let rest = match fact {
            Fact::OneOf(holder, cards) if !cards.meets(self.placed[holder]) => {
                Fact::OneOf(holder, cards & self.open[holder])
            }
            Fact::NotAll(holder, cards) if cards.is_within(self.may_hold(holder)) => {
                Fact::NotAll(holder, cards - self.placed[holder])
            }
            _ => return,
        };
        self.encoding.write_fact(&mut self.solver, rest);
    }

    fn may_hold(&self, holder: Holder) -> CardSet {
        self.placed[holder] | self.open[holder]
    }

    /// Whether every model is a deal that fits.
    pub fn is_whole(&self, constraints: &Constraints) -> bool {
        self.sized == constraints.setup().holders()
    }

    pub fn add_quotas(&mut self, constraints: &Constraints, holders: HolderSet) {
        let placed_by_now = constraints.open().cards_in_one_place();
        for holder in (holders - self.sized).iter() {
            let held = self.may_hold(holder) & placed_by_now;
            for quota in constraints.setup().quotas(holder) {
                let count = (held & quota.cards).len();
                let Some(max) = quota.max.checked_sub(count) else {
                    self.solver.add_clause(&[]);
                    continue;
                };
                let cards = (quota.cards & self.open[holder]) - held;
                let rest = Quota { cards, min: quota.min.saturating_sub(count), max };
                self.encoding.write_quota(&mut self.solver, holder, rest);
            }
        }
        self.sized |= holders;
    }

    /// A model with the cell, which must be open.
    pub fn solve(&mut self, cell: Option<(Holder, Card)>, budget: &mut Budget) -> Fit {
        let with_variable = cell.filter(|&(holder, card)| !self.placed[holder].contains(card));
        let assumed = with_variable.map(|(holder, card)| self.encoding.has(holder, card));
        match self.solver.solve(assumed.as_slice(), budget) {
            SolverAnswer::Model(model) => Fit::Deal(self.encoding.deal(&model).union(&self.placed)),
            SolverAnswer::Unsatisfiable => Fit::Impossible,
            SolverAnswer::OutOfBudget => Fit::Unknown,
        }
    }
}

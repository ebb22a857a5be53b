//! The checklist from event to event, with varisat deciding each mark.
//!
//! A cell is `no` when varisat finds the clauses unsatisfiable with it, and `yes` when every other
//! cell of its card is `no`. It is `maybe` once it is true in one model and false in another.
//! Models are kept, and varied by swapping cards, so that few cells need a call of their own.

use std::sync::Arc;

use super::{Checklist, Encoding};
use crate::game::{Card, Cells, Constraints, Fact, Holder, Setup};
use crate::logic::{Answer, Budget, Solver};

/// Whether some deal fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Deal(Cells),
    Impossible,
    /// The work ran out.
    Unknown,
}

pub struct Reasoner {
    /// The facts given, and the marks proven from them.
    constraints: Constraints,
    encoding: Encoding,
    /// Made at the first question, when more cells are closed and the clauses are fewer.
    solver: Option<Solver>,
    /// Deals that fit every fact.
    witnesses: Vec<Cells>,
    /// The cells that are not proven false.
    possible: Cells,
}

impl Reasoner {
    pub fn new(setup: &Arc<Setup>) -> Self {
        Self::from(Constraints::new(setup))
    }

    pub fn constraints(&self) -> &Constraints {
        &self.constraints
    }

    pub fn witnesses(&self) -> &[Cells] {
        &self.witnesses
    }

    /// Returns false if the fact plainly changes nothing.
    pub fn add(&mut self, fact: Fact) -> bool {
        let is_new = self.constraints.add(fact);
        if is_new {
            self.witnesses.retain(|deal| fact.holds_in(deal));
            if let Some(solver) = &mut self.solver {
                self.encoding.write_fact(solver, fact);
            }
        }
        is_new
    }

    pub fn fit(&mut self, budget: &mut Budget) -> Fit {
        match self.witnesses.first() {
            Some(&deal) => Fit::Deal(deal),
            None => self.solve(None, budget),
        }
    }

    /// Asks about each cell that no known deal shows, spending at most `per_cell` on one.
    pub fn checklist(&mut self, budget: &mut Budget, per_cell: Budget) -> Checklist {
        let mut shown = Cells::default();
        self.witnesses.retain(|deal| {
            let before = shown;
            shown = shown.union(deal);
            shown != before
        });
        for (holder, card) in self.possible.minus(&shown).iter() {
            if shown[holder].contains(card) {
                continue;
            }
            let fit = match self.vary_a_witness(holder, card) {
                Some(deal) => Fit::Deal(deal),
                None => budget.capped(per_cell, |budget| self.solve(Some((holder, card)), budget)),
            };
            match fit {
                Fit::Deal(deal) => shown = shown.union(&deal),
                Fit::Impossible => self.rule_out(holder, card),
                Fit::Unknown if self.constraints.open()[holder].contains(card) => {}
                // Out of budget, but a unit clause needs no search.
                Fit::Unknown => self.rule_out(holder, card),
            }
        }
        Checklist { possible: self.possible, unsettled: self.possible.minus(&shown) }
    }

    /// Settles every cell from the counter's finding that just `possible` occur in some deal.
    pub fn settle(&mut self, possible: &Cells) -> Checklist {
        self.possible.minus(possible).iter().for_each(|(holder, card)| self.rule_out(holder, card));
        Checklist { possible: self.possible, unsettled: Cells::default() }
    }

    fn rule_out(&mut self, holder: Holder, card: Card) {
        self.possible[holder] -= card.alone();
        self.add(Fact::Lacks(holder, card.alone()));
    }

    fn solve(&mut self, cell: Option<(Holder, Card)>, budget: &mut Budget) -> Fit {
        let (encoding, constraints) = (self.encoding, &self.constraints);
        let solver = self.solver.get_or_insert_with(|| {
            let mut solver = Solver::over(encoding.cell_count());
            constraints.facts().for_each(|fact| encoding.write_fact(&mut solver, fact));
            encoding.write_rules(&mut solver, constraints.setup(), constraints.open());
            solver
        });
        let assumed = cell.map(|(holder, card)| encoding.has(holder, card));
        match solver.solve(assumed.as_slice(), budget) {
            Answer::Model(model) => {
                let deal = encoding.deal(&model);
                self.witnesses.push(deal);
                Fit::Deal(deal)
            }
            Answer::Unsatisfiable => Fit::Impossible,
            Answer::OutOfBudget => Fit::Unknown,
        }
    }

    /// Hands `card` to `holder` in a known deal, for one of their cards or none, if that fits.
    fn vary_a_witness(&mut self, holder: Holder, card: Card) -> Option<Cells> {
        let constraints = &self.constraints;
        if !constraints.open()[holder].contains(card) {
            return None;
        }
        let varied = self.witnesses.iter().rev().find_map(|deal| {
            let giver =
                constraints.setup().holders().iter().find(|&giver| deal[giver].contains(card))?;
            let returnable = (deal[holder] & constraints.open()[giver]).iter().map(Card::alone);
            returnable.chain([Default::default()]).find_map(|returned| {
                let (taking, giving) =
                    (deal[holder].with(card) - returned, deal[giver].without(card) | returned);
                (constraints.admits(holder, taking) && constraints.admits(giver, giving)).then(
                    || {
                        let mut varied = *deal;
                        (varied[holder], varied[giver]) = (taking, giving);
                        varied
                    },
                )
            })
        });
        self.witnesses.extend(varied);
        varied
    }
}

impl From<Constraints> for Reasoner {
    fn from(constraints: Constraints) -> Self {
        let setup = constraints.setup();
        let (encoding, possible) =
            (Encoding::of(setup), Cells::everywhere(setup.holders(), setup.cards()));
        Self { constraints, encoding, solver: None, witnesses: Vec::new(), possible }
    }
}

//! The checklist from event to event, with varisat deciding each mark.
//!
//! A cell is `no` when a fact says so or varisat finds the clauses unsatisfiable with it, and `yes`
//! when every other cell of its card is `no`. It is `maybe` once it is true in one model and false
//! in another. Models are kept, and varied by trading cards, so that few cells need a call.

use std::sync::Arc;

use super::clauses::Clauses;
use super::{Checklist, witness};
use crate::game::{Card, Cells, Constraints, Fact, Holder, Setup};
use crate::logic::Budget;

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
    /// Made at the first question, when more cells are closed and the clauses are fewer.
    clauses: Option<Clauses>,
    /// Deals that fit every fact.
    witnesses: Vec<Cells>,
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
            if let Some(clauses) = &mut self.clauses {
                clauses.add(fact, &self.constraints);
            }
        }
        is_new
    }

    pub fn fit(&mut self, budget: &mut Budget) -> Fit {
        self.find_a_witness();
        match self.witnesses.first() {
            Some(&deal) => Fit::Deal(deal),
            None => self.solve(None, budget),
        }
    }

    /// Asks about each cell that no known deal shows, spending at most `per_cell` on one.
    pub fn checklist(&mut self, budget: &mut Budget, per_cell: Budget) -> Checklist {
        self.ask_about(*self.constraints.open(), budget, per_cell)
    }

    /// As `checklist`, but it settles only the cards that may be in the envelope.
    pub fn suspects(&mut self, budget: &mut Budget, per_cell: Budget) -> Checklist {
        let envelope = self.constraints.setup().envelope();
        let holders = self.constraints.setup().holders();
        let row = Cells::everywhere(envelope.alone(), self.constraints.open()[envelope]);
        let suspected = self.ask_about(row, budget, per_cell).possible[envelope];
        self.ask_about(Cells::everywhere(holders, suspected), budget, per_cell)
    }

    fn ask_about(&mut self, cells: Cells, budget: &mut Budget, per_cell: Budget) -> Checklist {
        self.find_a_witness();
        let mut shown = Cells::default();
        self.witnesses.retain(|deal| {
            let before = shown;
            shown = shown.union(deal);
            shown != before
        });
        for (holder, card) in cells.intersection(self.constraints.open()).minus(&shown).iter() {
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
                Fit::Unknown => {}
            }
        }
        let possible = *self.constraints.open();
        Checklist { possible, unsettled: possible.minus(&shown) }
    }

    /// Settles every cell from the counter's finding that just `possible` occur in some deal.
    pub fn settle(&mut self, possible: &Cells) -> Checklist {
        for (holder, card) in self.constraints.open().minus(possible).iter() {
            self.rule_out(holder, card);
        }
        Checklist { possible: *self.constraints.open(), unsettled: Cells::default() }
    }

    fn rule_out(&mut self, holder: Holder, card: Card) {
        self.add(Fact::Lacks(holder, card.alone()));
    }

    fn solve(&mut self, cell: Option<(Holder, Card)>, budget: &mut Budget) -> Fit {
        let constraints = &self.constraints;
        let clauses = self.clauses.get_or_insert_with(|| Clauses::new(constraints));
        let mut fit = clauses.solve(cell, budget);
        if let Fit::Deal(model) = fit
            && !clauses.is_whole(constraints)
        {
            let pinned = cell.iter().map(|&(_, card)| card).collect();
            fit = witness::mended(constraints, model, pinned).map(Fit::Deal).unwrap_or_else(|| {
                clauses.add_quotas(constraints, constraints.setup().holders());
                clauses.solve(cell, budget)
            });
        }
        if let Fit::Deal(deal) = fit {
            self.witnesses.push(deal);
        }
        fit
    }

    fn find_a_witness(&mut self) {
        if self.witnesses.is_empty() {
            self.witnesses.extend(witness::dealt(&self.constraints));
        }
    }

    fn vary_a_witness(&mut self, holder: Holder, card: Card) -> Option<Cells> {
        let constraints = &self.constraints;
        let mut newest_first = self.witnesses.iter().rev();
        let varied = newest_first.find_map(|deal| witness::varied(constraints, deal, holder, card));
        let varied =
            varied.or_else(|| witness::forced(constraints, self.witnesses.last()?, holder, card));
        self.witnesses.extend(varied);
        varied
    }
}

impl From<Constraints> for Reasoner {
    fn from(constraints: Constraints) -> Self {
        Self { constraints, clauses: None, witnesses: Vec::new() }
    }
}

//! A log, event by event: the solver's marks and the counter's odds, brought together.

mod contradiction;
mod position;
mod proof;
#[cfg(test)]
mod tests;
mod why;
mod work_budget;

use std::sync::Arc;

pub use self::contradiction::Contradiction;
pub use self::position::{MarkChanges, Position, Verdict};
pub use self::proof::PremiseOrigin;
pub use self::why::{Bearing, Support, Why};
use self::work_budget::{RemainingWork, WorkBudget};
use crate::deduce::{Checklist, Fit, Reasoner};
use crate::game::{Event, Log, Setup, Status};
use crate::logic::Budget;
use crate::odds::{self, Odds, OddsBasis, TooLarge};
use crate::work::WorkStep;

/// What varisat may spend on one cell; and the same when the counter cannot help.
const PER_CELL: Budget = Budget::kib(512);
const LAST_RESORT_PER_CELL: Budget = Budget::kib(1024);

/// No deal fits the events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

impl Log {
    /// Works out what is known after all events.
    pub fn replay(&self) -> Result<Position, Contradiction> {
        Replay::new(&self.setup).advance(self, self.event_count())
    }

    /// Works out what is known after each event in turn. Ends at the first contradiction.
    ///
    /// The positions share one work budget, so on a deck that is too large to count, those before
    /// the last have rougher estimates than `replay` would give.
    pub fn replay_each(&self) -> impl Iterator<Item = Result<Position, Contradiction>> {
        let mut replay = Some(Replay::new(&self.setup));
        (1..=self.event_count()).map_while(move |count| {
            let outcome = replay.as_mut()?.pass_by(self, count);
            replay.take_if(|_| outcome.is_err());
            Some(outcome)
        })
    }
}

/// The part of a position that depends on the facts alone.
#[derive(Clone)]
pub struct Deduced {
    pub checklist: Checklist,
    pub odds: Arc<Odds>,
    settled_by_counter: usize,
}

/// Takes events one at a time, and reuses the work on the earlier ones.
pub struct Replay {
    reasoner: Reasoner,
    events: usize,
    status: Status,
    /// It is kept while no new fact has come in.
    current: Option<Deduced>,
    /// For the positions before the last, which gets the usual allowance.
    shared_budget: WorkBudget,
}

impl Replay {
    pub fn new(setup: &Arc<Setup>) -> Self {
        Self {
            reasoner: Reasoner::new(setup),
            events: 0,
            status: Status::new(setup),
            current: None,
            shared_budget: WorkBudget::new(setup),
        }
    }

    pub fn push(&mut self, event: &Event) {
        self.events += 1;
        self.status.note(event);
        for fact in self.reasoner.constraints().setup().facts_of(event) {
            if self.reasoner.add(fact) {
                self.current = None;
            }
        }
    }

    /// Goes on to the position after `count` events of the log that was being pushed.
    pub fn advance(&mut self, log: &Log, count: usize) -> Result<Position, Contradiction> {
        self.arrive(log, count, Self::deduce)
    }

    /// As `advance`, for a run over a whole log. Its positions share one budget, so on a huge deck
    /// those before the last are rougher than each would be alone.
    pub fn pass_by(&mut self, log: &Log, count: usize) -> Result<Position, Contradiction> {
        let work =
            if count == log.event_count() { Self::deduce_last } else { Self::deduce_in_passing };
        let position = self.arrive(log, count, work);
        log.setup.supervisor().allows(WorkStep::Event);
        position
    }

    fn arrive(
        &mut self,
        log: &Log,
        count: usize,
        work: fn(&mut Self) -> Result<Deduced, Impossible>,
    ) -> Result<Position, Contradiction> {
        let fitting = self.events;
        log.events().take(count).skip(fitting).for_each(|event| self.push(event));
        let Deduced { checklist, odds, settled_by_counter } =
            work(self).map_err(|Impossible| Contradiction::find(log, fitting, count))?;
        Ok(Position {
            log: log.first(self.events).expect("they are the log's events"),
            status: self.status,
            checklist,
            odds,
            settled_by_counter,
        })
    }

    fn deduce_in_passing(&mut self) -> Result<Deduced, Impossible> {
        if self.current.is_none() {
            let worked_out =
                self.shared_budget.spend(|allowance| work_out(&mut self.reasoner, allowance));
            self.current = Some(worked_out?);
        }
        self.deduce()
    }

    /// An estimate that was made in passing is made again, with the usual allowance.
    fn deduce_last(&mut self) -> Result<Deduced, Impossible> {
        self.current.take_if(|deduced| matches!(deduced.odds.basis, OddsBasis::Estimated { .. }));
        self.deduce()
    }

    /// The solver's marks alone, which is quicker than a position. They mean nothing if no deal fits.
    pub fn marks(&mut self) -> Checklist {
        let mut budget = self.usual().solving();
        self.reasoner.checklist(&mut budget, PER_CELL)
    }

    fn usual(&self) -> RemainingWork {
        RemainingWork::for_a_position(self.reasoner.constraints().setup())
    }

    pub fn deduce(&mut self) -> Result<Deduced, Impossible> {
        let mut allowance = self.usual();
        let known =
            self.current.take().map_or_else(|| work_out(&mut self.reasoner, &mut allowance), Ok)?;
        Ok(self.current.insert(known).clone())
    }
}

fn work_out(reasoner: &mut Reasoner, allowance: &mut RemainingWork) -> Result<Deduced, Impossible> {
    let mut budget = allowance.solving();
    if reasoner.fit(&mut budget) == Fit::Impossible {
        return Err(Impossible);
    }
    let marked = reasoner.checklist(&mut budget, PER_CELL);
    allowance.keep_solving(budget);
    let (checklist, odds) = match Odds::count_on(reasoner.constraints(), &mut allowance.edges) {
        Ok(None) => return Err(Impossible),
        Ok(Some(odds)) if marked.is_complete() => (marked, odds),
        Ok(Some(odds)) => (reasoner.settle(&odds.cells.support()), odds),
        Err(TooLarge) => estimate(reasoner, allowance)?,
    };
    let is_counted = matches!(odds.basis, OddsBasis::Counted { .. });
    let settled_by_counter = if is_counted { marked.unsettled.iter().count() } else { 0 };
    Ok(Deduced { checklist, odds: Arc::new(odds), settled_by_counter })
}

fn estimate(
    reasoner: &mut Reasoner,
    allowance: &mut RemainingWork,
) -> Result<(Checklist, Odds), Impossible> {
    let mut budget = allowance.last_resort();
    if reasoner.fit(&mut budget) == Fit::Impossible {
        return Err(Impossible);
    }
    let checklist = reasoner.checklist(&mut budget, LAST_RESORT_PER_CELL);
    allowance.keep_last_resort(budget);
    let samples = std::mem::take(&mut allowance.samples);
    let mut odds = odds::estimate(reasoner.constraints(), reasoner.witnesses(), samples);
    if let Some(solution) = checklist.solution(reasoner.constraints().setup()) {
        odds.envelopes = vec![(solution, 1.0)];
    }
    Ok((checklist, odds))
}

//! A log, event by event: the solver's marks and the counter's odds, brought together.

mod purse;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::Arc;

use self::purse::{Allowance, Purse};
use crate::audit::{Slip, likely_slips};
use crate::deduce::{Checklist, Conflict, Finding, Fit, Oracle, Reasoner};
use crate::game::{CardSet, Cells, Ending, Event, Holder, Log, Setup, Status};
use crate::logic::Budget;
use crate::odds::{self, Basis, Odds, TooLarge};
use crate::work::{self, Step};

/// What varisat may spend on one cell; and the same when the counter cannot help.
const PER_CELL: Budget = Budget::kib(512);
const LAST_RESORT_PER_CELL: Budget = Budget::kib(1024);

/// Sums of odds are right to within this.
const ROUNDING: f64 = 1e-12;

/// Everything that is known after some events.
#[derive(Clone, Debug)]
pub struct Position {
    pub setup: Arc<Setup>,
    pub events: usize,
    pub status: Status,
    pub checklist: Checklist,
    pub odds: Arc<Odds>,
    /// How many cells the counter had to settle because varisat ran out of budget.
    pub settled_by_counter: usize,
}

impl Position {
    /// The position after the whole log.
    pub fn of(log: &Log) -> Result<Self, Contradiction> {
        Replay::new(&log.setup).advance(log, log.event_count())
    }

    /// The envelope, once all of it is proven.
    pub fn solution(&self) -> Option<CardSet> {
        self.checklist.solution(&self.setup)
    }

    /// Each card's odds of being in the envelope.
    pub fn envelope_odds(&self) -> Vec<f64> {
        self.setup
            .cards()
            .iter()
            .map(|card| self.odds.cells[(self.setup.envelope(), card)])
            .collect()
    }

    pub fn is_exact(&self) -> bool {
        matches!(self.odds.basis, Basis::Counted { .. })
    }

    pub fn verdict(&self) -> Verdict {
        match (self.status.ending(), self.solution()) {
            (Some(ending), _) => Verdict::Over(ending),
            _ if self.setup.me().is_some_and(|me| self.status.is_out(me)) => Verdict::Out,
            (None, Some(cards)) => Verdict::Accuse(cards),
            (None, None) => Verdict::Open,
        }
    }

    /// More than one size while it is open who has the extra cards.
    pub fn hand_size(&self, holder: Holder) -> RangeInclusive<usize> {
        let (fewest, most) = self.setup.hand_size(holder);
        let possible = self.checklist.possible[holder];
        let expected: f64 = possible.iter().map(|card| self.odds.cells[(holder, card)]).sum();
        // Sizes differ by one at most, so the expected size is whole only if every deal agrees.
        let is_whole = self.is_exact() && (expected - expected.round()).abs() < ROUNDING;
        if fewest < most && (is_whole || self.checklist.held(holder) == possible) {
            let size = expected.round() as usize;
            size..=size
        } else {
            fewest..=most
        }
    }

    /// `before` may be under a set-up that has been corrected since.
    pub fn progress_since(&self, before: &Self) -> Progress {
        let earlier = before.checklist_under(&self.setup);
        let gained = self.checklist.news(&earlier, &self.setup);
        let mut lost = earlier.news(&self.checklist, &self.setup);
        // That a hand has nothing else may be found of both an old and a corrected one.
        lost.retain(|finding| !gained.contains(finding));
        Progress { gained, lost }
    }

    /// The marks with the holders numbered as in `setup`.
    fn checklist_under(&self, setup: &Setup) -> Checklist {
        let mut possible = Cells::default();
        for holder in setup.holders().iter() {
            let by_name = self.setup.names().exactly(setup.key_of(holder)).map(Holder::from_index);
            let renamed =
                (setup.players() & self.setup.players()).contains(holder).then_some(holder);
            if let Some(was) = by_name.or(renamed) {
                possible[holder] = self.checklist.possible[was] & setup.cards();
            }
        }
        Checklist { possible, ..self.checklist }
    }
}

/// What the proof and the status together say to the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Over(Ending),
    /// The viewer has no accusation left.
    Out,
    /// The envelope is proven.
    Accuse(CardSet),
    Open,
}

/// What a change to the log has proven, and what is no longer proven.
pub struct Progress {
    pub gained: Vec<Finding>,
    pub lost: Vec<Finding>,
}

/// No deal fits the events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

/// The first event that cannot be, and why.
#[derive(Clone, Debug)]
pub struct Contradiction {
    pub at: usize,
    pub conflict: Conflict,
    pub slips: Vec<Slip>,
}

impl Contradiction {
    fn find(log: &Log, fitting: usize, impossible: usize) -> Self {
        let at = Oracle::default().first_impossible(log, fitting, impossible);
        let conflict = Conflict::find(log, at, None);
        // On a huge deck, a shorter conflict may turn up than the search for `at` could prove.
        let at = conflict.events.last().copied().unwrap_or(at);
        Self { at, slips: likely_slips(log, &conflict.events), conflict }
    }

    /// The earlier events that the impossible one conflicts with.
    pub fn others(&self) -> &[usize] {
        self.conflict.events.split_last().map_or(&[], |(_, others)| others)
    }
}

/// Takes events one at a time, and reuses the work on the earlier ones.
pub struct Replay {
    reasoner: Reasoner,
    events: usize,
    status: Status,
    /// The last position, while no new fact has come in.
    current: Option<Position>,
    /// For the positions before the last, which gets the usual allowance.
    purse: Purse,
}

impl Replay {
    pub fn new(setup: &Arc<Setup>) -> Self {
        Self {
            reasoner: Reasoner::new(setup),
            events: 0,
            status: Status::new(setup),
            current: None,
            purse: Purse::new(setup),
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
        self.arrive(log, count, Self::position)
    }

    /// As `advance`, for a run over a whole log. Its positions share one budget, so on a huge deck
    /// those before the last are rougher than each would be alone.
    pub fn pass_by(&mut self, log: &Log, count: usize) -> Result<Position, Contradiction> {
        let work =
            if count == log.event_count() { Self::last_position } else { Self::passing_position };
        let position = self.arrive(log, count, work);
        work::tell(Step::Event);
        position
    }

    fn arrive(
        &mut self,
        log: &Log,
        count: usize,
        work: fn(&mut Self) -> Result<Position, Impossible>,
    ) -> Result<Position, Contradiction> {
        let fitting = self.events;
        log.events().take(count).skip(fitting).for_each(|event| self.push(event));
        work(self).map_err(|Impossible| Contradiction::find(log, fitting, count))
    }

    fn passing_position(&mut self) -> Result<Position, Impossible> {
        if self.current.is_none() {
            let worked_out = self.purse.spend(|allowance| work_out(&mut self.reasoner, allowance));
            self.current = Some(worked_out?);
        }
        self.position()
    }

    /// An estimate that was made in passing is made again, with the usual allowance.
    fn last_position(&mut self) -> Result<Position, Impossible> {
        self.current.take_if(|position| !position.is_exact());
        self.position()
    }

    /// The solver's marks alone, which is quicker than a position. They mean nothing if no deal fits.
    pub fn marks(&mut self) -> Checklist {
        let mut budget = self.usual().solving();
        self.reasoner.checklist(&mut budget, PER_CELL)
    }

    fn usual(&self) -> Allowance {
        Allowance::for_a_position(self.reasoner.constraints().setup())
    }

    pub fn position(&mut self) -> Result<Position, Impossible> {
        let mut allowance = self.usual();
        let known =
            self.current.take().map_or_else(|| work_out(&mut self.reasoner, &mut allowance), Ok)?;
        Ok(self
            .current
            .insert(Position { events: self.events, status: self.status, ..known })
            .clone())
    }
}

/// All but its count of events and its status.
fn work_out(reasoner: &mut Reasoner, allowance: &mut Allowance) -> Result<Position, Impossible> {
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
    let is_counted = matches!(odds.basis, Basis::Counted { .. });
    let settled_by_counter = if is_counted { marked.unsettled.iter().count() } else { 0 };
    let setup = reasoner.constraints().setup().clone();
    let status = Status::new(&setup);
    Ok(Position { setup, events: 0, status, checklist, odds: Arc::new(odds), settled_by_counter })
}

fn estimate(
    reasoner: &mut Reasoner,
    allowance: &mut Allowance,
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

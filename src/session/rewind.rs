//! A game as it stood after some of its events.

use super::View;
use crate::deduce::{Checklist, Finding};
use crate::error::{CommandFault, InputError, OrFail};
use crate::game::{Card, Holder, Log};
use crate::replay::{Position, Replay};

/// The odds are sampled at so many events at most, which bounds the work.
const MOST_SAMPLES: usize = 60;
const MOST_SAMPLES_FOR_HUGE_DECKS: usize = 4;

pub struct Moment {
    pub position: Position,
    /// The marks before the last event, unless a huge deck has left some of them unsettled.
    before: Option<Checklist>,
}

/// Each card's odds of being in the envelope after so many events.
pub struct OddsPoint {
    pub at: usize,
    pub odds: Vec<f64>,
}

impl Moment {
    /// Whether the last event proved the cell.
    pub fn is_fresh(&self, holder: Holder, card: Card) -> bool {
        self.before.is_some_and(|before| {
            before.mark(holder, card) != self.position.checklist.mark(holder, card)
        })
    }

    /// What the last event proved.
    pub fn news(&self) -> Vec<Finding> {
        let (checklist, setup) = (&self.position.checklist, self.position.setup());
        self.before.map(|before| checklist.news(&before, setup)).unwrap_or_default()
    }
}

impl View {
    /// After `at` events or else all, but never past the last one that is possible.
    pub(crate) fn moment(&self, at: Option<usize>) -> Result<Moment, InputError> {
        let log = &self.now.log;
        let last = self.now.state().map_or_else(|found| found.at - 1, |_| log.event_count());
        let at = at.map_or(last, |at| at.min(last));
        let mut replay = Replay::new(&log.setup);
        log.events().take(at.saturating_sub(1)).for_each(|event| replay.push(event));
        let before = Some(replay.marks()).filter(Checklist::is_complete);
        let position = match at == log.event_count() {
            true => self.known()?,
            false => replay.advance(log, at).ok().or_fail(CommandFault::WorkRanOut)?,
        };
        Ok(Moment { position, before })
    }
}

impl OddsPoint {
    /// From the start, for as long as the log is possible.
    pub fn over(log: &Log) -> Vec<Self> {
        let most =
            if log.setup.deck().is_huge() { MOST_SAMPLES_FOR_HUGE_DECKS } else { MOST_SAMPLES };
        let stride = log.event_count().div_ceil(most).max(1);
        let mut replay = Replay::new(&log.setup);
        let sample =
            |at: usize| Some(Self { at, odds: replay.pass_by(log, at).ok()?.envelope_odds() });
        (0..log.event_count())
            .step_by(stride)
            .chain([log.event_count()])
            .map_while(sample)
            .collect()
    }
}

//! Guesses at the one mistake that made a log impossible.

use super::suspicion::{self, Correction, Mistake, Suspicion};
use crate::deduce::{Fit, Oracle};
use crate::game::{Constraints, Log};

const MOST_SLIPS: usize = 4;
/// Only the latest events of a longer conflict are suspected.
const MOST_SUSPECTS: usize = 12;

/// A guess, never a proof: one change after which the events up to the impossible one fit.
#[derive(Clone, Debug)]
pub struct Slip {
    pub mistake: Mistake,
    /// One or more ways to mend it.
    pub choices: Vec<Correction>,
}

/// How much of the log fits after a correction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Success {
    UpToTheConflict,
    WholeLog,
}

/// The likeliest slips behind the `conflict`, whose last event `at` is the first impossible one.
pub fn likely_slips(log: &Log, at: usize, conflict: &[usize]) -> Vec<Slip> {
    let suspects = conflict.iter().rev().take(MOST_SUSPECTS);
    let mut suspicions: Vec<Suspicion> =
        suspects.flat_map(|&number| suspicion::of_event(log, number)).collect();
    suspicions.extend(suspicion::of_setup(log.setup()));
    suspicions.sort_by_key(|suspicion| suspicion.mistake.rarity(log.setup()));

    let mut trial = Trial { log, at, oracle: Oracle::hasty() };
    let mut whole = Vec::new();
    let mut partial = Vec::new();
    for suspicion in suspicions {
        match trial.best_of(suspicion) {
            Some((Success::WholeLog, slip)) => whole.push(slip),
            Some((Success::UpToTheConflict, slip)) => partial.push(slip),
            None => {}
        }
        if whole.len() == MOST_SLIPS {
            break;
        }
    }
    partial.truncate(MOST_SLIPS);
    if whole.is_empty() { partial } else { whole }
}

struct Trial<'a> {
    log: &'a Log,
    at: usize,
    oracle: Oracle,
}

impl Trial<'_> {
    /// The suspicion with just its most successful corrections, if any has success.
    fn best_of(
        &mut self,
        Suspicion { mistake, corrections }: Suspicion,
    ) -> Option<(Success, Slip)> {
        let successes: Vec<Option<Success>> =
            corrections.iter().map(|correction| self.success(correction)).collect();
        let best = successes.iter().copied().max()??;
        let kept =
            corrections.into_iter().zip(successes).filter(|(_, success)| *success == Some(best));
        Some((best, Slip { mistake, choices: kept.map(|(correction, _)| correction).collect() }))
    }

    fn success(&mut self, correction: &Correction) -> Option<Success> {
        let mended = correction.mend.applied_to(self.log).ok()?;
        if !self.fits(&mended, self.at) {
            None
        } else if self.at == mended.len() || self.fits(&mended, mended.len()) {
            Some(Success::WholeLog)
        } else {
            Some(Success::UpToTheConflict)
        }
    }

    fn fits(&mut self, log: &Log, events: usize) -> bool {
        let constraints = Constraints::from_events(log.setup(), log.events().take(events));
        matches!(self.oracle.fit(&constraints), Fit::Deal(_))
    }
}

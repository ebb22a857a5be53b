//! The first event of a log that cannot be, and why.

use crate::audit::{Slip, likely_slips};
use crate::deduce::{Conflict, FitChecker};
use crate::game::Log;

/// A log whose events cannot all be true.
#[derive(Clone, Debug)]
pub struct Contradiction {
    pub(crate) log: Box<Log>,
    pub(crate) at: usize,
    pub(crate) conflict: Conflict,
    pub(crate) slips: Vec<Slip>,
}

impl Contradiction {
    /// The first event that cannot be, counted from 1.
    pub fn at(&self) -> usize {
        self.at
    }

    pub(super) fn find(log: &Log, fitting: usize, impossible: usize) -> Self {
        let at = FitChecker::default().first_impossible(log, fitting, impossible);
        let conflict = Conflict::find(log, at, None);
        // On a huge deck, a shorter conflict may turn up than the search for `at` could prove.
        let at = conflict.events.last().copied().unwrap_or(at);
        Self { log: log.clone().into(), at, slips: likely_slips(log, &conflict.events), conflict }
    }

    /// The earlier events that the impossible one conflicts with.
    pub(crate) fn others(&self) -> &[usize] {
        self.conflict.events.split_last().map_or(&[], |(_, others)| others)
    }
}

//! What if an entry is wrong? Each way of mending the log weighs its prior times the number of
//! deals that then fit.
//!
//! The counts are exact, but the priors are guesses about people. Nothing here ever feeds back into
//! a mark or an exact chance.

mod doubt;
mod envelopes;
mod priors;
mod questions;
mod repair;
mod scenario;
mod scorer;
mod slip;
mod suspicion;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use doubt::doubting;
pub use envelopes::Envelopes;
pub use repair::{guessed, likely_slips};
pub use slip::{Correction, LogChange, Mistake, Slip, Truth};

use self::scorer::RepairScorer;
use crate::game::{Basis, CardSet, Event, Log, SlipRate};
use crate::ranking::sort_by_merit;

/// A proof is worth a question from this risk.
const WORTH_ASKING: f64 = 0.04;
/// A table will not look at its cards again more often.
const MOST_QUESTIONS: usize = 3;
/// A slip is worth a warning once it is so many times as likely as the log as written.
const ALARMING: f64 = 5.0;

/// The work budget, in edges followed.
#[derive(Clone, Copy, Debug)]
pub enum AuditBudget {
    /// For a warning that nobody has asked for.
    Glance = 12_000_000,
    /// A second or two.
    Full = 300_000_000,
}

/// What may be so if one entry is wrong. Unlike a mark, it rests on guesses about how people err.
#[derive(Clone, Debug)]
pub struct Audit {
    pub(crate) log: Log,
    /// They take longer than the rest, and most callers do not ask.
    envelopes: OnceLock<Option<Envelopes>>,
    pub(crate) rate: SlipRate,
    pub(crate) proven: Option<CardSet>,
    /// The chance that nothing has slipped.
    pub(crate) as_written: f64,
    /// Likeliest first.
    pub(crate) slips: Vec<Slip>,
}

impl Audit {
    /// `proven` is the envelope that the possible `log` proves. `None` if the work runs out.
    pub(crate) fn of(log: &Log, proven: Option<CardSet>, effort: AuditBudget) -> Option<Self> {
        let mut work = effort as usize;
        let mut audit = Self::of_single_slips(log, proven, &mut work)?;
        if let Some(proven) = proven.filter(|_| audit.rate > SlipRate::ZERO) {
            audit.look_closer(proven, &mut work);
        }
        Some(audit)
    }

    /// By exact counts alone.
    fn of_single_slips(log: &Log, proven: Option<CardSet>, work: &mut usize) -> Option<Self> {
        let rate = log.trust.rate();
        let mut audit = Self {
            log: log.clone(),
            envelopes: OnceLock::new(),
            rate,
            proven,
            as_written: 1.0,
            slips: Vec::new(),
        };
        if rate == SlipRate::ZERO {
            return Some(audit);
        }
        let mut scorer = RepairScorer::new(log, proven, work);
        let as_written = scorer.as_written()?;
        for number in 1..=log.event_count() {
            audit.slips.extend(scorer.weigh(suspicion::of_event(log, number, rate))?);
        }
        audit.slips.extend(scorer.weigh(suspicion::of_setup(log, rate, false))?);
        audit.as_written = as_written / slip::rank(&mut audit.slips, as_written);
        Some(audit)
    }

    /// The chance that the proven envelope is wrong. `None` while none is proven.
    pub fn risk(&self) -> Option<f64> {
        self.proven.map(|_| self.slips.iter().fold(0.0, |sum, slip| sum + slip.harm))
    }

    /// The entries whose being wrong would change the proven envelope, most harmful first.
    pub(crate) fn harmful_slips(&self) -> Vec<&Slip> {
        let mut checks: Vec<&Slip> = self.slips.iter().filter(|slip| slip.harm > 0.0).collect();
        sort_by_merit(&mut checks, |it| it.harm);
        checks
    }

    /// The slips that a person may answer: the checks, or before a proof the likeliest.
    pub(crate) fn listed(&self) -> Vec<&Slip> {
        if self.proven.is_some() { self.harmful_slips() } else { self.slips.iter().collect() }
    }

    /// The chance that the list goes by.
    pub(crate) fn listed_chance(&self, slip: &Slip) -> f64 {
        if self.proven.is_some() { slip.harm } else { slip.chance }
    }

    /// The entry to ask about before accusing.
    pub(crate) fn hinge(&self) -> Option<&Slip> {
        let may_ask = self.is_shaky() && self.questions_asked() < MOST_QUESTIONS;
        self.harmful_slips().first().copied().filter(|_| may_ask)
    }

    pub(crate) fn questions_asked(&self) -> usize {
        let log = &self.log;
        let entries = (1..=log.event_count()).map(Some).chain([None]);
        let checked = entries.filter(|&entry| log.basis(entry) == Some(Basis::Checked)).count();
        let asked = log.events().filter_map(Event::asked);
        checked + asked.map(|asked| asked.confirmed.len()).sum::<usize>()
    }

    /// Whether the proof is worth confirming.
    pub(crate) fn is_shaky(&self) -> bool {
        self.risk() >= Some(WORTH_ASKING)
    }

    /// The slip that is far likelier than the log as written.
    pub(crate) fn alarm(&self) -> Option<&Slip> {
        self.slips.first().filter(|slip| slip.chance >= ALARMING * self.as_written)
    }
}

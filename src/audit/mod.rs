//! What if one entry is wrong? Each way of mending the log weighs its prior times the number of
//! deals that then fit.
//!
//! The counts are exact, but the priors are guesses about people. Nothing here ever feeds back into
//! a mark or an exact chance.

mod doubt;
mod envelopes;
mod priors;
mod repair;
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
use crate::game::{CardSet, Log, SlipRate};

/// An entry is worth asking about from this chance that it has spoilt the proof.
const WORTH_ASKING: f64 = 0.02;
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
        let mut work = effort as usize;
        let mut scorer = RepairScorer::new(log, proven, &mut work);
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
        checks.sort_by(|a, b| b.harm.total_cmp(&a.harm));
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
        self.harmful_slips().first().copied().filter(|slip| slip.harm >= WORTH_ASKING)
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

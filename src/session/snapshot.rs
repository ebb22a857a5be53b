//! A log with what follows from it, which is worked out once and only if asked for.

use std::sync::{Arc, OnceLock};

use crate::audit::{Audit, AuditBudget, Slip};
use crate::error::{CommandFault, InputError, OrFail};
use crate::game::Log;
use crate::replay::{Contradiction, Position, Replay};

#[derive(Debug)]
pub struct Snapshot {
    pub log: Log,
    state: OnceLock<Result<Position, Contradiction>>,
    audit: OnceLock<Option<Audit>>,
    glance: OnceLock<Option<Audit>>,
}

impl Snapshot {
    pub fn of(log: Log) -> Arc<Self> {
        Arc::new(Self {
            log,
            state: OnceLock::new(),
            audit: OnceLock::new(),
            glance: OnceLock::new(),
        })
    }

    pub fn state(&self) -> Result<&Position, &Contradiction> {
        self.state.get_or_init(|| self.log.replay()).as_ref()
    }

    /// The position, or the one before the first impossible event.
    pub fn last_possible(&self) -> Option<Position> {
        match self.state() {
            Ok(position) => Some(position.clone()),
            Err(found) => Replay::new(&self.log.setup).advance(&self.log, found.at - 1).ok(),
        }
    }

    /// `None` if the log is impossible, or too large.
    pub fn audit(&self) -> Option<&Audit> {
        self.audit.get_or_init(|| self.audited_with(AuditBudget::Full)).as_ref()
    }

    /// A slip that is far likelier than the log, if a little work finds one. A proof has its checks.
    pub fn alarm(&self) -> Option<&Slip> {
        self.state().ok().filter(|position| {
            position.solution().is_none() && position.status.ending().is_none()
        })?;
        self.glance.get_or_init(|| self.audited_with(AuditBudget::Glance)).as_ref()?.alarm()
    }

    fn audited_with(&self, effort: AuditBudget) -> Option<Audit> {
        Audit::of(&self.log, self.state().ok()?.solution(), effort)
    }

    /// The audit's list.
    pub fn checks(&self) -> Result<Vec<&Slip>, InputError> {
        self.possible()?;
        Ok(self.audit().or_fail(CommandFault::TooLargeToAudit)?.listed())
    }

    pub fn check(&self, index: usize) -> Result<&Slip, InputError> {
        self.checks()?.get(index).copied().or_fail(CommandFault::NothingToCheck)
    }

    /// The first of that list, if the verdict or a warning names it.
    pub fn asked_about(&self) -> Result<&Slip, InputError> {
        self.possible()?;
        let hinge = self.audit().and_then(Audit::hinge);
        hinge.or_else(|| self.alarm()).or_fail(CommandFault::NothingToCheck)
    }

    /// For what only a possible log can answer.
    pub fn possible(&self) -> Result<&Position, InputError> {
        self.state().map_err(|found| {
            InputError::new(CommandFault::NeedsRepair {
                at: found.at,
                others: found.others().to_vec(),
            })
        })
    }

    /// For what only an impossible log can answer.
    pub fn conflict(&self) -> Result<(&Log, &Contradiction), InputError> {
        Ok((&self.log, self.state().err().or_fail(CommandFault::NoConflict)?))
    }
}

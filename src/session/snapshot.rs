//! A log with what follows from it, which is worked out once and only if asked for.

use std::sync::{Arc, OnceLock};

use crate::error::{CommandFault, InputError, OrFail};
use crate::game::Log;
use crate::replay::{Contradiction, Position};

#[derive(Debug)]
pub struct Snapshot {
    pub log: Arc<Log>,
    state: OnceLock<Result<Position, Contradiction>>,
}

impl Snapshot {
    pub fn new(log: Arc<Log>) -> Self {
        Self { log, state: OnceLock::new() }
    }

    pub fn of(log: Log) -> Arc<Self> {
        Arc::new(Self::new(Arc::new(log)))
    }

    pub fn state(&self) -> Result<&Position, &Contradiction> {
        self.state.get_or_init(|| Position::of(&self.log)).as_ref()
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

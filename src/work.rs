//! Looking in on long work: to show its progress, to hold it back, or to stop it.
//!
//! The solvers have no clock and no threads. A game's set-up carries a `Supervisor`, which each long
//! loop asks whether to go on. Work that is stopped ends as if its budget were spent, so nothing
//! false comes of it, but its results are too rough to show.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkStep {
    /// Some more is done.
    Onward,
    /// A counting diagram is about to grow to about so many edges.
    Growing(usize),
    /// One more event of a log is worked out.
    Event,
}

/// The default one allows everything.
#[derive(Clone, Default)]
pub struct Supervisor {
    shared: Option<Arc<Shared>>,
    /// Somebody waits for the marks, so odds that would take long are only estimated.
    pub is_hasty: bool,
}

struct Shared {
    /// Logs hold it, and a caller may keep those across `catch_unwind`.
    allows: AssertUnwindSafe<Box<dyn Fn(WorkStep) -> bool + Send + Sync>>,
    has_stopped: AtomicBool,
}

impl Supervisor {
    /// `allows` may block. Once it has said no, it is not asked again.
    pub fn new(allows: impl Fn(WorkStep) -> bool + Send + Sync + 'static) -> Self {
        let allows = AssertUnwindSafe(Box::new(allows) as Box<_>);
        let shared = Shared { allows, has_stopped: AtomicBool::new(false) };
        Self { shared: Some(shared.into()), is_hasty: false }
    }

    pub fn allows(&self, step: WorkStep) -> bool {
        let Some(shared) = &self.shared else { return true };
        if !self.has_stopped() && !(shared.allows.0)(step) {
            shared.has_stopped.store(true, Ordering::Relaxed);
        }
        !self.has_stopped()
    }

    pub fn has_stopped(&self) -> bool {
        self.shared.as_ref().is_some_and(|shared| shared.has_stopped.load(Ordering::Relaxed))
    }
}

impl fmt::Debug for Supervisor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Supervisor").finish_non_exhaustive()
    }
}

//! Long work without the GIL, which Ctrl-C or a policy's exception ends.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use clue::research::GoOn;
use pyo3::prelude::*;

/// Each look takes the GIL, which another thread may have to give up first.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// Keeps the last answer of `look` between looks.
pub fn now_and_then(look: impl Fn() -> bool + Send + Sync + 'static) -> GoOn {
    let last = Mutex::new((Instant::now(), true));
    Arc::new(move || {
        let mut last = last.lock().unwrap_or_else(PoisonError::into_inner);
        if last.0.elapsed() >= BETWEEN_LOOKS {
            *last = (Instant::now(), look());
        }
        last.1
    })
}

#[derive(Clone, Default)]
pub struct Interrupt {
    raised: Arc<Mutex<Option<PyErr>>>,
}

impl Interrupt {
    fn has_come(&self) -> bool {
        self.raised.lock().is_ok_and(|raised| raised.is_some())
    }

    /// Calls into Python, and keeps any exception.
    pub fn unless_raised<T>(&self, call: impl FnOnce(Python) -> PyResult<T>) -> Option<T> {
        if self.has_come() {
            return None;
        }
        let keep =
            |error| *self.raised.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
        Python::attach(call).map_err(keep).ok()
    }

    pub fn detached<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&GoOn) -> Result<T, clue::InputError> + Send,
    ) -> PyResult<T> {
        let (looker, interrupt) = (self.clone(), self.clone());
        let look = now_and_then(move || looker.unless_raised(|py| py.check_signals()).is_some());
        let go_on: GoOn = Arc::new(move || look() && !interrupt.has_come());
        let result = py.detach(|| work(&go_on));
        let raised = self.raised.lock().unwrap_or_else(PoisonError::into_inner).take();
        raised.map_or_else(|| result.map_err(super::raised), Err)
    }
}

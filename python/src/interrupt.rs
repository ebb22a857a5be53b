//! Long work without the GIL, which Ctrl-C or a policy's exception ends.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use clue::research::GoOn;
use pyo3::prelude::*;

/// Each look takes the GIL, which another thread may have to give up first.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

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
        let (interrupt, last_look) = (self.clone(), Mutex::new(Instant::now()));
        let go_on: GoOn = Arc::new(move || {
            let mut last_look = last_look.lock().unwrap_or_else(PoisonError::into_inner);
            if last_look.elapsed() >= BETWEEN_LOOKS {
                interrupt.unless_raised(|py| py.check_signals());
                *last_look = Instant::now();
            }
            !interrupt.has_come()
        });
        let result = py.detach(|| work(&go_on));
        let raised = self.raised.lock().unwrap_or_else(PoisonError::into_inner).take();
        raised.map_or_else(|| result.map_err(super::raised), Err)
    }
}

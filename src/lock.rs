//! Taking a mutex.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Also after a holder has panicked, so that one failure does not bring down the other threads.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

//! Ctrl-C, and the system's request to stop.

use std::sync::atomic::{AtomicBool, Ordering};

use super::failure::INTERRUPTED_CODE;
use super::programs;

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// From here on, an interrupt ends all hosted programs first. With `may_finish`, the command then
/// runs on until it asks `has_come`, or a second one comes.
pub fn watch(may_finish: bool) {
    // Where there can be no handler, the system ends the command as usual.
    let _ = ctrlc::set_handler(move || {
        let is_second = HAS_COME.swap(true, Ordering::SeqCst);
        programs::end_all();
        if is_second || !may_finish {
            std::process::exit(INTERRUPTED_CODE.into());
        }
    });
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::SeqCst)
}

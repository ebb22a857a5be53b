//! Looking in on long work: to show its progress, to hold it back, or to drop it.
//!
//! The library has no clock and no threads. It only tells the watcher of its own thread how far it
//! has come, and a watcher may block, or unwind to end the work.

use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkStep {
    /// Some more is done.
    Onward,
    /// A counting diagram is about to grow to about so many edges.
    Growing(usize),
    /// One more event of a log is worked out.
    Event,
}

type Watcher = Rc<dyn Fn(WorkStep)>;

thread_local! {
    static WATCHER: RefCell<Option<Watcher>> = const { RefCell::new(None) };
}

pub fn watched<T>(watcher: impl Fn(WorkStep) + 'static, work: impl FnOnce() -> T) -> T {
    /// Puts the one before back, also while unwinding.
    struct Restore(Option<Watcher>);

    impl Drop for Restore {
        fn drop(&mut self) {
            WATCHER.set(self.0.take());
        }
    }
    let _restore = Restore(WATCHER.replace(Some(Rc::new(watcher))));
    work()
}

pub(crate) fn tell(step: WorkStep) {
    // A solver that is dropped while unwinding still writes, and to unwind again would abort.
    if let Some(watcher) = WATCHER.with_borrow(Option::clone)
        && !std::thread::panicking()
    {
        watcher(step);
    }
}

//! Telling that long work goes on: a bar at a terminal, and else a line now and then.

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::rc::Rc;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::remarks::remark;
use crate::Log;
use crate::work::{self, WorkStep};

/// Work that ends sooner needs no bar, or no line.
const BEFORE_BAR: Duration = Duration::from_millis(500);
const BEFORE_LINE: Duration = Duration::from_secs(3);
const BETWEEN_LINES: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Progress {
    bar: ProgressBar,
    /// In the plural.
    things: &'static str,
    /// When the bar appears, or the next line.
    due: Rc<Cell<Option<Instant>>>,
}

impl Progress {
    pub fn new(count: u64, things: &'static str) -> Self {
        let template = format!(
            "{{wide_bar}} {{human_pos}} of {{human_len}} {things} in {{elapsed}}, {{eta}} left"
        );
        let style = ProgressStyle::with_template(&template).expect("a valid template");
        let bar = ProgressBar::with_draw_target(Some(count), ProgressDrawTarget::hidden());
        let wait = if io::stderr().is_terminal() { BEFORE_BAR } else { BEFORE_LINE };
        let due = Rc::new(Cell::new(Some(Instant::now() + wait)));
        Self { bar: bar.with_style(style).with_finish(ProgressFinish::AndClear), things, due }
    }

    pub fn over_events(log: &Log) -> Self {
        Self::new(log.event_count() as u64, "events")
    }

    /// Counts the events that the library works out meanwhile.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let progress = self.clone();
        work::watched(move |step| progress.advance((step == WorkStep::Event).into()), work)
    }

    /// With 0, it only shows that time passes.
    pub fn advance(&self, done: u64) {
        self.bar.inc(done);
        if self.due.get().is_none_or(|due| Instant::now() < due) {
            return;
        }
        if io::stderr().is_terminal() {
            self.due.set(None);
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        } else {
            self.due.set(Some(Instant::now() + BETWEEN_LINES));
            let count = self.bar.length().unwrap_or_default();
            remark(format_args!("{} of {count} {} done", self.bar.position(), self.things));
        }
    }

    /// Takes the bar away while something is printed.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        // The bar is locked meanwhile, and wording a position may be work too.
        self.bar.suspend(|| work::watched(drop, print))
    }
}

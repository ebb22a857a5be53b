//! Telling that long work goes on: a bar at a terminal, and else a line now and then.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::remarks::remark;
use crate::Log;
use crate::lock::locked;
use crate::work::{Supervisor, WorkStep};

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
    due: Arc<Mutex<Option<Instant>>>,
    /// While something is printed, which locks the bar, and once the work has ended.
    is_silent: Arc<AtomicBool>,
}

impl Progress {
    pub fn new(count: u64, things: &'static str) -> Self {
        let template = format!(
            "{{wide_bar}} {{human_pos}} of {{human_len}} {things} in {{elapsed}}, {{eta}} left"
        );
        let style = ProgressStyle::with_template(&template).expect("a valid template");
        let bar = ProgressBar::with_draw_target(Some(count), ProgressDrawTarget::hidden());
        let wait = if io::stderr().is_terminal() { BEFORE_BAR } else { BEFORE_LINE };
        let due = Arc::new(Mutex::new(Some(Instant::now() + wait)));
        Self {
            bar: bar.with_style(style).with_finish(ProgressFinish::AndClear),
            things,
            due,
            is_silent: Arc::default(),
        }
    }

    /// With a copy of the log that counts its events as they are worked out.
    pub fn over_events(log: &Log) -> (Self, Log) {
        let progress = Self::new(log.event_count() as u64, "events");
        let counter = progress.clone();
        let supervisor = Supervisor::new(move |step| {
            if !counter.is_silent.load(Ordering::Relaxed) {
                counter.advance((step == WorkStep::Event).into());
            }
            true
        });
        (progress, log.clone().supervised(&supervisor))
    }

    /// Whatever was made from the counting log keeps the bar alive, so it must be ended outright.
    pub fn finish(self) {
        self.is_silent.store(true, Ordering::Relaxed);
        self.bar.finish_and_clear();
    }

    /// With 0, it only shows that time passes.
    pub fn advance(&self, done: u64) {
        self.bar.inc(done);
        let mut due = locked(&self.due);
        if due.is_none_or(|due| Instant::now() < due) {
            return;
        }
        if io::stderr().is_terminal() {
            *due = None;
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        } else {
            *due = Some(Instant::now() + BETWEEN_LINES);
            let count = self.bar.length().unwrap_or_default();
            remark(format_args!("{} of {count} {} done", self.bar.position(), self.things));
        }
    }

    /// Takes the bar away while something is printed.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.is_silent.store(true, Ordering::Relaxed);
        let printed = self.bar.suspend(print);
        self.is_silent.store(false, Ordering::Relaxed);
        printed
    }
}

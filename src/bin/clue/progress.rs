//! Telling that long work goes on: a bar at a terminal, and else a line now and then.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::files::remark;

const BETWEEN_LINES: Duration = Duration::from_secs(10);

pub struct Progress {
    bar: ProgressBar,
    /// In the plural.
    things: &'static str,
    last_line: Instant,
}

impl Progress {
    pub fn new(count: u64, things: &'static str) -> Self {
        let template = format!(
            "{{wide_bar}} {{human_pos}} of {{human_len}} {things} in {{elapsed}}, {{eta}} left"
        );
        let style = ProgressStyle::with_template(&template).expect("a valid template");
        Self { bar: ProgressBar::new(count).with_style(style), things, last_line: Instant::now() }
    }

    /// With 0, it only shows that time passes.
    pub fn advance(&mut self, done: u64) {
        self.bar.inc(done);
        if self.last_line.elapsed() >= BETWEEN_LINES && !io::stderr().is_terminal() {
            self.last_line = Instant::now();
            let count = self.bar.length().unwrap_or_default();
            remark(format_args!("{} of {count} {} done", self.bar.position(), self.things));
        }
    }

    pub fn remark(&self, text: &str) {
        self.bar.suspend(|| remark(text));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

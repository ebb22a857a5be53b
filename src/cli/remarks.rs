//! Lines on standard error.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};

pub const ERROR: Style = AnsiColor::Red.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// Prints a line on standard error. No work depends on its being read.
pub fn remark(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn warn(text: impl Display) {
    remark(format_args!("{WARNING}warning:{WARNING:#} {text}"));
}

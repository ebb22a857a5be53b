//! The few colours in use.

use std::fmt::Display;

use anstyle::{AnsiColor, Color, Style};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const PROVEN: Style = AnsiColor::Green.on_default().bold();
pub const LIKELY: Style = AnsiColor::Yellow.on_default();
/// Black on white, whatever the terminal's own colours.
pub const PAPER: Style =
    AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::BrightWhite)));
pub const ERROR: Style = AnsiColor::Red.on_default().bold();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A bold line.
pub fn heading(text: &str) -> String {
    paint(BOLD, text) + "\n"
}

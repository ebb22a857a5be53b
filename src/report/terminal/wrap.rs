//! Fitting text to the columns of a terminal.

use std::fmt::Display;

use crate::report::english::words::capitalised;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub const COLUMNS: usize = 80;

/// `text` after `lead`, wrapped so that later lines start under its first word.
pub fn hanging(lead: &str, text: &str) -> String {
    let indent = lead.width();
    let mut lines = lead.to_owned();
    let mut column = indent;
    for word in text.split(' ') {
        if column > indent && column + 1 + word.width() >= COLUMNS {
            lines += &format!("\n{:indent$}", "");
            column = indent;
        } else if column > indent {
            lines.push(' ');
            column += 1;
        }
        lines += word;
        column += word.width();
    }
    lines + "\n"
}

pub fn paragraph(text: &str) -> String {
    hanging("", text)
}

/// `text`, cut with an ellipsis if it is wider than `width`.
pub fn cut(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let fitting = text.chars().take_while(|c| {
        used += c.width().unwrap_or(0);
        used <= width
    });
    fitting.chain(['…']).collect()
}

pub fn pad_right(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

pub fn pad_left(text: &str, width: usize) -> String {
    format!("{}{text}", " ".repeat(width.saturating_sub(text.width())))
}

/// An error as a sentence, for a prompt that will be asked again.
pub fn complaint(error: &impl Display) -> String {
    let text = capitalised(&error.to_string());
    paragraph(&if text.ends_with(['.', '?']) { text } else { text + "." })
}

//! Fitting text to the columns of a terminal.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::error::InputError;
use crate::text::{Audience, say};

pub const COLUMNS: usize = 80;
/// Under the text of a numbered line.
pub const INDENT: &str = "     ";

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

pub fn numbered(number: usize, text: &str) -> String {
    hanging(&format!("{number:>3}. "), text)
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
pub fn complaint(error: &InputError) -> String {
    paragraph(&say::errors::complaint(error, Audience::Prompt))
}

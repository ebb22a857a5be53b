//! Fitting text to the columns of a terminal.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::error::InputError;
use crate::text::{Audience, say};

pub const COLUMNS: usize = 80;
/// Under the text of a numbered line.
pub const INDENT: &str = "     ";

/// `text` after `lead`, wrapped so that later lines start under its first word.
pub fn hanging(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.width());
    let options = Options::new(COLUMNS - 1)
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options) + "\n"
}

/// A path stays whole so that it can be copied. Only wide scripts, which have no spaces, break
/// within a word.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut rest = line;
    Box::new(WordSeparator::AsciiSpace.find_words(line).flat_map(move |word| {
        let (spaced, later) = rest.split_at(word.word.len() + word.whitespace.len());
        rest = later;
        match spaced.chars().any(|sign| sign.width() == Some(2)) {
            true => WordSeparator::UnicodeBreakProperties.find_words(spaced),
            false => Box::new(std::iter::once(word)),
        }
    }))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_without_spaces_wraps_but_a_path_does_not() {
        let wrapped = paragraph(&"图书室里的绳子。".repeat(12));
        assert!(wrapped.lines().count() == 3 && wrapped.lines().all(|line| line.width() < COLUMNS));
        let path = "/some/long-folder".repeat(6);
        assert_eq!(hanging("at ", &format!("see {path}")), format!("at see\n   {path}\n"));
    }
}

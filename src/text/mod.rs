//! Results and errors in words.

#[macro_use]
pub mod catalogue;
mod card_forms;
pub mod language;
pub mod naming;
pub mod page_messages;
pub mod review_sections;
pub mod say;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::error::InputError;
use crate::replay::Contradiction;

/// Who reads an error, which decides the terms that it is put in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Somebody who wrote a JSON file or a command line.
    File,
    /// Somebody who types at a prompt.
    Prompt,
    Page,
}

impl catalogue::Variable for Audience {
    fn value(&self) -> fluent_bundle::FluentValue<'_> {
        match self {
            Self::File => "file",
            Self::Prompt => "prompt",
            Self::Page => "page",
        }
        .into()
    }
}

/// One step of an argument, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArgumentStep {
    /// How many suppositions it stands under.
    pub depth: usize,
    /// It may cite earlier steps, which count from 1.
    pub text: String,
}

impl ArgumentStep {
    fn plain(text: String) -> Self {
        Self { depth: 0, text }
    }
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say::reasons::impossible(self))
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say::errors::error(self, Audience::File))
    }
}

impl std::error::Error for Contradiction {}

impl std::error::Error for InputError {}

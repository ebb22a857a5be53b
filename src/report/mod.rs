//! Results as sentences, screens, JSON and charts.

pub mod chart;
pub mod english;
pub mod json;
pub mod terminal;

use std::fmt;

/// The language that the program speaks. Another one is a folder with the same functions.
pub use self::english as say;
use crate::error::InputError;

/// Who reads an error, which decides the terms that it is put in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Somebody who wrote a JSON file or a command line.
    File,
    /// Somebody who types at a prompt.
    Prompt,
    Page,
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say::errors::error(self, Audience::File))
    }
}

impl std::error::Error for InputError {}

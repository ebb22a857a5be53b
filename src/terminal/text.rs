//! Text for a terminal.

use std::fmt;

use super::wrap::paragraph;
use crate::error::InputError;
use crate::input::{decode, printable};

const ESCAPE: char = '\u{1b}';

/// Text for people, in lines of 80 columns, that is safe to print. Its words may change from
/// release to release, so a program should read the types or the JSON.
///
/// It displays without colour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(pub(crate) String);

impl Text {
    /// Any text on one line, with whatever could steer a terminal escaped.
    pub fn escaped(text: &str) -> Self {
        Self(printable(text))
    }

    /// The same, wrapped, and ending in a line break.
    pub fn paragraph(text: &str) -> Self {
        Self(paragraph(&printable(text)))
    }

    /// Bytes that a person typed or saved: UTF-8, or UTF-16 with its byte-order mark.
    pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
        decode(bytes)
    }

    /// With ANSI colours.
    pub fn coloured(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Users' text is escaped, so each escape here opens one of our colours, and ends in an m.
        let mut pieces = self.0.split(ESCAPE);
        f.write_str(pieces.next().unwrap_or_default())?;
        pieces.try_for_each(|piece| {
            f.write_str(piece.split_once('m').map_or(piece, |(_, text)| text))
        })
    }
}

//! The one error for input that cannot be used.

use std::fmt;

use crate::report::english::words::printable;

/// Input that cannot be used. Its text names the place and the cause, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    /// Innermost first.
    places: Vec<String>,
    cause: String,
    /// Lines to show under the message.
    picture: Option<String>,
}

impl InputError {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { places: Vec::new(), cause: printable(&cause.to_string()), picture: None }
    }

    /// Names a wider place around the places named so far.
    pub(crate) fn within(mut self, place: impl fmt::Display) -> Self {
        self.places.push(printable(&place.to_string()));
        self
    }

    /// `picture` must be printable already.
    pub(crate) fn illustrated(self, picture: String) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub(crate) fn under_key(self, key: &str) -> Self {
        self.within(format_args!("\"{key}\""))
    }
}

/// Shorthand for `Err(InputError::new(cause))`.
pub fn fail<T>(cause: impl fmt::Display) -> Result<T, InputError> {
    Err(InputError::new(cause))
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (depth, place) in self.places.iter().enumerate().rev() {
            write!(f, "{place}{}", if depth == 0 { ": " } else { ", " })?;
        }
        f.write_str(&self.cause)?;
        self.picture.iter().try_for_each(|picture| write!(f, "\n{picture}"))
    }
}

impl std::error::Error for InputError {}

//! The ways to lose a game without finishing it.

use crate::error::InputError;

/// Why a player loses a game without finishing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forfeit {
    /// With the system's reason.
    DidNotStart(String),
    Quit,
    /// With the message of its panic.
    Panicked(String),
    Late,
    /// A line of more than so many bytes.
    Flooded(usize),
    Illegal(InputError),
    NotAMove(String),
    /// For the checklist or the advice.
    AskedTwice(&'static str),
    // These are for the contest's protocol and its own rules.
    Malformed {
        message: String,
        reply: String,
    },
    RepeatedSuggestion,
    IllegalShow,
    AccusedKnownCard,
    DidNotAccuse,
    /// In the words of an earlier run's results.
    Recorded(String),
}

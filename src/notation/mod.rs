//! Typed lines, as commands to a session and questions about it.

mod answers;
mod corrections;
mod events;
mod interview;
mod keywords;
mod line;
pub mod menu;
pub mod names;
pub mod places;
mod setup;
mod statements;
mod typed_names;

pub use interview::{Interview, InterviewInput, OpenQuestion};
#[cfg(test)]
pub use keywords::is_reserved;
pub use line::{LineKind, ParsedLine, Question, TypedLine, vocabulary};

//! Typed lines.

mod answers;
pub mod line;
pub mod typed;

//! Exercises in logic, and checking a student's work.
//!
//! It is in English only, and its feedback is its content, so its sentences stand where they are found.

mod asking;
mod course;
pub mod encoding;
mod exercise;
pub mod experiment;
mod generate;
mod judge;
mod methods;
pub mod page;
pub mod proof;
pub mod sheet;
#[cfg(test)]
mod tests;
mod workbench;

use crate::error::{ClassroomFault, InputError, fail};

/// Formulas are walked by recursion, so a thread that judges them needs this much.
pub const STACK_BYTES: usize = 64 << 20;

fn check_length(what: &'static str, length: usize, most: usize) -> Result<(), InputError> {
    if length > most { fail(ClassroomFault::TooLong(what, most)) } else { Ok(()) }
}

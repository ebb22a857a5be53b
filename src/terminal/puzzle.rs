//! A puzzle, and its hints.

use super::style::heading;
use super::wrap::paragraph;
use super::{reasons, story};
use crate::puzzle::Puzzle;
use crate::text::say::puzzle as words;

pub fn task(puzzle: &Puzzle) -> String {
    let head = heading(&words::title(puzzle)) + &paragraph(label!("puzzle-task"));
    format!("{head}\n{}\n", story::history(&puzzle.log))
}

/// Each step of the solution, in order.
pub fn hints(puzzle: &Puzzle) -> Vec<String> {
    words::steps(puzzle).iter().zip(1..).map(|(step, number)| reasons::step(step, number)).collect()
}

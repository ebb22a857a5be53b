//! Puzzles, and how a player's own notes stand.

use super::words::capitalised;
use super::{And, DeckProse, argument};
use crate::deduce::{Goal, Technique};
use crate::game::Setup;
use crate::puzzle::{Grade, Puzzle};
use crate::text::ArgumentStep;

pub fn grade(grade: Grade) -> &'static str {
    match grade.technique() {
        Technique::CrossingOff => label!("puzzle-grade-1"),
        Technique::FollowingShows => label!("puzzle-grade-2"),
        Technique::CountingHands => label!("puzzle-grade-3"),
        Technique::Supposing => label!("puzzle-grade-4"),
    }
}

pub fn about(grade: Grade) -> &'static str {
    match grade.technique() {
        Technique::CrossingOff => label!("puzzle-about-1"),
        Technique::FollowingShows => label!("puzzle-about-2"),
        Technique::CountingHands => label!("puzzle-about-3"),
        Technique::Supposing => label!("puzzle-about-4"),
    }
}

pub fn title(puzzle: &Puzzle) -> String {
    msg!(
        "puzzle-title",
        seed = puzzle.seed.to_string(),
        grade = puzzle.grade.number(),
        name = grade(puzzle.grade)
    )
}

pub fn steps(puzzle: &Puzzle) -> Vec<ArgumentStep> {
    let last = puzzle.argument.inferences.keys().next_back();
    last.map(|&last| argument::tell(&puzzle.log, &puzzle.argument, last)).unwrap_or_default()
}

pub fn answer(puzzle: &Puzzle) -> String {
    msg!("puzzle-answer", cards = puzzle.log.setup.deck().list(puzzle.answer, And))
}

pub fn solved(hints: usize) -> String {
    msg!("puzzle-solved", hints)
}

pub fn marked(setup: &Setup, mark: Goal) -> String {
    msg!("puzzle-marked", fact = argument::state(setup, mark))
}

pub fn truly(setup: &Setup, mark: Goal) -> String {
    let truth = argument::state(setup, Goal { held: !mark.held, ..mark });
    msg!("puzzle-marked-otherwise", truth = capitalised(&truth))
}

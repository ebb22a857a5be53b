//! Puzzles, and how a player's own notes stand.

use super::words::{capitalised, counted};
use super::{DeckProse, argument};
use crate::deduce::{Goal, Technique};
use crate::game::Setup;
use crate::puzzle::{Grade, Puzzle};
use crate::text::ArgumentStep;

pub const TASK: &str = "You are Ann. Ann, Bob and Cat hold six cards each, and sit in that order. \
                        What is in the envelope? These events prove it.";
pub const HOW_TO_ANSWER: &str = "Type the three cards, or hint, solution or quit.";
pub const PROMPT: &str = "Your answer";
pub const NOT_IT: &str = "That is not it.";
pub const NO_MORE_HINTS: &str = "That was every step.";

pub const WRONG_MARKS: &str = "Wrong marks";
pub const UNPROVEN_MARKS: &str = "Marks that are not proven";
pub const MISSED_MARKS: &str = "What you could have proven";
pub const NOTES_ARE_PERFECT: &str = "Every mark is right, and nothing more can be proven.";
pub const NO_WRONG_MARK: &str = "None of your marks goes against what is known.";

pub fn grade(grade: Grade) -> &'static str {
    match grade.technique() {
        Technique::CrossingOff => "crossing off",
        Technique::FollowingShows => "following shows",
        Technique::CountingHands => "counting hands",
        Technique::Supposing => "supposing",
    }
}

pub fn about(grade: Grade) -> &'static str {
    match grade.technique() {
        Technique::CrossingOff => "Note who has a card and who lacks it, until one place is left.",
        Technique::FollowingShows => "Work out which card somebody must have shown.",
        Technique::CountingHands => "Use that each hand has just six cards.",
        Technique::Supposing => "Suppose something, and find that it cannot be.",
    }
}

pub fn title(puzzle: &Puzzle) -> String {
    format!("Puzzle {}, grade {}: {}", puzzle.seed, puzzle.grade.number(), grade(puzzle.grade))
}

pub fn steps(puzzle: &Puzzle) -> Vec<ArgumentStep> {
    let last = puzzle.argument.inferences.keys().next_back();
    last.map(|&last| argument::tell(&puzzle.log, &puzzle.argument, last)).unwrap_or_default()
}

pub fn answer(puzzle: &Puzzle) -> String {
    format!("It is {}.", puzzle.log.setup.deck().list(puzzle.answer, "and"))
}

pub fn solved(hints: usize) -> String {
    match hints {
        0 => "Solved, without a hint!".to_owned(),
        _ => format!("Solved, with {}.", counted(hints, "hint")),
    }
}

pub fn marked(setup: &Setup, mark: Goal) -> String {
    format!("You marked that {}.", argument::state(setup, mark))
}

pub fn truly(setup: &Setup, mark: Goal) -> String {
    let truth = argument::state(setup, Goal { held: !mark.held, ..mark });
    format!("{}, but you marked otherwise.", capitalised(&truth))
}

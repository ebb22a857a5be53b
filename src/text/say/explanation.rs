//! Reasons in words, as the library hands them out.

use super::{Guess, argument, reasons};
use crate::error::InputError;
use crate::replay::{Contradiction, Position, Why};
use crate::text::ArgumentStep;

/// An argument that a person can follow.
#[derive(Clone, Debug)]
pub struct Explanation {
    events: Vec<usize>,
    steps: Vec<ArgumentStep>,
}

impl Explanation {
    /// The events that it rests on, counted from 1.
    pub fn events(&self) -> &[usize] {
        &self.events
    }

    /// The steps, which cite each other by number from 1. For a `maybe`, the events that bear on it.
    pub fn steps(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().map(|step| step.text.as_str())
    }
}

impl Position {
    /// The reasons for a cell's mark.
    pub fn why(&self, card: &str, holder: &str) -> Result<Explanation, InputError> {
        let (holder, card) = self.cell(card, holder)?;
        self.explain(card, Some(holder)).map(|why| why.explanation())
    }
}

impl Why {
    /// Its events and steps.
    pub fn explanation(&self) -> Explanation {
        Explanation { events: self.events().to_vec(), steps: reasons::steps(self) }
    }
}

impl Contradiction {
    /// A few events that conflict, and how.
    pub fn explanation(&self) -> Explanation {
        let conflict = &self.conflict;
        Explanation { events: conflict.events.clone(), steps: argument::steps(&self.log, conflict) }
    }

    /// All guesses at the slip, likeliest first.
    /// [`Command::TakeGuess`](crate::Command::TakeGuess) takes one.
    pub fn guesses(&self) -> impl Iterator<Item = Guess> {
        self.slips.iter().map(|slip| Guess::of(&self.log.setup, slip))
    }
}

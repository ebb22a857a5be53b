//! Pencil notes, and a puzzle to make them on.

use serde::{Deserialize, Serialize};

use super::PageView;
use crate::deduce::Goal;
use crate::error::InputError;
use crate::game::{Log, Setup};
use crate::puzzle::Puzzle;
use crate::review::inked;
use crate::session::Session;
use crate::text::say;

/// A mark in one cell.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PageNote {
    card: String,
    holder: String,
    has: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PagePuzzle {
    title: String,
    /// What makes this puzzle again.
    clues: String,
    task: &'static str,
    view: PageView,
    ink: Vec<PageNote>,
    answer: Vec<String>,
    /// The solution, and for each step how many suppositions it stands under.
    steps: Vec<String>,
    depths: Vec<usize>,
    /// What to say to a wrong answer, and to the right one after so many hints.
    wrong: &'static str,
    solved: Vec<String>,
}

impl PageNote {
    pub fn inked(log: &Log) -> Vec<Self> {
        let setup = &log.setup;
        let note = |Goal { holder, card, held }| Self {
            card: setup.deck().key_of(card).to_owned(),
            holder: setup.key_of(holder).to_owned(),
            has: held,
        };
        inked(log).into_iter().map(note).collect()
    }

    pub fn mark(&self, setup: &Setup) -> Result<Goal, InputError> {
        let holder = setup.holder(&self.holder)?;
        Ok(Goal { holder, card: setup.deck().card(&self.card)?, held: self.has })
    }
}

impl PagePuzzle {
    pub fn of(puzzle: &Puzzle) -> Result<Self, InputError> {
        let view = Session::new(puzzle.log.clone()).view();
        let steps = say::puzzle::steps(puzzle);
        Ok(Self {
            title: say::puzzle::title(puzzle),
            clues: puzzle.clues(),
            task: label!("puzzle-task"),
            view: PageView::of(&view, &view.moment(None)?),
            ink: PageNote::inked(&puzzle.log),
            answer: view.setup().deck().keys_of(puzzle.answer),
            wrong: label!("puzzle-not-it"),
            solved: (0..=steps.len()).map(say::puzzle::solved).collect(),
            depths: steps.iter().map(|step| step.depth).collect(),
            steps: steps.into_iter().map(|step| step.text).collect(),
        })
    }
}

//! Pencil notes, and a puzzle to make them on.

use serde::{Deserialize, Serialize};

use super::PageView;
use crate::deduce::Goal;
use crate::error::InputError;
use crate::game::Setup;
use crate::puzzle::Puzzle;
use crate::session::Session;
use crate::text::review_sections::Section;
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
    answer: Vec<String>,
    /// The solution, and for each step how many suppositions it stands under.
    steps: Vec<String>,
    depths: Vec<usize>,
}

/// How pencil marks stand.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PageNoteCheck {
    pub sections: Vec<Section>,
    /// They have missed something, which a hint would tell.
    pub has_hint: bool,
}

impl PageNote {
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
            answer: view.setup().deck().keys_of(puzzle.answer),
            depths: steps.iter().map(|step| step.depth).collect(),
            steps: steps.into_iter().map(|step| step.text).collect(),
        })
    }
}

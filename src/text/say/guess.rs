//! An entry that may be wrong, in words.

use super::audit;
use crate::audit::{Audit, Slip};
use crate::game::{Holder, Setup};

/// An entry that may be wrong.
#[derive(Clone, Debug)]
pub struct Guess {
    text: String,
    chance: f64,
    event: Option<usize>,
    holder: Option<Holder>,
    choices: Vec<String>,
}

impl Guess {
    /// As a sentence or two.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// From 0 to 1.
    pub fn chance(&self) -> f64 {
        self.chance
    }

    /// Counted from 1. `None` for the set-up.
    pub fn event(&self) -> Option<usize> {
        self.event
    }

    /// Whose cards it is about, if anybody's.
    pub fn holder(&self) -> Option<Holder> {
        self.holder
    }

    /// The labels of the one or more ways to mend it, likeliest first.
    pub fn choices(&self) -> impl Iterator<Item = &str> {
        self.choices.iter().map(String::as_str)
    }

    pub(super) fn of(setup: &Setup, slip: &Slip) -> Self {
        Self {
            text: audit::slip(setup, slip),
            chance: slip.chance,
            event: slip.mistake.event(),
            holder: slip.mistake.holder(),
            choices: slip.choices.iter().map(|choice| audit::truth(setup, choice.truth)).collect(),
        }
    }
}

impl Audit {
    /// The entries whose being wrong would change the proven envelope, most worth checking first.
    /// Each one's chance is that of having done so.
    /// [`Command::ConfirmCheck`](crate::Command::ConfirmCheck) and
    /// [`Command::CorrectCheck`](crate::Command::CorrectCheck) answer one.
    pub fn checks(&self) -> impl Iterator<Item = Guess> {
        let setup = &self.log.setup;
        let check = |slip: &Slip| Guess {
            text: audit::check(setup, slip),
            chance: slip.harm,
            ..Guess::of(setup, slip)
        };
        self.harmful_slips().into_iter().map(check)
    }
}

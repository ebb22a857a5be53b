//! Odds that allow for slips.

use std::sync::Arc;

use super::Text;
use crate::audit::{self, Envelopes, Slip};
use crate::game::{self, CardSet, Holder, Setup};
use crate::report::json::{self, AuditJson};
use crate::report::{say, terminal};

/// What may be so if one entry is wrong. Unlike a mark, it rests on guesses about how people err.
#[derive(Clone, Debug)]
pub struct Audit {
    pub(super) log: Arc<game::Log>,
    pub(super) inner: audit::Audit,
    pub(super) envelopes: Envelopes,
}

impl Audit {
    /// The chance that the proven envelope is wrong. `None` while none is proven.
    pub fn risk(&self) -> Option<f64> {
        self.inner.risk()
    }

    /// The entries whose being wrong would change the proven envelope, most worth checking first.
    /// Each one's chance is that of having done so.
    /// [`Command::ConfirmCheck`](crate::Command::ConfirmCheck) and
    /// [`Command::CorrectCheck`](crate::Command::CorrectCheck) answer one.
    pub fn checks(&self) -> impl Iterator<Item = Guess> {
        let setup = &self.log.setup;
        let check = |slip: &Slip| Guess {
            text: say::audit::check(setup, slip),
            chance: slip.harm,
            ..Guess::of(setup, slip)
        };
        self.inner.harmful_slips().into_iter().map(check)
    }

    /// Up to ten envelopes with their chances, likeliest first.
    pub fn envelopes(&self) -> impl Iterator<Item = (CardSet, f64)> {
        self.envelopes.chances.iter().copied()
    }

    /// What `clue audit` prints.
    pub fn to_text(&self) -> Text {
        Text(terminal::audit::full(&self.log.setup, &self.inner, &self.envelopes))
    }

    /// What `clue audit --json` prints.
    pub fn to_json(&self) -> String {
        json::to_string(&AuditJson::of(&self.log.setup, &self.inner, &self.envelopes))
    }
}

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
            text: say::audit::slip(setup, slip),
            chance: slip.chance,
            event: slip.mistake.event(),
            holder: slip.mistake.holder(),
            choices: slip
                .choices
                .iter()
                .map(|choice| say::audit::truth(setup, choice.truth))
                .collect(),
        }
    }
}

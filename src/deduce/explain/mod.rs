//! Reasons that a person can follow.
//!
//! The solver has already decided; this finds an argument for its verdict among the kinds that
//! players use. `rules` and `groups` make single steps, `search` chains them and splits into
//! cases, and `wording` puts the steps that were used into words.

mod groups;
mod notepad;
mod rules;
mod search;
mod wording;

use self::notepad::Proof;
use crate::game::{Card, Holder, Log};

/// A mark to argue for. Without one, the argument ends in a contradiction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub holder: Holder,
    pub card: Card,
    pub held: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// How many suppositions it stands under.
    pub depth: usize,
    /// It may cite earlier steps, which count from 1.
    pub text: String,
    /// No short argument was found, so this step rests on the solver's search.
    pub by_search: bool,
}

impl Step {
    pub(super) fn plain(text: String) -> Self {
        Self { depth: 0, text, by_search: false }
    }
}

/// The events that an argument without cases uses, if there is one.
pub(super) fn easy_support(log: &Log, events: &[usize], goal: Option<Goal>) -> Option<Vec<usize>> {
    let (mut proof, mut notepad) = Proof::start(log, events);
    let last = proof.advance(&mut notepad, goal, true)?;
    Some(proof.events_behind(last))
}

/// An argument from `events`, which must entail the goal or else conflict.
pub(super) fn steps(log: &Log, events: &[usize], goal: Option<Goal>) -> Vec<Step> {
    let (mut proof, notepad) = Proof::start(log, events);
    match proof.argue(notepad, goal) {
        Some(last) => wording::tell(&proof, last, goal),
        None => wording::tell_search(log, events, goal),
    }
}

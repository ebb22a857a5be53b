//! Reasons that a person can follow.
//!
//! The solver has already decided; this finds an argument for its verdict among the kinds that
//! players use. `rules` and `groups` make single steps, and `search` chains them and splits into
//! cases.

mod groups;
mod notepad;
mod rules;
mod search;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use self::notepad::Derivation;
pub use self::notepad::{
    CellPremise, Claim, Demand, Inference, InferenceId, OpenFact, Rule, Technique,
};
use crate::game::{Card, CardSet, Holder, Log};

/// A mark to argue for. Without one, the argument ends in a contradiction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub holder: Holder,
    pub card: Card,
    pub held: bool,
}

#[derive(Clone, Debug)]
pub struct Argument {
    pub goal: Option<Goal>,
    /// Each rests on earlier ones, and the last reaches the goal. If no short argument was found
    /// there are none, and the verdict rests on the solver's search.
    pub inferences: BTreeMap<InferenceId, Inference>,
}

impl Argument {
    /// `events` must entail the goal, or else conflict.
    pub(super) fn find(log: &Log, events: &[usize], goal: Option<Goal>) -> Self {
        let (mut proof, notepad) = Derivation::start(log, events);
        let used = proof.argue(notepad, goal).map(|last| proof.support(last)).unwrap_or_default();
        let inferences = used.into_iter().map(|id| (id, proof.inferences[id].clone())).collect();
        Self { goal, inferences }
    }

    /// One argument for all of the envelope's `cards`, if such steps are enough for it.
    pub fn for_envelope(log: &Log, cards: CardSet, hardest: Technique) -> Option<Self> {
        let (mut proof, mut notepad) =
            Derivation::start(log, &Vec::from_iter(1..=log.event_count()));
        proof.hardest = hardest;
        let mut used = BTreeSet::new();
        for card in cards.iter() {
            let goal = Goal { holder: log.setup.envelope(), card, held: true };
            let last = proof.close(&mut notepad, Some(goal), 0)?;
            used.extend(proof.support(last));
        }
        let inferences = used.into_iter().map(|id| (id, proof.inferences[id].clone())).collect();
        Some(Self { goal: None, inferences })
    }

    pub fn is_by_search(&self) -> bool {
        self.inferences.is_empty()
    }

    /// The inferences that are steps of their own. Other givens are cited in passing.
    pub fn steps(&self) -> impl Iterator<Item = (InferenceId, &Inference)> {
        let last = self.inferences.keys().next_back().copied();
        let all = self.inferences.iter().map(|(&id, inference)| (id, inference));
        all.filter(move |&(id, step)| Some(id) == last || !matches!(step.rule, Rule::Given { .. }))
    }

    /// The goal, if the last inference only says that somebody else has its card.
    pub fn goal_by_exclusion(&self) -> Option<Goal> {
        let last = self.inferences.values().next_back()?;
        self.goal.filter(|goal| !goal.held && matches!(last.claim, Claim::Has(..)))
    }

    /// How many steps it takes to tell. Each demand of a crowd is one.
    pub fn length(&self) -> usize {
        let told = |(_, step): (InferenceId, &Inference)| match &step.rule {
            Rule::Crowd(demands) => 1 + demands.len(),
            _ => 1,
        };
        self.steps().map(told).sum::<usize>() + usize::from(self.goal_by_exclusion().is_some())
    }
}

/// The events that an argument without cases uses, if there is one.
pub(super) fn easy_support(log: &Log, events: &[usize], goal: Option<Goal>) -> Option<Vec<usize>> {
    let (mut proof, mut notepad) = Derivation::start(log, events);
    let last = proof.advance(&mut notepad, goal, true)?;
    Some(proof.events_behind(last))
}

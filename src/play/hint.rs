//! The advice, fitted to the moment of a game. It reads only the player's own view.

use super::move_options;
use crate::advice::{Advice, Advisor, Showing, Stage, TurnAction, TurnEnd, nothing_to_learn};
use crate::error::InputError;
use crate::game::{PawnMove, Verb};
use crate::host::{Action, Host, Stop, Waiting};
use crate::replay::Verdict;
use crate::session::View;

pub enum Hint {
    Show(Showing),
    Turn(Box<Advice>),
}

/// What is said without being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    Proven,
    TimeToGuess,
}

impl Hint {
    /// The next action that follows it.
    pub fn action(&self) -> Option<Action> {
        let best = match self {
            Self::Show(showing) => return Some(Action::Show(showing.show()?.card)),
            Self::Turn(advice) => advice.best()?,
        };
        Some(match (&best.way, best.then) {
            (Some(PawnMove::Roll), _) => Action::Roll,
            (Some(PawnMove::Passage(_)), _) => Action::Passage,
            (Some(PawnMove::Walk(walk)), _) => Action::Go(Stop(walk.toward)),
            (_, TurnAction::Suggest(proposal)) => Action::Suggest(proposal.cards),
            (_, TurnAction::Accuse(it) | TurnAction::Check(it)) => Action::Accuse(it.cards),
            (_, TurnAction::Look | TurnAction::Nothing) => Action::End,
        })
    }
}

impl Nudge {
    pub fn of(view: &View) -> Result<Option<Self>, InputError> {
        let position = view.known()?;
        let setup = view.setup();
        let is_stuck =
            setup.rules().solo && nothing_to_learn(setup, setup.viewer()?, &position.checklist);
        Ok(match position.verdict() {
            Verdict::Proven(_) => Some(Self::Proven),
            _ => is_stuck.then_some(Self::TimeToGuess),
        })
    }
}

impl Hint {
    /// For the awaited player, whose `view` this is. The host is asked only what all can see.
    pub fn of(host: &Host, view: &View) -> Result<Self, InputError> {
        if let Waiting::Show { to, matches, .. } = host.waiting() {
            return view.showing(to, matches).map(Hint::Show);
        }
        let position = view.known()?;
        let me = view.setup().viewer()?;
        let options = move_options(host);
        let stage = match &options {
            Some(options) => Stage::Moving(options),
            None if host.can_suggest() => Stage::Suggesting(host.rooms_to_name()),
            None => {
                Stage::Ending(TurnEnd { place: host.place(me), ..TurnEnd::of(&position.log, me) })
            }
        };
        let advisor = Advisor::of(&position.log, me, position.checklist);
        Ok(Hint::Turn(advisor.advice(&position, &stage, host.allows(Verb::Accuse)).into()))
    }
}

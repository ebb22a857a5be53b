//! A game as it stands, and what the last command did to it. It has no sentences.

use std::sync::Arc;

use super::Snapshot;
use crate::advice::{Advice, Reach, SeenCards, Showing, Timing};
use crate::audit::{Audit, Envelopes, Slip};
use crate::error::{CommandFault, InputError, OrFail};
use crate::game::{CardSet, Event, Holder, HolderSet, Log, Look, Setup, Status};
use crate::replay::{Contradiction, Position, Verdict};

/// Whose turn a person has said that it is, and the cards if their suggestion awaits its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub by: Holder,
    pub cards: Option<CardSet>,
    /// Those whose turns were skipped since the last suggestion or accusation.
    pub idle: HolderSet,
}

/// What a command did.
#[derive(Clone, Debug)]
pub enum CommandEffect {
    Nothing,
    /// With the game as it was before.
    Changed(Arc<Snapshot>),
    Held {
        is_repair: bool,
    },
    Begun,
    Skipped(Holder),
    DraftCancelled,
    /// With the game as it would be.
    Supposed(Arc<Snapshot>),
}

/// One seat's game at one moment: the log, the status, and what follows from them.
#[derive(Clone, Debug)]
pub struct View {
    pub(crate) now: Arc<Snapshot>,
    /// The log's, but for turns that left no event.
    pub(crate) status: Status,
    pub(crate) draft: Option<Draft>,
    pub(crate) held: Option<Arc<Snapshot>>,
    pub(crate) effect: CommandEffect,
    /// A begun suggestion that the last command left without an answer.
    pub(crate) dropped: Option<CardSet>,
}

/// What is worth saying unasked.
pub enum Outlook {
    Nothing,
    /// The game is over, the viewer has just gone out, or a spectator's log proves the envelope.
    Verdict,
    /// The viewer is in turn, or has a proof.
    Advice(Box<Advice>),
}

/// What the viewer most likely wants to enter next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Hand(Holder),
    Suggestion(Holder),
    /// The game is over.
    NewGame,
}

impl View {
    /// The set-up and the events.
    pub fn log(&self) -> Log {
        self.now.log.clone()
    }

    /// Whose turn it is, who is out and who has won. It knows of turns that left no event.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The marks, the odds and the advice, unless the log needs repair.
    pub fn position(&self) -> Result<Position, Contradiction> {
        let known = self.now.state().map_err(Clone::clone)?;
        Ok(Position { status: self.status, ..known.clone() })
    }

    /// Why the last edit was not made, until it is repaired or another change is made.
    pub fn held(&self) -> Option<Contradiction> {
        self.held.as_ref()?.state().err().cloned()
    }

    /// After [`Command::WhatIf`](crate::Command::WhatIf): the game as it would be.
    pub fn what_if(&self) -> Option<Result<Position, Contradiction>> {
        match &self.effect {
            CommandEffect::Supposed(snapshot) => {
                Some(snapshot.state().cloned().map_err(Clone::clone))
            }
            _ => None,
        }
    }

    /// The suggester and the cards of a suggestion that awaits its answer.
    pub fn begun(&self) -> Option<(Holder, CardSet)> {
        self.draft.and_then(|draft| Some((draft.by, draft.cards?)))
    }

    pub(crate) fn new(
        now: Arc<Snapshot>,
        draft: Option<Draft>,
        held: Option<Arc<Snapshot>>,
    ) -> Self {
        let mut status = now.log.status();
        if let Some(draft) = draft {
            status.begin_turn(draft.by);
            status.idle = draft.idle;
        }
        Self { now, status, draft, held, effect: CommandEffect::Nothing, dropped: None }
    }

    pub(crate) fn setup(&self) -> &Arc<Setup> {
        &self.now.log.setup
    }

    /// Fails if the log needs repair.
    pub(crate) fn known(&self) -> Result<Position, InputError> {
        Ok(Position { status: self.status, ..self.now.possible()?.clone() })
    }

    /// The impossible log that repairs work on, if there is one.
    pub(crate) fn under_repair(&self) -> &Snapshot {
        self.held.as_ref().unwrap_or(&self.now)
    }

    pub(crate) fn advice(&self, reach: Reach) -> Result<Advice, InputError> {
        self.known()?.advice(reach)
    }

    pub(crate) fn audited(&self) -> Result<(&Audit, &Envelopes), InputError> {
        self.now.possible()?;
        let audit = self.now.audit().or_fail(CommandFault::TooLargeToAudit)?;
        Ok((audit, audit.weighed_envelopes().or_fail(CommandFault::TooLargeToAudit)?))
    }

    /// The warning that the last change has brought up. An older one is not repeated.
    pub(crate) fn new_alarm(&self) -> Option<&Slip> {
        let CommandEffect::Changed(before) = &self.effect else { return None };
        self.now.alarm().filter(|slip| before.alarm().is_none_or(|old| old.mistake != slip.mistake))
    }

    /// Which of `named` the viewer should show `to` their suggester.
    pub(crate) fn showing(&self, to: Holder, named: CardSet) -> Result<Showing, InputError> {
        Showing::for_viewer(&self.now.log, &self.known()?.checklist, to, named)
    }

    /// What each rival has seen of the viewer's hand.
    pub(crate) fn seen(&self) -> Result<Vec<SeenCards>, InputError> {
        let me = self.setup().viewer()?;
        Ok(self.setup().after(me).map(|rival| SeenCards::by(&self.now.log, me, rival)).collect())
    }

    pub(crate) fn outlook(&self) -> Result<Outlook, InputError> {
        let position = self.known()?;
        let me = self.setup().me();
        let has_just_acted = self.now.log.last_action().is_some_and(|last| last.actor() == me);
        let is_in_turn = me.is_some_and(|me| Timing::of(&self.status, me) != Timing::Later);
        let advice = || self.advice(Reach::NOW).map(|advice| Outlook::Advice(advice.into()));
        match position.verdict() {
            Verdict::Out if position.solution().is_none() && !has_just_acted => {
                Ok(Outlook::Nothing)
            }
            Verdict::Proven(_) if me.is_some() => advice(),
            Verdict::Over(_) | Verdict::Out | Verdict::Proven(_) => Ok(Outlook::Verdict),
            Verdict::Open if is_in_turn => advice(),
            Verdict::Open => Ok(Outlook::Nothing),
        }
    }

    pub(crate) fn next_step(&self) -> NextStep {
        let log = &self.now.log;
        match self.setup().me() {
            _ if self.status.ending().is_some() && self.now.state().is_ok() => NextStep::NewGame,
            Some(me) if log.hand_of(me).is_none() => NextStep::Hand(me),
            _ => NextStep::Suggestion(self.status.next_to_suggest()),
        }
    }

    /// Whether the viewer has just gone unrefuted, where that earns a look at a face-down card.
    pub(crate) fn has_earned_a_look(&self) -> bool {
        let log = &self.now.log;
        let is_unrefuted = |last: &Event| matches!(last, Event::Suggest(made) if Some(made.by) == self.setup().me() && made.showers().next().is_none());
        self.setup().pile_seen(Look::WhenUnrefuted).is_some()
            && log.events().next_back().is_some_and(is_unrefuted)
    }

    /// Whether the viewer has just shown one of several cards, without saying which.
    pub(crate) fn has_unnamed_show(&self) -> bool {
        let log = &self.now.log;
        let is_longer = matches!(&self.effect, CommandEffect::Changed(before) if before.log.event_count() < log.event_count());
        let Some(Event::Suggest(last)) = log.events().next_back().filter(|_| is_longer) else {
            return false;
        };
        last.showers().any(|(shower, card)| Some(shower) == self.setup().me() && card.is_none())
    }
}

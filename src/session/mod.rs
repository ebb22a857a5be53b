//! A game being kept: commands change it, and each gives one view of it.

mod command;
mod difference;
mod rewind;
mod snapshot;
#[cfg(test)]
mod tests;
mod view;

use std::collections::VecDeque;
use std::sync::Arc;

pub use command::{Command, Edit};
pub use difference::LogDifference;
pub use rewind::{Moment, OddsPoint};
pub use snapshot::Snapshot;
pub use view::{CommandEffect, Draft, NextStep, Outlook, View};

use crate::audit;
use crate::error::{CommandFault, InputError, OrFail, fail};
use crate::game::{CardSet, Event, Holder, HolderSet, Log, Pawns, Setup, Spot, Square};
use crate::replay::Contradiction;

/// Past this, undo takes back the last event.
const MOST_UNDOS: usize = 200;

/// A game at a table, with its undo history and any repair that is under way.
///
/// A clone is cheap. To store a change before adopting it, apply it to a clone.
///
/// ```
/// use clue::{Command, Log, Session};
///
/// let mut session = Session::new(Log::read(r#"{"players": ["Ann", "Bob", "Cat"]}"#)?);
/// session.enter("bob has rope");
/// assert_eq!(session.view().log().event_count(), 1);
/// assert_eq!(session.apply(Command::Undo)?.log().event_count(), 0);
/// # Ok::<(), clue::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    now: Arc<Snapshot>,
    earlier: VecDeque<Arc<Snapshot>>,
    undone: Vec<Arc<Snapshot>>,
    draft: Option<Draft>,
    /// The log as the last impossible change would have left it.
    held: Option<Arc<Snapshot>>,
}

impl Session {
    /// Starts from a log, which may be impossible.
    pub fn new(log: Log) -> Self {
        let now = Snapshot::of(log);
        Self { now, earlier: VecDeque::new(), undone: Vec::new(), draft: None, held: None }
    }

    /// The game as it stands.
    pub fn view(&self) -> View {
        View::new(self.now.clone(), self.draft, self.held.clone())
    }

    /// Carries out a command. One that is refused changes nothing.
    ///
    /// An edit that would make a possible game impossible is not made but held; see
    /// [`View::held`]. Repairs then work on the held log, until it is possible.
    pub fn apply(&mut self, command: impl Into<Command>) -> Result<View, InputError> {
        let before = self.now.clone();
        let draft = self.draft;
        let effect = self.carry_out(command.into())?;
        let is_lost = |cards: &CardSet| !self.has_kept(draft, *cards, &effect);
        let same_deck =
            Arc::ptr_eq(&before.log.setup.spec().deck, &self.log_now().setup.spec().deck);
        let dropped =
            draft.and_then(|draft| draft.cards).filter(|cards| same_deck && is_lost(cards));
        Ok(View { effect, dropped, ..self.view() })
    }

    fn log_now(&self) -> &Log {
        &self.now.log
    }

    fn carry_out(&mut self, command: Command) -> Result<CommandEffect, InputError> {
        match command {
            Command::Edit(edit) if edit.is_about_trust() => self.judge(&edit),
            Command::Edit(edit) => self.edit(&edit),
            Command::Repair(edit) => {
                let log = edit.applied_to(self.conflict()?.0)?;
                Ok(self.propose(Snapshot::of(log), true))
            }
            Command::TakeGuess(slip, choice) => {
                let (log, found) = self.conflict()?;
                let log = audit::guessed(log, &found.slips, slip, choice)?;
                Ok(self.propose(Snapshot::of(log), true))
            }
            Command::CannotTell => {
                let log = audit::doubting(self.conflict()?.0)?;
                Ok(self.propose(Snapshot::of(log), true))
            }
            Command::ConfirmCheck(index) => {
                self.judge(&Edit::confirming(self.log_now(), self.latest().check(index)?.mistake))
            }
            Command::CorrectCheck(index, choice) => {
                let chosen = self.latest().check(index)?.choices.get(choice);
                let log = chosen.or_fail(CommandFault::NoSuchRepair)?.known_in(self.log_now())?;
                Ok(self.propose(Snapshot::of(log), false))
            }
            Command::KeepHeld => {
                let held = self.held.clone().or_fail(CommandFault::NoConflict)?;
                Ok(self.commit(held))
            }
            Command::Undo if self.draft.take().is_some() => Ok(CommandEffect::DraftCancelled),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Begin(by, cards) => self.begin(by, cards),
            Command::SkipTurn => Ok(self.skip_turn()),
            Command::WhatIf(event) => {
                let log = Edit::Add(event).applied_to(self.log_now())?;
                self.now.possible()?;
                Ok(CommandEffect::Supposed(Snapshot::of(log)))
            }
        }
    }

    fn edit(&mut self, edit: &Edit) -> Result<CommandEffect, InputError> {
        // A wrong size or seat order may be what made the held change impossible.
        if let (Edit::SetUp(_), Some(held)) = (edit, &self.held)
            && let Ok(retried) = edit.applied_to(&held.log).map(Snapshot::of)
            && retried.state().is_ok()
        {
            return Ok(self.commit(retried));
        }
        let log = edit.applied_to(self.log_now())?;
        self.check_square_is_free(edit)?;
        Ok(self.propose(Snapshot::of(log), false))
    }

    /// A log may have left moves out, but a move that is entered onto a pawn is likelier a slip.
    fn check_square_is_free(&self, edit: &Edit) -> Result<(), InputError> {
        let log = self.log_now();
        let (event, earlier, idle) = match edit {
            Edit::Add(event) => (event, log.event_count(), self.view().status.idle),
            Edit::Insert(number, event) | Edit::Replace(number, event) => {
                (event, number - 1, HolderSet::EMPTY)
            }
            _ => return Ok(()),
        };
        let Event::Move { player, to: Spot::Square(row, column) } = *event else { return Ok(()) };
        let mut pawns = Pawns::new(&log.setup, log.setup.rules().charted());
        log.events().take(earlier).for_each(|event| pawns.note(event));
        match pawns.occupant(Square { row, column }, player, idle) {
            Some(name) => fail(CommandFault::SquareTaken { row, column, name }),
            None => Ok(()),
        }
    }

    /// A held change is kept, as a doubt may be just what it needs. Saying the same twice is no step.
    fn judge(&mut self, edit: &Edit) -> Result<CommandEffect, InputError> {
        let old = &self.latest().log;
        let new = edit.applied_to(old)?;
        if new.entries() == old.entries() && new.trust == old.trust {
            return Ok(CommandEffect::Nothing);
        }
        Ok(self.propose(Snapshot::of(new), true))
    }

    /// With the held change, if there is one.
    fn latest(&self) -> &Snapshot {
        self.held.as_ref().unwrap_or(&self.now)
    }

    /// The log that repairs work on.
    fn conflict(&self) -> Result<(&Log, &Contradiction), InputError> {
        self.latest().conflict()
    }

    fn propose(&mut self, next: Arc<Snapshot>, is_repair: bool) -> CommandEffect {
        if next.state().is_err() && self.now.state().is_ok() {
            self.held = Some(next);
            return CommandEffect::Held { is_repair };
        }
        self.commit(next)
    }

    fn commit(&mut self, next: Arc<Snapshot>) -> CommandEffect {
        self.undone.clear();
        self.go_forward(next)
    }

    fn undo(&mut self) -> Result<CommandEffect, InputError> {
        let earlier = match self.earlier.pop_back() {
            Some(earlier) => earlier,
            None if self.log_now().is_empty() => return fail(CommandFault::NothingToUndo),
            None => Snapshot::of(self.log_now().first(self.log_now().event_count() - 1)?),
        };
        self.undone.push(self.now.clone());
        Ok(self.adopt(earlier))
    }

    fn redo(&mut self) -> Result<CommandEffect, InputError> {
        let later = self.undone.pop().or_fail(CommandFault::NothingToRedo)?;
        Ok(self.go_forward(later))
    }

    fn go_forward(&mut self, next: Arc<Snapshot>) -> CommandEffect {
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(self.now.clone());
        self.adopt(next)
    }

    fn adopt(&mut self, next: Arc<Snapshot>) -> CommandEffect {
        let before = std::mem::replace(&mut self.now, next);
        self.held = None;
        if !keeps_turn(&before.log, self.log_now()) {
            self.draft = None;
        }
        if self.log_now().event_count() > before.log.event_count() {
            self.follow_move();
        }
        CommandEffect::Changed(before)
    }

    /// After a skipped turn the log does not know whose turn a stop in the corridor ends.
    fn follow_move(&mut self) {
        let log = &self.now.log;
        if let (Some(draft), Some(&Event::Move { player, to })) =
            (&mut self.draft, log.events().next_back())
        {
            draft.idle = draft.idle.without(player);
            if draft.by == player && draft.cards.is_none() && matches!(to, Spot::Square(..)) {
                draft.by = log.status().player_after(player);
            }
        }
    }

    fn begin(&mut self, by: Holder, cards: CardSet) -> Result<CommandEffect, InputError> {
        Event::unrefuted(by, cards).check(&self.log_now().setup)?;
        self.draft = Some(Draft { by, cards: Some(cards), idle: self.view().status.idle });
        Ok(CommandEffect::Begun)
    }

    fn skip_turn(&mut self) -> CommandEffect {
        let status = self.view().status;
        let idle = status.next_to_suggest();
        self.draft = Some(Draft {
            by: status.player_after(idle),
            cards: None,
            idle: status.idle.with(idle),
        });
        CommandEffect::Skipped(idle)
    }

    /// Whether the suggestion of `cards` in `draft` still waits, or has just been recorded.
    fn has_kept(&self, draft: Option<Draft>, cards: CardSet, effect: &CommandEffect) -> bool {
        let is_it = |event: &Event| {
            event.actor() == draft.map(|draft| draft.by)
                && matches!(event, Event::Suggest(made) if made.cards == cards)
        };
        let is_recorded = matches!(effect, CommandEffect::Changed(_))
            && self.log_now().last_action().is_some_and(is_it);
        self.draft == draft || is_recorded
    }
}

/// A note, a glimpsed card or a corrected set-up may come between a suggestion and its answer.
fn keeps_turn(old: &Log, new: &Log) -> bool {
    let last_named = |log: &Log| log.last_action().map(|last| (last.actor(), last.cards()));
    let actions = |log: &Log| log.events().filter(|event| event.actor().is_some()).count();
    let is_same_again = new.event_count() > old.event_count()
        && actions(new) > actions(old)
        && new.event(new.event_count()).actor().is_some();
    has_same_seats(&old.setup, &new.setup) && last_named(old) == last_named(new) && !is_same_again
}

/// A player who is only renamed keeps their seat.
fn has_same_seats(old: &Setup, new: &Setup) -> bool {
    let has_moved =
        |was: Holder| new.names().exactly(old.key_of(was)).is_some_and(|now| now != was.index());
    Arc::ptr_eq(&old.spec().deck, &new.spec().deck)
        && old.players() == new.players()
        && !old.players().iter().any(has_moved)
}

//! What can be done to a game that is being kept.

use crate::audit::Mistake;
use crate::error::{CommandFault, InputError, fail};
use crate::game::{Basis, CardSet, Event, GameSetup, Holder, HolderSet, Log, Setup, SlipRate};

/// What a [`Session`](crate::Session) can be told to do.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command {
    /// Changes the log.
    Edit(Edit),
    /// Changes the held log if there is one, and else the log, which must then be impossible.
    Repair(Edit),
    /// Repairs by a guess at the slip, and one of its choices. Both count from 0.
    TakeGuess(usize, usize),
    /// Repairs without a guess: the answers in the conflict become doubtful.
    CannotTell,
    /// One of the audit's checks, from 0, turned out as entered. Before a proof they are the
    /// likeliest slips.
    ConfirmCheck(usize),
    /// One of them turned out wrong, and this one of its choices is right.
    CorrectCheck(usize, usize),
    /// Adopts the held log, impossible as it is.
    KeepHeld,
    /// Takes back a begun suggestion or a skipped turn, else the last change, else the last event.
    Undo,
    /// Makes the last undone change again.
    Redo,
    /// This player suggests these cards, and nobody has answered yet. Nothing is recorded.
    Begin(Holder, CardSet),
    /// The player in turn makes no suggestion. Nothing is recorded.
    SkipTurn,
    /// Works out what the event would prove. Nothing is recorded.
    WhatIf(Event),
}

/// A change to a log. Events count from 1.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Edit {
    /// Adds an event at the end.
    Add(Event),
    /// Makes it the event with this number, and moves the later ones down.
    Insert(usize, Event),
    /// Changes an event, and keeps its note.
    Replace(usize, Event),
    /// Takes an event out.
    Delete(usize),
    /// Sets an event's note. Empty text removes it.
    Note(usize, String),
    /// These players' answers to an event prove nothing any more. Only the audit weighs them.
    Doubt(usize, HolderSet),
    /// These players have looked again, and their answers to an event stand.
    Confirm(usize, HolderSet),
    /// An event, or with `None` the set-up, has been checked for mistyping.
    Checked(Option<usize>),
    /// Stores how often players at this table pass by mistake.
    SlipRate(SlipRate),
    /// Corrects the set-up. Events keep their players and cards by name.
    SetUp(GameSetup),
    /// Several edits in order, which are undone as one.
    Together(Vec<Edit>),
}

impl From<Edit> for Command {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl Edit {
    /// Records that the entry was not mistaken after all.
    pub(super) fn confirming(log: &Log, mistake: Mistake) -> Self {
        match mistake {
            Mistake::Pass { event, player } if log.event(event).asked().is_some() => {
                Self::Confirm(event, player.alone())
            }
            _ => Self::Checked(mistake.event()),
        }
    }
    /// Whether it only says how far to trust what is there.
    pub(super) fn is_about_trust(&self) -> bool {
        match self {
            Self::Doubt(..) | Self::Confirm(..) | Self::Checked(_) | Self::SlipRate(_) => true,
            Self::Together(edits) => !edits.is_empty() && edits.iter().all(Self::is_about_trust),
            _ => false,
        }
    }

    pub(crate) fn applied_to(&self, log: &Log) -> Result<Log, InputError> {
        let mut log = log.clone();
        self.change(&mut log).map(|()| log)
    }

    fn change(&self, log: &mut Log) -> Result<(), InputError> {
        let count = log.event_count();
        let up_to = |last: usize, number: usize| match (1..=last).contains(&number) {
            true => Ok(number),
            false => fail(CommandFault::NoSuchEvent { number, count }),
        };
        match self {
            Self::Add(event) => log.push(event.clone())?,
            Self::Insert(number, event) => {
                log.insert(up_to(count + 1, *number)?, event.clone().into())?
            }
            Self::Replace(number, event) => log.replace(up_to(count, *number)?, event.clone())?,
            Self::Delete(number) => log.remove(up_to(count, *number)?),
            Self::Note(number, text) => log.annotate(up_to(count, *number)?, text),
            Self::Doubt(number, players) => {
                log.judge_answers(up_to(count, *number)?, *players, false)?
            }
            Self::Confirm(number, players) => {
                log.judge_answers(up_to(count, *number)?, *players, true)?
            }
            Self::Checked(number) => {
                log.set_basis(
                    number.map(|number| up_to(count, number)).transpose()?,
                    Some(Basis::Checked),
                );
            }
            Self::SlipRate(rate) => {
                log.trust.stored_rate = Some(*rate);
                log.trust.given_rate = None;
            }
            Self::SetUp(setup) => {
                log.set_basis(None, None);
                *log = log.with_setup(
                    Setup::new(setup.spec.clone())?.supervised(log.setup.supervisor()),
                    &setup.renamed,
                )?;
            }
            Self::Together(edits) => edits.iter().try_for_each(|edit| edit.change(log))?,
        }
        Ok(())
    }
}

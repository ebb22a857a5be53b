//! What the page asks, and the commands that it sends.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use crate::advice::{Origin, Reach};
use crate::error::InputError;
#[cfg(test)]
use crate::game::file::{EventFile, LogFile};
use crate::game::{Acquaintance, CardSet, Entry, Log, Setup, SlipRate, Tables};
use crate::notation::places;
use crate::session::{Command, Edit, GameSetup, Session, View};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct PageRequest {
    #[cfg_attr(test, ts(as = "LogFile"))]
    log: Value,
    /// Use only this many events.
    pub at: Option<usize>,
    /// The card to explain, the rooms to advise on, or the cards of a suggestion to answer.
    cards: Option<Vec<String>>,
    /// The holder to explain, or the suggester to answer.
    pub holder: Option<String>,
    /// Where I stand, if not where the log has me: a room, "start" or "ROW,COLUMN".
    from: Option<String>,
    /// Earlier games, oldest first, for the advice to know the players by.
    #[cfg_attr(test, ts(as = "Option<Vec<LogFile>>"))]
    history: Option<Vec<Value>>,
    /// What I rolled.
    roll: Option<u8>,
    /// Carried out before the view is given.
    command: Option<PageCommand>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
enum PageCommand {
    Put(Put),
    Delete(usize),
    /// With the log before the last change, if the page has kept it.
    Undo(#[cfg_attr(test, ts(as = "Option<LogFile>"))] Option<Value>),
    /// With the log that was undone.
    Redo(#[cfg_attr(test, ts(as = "LogFile"))] Value),
    /// A guess at the slip and one of its choices, both from 0.
    Repair([usize; 2]),
    CannotTell(()),
    /// One of the audit's checks, from 0.
    Confirm(usize),
    /// A check and one of its choices.
    Correct([usize; 2]),
    SlipRate(f64),
    SetUp(SetUp),
}

/// Enters an event.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
struct Put {
    #[cfg_attr(test, ts(as = "EventFile"))]
    event: Value,
    /// The event that goes out for it.
    replacing: Option<usize>,
    /// The number that it gets, if not that one or the next.
    at: Option<usize>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
struct SetUp {
    /// A log without events.
    #[cfg_attr(test, ts(as = "LogFile"))]
    setup: Value,
    /// Players' old names with their new ones.
    renamed: Vec<(String, String)>,
}

fn read(log: &Value) -> Result<Log, InputError> {
    Log::from_value(log, &Tables::built_in())
}

impl PageRequest {
    pub fn log(&self) -> Result<Log, InputError> {
        read(&self.log)
    }

    pub fn cards(&self, setup: &Setup) -> Result<CardSet, InputError> {
        setup.edition().card_set(self.cards.as_deref().unwrap_or_default())
    }

    /// The rooms among its cards, or else the turn that it describes.
    pub fn reach(&self, setup: &Setup) -> Result<Reach, InputError> {
        let rooms = self.cards(setup)? & setup.edition().rooms();
        let origin = self
            .from
            .as_ref()
            .map_or(Ok(Origin::Logged), |from| places::origin(setup.edition(), from))?;
        Ok(if rooms.is_empty() {
            Reach::Turn(origin, self.roll.map(usize::from))
        } else {
            Reach::Rooms(rooms)
        })
    }

    /// Of the log up to event `at`.
    pub fn view_at_event(&self) -> Result<View, InputError> {
        let mut log = self.log()?;
        // A stored game that cannot be read is told of when it is opened.
        let earlier: Vec<Log> =
            self.history.iter().flatten().filter_map(|log| read(log).ok()).collect();
        log.acquaintance = Arc::new(Acquaintance::from_logs(&earlier));
        Ok(Session::of(Arc::new(log.prefix(self.at.unwrap_or(log.len()))?)).view())
    }

    pub fn view_after_command(&self) -> Result<View, InputError> {
        let log = Arc::new(self.log()?);
        let mut session = Session::of(log.clone());
        let command = match &self.command {
            None => return Ok(session.view()),
            Some(PageCommand::Put(put)) => put.edit(&log)?.into(),
            Some(PageCommand::Delete(number)) => Edit::Delete(*number).into(),
            Some(PageCommand::Repair([slip, choice])) => Command::TakeGuess(*slip, *choice),
            Some(PageCommand::CannotTell(())) => Command::CannotTell,
            Some(PageCommand::Confirm(check)) => Command::ConfirmCheck(*check),
            Some(PageCommand::Correct([check, choice])) => Command::CorrectCheck(*check, *choice),
            Some(PageCommand::SlipRate(rate)) => Edit::SlipRate(SlipRate::new(*rate)?).into(),
            Some(PageCommand::SetUp(set_up)) => set_up.edit()?.into(),
            Some(PageCommand::Undo(earlier)) => {
                session = session.between(earlier.as_ref().map(read).transpose()?, None);
                Command::Undo
            }
            Some(PageCommand::Redo(later)) => {
                session = session.between(None, Some(read(later)?));
                Command::Redo
            }
        };
        // The page stores an impossible entry, and shows its conflict on the events.
        match session.apply(command)? {
            View { held: Some(_), .. } => session.apply(Command::KeepHeld),
            view => Ok(view),
        }
    }
}

impl Put {
    fn edit(&self, log: &Log) -> Result<Edit, InputError> {
        let Entry { event, note, .. } = Entry::from_value(&self.event, log.setup())?;
        let at = self.at.or(self.replacing).unwrap_or(log.len() + 1);
        let mut edits = Vec::from_iter(self.replacing.map(Edit::Delete));
        edits.extend([Edit::Insert(at, event), Edit::Note(at, note.unwrap_or_default())]);
        Ok(Edit::Together(edits))
    }
}

impl SetUp {
    fn edit(&self) -> Result<Edit, InputError> {
        let plan = read(&self.setup)?.setup().plan().clone();
        Ok(Edit::SetUp(GameSetup { plan, renamed: self.renamed.clone() }))
    }
}

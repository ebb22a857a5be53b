//! What the page asks, and the commands that it sends.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::Value;

use super::undo::UndoStep;
use crate::advice::{Origin, Reach};
use crate::deduce::Goal;
use crate::error::InputError;
#[cfg(test)]
use crate::game::file::{EventFile, LogFile};
use crate::game::{
    CardSet, Cells, Entry, GameSetup, History, Log, RuleSet, RuleTables, Setup, SlipRate,
};
use crate::notation::places;
use crate::ranking::sort_by_merit;
use crate::session::{Command, Edit, Session, View};
use crate::text::say;
use crate::view::page::{PageNote, PageView};
use crate::work::Supervisor;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct PageRequest {
    #[cfg_attr(test, ts(as = "LogFile"))]
    log: Value,
    /// The rule tables of the log, if they are not the built-in ones.
    #[cfg_attr(test, ts(optional, type = "object"))]
    tables: Option<Value>,
    /// Pencil marks to check.
    notes: Option<Vec<PageNote>>,
    /// Tell one thing that the marks have missed.
    pub hint: Option<bool>,
    /// The true cards of each holder, to check them by.
    hands: Option<IndexMap<String, Vec<String>>>,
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
    /// Whose turn it is after skipped ones, as the last view said.
    turn: Option<String>,
    /// Carried out before the view is given.
    command: Option<PageCommand>,
    /// Give the marks at once, even if the odds are then only estimates.
    hasty: Option<bool>,
    #[serde(skip)]
    #[cfg_attr(test, ts(skip))]
    supervisor: Supervisor,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
enum PageCommand {
    Put(Put),
    Delete(usize),
    /// The player in turn makes no suggestion.
    Skip(()),
    /// A guess at the slip and one of its choices, both from 0.
    Repair([usize; 2]),
    CannotTell(()),
    /// One of the audit's checks, from 0.
    Confirm(usize),
    /// A check and one of its choices.
    Correct([usize; 2]),
    SlipRate(f64),
    SetUp(SetUp),
    Undo(UndoStep),
    Redo(UndoStep),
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
    /// Events that change with it, each by its number. A hand and its size can only change together.
    #[cfg_attr(test, ts(as = "Option<Vec<(usize, EventFile)>>", optional))]
    events: Option<Vec<(usize, Value)>>,
}

fn read(log: &Value) -> Result<Log, InputError> {
    Log::from_value(log, &RuleTables::default())
}

impl PageRequest {
    pub fn supervised(self, supervisor: &Supervisor) -> Self {
        let mut supervisor = supervisor.clone();
        supervisor.is_hasty = self.hasty == Some(true);
        Self { supervisor, ..self }
    }

    pub fn log(&self) -> Result<Log, InputError> {
        self.read(&self.log)
    }

    fn read(&self, log: &Value) -> Result<Log, InputError> {
        let log = match &self.tables {
            Some(tables) => Log::from_value(log, &RuleSet::read_tables(tables)?),
            None => read(log),
        };
        Ok(log?.supervised(&self.supervisor))
    }

    pub fn notes(&self, setup: &Setup) -> Result<Vec<Goal>, InputError> {
        self.notes.iter().flatten().map(|note| note.mark(setup)).collect()
    }

    pub fn hands(&self, setup: &Setup) -> Result<Option<Cells>, InputError> {
        let Some(hands) = &self.hands else { return Ok(None) };
        let mut deal = Cells::default();
        for (holder, cards) in hands {
            deal[setup.holder(holder)?] = setup.deck().card_set(cards)?;
        }
        Ok(Some(deal))
    }

    pub fn cards(&self, setup: &Setup) -> Result<CardSet, InputError> {
        setup.deck().card_set(self.cards.as_deref().unwrap_or_default())
    }

    /// The rooms among its cards, or else the turn that it describes.
    pub fn reach(&self, setup: &Setup) -> Result<Reach, InputError> {
        let rooms = self.cards(setup)? & setup.deck().rooms();
        let origin = self
            .from
            .as_ref()
            .map_or(Ok(Origin::Logged), |from| places::origin(setup.deck(), from))?;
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
        let earlier: Vec<Log> = self
            .history
            .iter()
            .flatten()
            .filter_map(|log| Some(read(log).ok()?.supervised(&self.supervisor)))
            .collect();
        log.history = Arc::new(History::of(&earlier));
        Ok(session(log.first(self.at.unwrap_or(log.event_count()))?, self.turn.as_deref())?.view())
    }

    /// The view, with what the command changed and the step that takes it back.
    pub fn answer(&self) -> Result<(PageView, Option<UndoStep>), InputError> {
        let view = self.view_after_command()?;
        let mut shown = PageView::of(&view, &view.moment(self.at)?);
        let before = || Ok::<_, InputError>(session(self.log()?, self.turn.as_deref())?.view());
        match &self.command {
            None => return Ok((shown, None)),
            Some(PageCommand::Undo(_)) => {
                shown.changed = Some(say::page::undone(&before()?, &view))
            }
            Some(PageCommand::Redo(_)) => {
                shown.changed = Some(say::page::redone(&before()?, &view))
            }
            Some(_) => {}
        }
        let log = serde_json::to_value(&shown.log).expect("a log is JSON");
        let has_changed = log != self.log || shown.turn != self.turn;
        let back = has_changed.then(|| UndoStep::between(&log, &self.log, self.turn.clone()));
        Ok((shown, back))
    }

    pub fn view_after_command(&self) -> Result<View, InputError> {
        let mut session = session(self.log()?, self.turn.as_deref())?;
        let log = session.view().now.log.clone();
        let command = match &self.command {
            None => return Ok(session.view()),
            Some(PageCommand::Put(put)) => put.edit(&log)?.into(),
            Some(PageCommand::Delete(number)) => Edit::Delete(*number).into(),
            Some(PageCommand::Skip(())) => Command::SkipTurn,
            Some(PageCommand::Repair([slip, choice])) => Command::TakeGuess(*slip, *choice),
            Some(PageCommand::CannotTell(())) => Command::CannotTell,
            Some(PageCommand::Confirm(check)) => Command::ConfirmCheck(*check),
            Some(PageCommand::Correct([check, choice])) => Command::CorrectCheck(*check, *choice),
            Some(PageCommand::SlipRate(rate)) => Edit::SlipRate(SlipRate::new(*rate)?).into(),
            Some(PageCommand::SetUp(set_up)) => set_up.edit()?.into(),
            Some(PageCommand::Undo(step) | PageCommand::Redo(step)) => {
                let log = self.read(&step.applied_to(&self.log))?;
                return Ok(self::session(log, step.turn.as_deref())?.view());
            }
        };
        // The page stores an impossible entry, and shows its conflict on the events.
        match session.apply(command)? {
            View { held: Some(_), .. } => session.apply(Command::KeepHeld),
            view => Ok(view),
        }
    }
}

/// With the turns that were skipped to get to `turn`, which no log holds.
fn session(log: Log, turn: Option<&str>) -> Result<Session, InputError> {
    let setup = log.setup.clone();
    let mut session = Session::new(log);
    let Some(name) = turn else { return Ok(session) };
    let in_turn = setup.player(name)?;
    for _ in setup.players().iter() {
        if session.view().status.next_to_suggest() != in_turn {
            session.apply(Command::SkipTurn)?;
        }
    }
    Ok(session)
}

fn inserting(number: usize, Entry { event, note, .. }: Entry) -> [Edit; 2] {
    [Edit::Insert(number, event), Edit::Note(number, note.unwrap_or_default())]
}

impl Put {
    fn edit(&self, log: &Log) -> Result<Edit, InputError> {
        let at = self.at.or(self.replacing).unwrap_or(log.event_count() + 1);
        let mut edits = Vec::from_iter(self.replacing.map(Edit::Delete));
        let mut entry = Entry::from_value(&self.event, &log.setup)?;
        if let Some(asked) = entry.event.asked() {
            entry.event = entry.event.asked_as(asked.clone().doubting_implied_passes(&log.setup));
        }
        edits.extend(inserting(at, entry));
        Ok(Edit::Together(edits))
    }
}

impl SetUp {
    fn edit(&self) -> Result<Edit, InputError> {
        let setup = read(&self.setup)?.setup.clone();
        let mut changed = self.events.clone().unwrap_or_default();
        sort_by_merit(&mut changed, |&(number, _)| -(number as f64));
        let mut edits: Vec<Edit> =
            changed.iter().rev().map(|&(number, _)| Edit::Delete(number)).collect();
        let spec = setup.spec().clone();
        edits.push(Edit::SetUp(GameSetup { spec, renamed: self.renamed.clone() }));
        for (number, event) in &changed {
            edits.extend(inserting(*number, Entry::from_value(event, &setup)?));
        }
        Ok(Edit::Together(edits))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PuzzleRequest {
    pub grade: usize,
    /// In decimal.
    pub seed: String,
    /// The puzzle's events. Without them, the seed makes it.
    #[cfg_attr(test, ts(optional))]
    pub clues: Option<String>,
    #[cfg_attr(test, ts(optional))]
    pub edition: Option<String>,
}

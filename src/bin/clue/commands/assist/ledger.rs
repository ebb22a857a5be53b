//! The log, its file and its undo history, kept in step.

use std::collections::VecDeque;

use clue::internal::game::Log;
use clue::internal::input::json;
use clue::internal::replay::{Contradiction, Position};

use crate::failure::{Failure, Outcome};
use crate::files::label;
use crate::store::Store;

/// Past this, and after reopening, undo takes back the last event.
const MOST_UNDOS: usize = 200;

pub struct Ledger {
    store: Store,
    /// Writing the file would drop comments, so it must be backed up first.
    has_comments: bool,
    pub log: Log,
    pub state: Result<Position, Contradiction>,
    undone: Vec<Log>,
    earlier: VecDeque<Log>,
}

impl Ledger {
    pub fn open(store: Store) -> Outcome<Self> {
        let read = json::parse(store.contents().unwrap_or_default()).and_then(|file| {
            Ok((
                Log::from_value(&file.value, &clue::internal::game::Tables::built_in())?,
                file.has_comments,
            ))
        });
        let (log, has_comments) =
            read.map_err(|error| Failure::Input(format!("{}: {error}", label(store.path()))))?;
        Ok(Self {
            state: Position::of(&log),
            store,
            has_comments,
            log,
            undone: Vec::new(),
            earlier: VecDeque::new(),
        })
    }

    pub fn name(&self) -> String {
        label(self.store.path())
    }

    /// Takes up a change that something else made to the file. Returns whether there was one.
    pub fn refresh(&mut self) -> Outcome<bool> {
        let Some(store) = self.store.changed()? else { return Ok(false) };
        if store.contents().is_none() {
            self.store = store;
            self.store.save(&self.log.to_json())?;
            return Ok(false);
        }
        *self = Self::open(store).map_err(|failure| match failure {
            Failure::Input(cause) => Failure::System(format!(
                "the file was changed by something else and must be mended first ({cause})"
            )),
            other => other,
        })?;
        Ok(true)
    }

    /// Saves `log`, and only then adopts it. Returns the old log, and anything the user must know.
    fn adopt(
        &mut self,
        log: Log,
        state: Result<Position, Contradiction>,
    ) -> Outcome<(Log, String)> {
        let backup = self.has_comments.then(|| self.store.back_up()).transpose()?;
        self.store.save(&log.to_json())?;
        (self.has_comments, self.state) = (false, state);
        let notice = backup.map(|path| {
            format!(
                "The file had comments, which a saved log cannot keep. They are safe in {}.\n",
                label(&path)
            )
        });
        Ok((std::mem::replace(&mut self.log, log), notice.unwrap_or_default()))
    }

    fn remember(&mut self, log: Log) {
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(log);
    }

    pub fn commit(&mut self, log: Log, state: Result<Position, Contradiction>) -> Outcome<String> {
        let (old, notice) = self.adopt(log, state)?;
        self.remember(old);
        self.undone.clear();
        Ok(notice)
    }

    pub fn undo(&mut self) -> Outcome<String> {
        let shorter = || self.log.prefix(self.log.len().checked_sub(1)?).ok();
        let log = self
            .earlier
            .back()
            .cloned()
            .or_else(shorter)
            .ok_or_else(|| Failure::Input("there is nothing to undo".to_owned()))?;
        let (old, notice) = self.adopt(log.clone(), Position::of(&log))?;
        self.earlier.pop_back();
        self.undone.push(old);
        Ok(notice)
    }

    pub fn redo(&mut self) -> Outcome<String> {
        let log = self
            .undone
            .last()
            .cloned()
            .ok_or_else(|| Failure::Input("there is nothing to redo".to_owned()))?;
        let (old, notice) = self.adopt(log.clone(), Position::of(&log))?;
        self.undone.pop();
        self.remember(old);
        Ok(notice)
    }
}

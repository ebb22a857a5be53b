//! A session and its file, kept in step.

use crate::cli::commands::source::read_log;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::label;
use crate::cli::store::Store;
use crate::{History, LineKind, RuleTables, Session, Text, View};

pub struct SavedSession {
    store: Store,
    tables: RuleTables,
    history: History,
    session: Session,
    /// The session's log as it would be written.
    written: String,
    /// Writing the file would drop comments, so it must be backed up first.
    has_comments: bool,
}

impl SavedSession {
    pub fn open(store: Store, tables: RuleTables, history: History) -> Outcome<Self> {
        let log = read_log(store.path(), store.contents().unwrap_or_default(), &tables)?;
        Ok(Self {
            store,
            tables,
            written: log.to_json(),
            has_comments: log.had_comments(),
            session: Session::new(log.knowing(&history)),
            history,
        })
    }

    pub fn name(&self) -> String {
        label(self.store.path())
    }

    pub fn view(&self) -> View {
        self.session.view()
    }

    pub fn kind_of(&self, line: &str) -> LineKind {
        self.session.kind_of(line)
    }

    /// The replies to a line. A change is adopted only once it is on disk.
    pub fn enter(&mut self, line: &str) -> Outcome<Vec<Text>> {
        let mut replies = Vec::new();
        if self.refresh()? {
            let notice = msg!("terminal-read-again", file = self.name());
            replies.push(Text::paragraph(&notice));
            if self.kind_of(line) == LineKind::Positional {
                let refusal = label!("terminal-not-carried-out");
                replies.push(Text::paragraph(refusal));
                return Ok(replies);
            }
        }
        let mut next = self.session.clone();
        let reply = next.enter(line);
        replies.extend(self.save(next.view().log().to_json())?);
        replies.push(reply);
        self.session = next;
        Ok(replies)
    }

    /// Takes up a change that something else made to the file. Returns whether there was one.
    fn refresh(&mut self) -> Outcome<bool> {
        let Some(store) = self.store.changed()? else { return Ok(false) };
        if store.contents().is_none() {
            self.store = store;
            self.store.save(&self.written)?;
            return Ok(false);
        }
        *self =
            Self::open(store, self.tables.clone(), self.history.clone()).map_err(|failure| {
                match failure {
                    Failure::Input(cause) => Failure::System(msg!("terminal-mend-first", cause)),
                    other => other,
                }
            })?;
        Ok(true)
    }

    /// Writes the log if it has changed. Returns anything that the user must know.
    fn save(&mut self, log: String) -> Outcome<Option<Text>> {
        if log == self.written {
            return Ok(None);
        }
        let backup = self.has_comments.then(|| self.store.back_up()).transpose()?;
        self.store.save(&log)?;
        self.written = log;
        self.has_comments = false;
        Ok(backup.map(|path| Text::paragraph(&msg!("terminal-comments-kept", file = label(&path)))))
    }
}

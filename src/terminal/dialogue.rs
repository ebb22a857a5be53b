//! Keeping a game by lines as people type them, with the replies of `clue assist`.

use super::wrap::{complaint, paragraph};
use super::{Text, session};
use crate::error::InputError;
use crate::input::printable;
use crate::notation::{self, LineKind, ParsedLine, TypedLine};
use crate::session::{Session, View};
use crate::text::{Audience, say};

impl Session {
    /// Carries out a line as `clue assist` does, and gives the reply. A faulty line changes nothing.
    pub fn enter(&mut self, line: &str) -> Text {
        let view = self.view();
        let typed = TypedLine::new(&view, line);
        Text(match typed.read().and_then(|line| self.reply(&view, line)) {
            Ok(reply) => reply,
            Err(error) if typed.is_question() => complaint(&error),
            Err(error) => paragraph(&say::session::nothing_recorded(&say::errors::error(
                &error,
                Audience::Prompt,
            ))),
        })
    }

    /// What kind of line it is, without carrying it out.
    pub fn kind_of(&self, line: &str) -> LineKind {
        TypedLine::new(&self.view(), line).kind()
    }

    fn reply(&mut self, view: &View, line: ParsedLine) -> Result<String, InputError> {
        match line {
            ParsedLine::Blank => Ok(String::new()),
            ParsedLine::Quit => Ok(view.farewell().0),
            ParsedLine::Ask(question) => session::answer(view, question),
            ParsedLine::Do(command) => self.apply(command).map(|view| view.to_text().0),
        }
    }
}

impl View {
    /// What the last command did and proved, and what to do next.
    pub fn to_text(&self) -> Text {
        Text(session::effect(self))
    }

    /// What `clue assist` says on opening a file of this name.
    pub fn greeting(&self, file: &str) -> Text {
        Text(session::greeting(self, &printable(file)))
    }

    /// What it says on leaving: that a begun suggestion is dropped, if there is one.
    pub fn farewell(&self) -> Text {
        Text(session::dropped(self, self.begun().map(|(_, cards)| cards)))
    }

    /// Its prompt: the next event's number, and whose turn it is.
    pub fn prompt(&self) -> String {
        session::prompt(self)
    }

    /// The names and words that a line may have, for completion.
    pub fn vocabulary(&self) -> Vec<String> {
        notation::vocabulary(self.setup())
    }
}

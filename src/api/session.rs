//! Keeping a game: by typed commands, or by lines as people type them.

use std::fmt;

use super::{Contradiction, Log, Position, Text};
use crate::error::InputError;
use crate::game::{CardSet, Holder, RuleTables, Status};
use crate::input::printable;
use crate::notation::{self, Asked, Heard, Interview, Line, LineKind, Typed};
use crate::replay;
use crate::report::terminal::wrap::{complaint, paragraph};
use crate::report::{Audience, say, terminal};
use crate::session::{Effect, Session, Snapshot, View};

impl Session {
    /// Starts from a log, which may be impossible.
    pub fn new(log: Log) -> Self {
        Self::of(log.0)
    }

    /// Carries out a line as `clue assist` does, and gives the reply. A faulty line changes nothing.
    pub fn enter(&mut self, line: &str) -> Text {
        let view = self.view();
        let typed = Typed::new(&view, line);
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
        Typed::new(&self.view(), line).kind()
    }

    fn reply(&mut self, view: &View, line: Line) -> Result<String, InputError> {
        match line {
            Line::Blank => Ok(String::new()),
            Line::Quit => Ok(view.farewell().0),
            Line::Ask(question) => terminal::session::answer(view, question),
            Line::Do(command) => self.apply(command).map(|view| view.to_text().0),
        }
    }
}

impl View {
    /// The set-up and the events.
    pub fn log(&self) -> Log {
        Log(self.now.log.clone())
    }

    /// Whose turn it is, who is out and who has won. It knows of turns that left no event.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The marks, the odds and the advice, unless the log needs repair.
    pub fn position(&self) -> Result<Position, Contradiction> {
        let with_status =
            |known: &replay::Position| replay::Position { status: self.status, ..known.clone() };
        self.log().wrap(self.now.state().map(with_status).map_err(Clone::clone))
    }

    /// Why the last edit was not made, until it is repaired or another change is made.
    pub fn held(&self) -> Option<Contradiction> {
        state_of(self.held.as_ref()?).err()
    }

    /// After [`Command::WhatIf`](crate::Command::WhatIf): the game as it would be.
    pub fn what_if(&self) -> Option<Result<Position, Contradiction>> {
        match &self.effect {
            Effect::Supposed(snapshot) => Some(state_of(snapshot)),
            _ => None,
        }
    }

    /// The suggester and the cards of a suggestion that awaits its answer.
    pub fn begun(&self) -> Option<(Holder, CardSet)> {
        self.draft.and_then(|draft| Some((draft.by, draft.cards?)))
    }

    /// What the last command did and proved, and what to do next.
    pub fn to_text(&self) -> Text {
        Text(terminal::session::effect(self))
    }

    /// What `clue assist` says on opening a file of this name.
    pub fn greeting(&self, file: &str) -> Text {
        Text(terminal::session::greeting(self, &printable(file)))
    }

    /// What it says on leaving: that a begun suggestion is dropped, if there is one.
    pub fn farewell(&self) -> Text {
        Text(terminal::session::dropped(self, self.begun().map(|(_, cards)| cards)))
    }

    /// Its prompt: the next event's number, and whose turn it is.
    pub fn prompt(&self) -> String {
        terminal::session::prompt(self)
    }

    /// The names and words that a line may have, for completion.
    pub fn vocabulary(&self) -> Vec<String> {
        notation::vocabulary(self.setup())
    }
}

fn state_of(snapshot: &Snapshot) -> Result<Position, Contradiction> {
    Log(snapshot.log.clone()).wrap(snapshot.state().cloned().map_err(Clone::clone))
}

impl Interview {
    /// It offers the rule sets of `tables`. Also gives what to say before the first question.
    pub fn begin(tables: &RuleTables) -> (Self, Text) {
        (Self::under(tables.clone()), Text(paragraph(&say::session::new_game())))
    }

    /// The open question.
    pub fn prompt(&self) -> String {
        say::session::question(self.open())
    }

    /// The names that its answer may have, for completion.
    pub fn vocabulary(&self) -> Vec<String> {
        self.names()
    }

    /// Takes a line, and gives the reply; `None` if the line asks to leave. After a faulty line
    /// the question stays open.
    pub fn enter(&mut self, line: &str) -> Option<Text> {
        let had_pile = matches!(self.open(), Asked::Hand(setup, _) if setup.undealt().is_some());
        Some(Text(match (self.hear(line.trim()), self.open()) {
            (Ok(Heard::Answer), Asked::Pawns(log) | Asked::Nothing(log))
                if had_pile && log.setup.undealt().is_none() =>
            {
                paragraph(say::session::NO_PILE_AFTER_ALL)
            }
            (Ok(Heard::Quit), _) => return None,
            (Ok(Heard::Answer), Asked::Viewer(setup)) => paragraph(&say::session::players(setup)),
            (Ok(Heard::Answer), Asked::SpareCards(setup)) => {
                say::session::spare_cards(setup).map(|text| paragraph(&text)).unwrap_or_default()
            }
            (Ok(_), _) => String::new(),
            (Err(error), _) => complaint(&error),
        }))
    }

    /// Whether the line is for the interview. The last question, on the pawns, may go unanswered:
    /// a line of the game itself is then for a [`Session`], and so is any line after it.
    pub fn takes(&self, line: &str) -> bool {
        match self.open() {
            Asked::Nothing(_) => false,
            Asked::Pawns(log) => {
                let view = Session::of(log.clone()).view();
                self.is_answer(line.trim())
                    || !(line.contains(['>', ':']) || Typed::new(&view, line).read().is_ok())
            }
            _ => true,
        }
    }

    /// The new log, once it is whole. A question may still be open, unless the prompt is empty.
    pub fn log(&self) -> Option<Log> {
        match self.open() {
            Asked::Pawns(log) | Asked::Nothing(log) => Some(Log(log.clone())),
            _ => None,
        }
    }
}

impl fmt::Debug for Interview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Interview").field(self.open()).finish()
    }
}

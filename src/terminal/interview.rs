//! The questions that set up a game, and the replies to their answers.

use std::fmt;

use super::Text;
use super::wrap::{complaint, paragraph};
use crate::game::{Log, RuleTables};
use crate::notation::{Interview, InterviewInput, OpenQuestion, TypedLine};
use crate::session::Session;
use crate::text::say;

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
        if say::typed::in_english(line.trim()) == "help" {
            return Some(Text(paragraph(&say::session::new_game())));
        }
        let had_pile =
            matches!(self.open(), OpenQuestion::Hand(setup, _) if setup.undealt().is_some());
        Some(Text(match (self.hear(line.trim()), self.open()) {
            (Ok(InterviewInput::Answer), OpenQuestion::Pawns(log) | OpenQuestion::Nothing(log))
                if had_pile && log.setup.undealt().is_none() =>
            {
                paragraph(label!("session-no-pile-after-all"))
            }
            (Ok(InterviewInput::Quit), _) => return None,
            (Ok(InterviewInput::Answer), OpenQuestion::Viewer(setup)) => {
                paragraph(&say::session::players(setup))
            }
            (Ok(InterviewInput::Answer), OpenQuestion::SpareCards(setup)) => {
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
            OpenQuestion::Nothing(_) => false,
            OpenQuestion::Pawns(log) => {
                let view = Session::new(Log::clone(log)).view();
                self.is_answer(line.trim())
                    || !(line.contains(['>', ':']) || TypedLine::new(&view, line).read().is_ok())
            }
            _ => true,
        }
    }

    /// The new log, once it is whole. A question may still be open, unless the prompt is empty.
    pub fn log(&self) -> Option<Log> {
        match self.open() {
            OpenQuestion::Pawns(log) | OpenQuestion::Nothing(log) => Some(Log::clone(log)),
            _ => None,
        }
    }
}

impl fmt::Debug for Interview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Interview").field(self.open()).finish()
    }
}

//! A program in a seat that reads and writes a JSON value a line.

use serde_json::Value;

use super::Line;
use crate::bots::Seat;
use crate::error::InputError;
use crate::host::{Action, Engine, Forfeit, PlayAction};
use crate::input::{json, typed};
use crate::play::Player;
use crate::report::json::protocol::Message;
use crate::report::json::{PositionJson, to_string};

/// The reply that asks for marks and odds before the move.
const CHECKLIST: &str = "checklist";

pub struct Program<L> {
    line: L,
    /// How much of the game's history it has been told. `None` before the first message.
    told: Option<usize>,
}

impl<L: Line> Program<L> {
    pub fn new(line: L) -> Self {
        Self { line, told: None }
    }

    /// Where the events start that it has yet to hear of. From here on it has.
    fn catch_up(&mut self, engine: &Engine, seat: &Seat) -> Result<usize, Forfeit> {
        let now = engine.history_len();
        match self.told.replace(now) {
            Some(told) => Ok(told),
            None => self.line.tell(&to_string(&Message::game(engine, seat.me()))).map(|()| now),
        }
    }
}

fn value_of(reply: &str) -> Result<Value, InputError> {
    json::parse(reply.as_bytes()).map(|document| document.value)
}

fn asks_for_checklist(reply: &str) -> bool {
    value_of(reply).is_ok_and(|value| value == CHECKLIST)
}

impl<L: Line> Player for Program<L> {
    fn act(&mut self, engine: &Engine, seat: &Seat) -> Result<Option<Action>, Forfeit> {
        if engine.choices().is_empty() {
            return Ok(None);
        }
        let told = self.catch_up(engine, seat)?;
        let mut reply = self.line.ask(&to_string(&Message::request(engine, seat.me(), told)))?;
        if asks_for_checklist(&reply) {
            let position = seat.view().replay().ok();
            reply = self.line.ask(&to_string(&position.as_ref().map(PositionJson::of)))?;
        }
        if asks_for_checklist(&reply) {
            return Err(Forfeit::ChecklistTwice);
        }
        let named = value_of(&reply).and_then(|value| typed::<PlayAction>(&value)).ok();
        let action =
            named.map(|named| named.resolve(engine)).transpose().map_err(Forfeit::Illegal)?;
        action.flatten().ok_or(Forfeit::NotAMove(reply)).map(Some)
    }

    fn watch(&mut self, engine: &Engine, seat: &Seat) -> Result<(), Forfeit> {
        if engine.status().ending().is_some() && self.told.is_some() {
            let told = self.catch_up(engine, seat)?;
            self.line.tell(&to_string(&Message::over(engine, seat.me(), told)))?;
            self.line.release();
            self.told = None;
        }
        Ok(())
    }
}

//! A program in a seat that reads and writes a JSON value a line.

use serde_json::Value;

use super::Channel;
use crate::bots::Seat;
use crate::error::InputError;
use crate::host::{Action, Forfeit, Host, PlayAction};
use crate::input::{json, typed};
use crate::play::SeatPlayer;
use crate::view::protocol::Message;
use crate::view::{PositionJson, to_string};

/// The reply that asks for marks and odds before the move.
const CHECKLIST: &str = "checklist";

pub struct Program<L> {
    channel: L,
    /// How much of the game's history it has been told. `None` before the first message.
    told: Option<usize>,
}

impl<L: Channel> Program<L> {
    pub fn new(channel: L) -> Self {
        Self { channel, told: None }
    }

    /// Where the events start that it has yet to hear of. From here on it has.
    fn catch_up(&mut self, host: &Host, seat: &Seat) -> Result<usize, Forfeit> {
        let now = host.recorded_count();
        match self.told.replace(now) {
            Some(told) => Ok(told),
            None => self.channel.tell(&to_string(&Message::game(host, seat.me()))).map(|()| now),
        }
    }
}

fn value_of(reply: &str) -> Result<Value, InputError> {
    json::parse(reply.as_bytes()).map(|document| document.value)
}

fn asks_for_checklist(reply: &str) -> bool {
    value_of(reply).is_ok_and(|value| value == CHECKLIST)
}

impl<L: Channel> SeatPlayer for Program<L> {
    fn act(&mut self, host: &Host, seat: &Seat) -> Result<Option<Action>, Forfeit> {
        if host.choices().is_empty() {
            return Ok(None);
        }
        let told = self.catch_up(host, seat)?;
        let mut reply = self.channel.ask(&to_string(&Message::request(host, seat.me(), told)))?;
        if asks_for_checklist(&reply) {
            let position = seat.view().replay().ok();
            reply = self.channel.ask(&to_string(&position.as_ref().map(PositionJson::of)))?;
        }
        if asks_for_checklist(&reply) {
            return Err(Forfeit::ChecklistTwice);
        }
        let named = value_of(&reply).and_then(|value| typed::<PlayAction>(&value)).ok();
        let action =
            named.map(|named| named.resolve(host)).transpose().map_err(Forfeit::Illegal)?;
        action.flatten().ok_or(Forfeit::NotAMove(reply)).map(Some)
    }

    fn watch(&mut self, host: &Host, seat: &Seat) -> Result<(), Forfeit> {
        if host.status().ending().is_some() && self.told.is_some() {
            let told = self.catch_up(host, seat)?;
            self.channel.tell(&to_string(&Message::over(host, seat.me(), told)))?;
            self.channel.release();
            self.told = None;
        }
        Ok(())
    }
}

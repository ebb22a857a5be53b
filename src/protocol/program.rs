//! A program in a seat that reads and writes a JSON value a line.

use serde_json::Value;

use super::Channel;
use crate::bots::Seat;
use crate::error::InputError;
use crate::host::{Action, Forfeit, Host, PlayAction};
use crate::input::{json, typed};
use crate::play::{Hint, SeatPlayer};
use crate::view::protocol::{HintJson, Message};
use crate::view::{PositionJson, to_string};

/// The replies that ask for something before the move: marks and odds, or the advice.
const REQUESTS: [&str; 2] = ["checklist", "advice"];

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

fn request_in(reply: &str) -> Option<&'static str> {
    let value = value_of(reply).ok()?;
    REQUESTS.into_iter().find(|&request| value == request)
}

/// It is null if a slip has left no deal that fits.
fn answer(request: &str, host: &Host, seat: &Seat) -> String {
    if request == REQUESTS[0] {
        return to_string(&seat.view().replay().ok().as_ref().map(PositionJson::of));
    }
    let hint = Hint::of(host, &host.view(seat.me())).ok();
    to_string(&hint.map(|hint| HintJson::of(host, &hint)))
}

impl<L: Channel> SeatPlayer for Program<L> {
    fn act(&mut self, host: &Host, seat: &Seat) -> Result<Option<Action>, Forfeit> {
        if host.choices().is_empty() {
            return Ok(None);
        }
        let told = self.catch_up(host, seat)?;
        let mut reply = self.channel.ask(&to_string(&Message::request(host, seat.me(), told)))?;
        let mut answered = Vec::new();
        while let Some(request) = request_in(&reply) {
            if answered.contains(&request) {
                return Err(Forfeit::AskedTwice(request));
            }
            answered.push(request);
            reply = self.channel.ask(&answer(request, host, seat))?;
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

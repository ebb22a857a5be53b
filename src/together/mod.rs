//! A table that several people share, on their own phones or on one that goes round.
//!
//! It knows who sits where and what each may do, and leaves the game itself to a `Host`. It draws
//! no randomness, and does not know how anybody proves who they are.

mod file;
mod naming;
mod playing;
mod seating;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use playing::News;
pub use seating::{Newcomer, TablePlan};
use serde::{Deserialize, Serialize};

use crate::error::{InputError, OrFail, TogetherFault, fail};
use crate::game::{Card, Holder};
use crate::host::{Host, PlayAction, Rulebook};

#[derive(Clone)]
pub struct SharedTable {
    rulebook: Arc<Rulebook>,
    seats: Vec<SharedSeat>,
    most_help: HelpLevel,
    /// Counts the deals and the moves. Every card is shown by a move, so the count tells nothing.
    revision: u64,
    /// The number of the game, from 1. It is 0 until the first deal.
    game: u64,
    host: Option<Host>,
    /// The latest moves, for a phone to play out. They are not stored.
    news: Vec<News>,
}

/// With neither, it is open. With both, the bot stands in for the person.
#[derive(Clone, Default)]
pub struct SharedSeat {
    pub person: Option<Person>,
    pub bot: Option<String>,
}

#[derive(Clone)]
pub struct Person {
    pub name: String,
    /// `None` if the deck has no suspects.
    pub suspect: Option<Card>,
    pub help: HelpLevel,
    pub wants_rematch: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum HelpLevel {
    Pencil,
    Grid,
    #[default]
    Hints,
}

/// Who looks or acts. Seats count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visitor {
    Seat(usize),
    /// Sees no more than an onlooker, but arranges the seats.
    Opener,
    Onlooker,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum TableCommand {
    Move(TableMove),
    Help(HelpLevel),
    /// Another game after the one with this number, once everybody has asked for it.
    Rematch(u64),
    MostHelp(HelpLevel),
    /// Without a bot, the seat is open again, or goes back to its person once the cards are dealt.
    GiveSeat {
        seat: usize,
        bot: Option<String>,
    },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct TableMove {
    pub revision: u64,
    #[serde(rename = "move")]
    pub action: PlayAction,
}

impl SharedSeat {
    fn is_open(&self) -> bool {
        self.person.is_none() && self.bot.is_none()
    }

    /// The person, unless a bot stands in.
    pub fn playing_person(&self) -> Option<&Person> {
        self.person.as_ref().filter(|_| self.bot.is_none())
    }
}

impl Visitor {
    pub fn seat(self) -> Option<usize> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }

    /// Whose share of the game they are shown.
    pub fn viewer(self, host: &Host) -> Holder {
        self.seat().map_or(host.onlooker(), Holder::from_index)
    }
}

impl SharedTable {
    pub fn rulebook(&self) -> &Rulebook {
        &self.rulebook
    }

    pub fn seats(&self) -> &[SharedSeat] {
        &self.seats
    }

    pub fn most_help(&self) -> HelpLevel {
        self.most_help
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn game(&self) -> u64 {
        self.game
    }

    pub fn host(&self) -> Result<&Host, InputError> {
        self.host.as_ref().or_fail(TogetherFault::NotDealt)
    }

    pub fn is_over(&self) -> bool {
        self.host.as_ref().is_some_and(|host| host.status().ending().is_some())
    }

    /// The table after a command. `seed` deals the cards, if the command completes the table.
    pub fn after(
        &self,
        visitor: Visitor,
        command: &TableCommand,
        seed: u64,
    ) -> Result<Self, InputError> {
        let mut table = self.clone();
        let seat = || visitor.seat().or_fail(TogetherFault::NotSeated);
        match *command {
            TableCommand::Move(ref made) => table.play(seat()?, made)?,
            TableCommand::Help(help) if help > self.most_help => {
                return fail(TogetherFault::MoreHelpThanAllowed);
            }
            TableCommand::Help(help) => table.person(seat()?)?.help = help,
            TableCommand::Rematch(game) if game < self.game => {}
            TableCommand::Rematch(_) if !self.is_over() => return fail(TogetherFault::NotOver),
            TableCommand::Rematch(_) => table.person(seat()?)?.wants_rematch = true,
            _ if visitor != Visitor::Opener => return fail(TogetherFault::OnlyTheOpener),
            TableCommand::MostHelp(most) => table.cap_help(most),
            TableCommand::GiveSeat { seat, ref bot } => table.give_seat(seat, bot.as_deref())?,
        }
        table.deal_if_ready(seed)
    }

    fn person(&mut self, seat: usize) -> Result<&mut Person, InputError> {
        let person = self.seats.get_mut(seat).and_then(|seat| seat.person.as_mut());
        person.or_fail(TogetherFault::NoSuchSeat)
    }

    fn people(&mut self) -> impl Iterator<Item = &mut Person> {
        self.seats.iter_mut().filter_map(|seat| seat.person.as_mut())
    }

    fn cap_help(&mut self, most: HelpLevel) {
        self.most_help = most;
        self.people().for_each(|person| person.help = person.help.min(most));
    }
}

//! Places, and the steps between them.

mod grid;
mod map;

pub use self::grid::{Direction, Grid, Square, Tile};
pub use self::map::{CLASSIC_MAP, Map};
use crate::error::{InputError, Noun, SetupFault, TableFault, fail};
use crate::game::{Card, CardSet, Edition};
use crate::input::names::Names;
use crate::input::printable;
use crate::table::{Lookup, Table};

/// Where a player stands. Stops, the places that can be walked to, are numbered by the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    At(usize),
    Hallway { to: usize, steps_left: usize },
}

pub struct Board {
    names: Names,
    /// For each stop, its card if it is a room.
    cards: Vec<Option<Card>>,
    steps: Lookup<Option<usize>>,
    passage: Lookup<bool>,
}

impl Board {
    pub fn new(table: &Table, edition: &Edition) -> Result<Self, InputError> {
        let names = Names::of(Noun::Place, table.input(0).all());
        if table.input(1).all() != names.all() {
            return Err(table.fault(TableFault::PlacesDiffer));
        }
        let rooms = edition.rooms();
        let card = |name: &String| {
            edition.names().exactly(name).map(Card::from_index).filter(|&card| rooms.contains(card))
        };
        let cards: Vec<Option<Card>> = names.all().iter().map(card).collect();
        if let Some(missing) = (rooms - cards.iter().flatten().copied().collect()).first() {
            let room = edition.key_of(missing).to_owned();
            return fail(SetupFault::NoBoard { edition: edition.name.clone(), room });
        }
        Ok(Self { names, cards, steps: table.number("steps")?, passage: table.flag("passage")? })
    }

    pub fn stops(&self) -> std::ops::Range<usize> {
        0..self.cards.len()
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn name(&self, stop: usize) -> String {
        printable(&self.names.all()[stop])
    }

    pub fn card(&self, stop: usize) -> Option<Card> {
        self.cards[stop]
    }

    pub fn stop_of(&self, room: Card) -> usize {
        self.cards.iter().position(|&card| card == Some(room)).expect("every room is on the board")
    }

    /// `None` if one cannot set out from the one for the other.
    pub fn steps(&self, from: usize, to: usize) -> Option<usize> {
        *self.steps.get(&[from, to])
    }

    /// The stops that one can set out for, each with its steps.
    pub fn exits(&self, from: usize) -> impl Iterator<Item = (usize, usize)> {
        self.stops().filter_map(move |to| Some((to, self.steps(from, to)?)))
    }

    pub fn passage(&self, from: usize) -> Option<usize> {
        self.stops().find(|&to| *self.passage.get(&[from, to]))
    }

    /// The rooms that a roll reaches, or a secret passage.
    pub fn within_reach(&self, from: Card, roll: usize) -> CardSet {
        let from = self.stop_of(from);
        let walked = self.exits(from).filter(|&(_, steps)| steps <= roll).map(|(to, _)| to);
        walked.chain(self.passage(from)).filter_map(|stop| self.card(stop)).collect()
    }
}

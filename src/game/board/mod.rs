//! Places, and the ways between them: on a table of steps, or square by square.

mod grid;
mod map;
mod moves;
mod planner;
#[cfg(test)]
pub mod tests;
mod walking;
mod ways;

use std::sync::Arc;

pub use self::grid::{Direction, Grid, Square, Tile};
pub use self::map::{CLASSIC_MAP, Map};
pub use self::moves::{MoveOptions, PawnMove};
pub use self::walking::{Leg, Walk};
pub use self::ways::Ways;
use crate::error::{InputError, Noun, SetupFault, TableFault, fail};
use crate::game::{Card, CardSet, Deck, Spot};
use crate::input::names::Names;
use crate::input::printable;
use crate::table::Table;

/// The one built-in stop that is not a card, and so has no name in any deck.
pub const CELLAR: &str = "Cellar";

/// Where a pawn stands. Stops, the places that can be walked to, are numbered by the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    At(usize),
    /// Under way on a table of steps.
    Hallway {
        to: usize,
        steps_left: usize,
    },
    /// In the corridor of a map.
    Square(Square),
}

/// A board that has every room of a deck.
pub struct Board {
    names: Names,
    /// For each stop, its card if it is a room.
    cards: Vec<Option<Card>>,
    /// From each stop, with nobody in the way.
    legs: Vec<Vec<Leg>>,
    passages: Vec<Option<usize>>,
    /// `None` for a table of steps.
    map: Option<Arc<Map>>,
    starts: Vec<(Card, Square)>,
}

impl From<Square> for Spot {
    fn from(Square { row, column }: Square) -> Self {
        Self::Square(row, column)
    }
}

impl Place {
    pub fn stop(self) -> Option<usize> {
        if let Self::At(stop) = self { Some(stop) } else { None }
    }

    pub fn square(self) -> Option<Square> {
        if let Self::Square(square) = self { Some(square) } else { None }
    }
}

impl Board {
    pub fn of_steps(table: &Table, deck: &Deck) -> Result<Self, InputError> {
        if table.input(1).all() != table.input(0).all() {
            return Err(table.fault(TableFault::PlacesDiffer));
        }
        let mut board = Self::with_stops(table.input(0).all(), deck)?;
        let steps = table.number("steps")?;
        let passage = table.flag("passage")?;
        for from in board.stops() {
            let leg =
                |to: usize| Some(Leg { to, steps: (*steps.get(&[from, to]))?, is_open: true });
            board.legs[from] = board.stops().filter_map(leg).collect();
            board.passages[from] = board.stops().find(|&to| *passage.get(&[from, to]));
        }
        Ok(board)
    }

    pub fn of_map(map: &Arc<Map>, deck: &Deck) -> Result<Self, InputError> {
        let mut board = Self::with_stops(map.rooms.all(), deck)?;
        board.legs = board.stops().map(|from| map.grid.legs(Place::At(from), &[])).collect();
        for &[one, other] in &map.passages {
            board.passages[one] = Some(other);
            board.passages[other] = Some(one);
        }
        board.starts = starts(map, deck);
        board.map = Some(map.clone());
        Ok(board)
    }

    /// A room of the deck that none of these names means.
    pub fn missing_room(listed: &[String], deck: &Deck) -> Option<Card> {
        let meant = listed.iter().filter_map(|name| deck.counterpart(name)).collect();
        (deck.rooms() - meant).first()
    }

    /// With no way between them yet. Rooms go by the deck's names.
    fn with_stops(listed: &[String], deck: &Deck) -> Result<Self, InputError> {
        let mut rooms_left = deck.rooms();
        let mut names = Vec::new();
        let mut cards = Vec::new();
        for name in listed {
            let card = deck.counterpart(name).filter(|&card| rooms_left.contains(card));
            rooms_left -= card.into_iter().collect();
            names.push(card.map_or(name.as_str(), |card| deck.key_of(card)));
            cards.push(card);
        }
        if let Some(missing) = rooms_left.first() {
            let room = deck.key_of(missing).to_owned();
            return fail(SetupFault::NoBoard { deck: deck.name.clone(), room });
        }
        Ok(Self {
            names: Names::of(Noun::Place, names),
            legs: vec![Vec::new(); cards.len()],
            passages: vec![None; cards.len()],
            cards,
            map: None,
            starts: Vec::new(),
        })
    }

    pub fn stops(&self) -> std::ops::Range<usize> {
        0..self.cards.len()
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    /// The stop's name as files have it.
    pub fn key_of(&self, stop: usize) -> String {
        self.names.all()[stop].clone()
    }

    pub fn name(&self, stop: usize) -> String {
        match self.names.all()[stop].as_str() {
            CELLAR if self.card(stop).is_none() => msg!("board-cellar"),
            name => printable(name),
        }
    }

    pub fn card(&self, stop: usize) -> Option<Card> {
        self.cards[stop]
    }

    pub fn stop_of(&self, room: Card) -> usize {
        self.cards.iter().position(|&card| card == Some(room)).expect("every room is on the board")
    }

    /// A stop that has no card, as the Cellar or the Pool.
    pub fn centre(&self) -> Option<usize> {
        self.cards.iter().position(Option::is_none)
    }

    pub fn passage(&self, from: usize) -> Option<usize> {
        self.passages[from]
    }

    pub fn map(&self) -> Option<&Arc<Map>> {
        self.map.as_ref()
    }

    pub fn grid(&self) -> Option<&Grid> {
        self.map.as_ref().map(|map| &map.grid)
    }

    /// The stop whose door a pawn in this place blocks.
    pub fn room_blocked_from(&self, place: Place) -> Option<usize> {
        let (grid, square) = self.grid().zip(place.square())?;
        self.stops().find(|&stop| grid.thresholds(stop).contains(&square))
    }

    pub fn start_of(&self, suspect: Card) -> Option<Square> {
        self.starts.iter().find(|start| start.0 == suspect).map(|start| start.1)
    }

    /// `None` for a square that no pawn can stand on.
    pub fn place_of(&self, spot: Spot) -> Option<Place> {
        let square = match spot {
            Spot::Room(room) => return Some(Place::At(self.stop_of(room))),
            Spot::Square(row, column) => Square { row, column },
        };
        match self.grid()?.tile(square) {
            Tile::Corridor => Some(Place::Square(square)),
            tile => tile.room().map(Place::At),
        }
    }

    /// As a log has it, if it can. A stop without a card goes by one of its squares.
    pub fn spot_of(&self, place: Place) -> Option<Spot> {
        match (place, place.stop().and_then(|stop| self.card(stop))) {
            (_, Some(room)) => Some(Spot::Room(room)),
            (Place::At(stop), None) => self.grid()?.floor(stop).next().map(Spot::from),
            _ => place.square().map(Spot::from),
        }
    }

    /// The rooms among some stops.
    pub fn rooms(&self, stops: impl IntoIterator<Item = usize>) -> CardSet {
        stops.into_iter().filter_map(|stop| self.card(stop)).collect()
    }
}

/// A start square whose suspect the deck lacks goes to the next suspect who has none.
fn starts(map: &Map, deck: &Deck) -> Vec<(Card, Square)> {
    let mut unplaced = deck.suspects();
    let mut starts = Vec::new();
    let mut spare = Vec::new();
    for (name, square) in &map.starts {
        match deck.suspect_called(name).filter(|&suspect| unplaced.contains(suspect)) {
            Some(suspect) => {
                unplaced = unplaced.without(suspect);
                starts.push((suspect, *square));
            }
            None => spare.push(*square),
        }
    }
    starts.extend(unplaced.iter().zip(spare));
    starts
}

//! What is kept of one game.

use crate::game::{Ending, Event, Holder};
use crate::host::Forfeit;
use crate::play::Game;

#[derive(Clone, Debug)]
pub struct GameResult {
    pub game: u64,
    pub ending: Ending,
    pub turns: u64,
    /// In seat order, without the seats that only answer.
    pub parts: Vec<SeatResult>,
}

/// One entrant's part in a game.
#[derive(Clone, Debug)]
pub struct SeatResult {
    pub entrant: usize,
    pub wrong_accusations: u64,
    pub forfeit: Option<Forfeit>,
}

impl GameResult {
    /// `order` has the entrant in each seat.
    pub(super) fn of(game: u64, ending: Ending, order: Vec<usize>, played: &Game) -> Self {
        let part = |(entrant, seat): (usize, Holder)| {
            let is_miss = |event: &&Event| match **event {
                Event::Accuse { by, correct, .. } => by == seat && !correct,
                _ => false,
            };
            SeatResult {
                entrant,
                wrong_accusations: played.seat_of(seat).events().filter(is_miss).count() as u64,
                forfeit: played.forfeit(seat).cloned(),
            }
        };
        let seats = played.host().setup().players().iter();
        let parts = order.into_iter().zip(seats).map(part).collect();
        Self { game, ending, turns: played.host().turns(), parts }
    }

    pub fn winning_seat(&self) -> Option<usize> {
        self.ending.winner().map(Holder::index)
    }
}

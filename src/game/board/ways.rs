//! All that a pawn can do in one turn.

use super::{Board, Leg, Place, Square};
use crate::game::Dice;

#[derive(Clone, Debug)]
pub struct Ways {
    pub from: Place,
    /// The squares of the other pawns.
    pub blocked: Vec<Square>,
    pub legs: Vec<Leg>,
    pub passage: Option<usize>,
    /// The room that it is in, if it may suggest there without a move.
    pub stay: Option<usize>,
}

impl Ways {
    pub fn of(board: &Board, from: Place, mut blocked: Vec<Square>, may_stay: bool) -> Self {
        blocked.retain(|&square| Place::Square(square) != from);
        Self {
            from,
            legs: board.legs(from, &blocked),
            blocked,
            passage: from.stop().and_then(|stop| board.passage(stop)),
            stay: from.stop().filter(|&stop| may_stay && board.card(stop).is_some()),
        }
    }

    /// The stops that take no throw.
    pub fn sure(&self) -> impl Iterator<Item = usize> + use<> {
        self.stay.into_iter().chain(self.passage)
    }

    /// The stops that a throw gets into.
    pub fn within(&self, thrown: usize) -> impl Iterator<Item = usize> {
        self.legs.iter().filter(move |leg| leg.is_within(thrown)).map(|leg| leg.to)
    }

    pub fn chance_by_throw(&self, stop: usize, dice: &Dice) -> f64 {
        let leg = self.legs.iter().find(|leg| leg.to == stop);
        leg.map_or(0.0, |leg| dice.chance(|thrown| leg.is_within(thrown)))
    }
}

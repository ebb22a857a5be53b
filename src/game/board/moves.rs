//! A turn on a board, and what to do with the pawn in it.

use super::{Board, Place, Walk, Ways};
use crate::game::Dice;

/// Before or after the throw.
pub struct MoveOptions<'a> {
    pub board: &'a Board,
    pub dice: Dice,
    pub ways: Ways,
    pub thrown: Option<usize>,
    pub may_roll: bool,
    /// Whether the rules let a player stay in a room turn after turn.
    pub may_linger: bool,
    /// For each stop, how many unknown face-down cards are likely to be seen there.
    pub looks: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PawnMove {
    Stay(usize),
    Passage(usize),
    Roll,
    Walk(Walk),
    /// Other pawns leave no way out.
    Wait,
}

impl PawnMove {
    /// Where the move ends, if that is settled.
    pub fn end(&self) -> Option<Place> {
        match self {
            Self::Stay(stop) | Self::Passage(stop) => Some(Place::At(*stop)),
            Self::Walk(walk) => Some(walk.end),
            Self::Roll | Self::Wait => None,
        }
    }

    pub fn stop(&self) -> Option<usize> {
        self.end()?.stop()
    }

    /// The stop that it gets to, or heads for.
    pub fn goal(&self) -> Option<usize> {
        if let Self::Walk(walk) = self { Some(walk.toward) } else { self.stop() }
    }
}

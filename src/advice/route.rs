//! The turn that the player has on a board, as a log tells it.

use super::reach::{NoRoute, PlacedPawn};
use super::{Advisor, looks_left};
use crate::game::{AccuseFrom, Board, Dice, Look, Looks, MoveOptions, PawnMove, PawnState};

#[derive(Clone, Debug)]
pub enum Route {
    Unknown(NoRoute),
    Planned(Box<Itinerary>),
}

#[derive(Clone, Debug)]
pub struct Itinerary {
    pub placed: PlacedPawn,
    pub step: PawnMove,
    /// Before the roll: the stops that it can get to, each with its chance, best first.
    pub chances: Vec<(usize, f64)>,
    /// After the roll: the passage, if it would have been the better way.
    pub better_passage: Option<usize>,
    /// A face-down card that is still unknown may lie where it ends.
    pub may_look: bool,
}

impl Route {
    pub fn itinerary(&self) -> Option<&Itinerary> {
        if let Self::Planned(itinerary) = self { Some(itinerary) } else { None }
    }
}

impl PlacedPawn {
    /// Whether the player may accuse without a move. They may if the place for it is not on the board.
    pub(super) fn may_accuse(&self) -> bool {
        let board = self.board();
        let is_place = |stop: usize| self.rules.is_place_to_accuse(board, stop);
        (!self.rules.solo && self.rules.accuse_from() == AccuseFrom::Anywhere)
            || self.ways.from.stop().is_some_and(is_place)
            || !board.stops().any(is_place)
    }
}

impl Advisor {
    pub fn options_of<'a>(&self, placed: &'a PlacedPawn) -> MoveOptions<'a> {
        let ways = placed.ways.clone();
        MoveOptions {
            board: placed.board(),
            dice: Dice::new(placed.rules.dice()),
            may_roll: !ways.legs.is_empty() || ways.sure().next().is_none(),
            ways,
            thrown: placed.thrown,
            may_linger: placed.rules.may_stay(false),
            looks: self.looks(placed.board(), placed.standing),
        }
    }

    /// A log does not say which rooms the cards lie in, so any that is new to the player may do.
    fn looks(&self, board: &Board, standing: PawnState) -> Vec<f64> {
        let setup = &self.log.setup;
        let unknown = setup
            .undealt()
            .map_or(0, |pile| setup.hand_size(pile).0 - self.checklist.held(pile).len())
            as f64;
        let new_rooms = setup.deck().rooms() - standing.visited;
        let looks = |stop: usize| match (looks_left(setup, &self.checklist), board.card(stop)) {
            (Looks::By(Look::InCentre), None) => unknown,
            (Looks::By(Look::InRooms), Some(room)) if new_rooms.contains(room) => {
                unknown / new_rooms.len() as f64
            }
            _ => 0.0,
        };
        board.stops().map(looks).collect()
    }
}

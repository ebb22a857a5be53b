//! How soon a pawn can get to each room.

use crate::game::{Board, Card, CardSet, Dice, Leg, Place};

/// What a room counts for if it takes one turn more to get there.
const PER_TURN: f64 = 0.5;
/// On a board whose ways are not known, every room is taken to be this near.
const USUAL: f32 = 0.55;
const USUAL_CHANCE_OF_A_ROOM: f32 = 0.9;

/// From where a turn ends.
#[derive(Clone, Debug)]
pub struct Nearness {
    /// It is 1 for a room that the next turn is sure to reach.
    pub rooms: Vec<(Card, f32)>,
    /// The chance that the next turn can reach any room.
    pub any_room: f32,
}

/// Works out nearness on one board.
pub struct Distances {
    dice: Dice,
    may_linger: bool,
    /// The nearness of a room that is so many steps away.
    by_steps: Vec<f64>,
}

impl Nearness {
    pub fn unknown(rooms: CardSet) -> Self {
        Self {
            rooms: rooms.iter().map(|room| (room, USUAL)).collect(),
            any_room: USUAL_CHANCE_OF_A_ROOM,
        }
    }
}

impl Distances {
    pub fn new(dice: Dice, may_linger: bool) -> Self {
        /// Further rooms all count for next to nothing.
        const THROWS: usize = 5;
        let mut by_steps = vec![1.0];
        for steps in 1..=THROWS * dice.highest() {
            let after = |thrown: usize| match steps.saturating_sub(thrown) {
                0 => 1.0,
                left => PER_TURN * by_steps.get(left).unwrap_or(&0.0),
            };
            by_steps.push(dice.mean(after));
        }
        Self { dice, may_linger, by_steps }
    }

    pub fn from(&self, board: &Board, place: Place) -> Nearness {
        let here = place.stop();
        let stay = here.filter(|_| self.may_linger);
        let sure: Vec<usize> =
            here.and_then(|stop| board.passage(stop)).into_iter().chain(stay).collect();
        self.along(board, &board.legs(place, &[]), &sure)
    }

    /// For a pawn with these ways, and these stops that take no throw.
    pub fn along(&self, board: &Board, legs: &[Leg], sure: &[usize]) -> Nearness {
        let direct = |leg: &Leg| match leg.is_open {
            true => self.by_steps.get(leg.steps).copied().unwrap_or(0.0),
            false => PER_TURN,
        };
        let mut near = vec![0.0; board.stops().len()];
        legs.iter().for_each(|leg| near[leg.to] = direct(leg));
        sure.iter().for_each(|&stop| near[stop] = 1.0);
        for (from, first) in near.clone().into_iter().enumerate() {
            let onward = board.exits(from).iter().map(|leg| (leg.to, direct(leg)));
            for (to, then) in onward.chain(board.passage(from).map(|to| (to, 1.0))) {
                near[to] = near[to].max(first * PER_TURN * then);
            }
        }
        let is_room = |leg: &&Leg| board.card(leg.to).is_some();
        let reaches = |thrown| legs.iter().filter(is_room).any(|leg| leg.is_within(thrown));
        Nearness {
            rooms: board
                .stops()
                .filter_map(|it| Some((board.card(it)?, near[it] as f32)))
                .collect(),
            any_room: if sure.is_empty() { self.dice.chance(reaches) as f32 } else { 1.0 },
        }
    }
}

//! The shortest way to the best room, which every baseline walks by.

use super::{Board, Leg, MoveOptions, PawnMove};
use crate::game::Dice;

/// What something is worth if it comes one turn later.
const PATIENCE: f64 = 0.8;
/// How many further rooms count toward a room's worth.
const ROOMS_AHEAD: usize = 4;

/// A room rated below this share of the best one is left without a suggestion, where allowed.
const WORTH_STAYING: f64 = 0.3;
/// The same where one may stay turn after turn, which must not keep a player from other rooms.
const WORTH_LINGERING: f64 = 0.6;

impl MoveOptions<'_> {
    /// `ratings` has one for each stop.
    pub fn shortest_way(&self, ratings: &[f64]) -> PawnMove {
        let Self { board, dice, ways, .. } = self;
        let best_rating = ratings.iter().copied().fold(0.0, f64::max);
        let share = if self.may_linger { WORTH_LINGERING } else { WORTH_STAYING };
        if let Some(stop) = ways.stay.filter(|&stop| ratings[stop] >= share * best_rating) {
            return PawnMove::Stay(stop);
        }
        let planner = Planner::new(board, dice.clone(), ratings, &ways.legs);
        let beats_rolling = |&to: &usize| {
            !self.may_roll || planner.worth[to] >= planner.worth_of_rolling(&ways.legs)
        };
        match self.thrown {
            Some(thrown) => planner.best(&ways.legs, thrown).map_or(PawnMove::Wait, |(leg, _)| {
                PawnMove::Walk(board.walk(ways.from, leg, thrown, &ways.blocked))
            }),
            None => ways.passage.filter(beats_rolling).map_or(PawnMove::Roll, PawnMove::Passage),
        }
    }
}

struct Planner {
    dice: Dice,
    /// By steps to go, how much of a stop's worth is left on arriving in a later turn.
    later: Vec<f64>,
    /// The worth of arriving at each stop now, counting the stops that may follow.
    worth: Vec<f64>,
}

impl Planner {
    /// `legs` are those of the player's own place.
    fn new(board: &Board, dice: Dice, ratings: &[f64], legs: &[Leg]) -> Self {
        let all_legs = board.stops().flat_map(|from| board.exits(from)).chain(legs);
        let farthest = all_legs.map(|leg| leg.steps).fold(1, usize::max);
        let mut later = vec![1.0];
        for steps in 1..=farthest {
            later.push(PATIENCE * dice.mean(|total| later[steps.saturating_sub(total)]));
        }
        let mut worth = ratings.to_vec();
        for _ in 0..ROOMS_AHEAD {
            let onward = |from: usize| {
                let passage = board.passage(from).map(|to| Leg { to, steps: 1, is_open: true });
                let share = |leg: Leg| PATIENCE * dice.mean(|total| later[leg.steps_left(total)]);
                let ways = board.exits(from).iter().copied().chain(passage);
                ways.map(|leg| share(leg) * worth[leg.to]).fold(0.0, f64::max)
            };
            worth = board.stops().map(|stop| ratings[stop] + onward(stop)).collect();
        }
        Self { dice, later, worth }
    }

    /// The way to take, and what that is worth.
    fn best(&self, legs: &[Leg], thrown: usize) -> Option<(Leg, f64)> {
        let worth = |leg: &Leg| (*leg, self.later[leg.steps_left(thrown)] * self.worth[leg.to]);
        legs.iter().map(worth).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn worth_of_rolling(&self, legs: &[Leg]) -> f64 {
        self.dice.mean(|total| self.best(legs, total).map_or(0.0, |(_, worth)| worth))
    }
}

//! What each stop of the board is good for.

use super::Advisor;
use super::fitted::{EDGE_KEPT, GREED, LOOK_GAIN, PATIENCE, TURNS_IN_ROOMS};
use super::routing::{Gains, MoveOptions, PawnMove, Router};
use crate::game::Board;

/// How many of the rivals' latest suggestions tell how often they call the player.
const CALLS_REMEMBERED: usize = 12;
/// Before any, the player's suspect is taken to be named as often as another, with this weight.
const CALLS_ASSUMED: f64 = 6.0;

impl Gains {
    /// For a player who only needs to get to one of some stops.
    pub(super) fn at(board: &Board, is_goal: impl Fn(usize) -> bool) -> Self {
        let first: Vec<f64> = board.stops().map(|stop| f64::from(is_goal(stop))).collect();
        Self { again: first.clone(), first, patience: PATIENCE, may_linger: true }
    }
}

impl Advisor {
    pub fn step(&self, junction: &MoveOptions) -> PawnMove {
        Router::new(junction, &self.gains(junction)).step()
    }

    pub(super) fn gains(&self, junction: &MoveOptions) -> Gains {
        let board = junction.board;
        let suggesting = |stop: usize| {
            board.card(stop).map_or(0.0, |room| self.best_score(room.alone()).powf(GREED))
        };
        let suggesting: Vec<f64> = board.stops().map(suggesting).collect();
        let mean = suggesting.iter().sum::<f64>() / suggesting.len() as f64;

        Gains {
            first: suggesting
                .iter()
                .zip(&junction.looks)
                .map(|(gain, looks)| gain + LOOK_GAIN * looks)
                .collect(),
            again: suggesting
                .iter()
                .map(|&gain| gain.min(mean + EDGE_KEPT * (gain - mean)))
                .collect(),
            patience: PATIENCE * (1.0 - self.chance_of_a_call()),
            may_linger: self.log.setup.rules().may_stay(false),
        }
    }

    /// That some rival moves the player's pawn before the next turn, which ends any plan.
    fn chance_of_a_call(&self) -> f64 {
        let setup = &self.log.setup;
        let suspects = setup.deck().suspects().len();
        if !setup.rules().pulls_suspect() || suspects == 0 {
            return 0.0;
        }
        let pawn = setup.pawn_of(self.me);
        let of_rivals = self
            .log
            .events()
            .rev()
            .filter_map(|event| event.asked().filter(|_| event.actor().is_some()));
        let latest = of_rivals.filter(|made| made.by != self.me).take(CALLS_REMEMBERED);
        let calls: Vec<f64> =
            latest.filter_map(|made| Some(f64::from(made.cards.contains(pawn?)))).collect();
        let rate = (calls.iter().sum::<f64>() + CALLS_ASSUMED / suspects as f64)
            / (calls.len() as f64 + CALLS_ASSUMED);
        1.0 - (1.0 - TURNS_IN_ROOMS * rate).powi(self.posterior.rivals.len() as i32)
    }
}

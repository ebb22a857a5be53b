//! The choices of a turn on a board, each with its chance of winning.

use super::nearness::Nearness;
use super::recommendation::TurnPlan;
use super::situation::Heard;
use super::{Advisor, Proposal, askable};
use crate::game::{AccuseFrom, Leg, MoveOptions, PawnMove, Place};
use crate::ranking::sort_by_merit;

/// Staying for a suggestion that tells less than so many bits could go on for ever.
const WORTH_STAYING: f64 = 0.02;

impl Advisor {
    pub(super) fn moves(&self, options: &MoveOptions) -> Vec<TurnPlan> {
        let MoveOptions { board, ways, .. } = options;
        if !self.races(options) {
            return vec![self.to_learn_most(options)];
        }
        let Some(thrown) = options.thrown else {
            let is_telling = |plan: &TurnPlan| {
                plan.suggestion().is_some_and(|it| it.tells >= WORTH_STAYING) || !options.may_roll
            };
            let stay = ways.stay.map(|stop| self.at(options, stop).by(PawnMove::Stay(stop)));
            let passage = ways.passage.map(|to| self.at(options, to).by(PawnMove::Passage(to)));
            let roll = options.may_roll.then(|| {
                let wins = options.dice.mean(|thrown| self.after_throwing(options, thrown));
                TurnPlan::nothing(Some(wins)).by(PawnMove::Roll)
            });
            return stay.filter(is_telling).into_iter().chain(passage).chain(roll).collect();
        };
        let mut legs = ways.legs.clone();
        // Of two ways to one square, the one with the nearer goal is told.
        sort_by_merit(&mut legs, |leg| -(leg.steps as f64));
        let mut plans: Vec<TurnPlan> = Vec::new();
        for walk in legs.into_iter().map(|leg| board.walk(ways.from, leg, thrown, &ways.blocked)) {
            if plans.iter().all(|plan| plan.way.as_ref().and_then(PawnMove::end) != Some(walk.end))
            {
                plans.push(self.ending_on(options, walk.end).by(PawnMove::Walk(walk)));
            }
        }
        if plans.is_empty() {
            plans.push(self.unsuggested(self.nearness(Some(ways.from))).by(PawnMove::Wait));
        }
        plans
    }

    /// Whether the chance of winning can guide the pawn. It cannot without rivals or anything to ask
    /// them, nor where the way is chosen before the throw. And the networks have not learned to
    /// fetch face-down cards.
    fn races(&self, options: &MoveOptions) -> bool {
        self.has_rivals()
            && !askable(&self.log.setup, self.me, &self.checklist).is_empty()
            && options.thrown != Some(0)
            && options.looks.iter().all(|&looks| looks == 0.0)
    }

    /// The best suggestion in each room that the turn can end in, with the way there in its chance.
    pub(super) fn suggestions_ahead(&self, options: &MoveOptions) -> Vec<Proposal> {
        let MoveOptions { board, ways, dice, .. } = options;
        let highest = options.thrown.unwrap_or(dice.highest());
        let mut stops: Vec<usize> = ways.sure().chain(ways.within(highest)).collect();
        stops.sort_unstable();
        stops.dedup();
        let is_open = options.thrown.is_none() && self.races(options);
        let otherwise: Vec<f64> =
            (0..=highest).filter(|_| is_open).map(|it| self.after_throwing(options, it)).collect();
        let in_room = |stop: usize| {
            let rooms = board.card(stop).into_iter().collect();
            let otherwise = &otherwise;
            self.suggestions(rooms).into_iter().map(move |proposal| {
                let wins = |there: f64| match is_open && ways.sure().all(|sure| sure != stop) {
                    true => dice.mean(|thrown| match ways.within(thrown).any(|to| to == stop) {
                        true => there,
                        false => otherwise[thrown],
                    }),
                    false => there,
                };
                Proposal { wins: proposal.wins.map(wins), ..proposal }
            })
        };
        stops.into_iter().flat_map(in_room).collect()
    }

    fn to_learn_most(&self, options: &MoveOptions) -> TurnPlan {
        let board = options.board;
        let rate = |(stop, looks): (usize, &f64)| {
            looks + board.card(stop).map_or(0.0, |room| self.room_rating(room))
        };
        let ratings: Vec<f64> = board.stops().zip(&options.looks).map(rate).collect();
        let way = options.shortest_way(&ratings);
        way.stop().map_or(TurnPlan::nothing(None), |stop| self.at(options, stop)).by(way)
    }

    /// The chance of winning by the best use of a throw. Walking each way out would take long, so
    /// a walk is taken to leave the other rooms as far as they were.
    fn after_throwing(&self, options: &MoveOptions, thrown: usize) -> f64 {
        let legs = &options.ways.legs;
        let toward = |goal: &Leg| match goal.steps_left(thrown) {
            0 => self.at(options, goal.to),
            left => {
                let onward = |leg: &Leg| {
                    let steps = if leg.to == goal.to { left } else { leg.steps.max(thrown) };
                    Leg { steps, is_open: true, ..*leg }
                };
                let legs: Vec<Leg> = legs.iter().map(onward).collect();
                self.unsuggested(Some(self.distances().along(options.board, &legs, &[])))
            }
        };
        let best = legs.iter().filter_map(|goal| toward(goal).wins).reduce(f64::max);
        best.or_else(|| self.unsuggested(self.nearness(Some(options.ways.from))).wins)
            .unwrap_or(0.0)
    }

    fn ending_on(&self, options: &MoveOptions, place: Place) -> TurnPlan {
        match place {
            Place::At(stop) => self.at(options, stop),
            _ => self.unsuggested(self.nearness(Some(place))),
        }
    }

    fn at(&self, options: &MoveOptions, stop: usize) -> TurnPlan {
        match options.board.card(stop) {
            Some(room) => TurnPlan::suggesting(self.best_in(room)),
            None => self.unsuggested(self.nearness(Some(Place::At(stop)))),
        }
    }

    /// The better of guessing and waiting, outside the rooms.
    fn unsuggested(&self, nearness: Option<Nearness>) -> TurnPlan {
        let forecast = self.as_it_stands(Heard::default(), nearness.as_ref());
        let waiting = forecast.map(|forecast| f64::from(forecast.waiting));
        let may_accuse = self.log.setup.rules().accuse_from() == AccuseFrom::Anywhere;
        let gamble = waiting.filter(|_| may_accuse).and_then(|waiting| self.gamble(waiting));
        gamble.filter(|gamble| gamble.wins > waiting).unwrap_or(TurnPlan::nothing(waiting))
    }
}

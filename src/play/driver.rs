//! From a strategy's wishes to the next action, including the way across the board.

use super::{Action, Engine, Seat, Stop, Strategy};
use crate::game::{Board, Card, Effect, Place, Verb};

/// What something is worth if it comes one turn later.
const PATIENCE: f64 = 0.8;
/// A room rated below this share of the best one is left without a suggestion, where allowed.
const WORTH_STAYING: f64 = 0.3;

/// The next action for the player in turn, who sits at `seat`. `None` if the rules leave none.
///
/// The engine is asked only what everybody at the table can see: places, and what is allowed.
pub fn next_action(engine: &Engine, seat: &Seat, strategy: &mut dyn Strategy) -> Option<Action> {
    let allows = |verb: Verb| engine.allows(verb);
    let can_suggest = engine.can_suggest();
    // With rivals, a turn's suggestion is free, so the accusation waits for the turn's end.
    let is_time = engine.rules().solo || engine.status().is_ending_turn(seat.me());
    let accusation = is_time.then(|| strategy.accuse(seat)).flatten();
    if let Some(cards) = accusation.filter(|_| allows(Verb::Accuse)) {
        return Some(Action::Accuse(cards));
    }
    let may_move = [Verb::Go, Verb::Passage, Verb::Roll].into_iter().any(allows);
    let suggest = |strategy: &mut dyn Strategy| {
        Some(Action::Suggest(strategy.suggest(seat, engine.rooms_to_name())))
    };
    let (board, here) = match (&engine.rulebook().board, engine.place(seat.me())) {
        (Some(board), Some(Place::At(here))) if may_move => (board, here),
        _ if can_suggest => return suggest(strategy),
        _ if allows(Verb::Roll) => return Some(Action::Roll),
        _ => return allows(Verb::End).then_some(Action::End),
    };

    let mut rate = |room: Option<Card>| match (accusation, room) {
        (None, Some(room)) => strategy.rate_room(seat, room),
        (Some(_), None) => 1.0,
        _ => 0.0,
    };
    let ratings: Vec<f64> = board.stops().map(|stop| rate(board.card(stop))).collect();
    if can_suggest && ratings[here] >= WORTH_STAYING * ratings.iter().copied().fold(0.0, f64::max) {
        return suggest(strategy);
    }
    let planner = Planner::new(board, engine.rules().dice, &ratings);
    if allows(Verb::Go) {
        let thrown = (engine.effect(Verb::Go) == Effect::Walk).then(|| engine.thrown());
        return planner.best_exit(here, thrown).map(|(to, _)| Action::Go(Stop(to)));
    }
    match engine.passage().filter(|_| allows(Verb::Passage)) {
        Some(to) if !allows(Verb::Roll) || planner.worth[to] >= planner.worth_of_rolling(here) => {
            Some(Action::Passage)
        }
        _ => Some(Action::Roll),
    }
}

struct Planner<'a> {
    board: &'a Board,
    /// The chance of each total of the dice.
    throws: Vec<f64>,
    /// By steps to go, how much of a stop's worth is left on arriving in a later turn.
    later: Vec<f64>,
    /// The worth of arriving at each stop now, counting the stops that may follow.
    worth: Vec<f64>,
}

impl<'a> Planner<'a> {
    fn new(board: &'a Board, dice: usize, ratings: &[f64]) -> Self {
        let add_die = |totals: Vec<f64>, _| {
            let before = |total: usize| {
                (1..=6).filter_map(|pips| totals.get(total.checked_sub(pips)?)).sum::<f64>()
            };
            (0..totals.len() + 6).map(|total| before(total) / 6.0).collect()
        };
        let throws: Vec<f64> = (0..dice).fold(vec![1.0], add_die);
        let farthest = board
            .stops()
            .flat_map(|from| board.exits(from))
            .map(|(_, steps)| steps)
            .max()
            .unwrap_or(0);
        let mut later = vec![1.0];
        for steps in 1..=farthest.max(1) {
            let after = throws
                .iter()
                .enumerate()
                .skip(1)
                .map(|(total, chance)| chance * later[steps.saturating_sub(total)]);
            later.push(PATIENCE * after.sum::<f64>());
        }
        let mut worth = ratings.to_vec();
        for _ in 0..4 {
            let onward = |from: usize| {
                let ways = board.exits(from).chain(board.passage(from).map(|to| (to, 1)));
                ways.map(|(to, steps)| later[steps.max(1)] * worth[to]).fold(0.0, f64::max)
            };
            worth = board.stops().map(|stop| ratings[stop] + onward(stop)).collect();
        }
        Self { board, throws, later, worth }
    }

    fn best_exit(&self, from: usize, thrown: Option<usize>) -> Option<(usize, f64)> {
        let worth = |(to, steps): (usize, usize)| {
            (to, self.later[steps.saturating_sub(thrown.unwrap_or(0))] * self.worth[to])
        };
        self.board.exits(from).map(worth).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn worth_of_rolling(&self, from: usize) -> f64 {
        let best = |total: usize| self.best_exit(from, Some(total)).map_or(0.0, |(_, worth)| worth);
        self.throws.iter().enumerate().map(|(total, chance)| chance * best(total)).sum()
    }
}

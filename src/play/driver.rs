//! From a strategy's wishes to the next action, including the way across the board.

use super::planner::Planner;
use super::{Action, Engine, Seat, Stop, Strategy};
use crate::game::{AccuseFrom, Board, Dice, Effect, Place, Verb};

/// A room rated below this share of the best one is left without a suggestion, where allowed.
const WORTH_STAYING: f64 = 0.3;

/// The next action for the player in turn, who sits at `seat`. `None` if the rules leave none.
///
/// The engine is asked only what everybody at the table can see: places, and what is allowed.
pub fn next_action(engine: &Engine, seat: &Seat, strategy: &mut dyn Strategy) -> Option<Action> {
    let allows = |verb: Verb| engine.allows(verb);
    let can_suggest = engine.can_suggest();
    // With rivals, a turn's suggestion is free, so the accusation waits for the turn's end.
    let is_bound_to_a_place =
        engine.rules().solo || engine.rules().accuse_from() != AccuseFrom::Anywhere;
    let is_time = is_bound_to_a_place || engine.status().is_ending_turn(seat.me());
    let accusation = is_time.then(|| strategy.accuse(seat)).flatten();
    if let Some(cards) = accusation.filter(|_| allows(Verb::Accuse)) {
        return Some(Action::Accuse(cards));
    }
    let may_move = [Verb::Go, Verb::Passage, Verb::Roll].into_iter().any(allows);
    let suggest = |strategy: &mut dyn Strategy| {
        Some(Action::Suggest(strategy.suggest(seat, engine.rooms_to_name())))
    };
    let (board, here) = match (&engine.rulebook().board, engine.place(seat.me())) {
        (Some(board), Some(here @ (Place::At(_) | Place::Square(_)))) if may_move => (board, here),
        _ if can_suggest => return suggest(strategy),
        _ if allows(Verb::Roll) => return Some(Action::Roll),
        _ => return allows(Verb::End).then_some(Action::End),
    };

    let ratings = match accusation {
        Some(_) => places_to_accuse(engine, board),
        None => places_to_learn(engine, board, seat, strategy),
    };
    let best_rating = ratings.iter().copied().fold(0.0, f64::max);
    if can_suggest && here.stop().is_some_and(|stop| ratings[stop] >= WORTH_STAYING * best_rating) {
        return suggest(strategy);
    }
    let legs = engine.legs();
    let planner = Planner::new(board, Dice::new(engine.rules().dice()), &ratings, &legs);
    if allows(Verb::Go) {
        let thrown = if engine.effect(Verb::Go) == Effect::Walk { engine.thrown() } else { 0 };
        return planner.best(&legs, thrown).map(|(to, _)| Action::Go(Stop(to)));
    }
    match engine.passage().filter(|_| allows(Verb::Passage)) {
        Some(to) if !allows(Verb::Roll) || planner.worth[to] >= planner.worth_of_rolling(&legs) => {
            Some(Action::Passage)
        }
        _ => Some(Action::Roll),
    }
}

/// A rating for each stop.
fn places_to_accuse(engine: &Engine, board: &Board) -> Vec<f64> {
    let in_rooms = engine.rules().accuse_from() == AccuseFrom::Room;
    board.stops().map(|stop| f64::from(board.card(stop).is_some() == in_rooms)).collect()
}

/// A face-down card that is still to be seen is as good as the best suggestion.
fn places_to_learn(
    engine: &Engine,
    board: &Board,
    seat: &Seat,
    strategy: &mut dyn Strategy,
) -> Vec<f64> {
    let rate = |(stop, looks): (usize, usize)| {
        looks as f64 + board.card(stop).map_or(0.0, |room| strategy.rate_room(seat, room))
    };
    board.stops().zip(engine.looks_ahead(seat.me())).map(rate).collect()
}

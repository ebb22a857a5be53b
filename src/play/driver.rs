//! From a strategy's wishes to the next action, including the way across the board.

use super::planner::Planner;
use crate::advice::{MoveOptions, PawnMove};
use crate::bots::{Seat, Strategy};
use crate::game::{AccuseFrom, Board, Dice, Place, TurnEffect, Verb, Ways};
use crate::host::{Action, Host, Stop};

/// A room rated below this share of the best one is left without a suggestion, where allowed.
const WORTH_STAYING: f64 = 0.3;
/// The same where one may stay turn after turn, which must not keep a player from other rooms.
const WORTH_LINGERING: f64 = 0.6;

/// The next action for the player in turn, who sits at `seat`. `None` if the rules leave none.
///
/// The host is asked only what everybody at the table can see: places, and what is allowed.
pub fn next_action(host: &Host, seat: &Seat, strategy: &mut dyn Strategy) -> Option<Action> {
    let allows = |verb: Verb| host.allows(verb);
    let rules = host.rules();
    // Where any place will do, a turn's suggestion is free, so the accusation waits for its end.
    let is_bound_to_a_place = rules.solo || rules.accuse_from() != AccuseFrom::Anywhere;
    let is_time = is_bound_to_a_place || host.status().is_ending_turn(seat.me());
    let accusation = is_time.then(|| strategy.accuse(seat)).flatten();
    if let Some(cards) = accusation.filter(|_| allows(Verb::Accuse)) {
        return Some(Action::Accuse(cards));
    }
    let step = match junction(host, seat) {
        Some(junction) if accusation.is_some() => {
            shortest_way(host, &junction, &places_to_accuse(host, junction.board))
        }
        Some(junction) => {
            let is_usual_turn =
                !rules.solo && (allows(Verb::Roll) || host.effect(Verb::Go) == TurnEffect::Walk);
            let own = is_usual_turn.then(|| strategy.step(seat, &junction)).flatten();
            own.unwrap_or_else(|| {
                shortest_way(host, &junction, &places_to_learn(&junction, seat, strategy))
            })
        }
        None if host.can_suggest() => {
            return Some(Action::Suggest(strategy.suggest(seat, host.rooms_to_name())));
        }
        None if allows(Verb::Roll) => PawnMove::Roll,
        None => return allows(Verb::End).then_some(Action::End),
    };
    match step {
        PawnMove::Stay(_) => Some(Action::Suggest(strategy.suggest(seat, host.rooms_to_name()))),
        PawnMove::Passage(_) => Some(Action::Passage),
        PawnMove::Roll => Some(Action::Roll),
        PawnMove::Walk(walk) => Some(Action::Go(Stop(walk.toward))),
        PawnMove::Wait => None,
    }
}

/// `None` unless the player has a way to choose.
fn junction<'a>(host: &'a Host, seat: &Seat) -> Option<MoveOptions<'a>> {
    let board = host.rulebook().board.as_deref()?;
    let from = host.place(seat.me()).filter(|place| !matches!(place, Place::Hallway { .. }))?;
    [Verb::Go, Verb::Passage, Verb::Roll].into_iter().find(|&verb| host.allows(verb))?;
    let mut ways = Ways::of(board, from, host.blocked(), host.can_suggest());
    ways.passage.take_if(|_| !host.allows(Verb::Passage));
    let thrown = match host.effect(Verb::Go) {
        TurnEffect::Refuse => None,
        TurnEffect::Walk => Some(host.thrown()),
        _ => Some(0),
    };
    let looks = host.looks_ahead(seat.me()).into_iter().map(|count| count as f64).collect();
    Some(MoveOptions { board, dice: Dice::new(host.rules().dice()), ways, thrown, looks })
}

/// `ratings` has one for each stop.
fn shortest_way(host: &Host, junction: &MoveOptions, ratings: &[f64]) -> PawnMove {
    let MoveOptions { board, dice, ways, thrown, .. } = junction;
    let best_rating = ratings.iter().copied().fold(0.0, f64::max);
    let share = if host.rules().may_stay(false) { WORTH_LINGERING } else { WORTH_STAYING };
    if let Some(stop) = ways.stay.filter(|&stop| ratings[stop] >= share * best_rating) {
        return PawnMove::Stay(stop);
    }
    let planner = Planner::new(board, dice.clone(), ratings, &ways.legs);
    let beats_rolling = |&to: &usize| {
        !host.allows(Verb::Roll) || planner.worth[to] >= planner.worth_of_rolling(&ways.legs)
    };
    match *thrown {
        Some(thrown) => planner.best(&ways.legs, thrown).map_or(PawnMove::Wait, |(leg, _)| {
            PawnMove::Walk(board.walk(ways.from, leg, thrown, &ways.blocked))
        }),
        None => ways.passage.filter(beats_rolling).map_or(PawnMove::Roll, PawnMove::Passage),
    }
}

fn places_to_accuse(host: &Host, board: &Board) -> Vec<f64> {
    board.stops().map(|stop| f64::from(host.rules().is_place_to_accuse(board, stop))).collect()
}

/// A face-down card that is still to be seen is as good as the best suggestion.
fn places_to_learn(junction: &MoveOptions, seat: &Seat, strategy: &mut dyn Strategy) -> Vec<f64> {
    let board = junction.board;
    let rate = |(stop, looks): (usize, &f64)| {
        looks + board.card(stop).map_or(0.0, |room| strategy.rate_room(seat, room))
    };
    board.stops().zip(&junction.looks).map(rate).collect()
}

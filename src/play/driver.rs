//! From a strategy's wishes to the next action, including the way across the board.

use crate::bots::{Seat, Strategy};
use crate::game::{AccuseFrom, Dice, MoveOptions, PawnMove, Place, TurnEffect, Verb, Ways};
use crate::host::{Action, Host, Stop};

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
    let options = move_options(host).filter(|it| !matches!(it.ways.from, Place::Hallway { .. }));
    let step = match options {
        Some(options) if accusation.is_some() => {
            options.shortest_way(&rules.places_to_accuse(options.board))
        }
        Some(options) => (strategy.step(seat, &options))
            .unwrap_or_else(|| options.shortest_way(&places_to_learn(&options, seat, strategy))),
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

/// `None` unless the player in turn may move.
pub fn move_options(host: &Host) -> Option<MoveOptions<'_>> {
    let player = host.status().in_turn();
    let board = host.rulebook().board.as_deref()?;
    let from = host.place(player)?;
    [Verb::Go, Verb::Passage, Verb::Roll].into_iter().find(|&verb| host.allows(verb))?;
    let mut ways = Ways::of(board, from, host.blocked(), host.can_suggest());
    ways.passage.take_if(|_| !host.allows(Verb::Passage));
    let thrown = match host.effect(Verb::Go) {
        TurnEffect::Refuse => None,
        TurnEffect::Walk => Some(host.thrown()),
        _ => Some(0),
    };
    Some(MoveOptions {
        board,
        dice: Dice::new(host.rules().dice()),
        ways,
        thrown,
        may_roll: host.allows(Verb::Roll),
        may_linger: host.rules().may_stay(false),
        looks: host.looks_ahead(player).into_iter().map(|count| count as f64).collect(),
    })
}

/// A face-down card that is still to be seen is as good as the best suggestion.
fn places_to_learn(options: &MoveOptions, seat: &Seat, strategy: &mut dyn Strategy) -> Vec<f64> {
    let board = options.board;
    let rate = |(stop, looks): (usize, &f64)| {
        looks + board.card(stop).map_or(0.0, |room| strategy.rate_room(seat, room))
    };
    board.stops().zip(&options.looks).map(rate).collect()
}

//! The advice on where to go.

use super::words::{capitalised, list, open_percent};
use super::{And, board};
use crate::advice::{Itinerary, NoRoute, PlacedPawn, Route};
use crate::game::{
    Arrival, Board, Dice, Direction, PawnMove, Place, PlaceDoubt, Setup, Spot, Square, Walk,
};
use crate::text::Audience;

/// Where the player stands, what to do, and what to keep in mind.
pub fn told(setup: &Setup, route: &Route, audience: Audience) -> Vec<String> {
    let way = route.itinerary().into_iter().flat_map(|it| [standing(&it.placed), step(it)]);
    way.chain(reminders(setup, route, audience)).collect()
}

/// The steps of a walk, for a player who has been told where it leads.
pub fn walk(Itinerary { placed, step, .. }: &Itinerary) -> Option<String> {
    let PawnMove::Walk(walk) = step else { return None };
    let end = walk.end.square().map(|square| msg!("route-stop", square = board::square(square)));
    let told = sentences![end, directions(placed.board(), placed.ways.from, walk)];
    Some(told).filter(|told| !told.is_empty())
}

pub fn reminders(setup: &Setup, route: &Route, audience: Audience) -> Vec<String> {
    let Itinerary { placed, better_passage, may_look, .. } = match route {
        Route::Unknown(lost) => return unknown(setup, lost, audience),
        Route::Planned(itinerary) => &**itinerary,
    };
    let passage = |to: usize| msg!("route-better-passage", room = placed.board().name(to));
    let reminders = [
        better_passage.map(passage),
        may_look.then(|| msg!("route-may-look")),
        odd_throw(placed),
        placed.standing.doubt.map(|doubt| caveat(doubt, audience)),
        placed.rules.is_on_stand_in().then(|| msg!("rules-stand-in")),
    ];
    reminders.into_iter().flatten().collect()
}

/// `None` after the roll, and if no roll gets anywhere.
pub fn chances(itinerary: &Itinerary) -> Option<String> {
    let board = itinerary.placed.board();
    let told =
        itinerary.chances.iter().map(|&(stop, p)| format!("{} {}", board.name(stop), chance(p)));
    let told = told.collect::<Vec<_>>().join(", ");
    (!told.is_empty()).then(|| msg!("route-chances", told))
}

pub fn chance(p: f64) -> String {
    if p == 1.0 { super::words::percent("100") } else { open_percent(p) }
}

/// On a board of steps, a roll may have steps of earlier turns in it.
fn odd_throw(placed: &PlacedPawn) -> Option<String> {
    let thrown = placed.thrown.filter(|_| placed.board().grid().is_some())?;
    let count = placed.rules.dice();
    let is_possible = Dice::new(count).throws().any(|(total, _)| total == thrown);
    (!is_possible).then(|| msg!("route-odd-throw", count, thrown))
}

fn standing(placed: &PlacedPawn) -> String {
    let board = placed.board();
    match (placed.ways.from, placed.standing.arrival) {
        (Place::At(stop), Arrival::Called) => {
            msg!("route-called", room = board.name(stop))
        }
        (Place::Square(_), Arrival::NotYet) => msg!("route-at-start"),
        (Place::Square(square), _) => msg!("route-on-square", square = board::square(square)),
        (place, _) => msg!("route-you-are", place = board::whereabouts(board, place)),
    }
}

fn step(itinerary: &Itinerary) -> String {
    let placed = &itinerary.placed;
    let board = placed.board();
    match &itinerary.step {
        PawnMove::Stay(_) if placed.standing.arrival == Arrival::JustNow => {
            msg!("route-suggest")
        }
        PawnMove::Stay(_) => msg!("route-stay"),
        PawnMove::Passage(to) => {
            msg!("route-passage", room = board.name(*to))
        }
        PawnMove::Roll => msg!("route-roll"),
        PawnMove::Wait => msg!("route-boxed-in"),
        PawnMove::Walk(walk) => {
            let thrown = placed.thrown.unwrap_or_default();
            let mut by_roll = placed.ways.within(thrown).peekable();
            let opening = match by_roll.peek() {
                None => msg!("route-no-room", thrown),
                Some(_) => msg!(
                    "route-pass-by",
                    thrown,
                    rooms = list(by_roll.map(|stop| board.name(stop)), And)
                ),
            };
            let goal = board::distance(board, walk.toward, walk.steps_left);
            let way = directions(board, placed.ways.from, walk);
            match walk.end {
                Place::At(stop) => {
                    sentences![msg!("route-enter", thrown, room = board.name(stop)), way]
                }
                Place::Square(square) => {
                    sentences![
                        opening,
                        msg!("route-stop-short", goal, square = board::square(square)),
                        way
                    ]
                }
                Place::Hallway { .. } => sentences![opening, msg!("route-walk-until", goal)],
            }
        }
    }
}

/// `None` on a board without squares.
fn directions(board: &Board, from: Place, walk: &Walk) -> Option<String> {
    let mut squares: Vec<Square> =
        from.square().into_iter().chain(walk.path.iter().copied()).collect();
    let (grid, &first) = board.grid().zip(squares.first())?;
    let leaving = from.stop().and_then(|room| grid.door_at(room, first));
    squares.splice(0..0, leaving);
    squares.extend(
        walk.end.stop().zip(squares.last()).and_then(|(room, &last)| grid.door_at(room, last)),
    );
    let turns: Vec<Direction> =
        squares.windows(2).filter_map(|pair| pair[0].direction_to(pair[1])).collect();
    let stretches = turns.chunk_by(|a, b| a == b).map(|run| stretch(run[0], run.len()));
    let way = stretches.collect::<Vec<_>>().join(", ");
    Some(match leaving.zip(from.stop()) {
        Some((door, room)) if grid.thresholds(room).len() > 1 => {
            msg!("route-from-that-door", way, door = board::square(door))
        }
        Some(_) => msg!("route-from-the-door", way),
        None => format!("{}.", capitalised(&way)),
    })
}

fn stretch(direction: Direction, steps: usize) -> String {
    match direction {
        Direction::Up => msg!("route-up", steps),
        Direction::Down => msg!("route-down", steps),
        Direction::Left => msg!("route-left", steps),
        Direction::Right => msg!("route-right", steps),
    }
}

fn caveat(doubt: PlaceDoubt, audience: Audience) -> String {
    let how = msg!("route-how-to-place", audience);
    match doubt {
        PlaceDoubt::MayBeCalled => msg!("route-may-be-called", how),
        PlaceDoubt::MissedTurn => msg!("route-missed-turn", how),
    }
}

fn unknown(setup: &Setup, lost: &NoRoute, audience: Audience) -> Vec<String> {
    let deck = setup.deck();
    let cause = match (lost.is_charted, lost.standing.doubt, lost.standing.spot) {
        (false, ..) => msg!("route-ways-unknown"),
        (_, Some(PlaceDoubt::MissedTurn), Some(Spot::Room(room))) => {
            msg!("route-place-outdated", room = deck.name_of(room))
        }
        _ => msg!("route-place-unknown"),
    };
    let how = match lost.is_charted {
        true => msg!("route-say-place", audience),
        false => msg!("route-say-reach", audience),
    };
    let stay = lost.stay.map(|room| msg!("route-may-stay", room = deck.name_of(room)));
    [cause, how].into_iter().chain(stay).collect()
}

/// What to type next at the prompt.
pub fn next_line(itinerary: &Itinerary) -> Option<String> {
    match &itinerary.step {
        PawnMove::Roll if itinerary.placed.is_as_logged => Some(msg!("route-type-roll")),
        PawnMove::Roll => Some(msg!("route-type-line-and-roll")),
        PawnMove::Walk(walk) => walk.end.square().map(|Square { row, column }| {
            msg!("route-type-move", square = format!("{row},{column}"))
        }),
        _ => None,
    }
}

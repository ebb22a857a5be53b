//! The advice on where to go.

use super::words::{capitalised, list, number, open_percent};
use super::{board, rules};
use crate::advice::{Itinerary, NoRoute, PlacedPawn, Route};
use crate::game::{
    Arrival, Board, Dice, Direction, PawnMove, Place, PlaceDoubt, Setup, Spot, Square, Walk,
};
use crate::text::Audience;

pub const HEADING: &str = "Where to go";
pub const NEXT_TURN: &str = "Where to go on your next turn";

/// Where the player stands, what to do, and what to keep in mind.
pub fn sentences(setup: &Setup, route: &Route, audience: Audience) -> Vec<String> {
    let way = route.itinerary().into_iter().flat_map(|it| [standing(&it.placed), step(it)]);
    way.chain(reminders(setup, route, audience)).collect()
}

/// The steps of a walk, for a player who has been told where it leads.
pub fn walk(Itinerary { placed, step, .. }: &Itinerary) -> Option<String> {
    let PawnMove::Walk(walk) = step else { return None };
    let end = walk.end.square().map(|square| format!("Stop on {}.", board::square(square)));
    let told = end.unwrap_or_default() + &directions(placed.board(), placed.ways.from, walk);
    Some(told.trim().to_owned()).filter(|told| !told.is_empty())
}

pub fn reminders(setup: &Setup, route: &Route, audience: Audience) -> Vec<String> {
    let Itinerary { placed, better_passage, may_look, .. } = match route {
        Route::Unknown(lost) => return unknown(setup, lost, audience),
        Route::Planned(itinerary) => &**itinerary,
    };
    let passage = |to: usize| {
        format!(
            "If you have not rolled yet, the secret passage to the {} is better.",
            placed.board().name(to)
        )
    };
    let reminders = [
        better_passage.map(passage),
        may_look.then(|| "If a face-down card lies there, look at it.".to_owned()),
        odd_throw(placed),
        placed.standing.doubt.map(|doubt| caveat(doubt, audience)),
        placed.rules.is_on_stand_in().then(|| rules::STAND_IN.to_owned()),
    ];
    reminders.into_iter().flatten().collect()
}

/// `None` after the roll, and if no roll gets anywhere.
pub fn chances(itinerary: &Itinerary) -> Option<String> {
    let board = itinerary.placed.board();
    let told =
        itinerary.chances.iter().map(|&(stop, p)| format!("{} {}", board.name(stop), chance(p)));
    let told = told.collect::<Vec<_>>().join(", ");
    (!told.is_empty())
        .then(|| format!("How often a roll gets you in, with the best room first: {told}."))
}

pub fn chance(p: f64) -> String {
    if p == 1.0 { "100%".to_owned() } else { open_percent(p) }
}

/// On a board of steps, a roll may have steps of earlier turns in it.
fn odd_throw(placed: &PlacedPawn) -> Option<String> {
    let thrown = placed.thrown.filter(|_| placed.board().grid().is_some())?;
    let count = placed.rules.dice();
    let is_possible = Dice::new(count).throws().any(|(total, _)| total == thrown);
    let dice = if count == 1 { "one die".to_owned() } else { format!("{} dice", number(count)) };
    (!is_possible).then(|| format!("Note that {dice} cannot roll {thrown}."))
}

fn standing(placed: &PlacedPawn) -> String {
    let board = placed.board();
    match (placed.ways.from, placed.standing.arrival) {
        (Place::At(stop), Arrival::Called) => {
            format!("You were called to the {}.", board.name(stop))
        }
        (Place::Square(_), Arrival::NotYet) => "You are on your start square.".to_owned(),
        (Place::Square(square), _) => format!("You are on {}.", board::square(square)),
        (place, _) => format!("You are {}.", board::whereabouts(board, place)),
    }
}

fn step(itinerary: &Itinerary) -> String {
    let placed = &itinerary.placed;
    let board = placed.board();
    match &itinerary.step {
        PawnMove::Stay(_) if placed.standing.arrival == Arrival::JustNow => {
            "Make your suggestion.".to_owned()
        }
        PawnMove::Stay(_) => "Stay, and suggest here.".to_owned(),
        PawnMove::Passage(to) => {
            format!("Take the secret passage to the {}.", board.name(*to))
        }
        PawnMove::Roll => "Roll.".to_owned(),
        PawnMove::Wait => "Other pawns leave you no way out, so you stay where you are.".to_owned(),
        PawnMove::Walk(walk) => {
            let thrown = placed.thrown.unwrap_or_default();
            let mut by_roll = placed.ways.within(thrown).peekable();
            let opening = match by_roll.peek() {
                None => format!("With {thrown}, no room is in reach."),
                Some(_) => format!(
                    "With {thrown}, pass by the {}.",
                    list(by_roll.map(|stop| board.name(stop)), "and")
                ),
            };
            let goal = board::distance(board, walk.toward, walk.steps_left);
            let way = directions(board, placed.ways.from, walk);
            match walk.end {
                Place::At(stop) => {
                    format!("With {thrown}, enter the {}.{way}", board.name(stop))
                }
                Place::Square(square) => {
                    format!("{opening} Stop on {}, {goal}.{way}", board::square(square))
                }
                Place::Hallway { .. } => format!("{opening} Walk until you are {goal}."),
            }
        }
    }
}

/// As a further sentence, with its leading space; empty on a board without squares.
fn directions(board: &Board, from: Place, walk: &Walk) -> String {
    let mut squares: Vec<Square> =
        from.square().into_iter().chain(walk.path.iter().copied()).collect();
    let Some((grid, &first)) = board.grid().zip(squares.first()) else { return String::new() };
    let leaving = from.stop().and_then(|room| grid.door_at(room, first));
    squares.splice(0..0, leaving);
    squares.extend(
        walk.end.stop().zip(squares.last()).and_then(|(room, &last)| grid.door_at(room, last)),
    );
    let turns: Vec<Direction> =
        squares.windows(2).filter_map(|pair| pair[0].direction_to(pair[1])).collect();
    let stretches =
        turns.chunk_by(|a, b| a == b).map(|run| format!("{} {}", direction(run[0]), run.len()));
    let way = stretches.collect::<Vec<_>>().join(", ");
    match leaving.zip(from.stop()) {
        Some((door, room)) if grid.thresholds(room).len() > 1 => {
            format!(" From the door at {}: {way}.", board::square(door))
        }
        Some(_) => format!(" From the door: {way}."),
        None => format!(" {}.", capitalised(&way)),
    }
}

fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}

fn caveat(doubt: PlaceDoubt, audience: Audience) -> String {
    let how = match audience {
        Audience::File => "give --from",
        Audience::Prompt => "add from PLACE",
        Audience::Page => "tap where you are",
    };
    match doubt {
        PlaceDoubt::MayBeCalled => format!("If a suggestion has moved your pawn since, {how}."),
        PlaceDoubt::MissedTurn => {
            format!("The log has nothing of your last turn; if you moved, {how}.")
        }
    }
}

fn unknown(setup: &Setup, lost: &NoRoute, audience: Audience) -> Vec<String> {
    let deck = setup.deck();
    let cause = match (lost.is_charted, lost.standing.doubt, lost.standing.spot) {
        (false, ..) => "The ways on this board are not known.".to_owned(),
        (_, Some(PlaceDoubt::MissedTurn), Some(Spot::Room(room))) => {
            format!(
                "You have had a turn since you were in the {}, so your place is not known.",
                deck.name_of(room)
            )
        }
        _ => "Where you stand is not known.".to_owned(),
    };
    let how = match (lost.is_charted, audience) {
        (true, Audience::File) => {
            "Give --from with a room, start or ROW,COLUMN, or --rooms with those in reach."
        }
        (true, Audience::Prompt) => {
            "Type from ROOM, from start or from ROW,COLUMN, or else advice and the rooms in reach."
        }
        (true, Audience::Page) => "Tap where you are, or the rooms in reach.",
        (false, Audience::File) => "Give --rooms with those in reach.",
        (false, Audience::Prompt) => "Type advice and the rooms in reach.",
        (false, Audience::Page) => "Tap the rooms in reach.",
    };
    let mut told = vec![cause, how.to_owned()];
    told.extend(
        lost.stay
            .map(|room| format!("You may suggest in the {} without a move.", deck.name_of(room))),
    );
    told
}

/// What to type next at the prompt.
pub fn next_line(itinerary: &Itinerary) -> Option<String> {
    match &itinerary.step {
        PawnMove::Roll if itinerary.placed.is_as_logged => {
            Some("Then type what you rolled, as in: roll 8".to_owned())
        }
        PawnMove::Roll => Some("Then type the same line with your roll after it.".to_owned()),
        PawnMove::Walk(walk) => walk
            .end
            .square()
            .map(|Square { row, column }| format!("To record it, type: i move {row},{column}")),
        _ => None,
    }
}

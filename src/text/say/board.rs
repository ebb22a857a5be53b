//! Places on the board.

use crate::game::{Board, Card, Holder, Place, Setup, Square, Walk};

/// "row 7, column 12".
pub fn square(Square { row, column }: Square) -> String {
    msg!("board-square", row, column)
}

/// "2 steps from the Study".
pub fn distance(board: &Board, to: usize, steps: usize) -> String {
    msg!("board-distance", steps, room = board.name(to))
}

/// "in the Study", "in the Hallway, 2 steps from the Study".
pub fn whereabouts(board: &Board, place: Place) -> String {
    let nearest = || board.legs(place, &[]).into_iter().min_by_key(|leg| leg.steps);
    match (place, nearest()) {
        (Place::At(stop), _) => msg!("board-in-room", room = board.name(stop)),
        (Place::Square(_), Some(leg)) => {
            msg!("board-near-room", room = board.name(leg.to))
        }
        (_, Some(leg)) => under_way(board, leg.to, leg.steps),
        (_, None) => msg!("board-in-corridor"),
    }
}

/// The same by the room that it was made for, and not the nearest.
pub fn end_of(board: &Board, walk: &Walk) -> String {
    match walk.end {
        Place::At(_) => whereabouts(board, walk.end),
        _ => under_way(board, walk.toward, walk.steps_left),
    }
}

fn under_way(board: &Board, to: usize, steps: usize) -> String {
    msg!(
        "board-under-way",
        has_squares = board.grid().is_some(),
        distance = distance(board, to, steps)
    )
}

/// For the key of a drawing: "Mr. Green (you)".
pub fn pawn(
    setup: &Setup,
    suspect: Option<Card>,
    player: Option<Holder>,
    me: Option<Holder>,
    is_placed: bool,
) -> String {
    let suspect = suspect.map(|suspect| setup.deck().name_of(suspect));
    let name = player.map(|player| setup.label(player));
    let who = match player {
        None => Some(label!("board-pawn-idle")),
        Some(_) if player == me => Some(label!("board-pawn-yours")),
        Some(_) => name.filter(|_| suspect.is_some() && suspect != name),
    };
    let remarks: Vec<&str> =
        who.into_iter().chain((!is_placed).then_some(label!("board-pawn-lost"))).collect();
    let title = suspect.or(name).unwrap_or_default();
    if remarks.is_empty() { title.to_owned() } else { format!("{title} ({})", remarks.join(", ")) }
}

/// What a drawing cannot show.
pub fn notes(board: &Board) -> Vec<String> {
    let passage = |from: usize| {
        let to = board.passage(from).filter(|&to| to > from)?;
        Some(msg!("board-passage", from = board.name(from), to = board.name(to)))
    };
    let doors = board.grid().map(|_| msg!("board-doors"));
    doors.into_iter().chain(board.stops().filter_map(passage)).collect()
}

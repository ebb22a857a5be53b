//! Places on the board.

use super::words::counted;
use crate::game::{Board, Place, Square, Walk};

/// "row 7, column 12".
pub fn square(Square { row, column }: Square) -> String {
    format!("row {row}, column {column}")
}

/// "2 steps from the Study".
pub fn distance(board: &Board, to: usize, steps: usize) -> String {
    format!("{} from the {}", counted(steps, "step"), board.name(to))
}

/// "in the Study", "in the corridor, 2 steps from the Study".
pub fn whereabouts(board: &Board, place: Place) -> String {
    let nearest = || board.legs(place, &[]).into_iter().min_by_key(|leg| leg.steps);
    match (place, nearest()) {
        (Place::At(stop), _) => format!("in the {}", board.name(stop)),
        (_, Some(leg)) => under_way(board, leg.to, leg.steps),
        (_, None) => "in the corridor".to_owned(),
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
    let corridor = if board.grid().is_some() { "corridor" } else { "Hallway" };
    format!("in the {corridor}, {}", distance(board, to, steps))
}

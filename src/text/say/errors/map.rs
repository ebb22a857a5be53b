//! Faults of a board's map.

use crate::error::MapFault;
use crate::text::say::words::{counted, quoted};

pub fn map(fault: &MapFault) -> String {
    use MapFault::*;
    let sign = |sign: &char| quoted(&sign.to_string());
    match fault {
        NoRows => "the map has no rows of squares".into(),
        NoRooms => "the key names no room; add lines such as: k = Kitchen".into(),
        NotARow => "a row of squares has no spaces; a line of the key has an =, and a comment starts with //".into(),
RowLength { found, columns } => {
            format!("this row has {}, but the first has {columns}", counted(*found, "square"))
        }
        NotASign(text) => format!(
            "{} cannot stand before =; write a letter other than v for a room, a digit for a \
             start square, or \"passage\"",
            quoted(text)
        ),
        SignTwice(twice) => format!("the key explains {} twice", sign(twice)),
        UnknownSign(unknown) => format!(
            "{} is not in the key, and is none of . (corridor), # (wall) and ^ v < > (doors)",
            sign(unknown)
        ),
        NotAPassage => "a passage joins two rooms, as in: passage = Kitchen, Study".into(),
        SecondPassage(room) => format!("{room} has a passage already, and a room may have one"),
        DoorToNowhere => "this door does not point at a corridor square".into(),
        DoorWithoutRoom => "this door has no square of a room behind it".into(),
        StartTwice(digit) => format!("the start square {digit} is drawn twice"),
        RoomNotDrawn(room) => format!("{room} is in the key, but has no square"),
        CutOff([one, other]) => format!("no door or passage leads from {one} to {other}"),
        WalledIn => "no way leads from this square to a room; draw it as # (wall)".into(),
        RoomMissing(room) => format!("the deck has the room {room}, which is not on the map"),
    }
}

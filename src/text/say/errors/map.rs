//! Faults of a board's map.

use crate::error::MapFault;
use crate::text::say::words::quoted;

pub fn map(fault: &MapFault) -> String {
    use MapFault::*;
    let sign = |sign: &char| quoted(&sign.to_string());
    match fault {
        NoRows => msg!("map-error-no-rows"),
        NoRooms => msg!("map-error-no-rooms"),
        NotARow => msg!("map-error-not-a-row"),
        RowLength { found, columns } => {
            msg!("map-error-row-length", found, columns)
        }
        NotASign(text) => msg!("map-error-not-a-sign", text = quoted(text)),
        SignTwice(twice) => msg!("map-error-sign-twice", twice = sign(twice)),
        UnknownSign(unknown) => msg!("map-error-unknown-sign", unknown = sign(unknown)),
        NotAPassage => msg!("map-error-not-a-passage"),
        SecondPassage(room) => msg!("map-error-second-passage", room),
        DoorToNowhere => msg!("map-error-door-to-nowhere"),
        DoorWithoutRoom => msg!("map-error-door-without-room"),
        StartTwice(digit) => msg!("map-error-start-twice", digit),
        RoomNotDrawn(room) => msg!("map-error-room-not-drawn", room),
        CutOff([one, other]) => msg!("map-error-cut-off", one, other),
        WalledIn => msg!("map-error-walled-in"),
        RoomMissing(room) => msg!("map-error-room-missing", room),
    }
}

//! What can be wrong with the map of a board.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapFault {
    NoRows,
    NoRooms,
    NotARow,
    RowLength {
        found: usize,
        columns: usize,
    },
    NotASign(String),
    SignTwice(char),
    UnknownSign(char),
    NotAPassage,
    SecondPassage(String),
    DoorToNowhere,
    DoorWithoutRoom,
    StartTwice(char),
    RoomNotDrawn(String),
    /// No way leads from the one room to the other.
    CutOff([String; 2]),
    WalledIn,
    /// A room of the deck.
    RoomMissing(String),
}

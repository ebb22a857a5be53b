//! What can be wrong with a typed line.

/// A command that takes an event's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Editing {
    Edit,
    Insert,
    Delete,
    Note,
    Doubt,
    Confirm,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineFault {
    NeitherCommandNorEvent(String),
    IsAQuestion,
    NoCardsBeforeArrow,
    ArrowMissingBefore(String),
    StrayArrow,
    NoCards,
    NoCardAfterOr,
    NoCardToExplain,
    NoRoom,
    NoPlayer,
    CardComesFirst,
    AmbiguousCards {
        text: String,
        readings: Vec<Vec<String>>,
    },
    WordAfterName {
        word: String,
        name: String,
    },
    ShowedAlone,
    PassesAlone,
    HasTakesOneCard,
    RevealsOneOrAll,
    NoYesOrNo,
    NothingMissed,
    NoShower,
    SuggesterShows(String),
    SkippedShows(String),
    ShowsTwice(String),
    NoAnswer,
    NoOutcome,
    LastSuggestionIsOf(String),
    NoSuggestionYet,
    BadFeedback(String),
    UndoTakesNothing,
    NoEventNumber {
        command: Editing,
        last: usize,
    },
    DeleteTakesOne,
    NoNoteText(usize),
    NoEventText(usize),
    NoRepairLetter,
    /// `typed` is the line so far.
    NoRepairChoice {
        typed: String,
        choices: Vec<String>,
    },
    NoPlace,
    /// Both have the player's name.
    PlaceOfPawnUnknown(String),
    NoKnownPassage(String),
    NoRoll,
    NoHouseValue(&'static str, &'static [&'static str]),
    PawnForEach(usize),
    OneStartingRoom,
    NoSpareCards,
    OpenSizesFirst,
    NoPlayerAndSize,
    ChangeSizesTogether,
    SizeForEach(usize),
    NotASize(String),
    SeatEveryone(usize),
    TooFewPlayers,
    WrongHandSize {
        named: usize,
        fewest: usize,
        most: usize,
    },
    ImpossibleHand,
    NotOnTheMenu(String),
}

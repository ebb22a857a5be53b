//! What can be wrong with a set-up, an event, a command or a move. Cards and players go by name.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupFault {
    NoCategories,
    NotClassicCards(String),
    EmptyCategory(String),
    UnclearRoles,
    NoPlayers,
    ReservedName {
        name: String,
        key: &'static str,
    },
    /// A category has too few cards that are not face up.
    TooFewHidden {
        category: String,
        hidden: usize,
        needed: usize,
    },
    HandIsOneOfEach {
        player: String,
        given: usize,
        size: usize,
    },
    UndealtIsFixed {
        given: usize,
        rest: usize,
    },
    TooManyUndealt {
        undealt: usize,
        hidden: usize,
    },
    SizesDoNotAddUp {
        given: usize,
        dealt: usize,
    },
    TableSize {
        rules: String,
        sizes: Vec<usize>,
        players: usize,
    },
    DeckTooSmall {
        rules: String,
    },
    OneSeatOnly {
        rules: String,
        seats: usize,
    },
    NoBoard {
        deck: String,
        room: String,
    },
    BoardUnknown,
    /// A game cannot be played under this rule, which has this value, for lack of something.
    Unplayable {
        rule: &'static str,
        value: &'static str,
        lack: Lack,
    },
    /// A corrected set-up lacks a player whom an event names.
    PlayerIsGone(String),
    /// The tables say how a game that is played is dealt.
    DealtByRules,
    NotAPawn(String),
    PawnTwice(String),
    TwoGoFirst,
    NotARate(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Board,
    Centre,
    /// The rule set does not allow it.
    OtherRules,
}

/// How many cards of one category are named, where that is not one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub category: String,
    pub cards: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardRole {
    Shown,
    Exempt,
    Right,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EventFault {
    /// It has a card or a holder of some other game.
    Foreign,
    NotOneOfEach(Vec<Tally>),
    NotNamed {
        role: CardRole,
        card: String,
        named: Vec<String>,
    },
    NoCards,
    MissedAndNamed(String),
    QuestionMisses,
    GaveNoAnswer(String),
    DoubtfulAndConfirmed(String),
    PeeksAtOwnHand(String),
    NotASpot,
    NoAnswer,
    TwoKindsOfAnswer,
    AnsweredAndUnheard,
    ShownByNobody(String),
    NobodyInQuotes(String),
    CardWithoutShow(String),
    OwnSuggestion(String),
    AnswersTwice(String),
    AllExempt(String),
    ExemptAndShown(String),
    ShownTwice(String),
    HandSize {
        player: String,
        listed: usize,
        size: usize,
    },
    FeedbackDisagrees {
        correct: bool,
        right: usize,
        all: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CommandFault {
    NoSuchEvent {
        number: usize,
        count: usize,
    },
    NoSuchPuzzle,
    NothingToUndo,
    NothingToRedo,
    NoConflict,
    NoSuchRepair,
    NothingToCheck,
    TooLargeToAudit,
    #[cfg(any(test, feature = "research"))]
    TooLargeToRedeal,
    /// With the most that are allowed.
    #[cfg(any(test, feature = "research"))]
    TooManyActions(usize),
    /// The events of this conflict have no answer that is still trusted.
    NothingToDoubt(Vec<usize>),
    HasNoAnswers(usize),
    /// The log is impossible at this event, in conflict with these others.
    NeedsRepair {
        at: usize,
        others: Vec<usize>,
    },
    NoViewer,
    ShowToSelf,
    NothingToShow,
    NoBoardToMeasure,
    NoBoardToDraw,
    PlaceUnknown,
    PawnUnknown,
    NoStartSquare,
    NoSquares,
    NotOnTheBoard {
        row: u8,
        column: u8,
    },
    SquareTaken {
        row: u8,
        column: u8,
        name: String,
    },
    OneCardWanted,
    TruthCannotBe,
    /// The search for the first impossible event ran out of work.
    WorkRanOut,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveFault {
    GameIsOver,
    GameHasMovedOn,
    MustShow(Vec<String>),
    NobodyAsked,
    /// With the rule table's own words, if it has any.
    Refused(Option<String>),
    NoPassage,
    TableAsksTheImpossible,
    /// With the stop, unless the player is in a corridor.
    NoWayFrom(Option<String>),
    NowhereToWalk,
    WrongRoom,
    AccuseInARoom,
    /// With its name.
    AccuseInCentre(String),
    // The rest are faults of a contest's referee.
    ContestSize,
    ResetFirst,
    BotHoldsNone,
    NoSuchMessage,
    NoDealFits,
    NotASeat {
        word: String,
        last: usize,
    },
    NotACard(String),
}

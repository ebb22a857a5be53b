//! What can be wrong with a file, a name or a rule table.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    NotUtf8,
    Empty,
    CutShort,
    UnclosedComment,
    CurlyQuote(char),
    MissingComma,
    LineBreakInText,
    Unexpected(char),
    RepeatedKey(String),
    MissingKey(String),
    WrongShape {
        wanted: Shape,
        found: serde_json::Value,
    },
    WrongLength(usize),
    NotWhole(String),
    VersionZero,
    LaterVersion {
        version: u64,
        newest: u64,
    },
    NotALog,
    IsSavedGame,
    NotADeck,
    NotAMap,
    HouseRuleTwice(&'static str),
    NotAnEdition,
    NotAPlayer,
    NotAnEvent,
    NoEventType {
        near: Option<String>,
        types: Vec<String>,
    },
    DamagedSave,
    DamagedLink,
    ProgramNotEntered(String),
    /// A row of results whose seats, entrants and winner do not agree.
    DamagedRow,
    /// With what differs from the rows before.
    RowOfAnotherRun(&'static str),
    RowsOfTwoVersions,
    RowsDisagree {
        game: u64,
    },
    NotALeague,
    NoSuchRoute,
    NotRounds(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Flag,
    Number,
    Text,
    List,
    Object,
}

/// Each names the limit, and what was `found` where that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Limit {
    FileBytes(usize),
    Nesting(usize),
    JsonValues(usize),
    Entries(usize),
    /// So many that they were not counted to the end.
    EventsInList,
    Events {
        found: usize,
        most: usize,
    },
    Players {
        found: usize,
        most: usize,
    },
    Cards {
        found: usize,
        most: usize,
    },
    Categories {
        found: usize,
        most: usize,
    },
    Tables {
        found: usize,
        most: usize,
    },
    Columns(usize),
    Rows(usize),
    Lines(usize),
    Values(usize),
    Combinations(usize),
    Covered(usize),
    FormulaNesting(usize),
    Symbols(usize),
    Variables(usize),
    Expansion(usize),
    PrintedClauses(usize),
    TruthTable {
        variables: usize,
        formulas: usize,
    },
    TracedRounds(u64),
}

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noun {
    Answer,
    Card,
    Category,
    Choice,
    Command,
    Edition,
    EventType,
    HouseRule,
    Key,
    Output,
    Pawn,
    Place,
    Player,
    Room,
    Habit,
    RuleSet,
    Shape,
    Strategy,
    Table,
    Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameFault {
    Blank(Noun),
    ListedTwice(Noun, String),
    Ambiguous { text: String, meanings: Vec<String> },
    Unknown { noun: Noun, text: String, help: Help },
    NotAPlayer(String),
    NoSuchPile(&'static str),
    NotARoom(String),
    CardTwice(String),
}

/// What to offer for an unknown name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Help {
    /// A name so close that it was probably meant.
    Meant(String),
    Nearest(String),
    Choices(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableFault {
    Missing {
        name: String,
        present: Vec<String>,
    },
    WrongInputs(Vec<String>),
    MissingValue {
        input: String,
        value: String,
    },
    MissingOutput(String),
    NotANumber(String),
    /// Inputs and outputs are told as `column = value`.
    Conflict {
        rows: [usize; 2],
        input: String,
        outputs: [String; 2],
    },
    Gap(String),
    RowLength {
        key: &'static str,
        wanted: usize,
        found: usize,
    },
    NotAValue,
    NoSuchSet(String),
    NotAColumn,
    WildcardAsValue,
    EmptyColumn,
    ColumnNeedsOneKey,
    /// Each of these five has the rule set's name.
    NoTries(String),
    WrongDice(String),
    NeedsABoard(String),
    TurnNeverEnds(String),
    BuiltInName(String),
    PlacesDiffer,
    ShapesDiffer,
    BeatEachOther([String; 2]),
    NotANextShape(String),
    NoBetterShape(String),
    /// A new rule set that is like no other is not in this table.
    RuleSetNotCovered(String),
}

//! The one error for input that cannot be used. It is data; `text` words it.

mod classroom;
mod file;
mod game;
mod line;
mod logic;
mod map;
mod together;

pub use classroom::ClassroomFault;
pub use file::{FileFault, Help, Limit, NameFault, Noun, Shape, TableFault};
pub use game::{CardRole, CommandFault, EventFault, Lack, MoveFault, SetupFault, Tally};
pub use line::{Editing, LineFault};
pub use logic::{Ambiguity, LogicFault, SignMeanings, Wanted};
pub use map::MapFault;
pub use together::TogetherFault;

/// Input that cannot be used. Its text names the place and the cause, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    /// Innermost first.
    pub(crate) locations: Vec<Location>,
    pub(crate) cause: Box<Cause>,
    /// Lines of the input, to show under the message.
    pub(crate) picture: Option<String>,
}

/// What kind of thing is wrong, for a program that words errors in its own terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file is damaged, has the wrong shape, or is of a later version.
    File,
    /// A saved game was given in place of a log.
    SavedGame,
    /// The input is past a stated limit.
    Limit,
    /// A name is unknown, ambiguous or repeated.
    Name,
    /// The rule tables in use have no such rule set.
    UnknownRules,
    /// A rule table is faulty.
    Table,
    /// No game can start from this set-up.
    Setup,
    /// An event is wrong whatever else happened.
    Event,
    /// A typed line is not understood.
    Line,
    /// A command or a question does not fit the game as it stands.
    Command,
    /// It needs a player's view, and the log is a spectator's.
    NoViewer,
    /// A move breaks the rules.
    Move,
    /// A formula is faulty, or too hard.
    Logic,
    /// The map of a board is faulty.
    Map,
}

macro_rules! causes {
    ($($variant:ident($fault:ty)),*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Cause {
            $($variant($fault)),*
        }

        $(impl From<$fault> for Cause {
            fn from(fault: $fault) -> Self {
                Self::$variant(fault)
            }
        })*
    };
}

causes!(
    File(FileFault),
    Limit(Limit),
    Name(NameFault),
    Table(TableFault),
    Map(MapFault),
    Setup(SetupFault),
    Event(EventFault),
    Line(LineFault),
    Command(CommandFault),
    Move(MoveFault),
    Together(TogetherFault),
    Logic(LogicFault),
    Classroom(ClassroomFault)
);

/// Where in the input. Numbers count from 1, but games from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    Line(usize),
    Column(usize),
    Key(String),
    /// An entry of a list that has no name of its own.
    Entry(usize),
    Event(usize),
    Player(usize),
    Response(usize),
    Category(usize),
    Card(usize),
    Table(String),
    Row(usize),
    Game(u64),
    MoveBy(String),
    RefereesMessage(String),
    Exercise(usize),
    Query,
    FirstFormula,
    SecondFormula,
}

impl InputError {
    /// What kind of thing is wrong.
    pub fn kind(&self) -> ErrorKind {
        match &*self.cause {
            Cause::File(FileFault::IsSavedGame) => ErrorKind::SavedGame,
            Cause::Name(NameFault::Unknown { noun: Noun::RuleSet, .. }) => ErrorKind::UnknownRules,
            Cause::Command(CommandFault::NoViewer) => ErrorKind::NoViewer,
            Cause::File(_) => ErrorKind::File,
            Cause::Limit(_) => ErrorKind::Limit,
            Cause::Name(_) => ErrorKind::Name,
            Cause::Table(_) => ErrorKind::Table,
            Cause::Map(_) => ErrorKind::Map,
            Cause::Setup(_) => ErrorKind::Setup,
            Cause::Event(_) => ErrorKind::Event,
            Cause::Line(_) => ErrorKind::Line,
            Cause::Command(_) | Cause::Together(_) => ErrorKind::Command,
            Cause::Move(_) => ErrorKind::Move,
            Cause::Logic(_) | Cause::Classroom(_) => ErrorKind::Logic,
        }
    }

    pub(crate) fn new(cause: impl Into<Cause>) -> Self {
        Self { locations: Vec::new(), cause: Box::new(cause.into()), picture: None }
    }

    /// Names a wider place around the places named so far.
    pub(crate) fn within(mut self, location: Location) -> Self {
        self.locations.push(location);
        self
    }

    /// The line and the column, as far as it names them.
    pub(crate) fn line_and_column(&self) -> (Option<usize>, Option<usize>) {
        let line = |at: &Location| if let Location::Line(line) = *at { Some(line) } else { None };
        let column = |at: &Location| if let Location::Column(it) = *at { Some(it) } else { None };
        (self.locations.iter().find_map(line), self.locations.iter().find_map(column))
    }

    pub(crate) fn under_key(self, key: &str) -> Self {
        self.within(Location::Key(key.to_owned()))
    }

    /// `picture` must be printable already.
    pub(crate) fn illustrated(self, picture: String) -> Self {
        Self { picture: Some(picture), ..self }
    }
}

/// Shorthand for `Err(InputError::new(cause))`.
pub fn fail<T>(cause: impl Into<Cause>) -> Result<T, InputError> {
    Err(InputError::new(cause))
}

/// Shorthand for failing on `None`.
pub trait OrFail<T> {
    fn or_fail(self, cause: impl Into<Cause>) -> Result<T, InputError>;
}

impl<T> OrFail<T> for Option<T> {
    fn or_fail(self, cause: impl Into<Cause>) -> Result<T, InputError> {
        self.ok_or_else(|| InputError::new(cause))
    }
}

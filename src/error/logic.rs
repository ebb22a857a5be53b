//! What can be wrong with a formula or a DIMACS file.

/// What the reader was ready for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Connective,
    /// This bracket, or more before it.
    Close(char),
    Operand,
    Sign(&'static str),
    Name,
    Number,
    NumberOrName,
    Set,
    BracesAroundSet,
    Condition,
}

impl Wanted {
    pub fn is_connective(self) -> bool {
        matches!(self, Self::Connective | Self::Close(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogicFault {
    Empty,
    ClosesNothing(String),
    NeverClosed(String),
    LineEnds(Wanted),
    /// The variable `v`, where an "or" was probably meant.
    FoundV(Wanted),
    Found(Wanted, String),
    StraySign(char),
    UnknownCommand(String),
    NameStartsWithDigit,
    SpacedName,
    Prefix,
    Sentence,
    /// With the line as it was probably meant.
    Rewritable {
        fault: Box<LogicFault>,
        line: String,
    },
    Arguments {
        function: String,
        wanted: usize,
        found: usize,
    },
    ListAlone,
    SetAsVariable(String),
    DefinedTwice(String),
    DividesByZero,
    Overflow,
    NotInLoop,
    AfterConclusion,
    RuleWithoutConclusion,
    NoConclusion,
    ArgumentAsFormula,
    UnendedClauses,
    BadHeader,
    LateHeader,
    OtherFormat(String),
    BadProjection,
    NotALiteral {
        word: String,
        variables: usize,
    },
    PastWorkLimit,
    CnfExplodes,
    NothingProven,
    ProofOutOfReach,
}

impl LogicFault {
    /// Whether the same line might be read if it were spelled in another way.
    pub fn is_of_spelling(&self) -> bool {
        match self {
            Self::Found(wanted, _) => {
                wanted.is_connective() || matches!(wanted, Wanted::Operand | Wanted::Sign(_))
            }
            Self::FoundV(_) | Self::StraySign(_) | Self::NameStartsWithDigit => true,
            _ => false,
        }
    }
}

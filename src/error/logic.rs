//! What can be wrong with a formula or a DIMACS file.

use super::Cause;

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
    Found(Wanted, String),
    StraySign(char),
    UnknownCommand(String),
    NameStartsWithDigit,
    SpacedName,
    /// With the line as it is written here.
    Prefix(String),
    Ambiguous(Ambiguity),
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
    DnfExplodes,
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
            Self::SpacedName | Self::StraySign(_) => true,
            _ => false,
        }
    }
}

/// Text that has two sensible readings. Those with a string have the name in question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ambiguity {
    /// The formula, with its brackets set in each way.
    Grouping([String; 2]),
    Sign(&'static str, SignMeanings),
    /// `HvK`.
    GluedOr {
        name: String,
        parts: Vec<String>,
    },
    /// `AB + C`.
    Product {
        name: String,
        parts: Vec<String>,
    },
    /// `hk'`.
    NegatedProduct {
        name: String,
        parts: Vec<String>,
    },
    /// `A. B`.
    LabelOrFactor(String),
    /// `A'`, with no other sign of Boolean algebra.
    Prime(String),
    /// `kb = A & B`.
    Naming(String),
    /// `A = T`, or `p & T`.
    TruthLetter(String),
    /// `OneOf(A, B)`.
    Function(String),
    /// `x₁`, beside both `x_1` and `x1`.
    Subscript(String),
    /// `p != q` in a loop.
    Condition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignMeanings {
    AndOrXor,
    AndOrName,
    IffOrXor,
    EitherArrow,
    RuleOrLabel,
    ThereforeOrNot,
    NotOrBullet,
}

impl From<Ambiguity> for Cause {
    fn from(ambiguity: Ambiguity) -> Self {
        LogicFault::Ambiguous(ambiguity).into()
    }
}

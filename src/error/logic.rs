//! What can be wrong with a formula or a DIMACS file.

/// What the parser was ready for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Connective,
    ConnectiveOrClose,
    Operand,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogicFault {
    Empty,
    ClosesNothing,
    LineEnds(Wanted),
    /// The variable `v`, where an "or" was probably meant.
    FoundV(Wanted),
    Found(Wanted, String),
    StraySign(char),
    NameStartsWithDigit,
    UnfinishedClause,
    ClauseCount {
        declared: usize,
        found: usize,
    },
    BadHeader,
    NoHeader,
    NotALiteral {
        word: String,
        variables: usize,
    },
    PastWorkLimit,
    CnfExplodes,
}

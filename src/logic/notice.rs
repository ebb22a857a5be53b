//! Warnings about a file of premises.

/// Something that was read, but perhaps not as it was meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Empty,
    ConclusionUnused {
        line: usize,
    },
    LabelledAsQuery {
        line: usize,
        label: String,
    },
    DoubtfulName {
        name: String,
        meant: Mistaken,
    },
    /// A loop's variable.
    UnusedInLoop {
        line: usize,
        name: String,
    },
    NoHeader,
    ClauseCount {
        declared: usize,
        found: usize,
    },
    UnfinishedClause,
    WeightsIgnored,
}

/// What a variable's name looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistaken {
    Function,
    Label,
}

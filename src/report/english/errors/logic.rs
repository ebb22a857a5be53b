//! Faults of formulas and DIMACS files.

use super::super::words::quoted;
use crate::error::{LogicFault, Wanted};

pub fn logic(fault: &LogicFault) -> String {
    use LogicFault::*;
    match fault {
        Empty => "it is empty".into(),
        ClosesNothing => "this ) closes nothing".into(),
        LineEnds(next) => format!("expected {}, but the line ends", wanted(*next)),
        FoundV(next) => {
            format!("expected {}, but found the variable v; write | for \"or\"", wanted(*next))
        }
        Found(next, text) => format!("expected {}, but found {}", wanted(*next), quoted(text)),
        StraySign(sign) => format!("{sign} is not understood; {}", instead_of(*sign)),
        NameStartsWithDigit => {
            "a name cannot start with a digit; the constants are true and false".into()
        }
        UnfinishedClause => {
            "the last clause does not end in 0; the file may have been cut short".into()
        }
        ClauseCount { declared, found } => {
            format!("the header declares {declared} clauses, but the file has {found}")
        }
        BadHeader => "the header needs two whole numbers".into(),
        NoHeader => "expected the header: p cnf VARIABLES CLAUSES".into(),
        NotALiteral { word, variables } => {
            format!("{} is not a number from -{variables} to {variables}", quoted(word))
        }
        PastWorkLimit => "this is past the solver's work limit, so there is no verdict".into(),
        CnfExplodes => "an equivalent CNF would explode past the size limit; --linear gives a \
                        small, equisatisfiable one with helper variables"
            .into(),
    }
}

fn wanted(wanted: Wanted) -> &'static str {
    match wanted {
        Wanted::Connective => "a connective",
        Wanted::ConnectiveOrClose => "a connective or )",
        Wanted::Operand => "a variable, ~ or (",
    }
}

fn instead_of(sign: char) -> &'static str {
    match sign {
        '^' => "it means \"and\" in some courses and \"xor\" in others, so write & or xor",
        '-' => "write ~ for \"not\", or -> for \"implies\"",
        '=' | '<' | '>' | '≡' => "write => for \"implies\", or <=> for \"if and only if\"",
        '[' | ']' | '{' | '}' => "use round brackets",
        ',' | ';' => "put each formula on a line of its own, or join them with &",
        _ => "the connectives are ~ & | => <=> xor",
    }
}

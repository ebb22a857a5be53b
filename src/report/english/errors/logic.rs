//! Faults of formulas and DIMACS files.

use super::super::words::{number, quoted};
use crate::error::{LogicFault, Wanted};

pub fn logic(fault: &LogicFault) -> String {
    use LogicFault::*;
    match fault {
        Empty => "it is empty".into(),
        ClosesNothing(bracket) => format!("this {bracket} closes nothing"),
        NeverClosed(bracket) => {
            format!("this {bracket} is never closed, or a comma is missing at the end of a line")
        }
        LineEnds(next) => format!("expected {}, but the line ends", wanted(*next)),
        FoundV(next) => {
            format!("expected {}, but found the variable v; write | for \"or\"", wanted(*next))
        }
        Found(next, text) => format!("expected {}, but found {}", wanted(*next), quoted(text)),
        StraySign(sign) => format!("{sign} is not understood; {}", instead_of(*sign)),
        UnknownCommand(name)
            if ["\\forall", "\\exists", "\\bigwedge", "\\bigvee"].contains(&&**name) =>
        {
            format!("{name} is not understood; {}", instead_of('∀'))
        }
        UnknownCommand(name) => format!(
            "the LaTeX command {} is not understood; the connectives are \\neg \\land \\lor \\to \\iff",
            quoted(name)
        ),
        NameStartsWithDigit => {
            "a name cannot start with a digit; the constants are true and false, \
                                and a label is written as 1. or (1)"
                .into()
        }
        SpacedName => "a name cannot have a space, or else a connective is missing".into(),
        Prefix => "this is prefix notation, but a connective goes between its parts".into(),
        Sentence => "this is a sentence, but a formula needs a connective".into(),
        Rewritable { fault, line } => format!("{}. Perhaps you meant: {line}", logic(fault)),
        Arguments { function, wanted, found } => {
            format!("{function} takes {} formulas, not {found}", number(*wanted))
        }
        ListAlone => {
            "a list is no formula; write all(...) if all of it holds, or any(...) for a clause"
                .into()
        }
        SetAsVariable(name) => format!(
            "{} is a set, not a variable; any({name}) says that a member holds",
            quoted(name)
        ),
        DefinedTwice(name) => format!("the set {} is defined twice", quoted(name)),
        DividesByZero => "this divides by zero".into(),
        Overflow => "this number is past the limit of 64 bits".into(),
        NotInLoop => "only premises and more loops can stand in a loop".into(),
        AfterConclusion => {
            "this comes after the conclusion; there can be only one, and it goes last".into()
        }
        RuleWithoutConclusion => {
            "under a line of dashes comes the conclusion, after the word therefore".into()
        }
        NoConclusion => {
            "there is no query; give one as the next argument, or end the premises with \
                         therefore and a conclusion"
                .into()
        }
        ArgumentAsFormula => "this is an argument, not a formula; give it to entails alone".into(),
        UnendedClauses => {
            "no 0 ends a clause from here on; in DIMACS, each clause ends in 0".into()
        }
        BadHeader => "the header needs two whole numbers: p cnf VARIABLES CLAUSES".into(),
        LateHeader => "there can be only one header, and it goes before the clauses".into(),
        OtherFormat(name) => {
            format!("this is DIMACS of the kind {}, and only cnf is read", quoted(name))
        }
        BadProjection => "a projection lists the numbers of variables, and then 0".into(),
        NotALiteral { word, variables } => {
            format!("{} is not a number from -{variables} to {variables}", quoted(word))
        }
        PastWorkLimit => {
            "this is past the solver's work limit, so there is no verdict; --effort 10 \
                          allows ten times as much"
                .into()
        }
        CnfExplodes => "an equivalent CNF would explode past the size limit; --linear gives a \
                        small, equisatisfiable one with helper variables"
            .into(),
        NothingProven => "the query does not follow, so there is no proof to export".into(),
        ProofOutOfReach => "the verdict is certain, but a proof to export is out of reach".into(),
    }
}

fn wanted(wanted: Wanted) -> String {
    match wanted {
        Wanted::Connective => "a connective".into(),
        Wanted::Close(bracket) => format!("a connective, a comma or {bracket}"),
        Wanted::Operand => "a variable, ~ or (".into(),
        Wanted::Sign(sign) => quoted(sign),
        Wanted::Name => "a name".into(),
        Wanted::Number => "a number".into(),
        Wanted::NumberOrName => "a number or a name".into(),
        Wanted::Set => "a set, such as 1..4, {Ann, Bob} or one that an earlier line defines".into(),
        Wanted::BracesAroundSet => "{ and } around the members".into(),
        Wanted::Condition => "a comparison".into(),
    }
}

fn instead_of(sign: char) -> &'static str {
    match sign {
        '^' => "it means \"and\" in some courses and \"xor\" in others, so write & or xor",
        '-' | '−' => "write ~ for \"not\", -> for \"implies\", and _ inside a name",
        '=' | '<' | '>' => "write => for \"implies\", or <=> for \"if and only if\"",
        '\'' | '"' => "a name has no quotes, and \"not\" is ~",
        '.' => "a name has only letters, digits and _",
        '∀' | '∃' => "write all(P[x] for x in S) or any(P[x] for x in S), over a finite set",
        _ => "the connectives are ~ & | => <=> xor",
    }
}

//! The answers of `clue logic`.

use num_bigint::BigUint;

use super::words::{grouped, list, numbered};
use crate::logic::Law;

pub const TOO_MANY_STEPS: &str = "Its steps are too many or too long to show.";
pub const ALREADY_CNF: &str = "It is in CNF already.";
pub const THE_CLAUSES: &str =
    "The clauses, without those that are always true or follow from a shorter one:";
pub const NO_MODEL: &str = "No model.";
pub const ALWAYS_TRUE: &str = "Always true:  ";
pub const ALWAYS_FALSE: &str = "Always false: ";
pub const NONE: &str = "(none)";
pub const NO_VARIABLES: &str = "(there are no variables)";
pub const MORE_MAY_BE_FIXED: &str = "The work ran out, so more variables may be fixed than these.";
pub const MORE_MODELS: &str = "and more; --list N shows up to N";
pub const MODEL: &str = "model";
pub const DOES_NOT_FOLLOW: &str = "No. Here every premise is true and the query is false:";
pub const FOLLOWS: &str = "Yes. The premises and the negated query resolve to a contradiction.";
pub const FOLLOWS_VACUOUSLY: &str = "Yes, but only because anything follows from a contradiction.";
pub const NO_PROOF_TO_PRINT: &str = "The verdict is certain, but a proof to print is out of reach.";
pub const EQUIVALENT: &str = "Equivalent: they have the same value under every assignment.";

pub fn law(law: Law) -> &'static str {
    match law {
        Law::ExclusiveOr => "Exclusive or: P xor Q becomes (P | Q) & (~P | ~Q)",
        Law::Biconditional => "Biconditional: P <=> Q becomes (P => Q) & (Q => P)",
        Law::Implication => "Implication: P => Q becomes ~P | Q",
        Law::DoubleNegation => "Double negation: ~~P becomes P",
        Law::DeMorgan => "De Morgan: ~(P & Q) becomes ~P | ~Q, and ~(P | Q) becomes ~P & ~Q",
        Law::Constants => "Constants: true and false are worked out",
        Law::Distribution => "Distribution: P | (Q & R) becomes (P | Q) & (P | R)",
    }
}

/// Where a premise of a proof comes from.
pub fn source(line: Option<usize>) -> String {
    line.map_or("the negated query".to_owned(), |line| format!("line {line}"))
}

pub fn steps_only_for(formulas: usize) -> String {
    format!("Steps are shown for the first {formulas} formulas only.")
}

pub fn model_count(count: Option<&BigUint>) -> String {
    match count {
        None => "There are models, but counting them is out of reach.".to_owned(),
        Some(one) if *one == 1u8.into() => "1 model.".to_owned(),
        Some(count) => format!("{} models.", grouped(count)),
    }
}

pub fn contradictory(lines: Option<Vec<usize>>) -> String {
    let see = lines.map(|lines| format!(": see {}", numbered("line", &lines)));
    format!("The premises contradict each other{}.", see.unwrap_or_default())
}

pub fn never_mentioned(names: &[String]) -> String {
    format!("The premises never mention {}. Names are case-sensitive.", list(names, "or"))
}

pub fn not_equivalent(first: bool) -> String {
    format!("Not equivalent. Here the first is {first} and the second is {}:", !first)
}

/// In a truth table.
pub fn letter(value: bool) -> &'static str {
    if value { "T" } else { "F" }
}

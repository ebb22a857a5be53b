//! The answers of `clue logic`.

use num_bigint::BigUint;

use super::words::{grouped, list, quoted};
use super::{And, Or};
use crate::input::shortened;
use crate::logic::{Law, Lit, Mistaken, Notice, PremiseSource, Symbols};

/// In characters, where a premise is cited.
const LONGEST_CITED: usize = 60;
/// Of the names in one sentence.
pub const MOST_NAMED: usize = 60;

pub const TOO_MANY_STEPS: &str = "Its steps are too many or too long to show.";
pub const ALREADY_CNF: &str = "It is in CNF already.";
pub const THE_CLAUSES: &str =
    "The clauses, without those that are always true or follow from a shorter one:";
pub const VALID: &str = "Valid: true under every assignment.";
pub const SATISFIABLE: &str = "Satisfiable.";
pub const ONLY_SATISFIABLE: &str = "Satisfiable, but not valid.";
pub const UNSATISFIABLE: &str = "Unsatisfiable.";
pub const NO_MODEL: &str = "No model.";
pub const TRUE_HERE: &str = "It is true here:";
pub const FALSE_HERE: &str = "It is false here:";
pub const IS_TRUE: &str = "True. The premises and the negated query resolve to a contradiction.";
pub const IS_FALSE: &str = "False. The premises and the query resolve to a contradiction.";
pub const IS_TRUE_AND_FALSE: &str =
    "True, but so is its negation: anything follows from a contradiction.";
pub const IS_UNKNOWN: &str = "Unknown. The premises allow both.";
pub const THE_DENIAL: &str = "the negated query";
pub const THE_QUERY: &str = "the query";
pub const ONLY_TRUE: &str = "True: ";
pub const REST_IS_FALSE: &str = "What is not shown is false; --all shows every variable.";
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
        Law::Counting => "Counting: at most k means that any k+1 have a false one, and so on",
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
pub fn source(source: &PremiseSource) -> String {
    let line = format!("line {}", source.line);
    let bindings = source.bindings.as_deref().map(|text| shortened(text, LONGEST_CITED));
    let Some(label) = source.label.as_deref().map(|label| shortened(label, LONGEST_CITED)) else {
        return bindings.map_or(line.clone(), |bindings| format!("{line} ({bindings})"));
    };
    // The lines of a proof have numbers too.
    let is_numeral = label.len() == 1 || label.starts_with(|c: char| c.is_ascii_digit());
    let noun = if is_numeral { "premise " } else { "" };
    format!("{noun}{label} ({})", [line].into_iter().chain(bindings).collect::<Vec<_>>().join(", "))
}

/// As a clause.
pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Empty => "it is empty, so there are no premises".to_owned(),
        Notice::ConclusionUnused { line } => {
            format!(
                "the conclusion on line {line} is left out; to use it, ask whether it follows, and give no query"
            )
        }
        Notice::LabelledAsQuery { line, label } => format!(
            "line {line} is read as a premise with the label {}; a conclusion follows the word therefore",
            quoted(label)
        ),
        Notice::DoubtfulName { name, meant } => {
            let help = match meant {
                Mistaken::Function => "there is no such function",
                Mistaken::Label => "a label needs a space after its colon",
            };
            format!("{} is read as one variable; {help}", quoted(name))
        }
        Notice::UnusedInLoop { line, name } => format!(
            "the loop on line {line} never uses {}; it is filled in as an index, as in P[i,j] or P[2*i]",
            quoted(name)
        ),
        Notice::NoHeader => {
            "it is read as DIMACS without a header, with variables up to the highest in a clause"
                .to_owned()
        }
        Notice::ClauseCount { declared, found } => {
            format!("the header declares {declared} clauses, but the file has {found}")
        }
        Notice::UnfinishedClause => {
            "the last clause does not end in 0; the file may have been cut short".to_owned()
        }
        Notice::WeightsIgnored => "its weights are ignored, so each model counts once".to_owned(),
    }
}

pub fn projected(shown: usize, all: usize) -> String {
    let [shown, all] = [shown, all].map(grouped);
    format!("The file shows {shown} of its {all} variables; models that agree on those count once.")
}

pub fn more_names(count: usize) -> String {
    format!("and {} more; --all shows them", grouped(count))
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

pub fn contradictory(lines: &[usize], is_minimal: bool) -> String {
    let see = (lines.len() <= MOST_NAMED).then(|| format!(": see {}", numbered_lines(lines)));
    let how = if is_minimal {
        "Without any one of these, the others have a model:"
    } else {
        "These are enough, but the work ran out before each was shown to be needed:"
    };
    format!("The premises contradict each other{}. {how}", see.unwrap_or_default())
}

pub const NEVER_TRUE: &str = "This is false under every assignment:";

pub fn never_mentioned(names: &[&str]) -> String {
    let names = names.iter().take(MOST_NAMED);
    format!("The premises never mention {}. Names are case-sensitive.", list(names, Or))
}

pub fn not_equivalent(first: bool) -> String {
    format!("Not equivalent. Here the first is {first} and the second is {}:", !first)
}

/// One of a DNF: "A & ~B". With no literals, it is "true".
fn term(symbols: &Symbols, lits: &[Lit]) -> String {
    let names: Vec<String> = lits.iter().map(|&lit| symbols.lit(lit)).collect();
    if names.is_empty() { true.to_string() } else { names.join(" & ") }
}

/// It reads back as a formula.
pub fn dnf(symbols: &Symbols, terms: &[Vec<Lit>]) -> String {
    let bracketed = |lits: &Vec<Lit>| match term(symbols, lits) {
        text if lits.len() > 1 && terms.len() > 1 => format!("({text})"),
        text => text,
    };
    let terms: Vec<String> = terms.iter().map(bracketed).collect();
    if terms.is_empty() { false.to_string() } else { terms.join(" | ") }
}

fn numbered_lines(lines: &[usize]) -> String {
    format!("{} {}", if lines.len() == 1 { "line" } else { "lines" }, list(lines, And))
}

//! `clue logic`.

mod cnf;
mod entails;
mod models;

use clue::internal::logic::{Symbols, Theory, lines_used};
use clue::internal::report::english::words::numbered;
use serde_json::Value;

use crate::failure::Outcome;
use clue::internal::report::terminal::wrap::paragraph;

/// Propositional logic, step by step: CNF, models, entailment with proofs, equivalence
#[derive(clap::Args)]
#[command(after_help = "\
A FILE has one formula a line, or is DIMACS; - is standard input. Tightest first:
  ~ ! not ¬      & && and ∧      | || or ∨      => -> ==> →      <=> <-> ↔ xor
Arrows group to the right. The constants are true and false. # starts a comment.

Examples:
  clue logic models puzzle.txt
  clue logic entails puzzle.txt \"Cook & ~Butler\"
  clue logic equiv \"~(A & B)\" \"~A | ~B\"")]
pub struct Args {
    #[command(subcommand)]
    question: Question,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Question {
    Cnf(cnf::Args),
    Models(models::Args),
    Entails(entails::Args),
    Equiv(entails::EquivArgs),
}

pub fn run(args: &Args) -> Outcome {
    match &args.question {
        Question::Cnf(question) => cnf::run(question, args.json),
        Question::Models(question) => models::run(question, args.json),
        Question::Entails(question) => entails::run(question, args.json),
        Question::Equiv(question) => entails::equiv(question, args.json),
    }
}

fn model_json(symbols: &Symbols, model: &[bool]) -> Value {
    Value::Object(
        symbols.names.iter().cloned().zip(model.iter().map(|&value| value.into())).collect(),
    )
}

/// "A = true, B = false".
fn model_text(symbols: &Symbols, model: &[bool]) -> String {
    let values: Vec<String> =
        symbols.names.iter().zip(model).map(|(name, value)| format!("{name}={value}")).collect();
    if values.is_empty() { "(there are no variables)".to_owned() } else { values.join(", ") }
}

/// For premises that have no model.
fn contradiction(theory: &Theory) -> String {
    let lines = theory
        .refutation(None)
        .map(|proof| format!(": see {}", numbered("line", &lines_used(&proof))));
    paragraph(&format!("The premises contradict each other{}.", lines.unwrap_or_default()))
}

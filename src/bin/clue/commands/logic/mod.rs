//! `clue logic`.

mod cnf;
mod entails;
mod models;

use crate::failure::Outcome;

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

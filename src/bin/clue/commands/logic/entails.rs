//! `clue logic entails` and `clue logic equiv`.

use std::path::PathBuf;

use clue::internal::error::Location;
use clue::internal::logic::{Arrow, Formula, Theory};
use clue::internal::report::{json, terminal};

use crate::failure::Outcome;
use crate::files::{load, print_json, say};

/// Decide whether a query follows, with a resolution proof or a counterexample
#[derive(clap::Args)]
pub struct Args {
    /// The premises: one formula a line, or DIMACS; - for standard input
    file: PathBuf,
    /// A formula, in quotes
    query: String,
}

/// Decide whether two formulas always have the same value
#[derive(clap::Args)]
pub struct EquivArgs {
    /// A formula, in quotes
    first: String,
    /// Another
    second: String,
}

pub fn run(args: &Args, as_json: bool) -> Outcome {
    let mut theory = load(&args.file, Theory::read)?;
    let known = theory.var_count();
    let query = theory.formula(&args.query, Location::Query)?;
    let entailment = theory.entails(&query)?;
    match as_json {
        true => print_json(json::logic::entailment(&theory.symbols, &entailment)),
        false => say(terminal::logic::entailment(&theory, known, &entailment)),
    }
}

pub fn equiv(args: &EquivArgs, as_json: bool) -> Outcome {
    let mut theory = Theory::default();
    let first = theory.formula(&args.first, Location::FirstFormula)?;
    let second = theory.formula(&args.second, Location::SecondFormula)?;
    let model = theory.counterexample(&Formula::binary(Arrow::Iff, first.clone(), second))?;
    match as_json {
        true => print_json(json::logic::equivalence(&theory.symbols, model.as_deref())),
        false => say(terminal::logic::equivalence(&theory.symbols, &first, model.as_deref())),
    }
}

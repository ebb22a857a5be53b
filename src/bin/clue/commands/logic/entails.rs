//! `clue logic entails` and `clue logic equiv`.

use clue::internal::error::Location;
use std::path::PathBuf;

use clue::internal::logic::{Arrow, Entailment, Formula, Theory};
use clue::internal::report::english::words;
use serde_json::json;

use super::{contradiction, model_json, model_text};
use crate::failure::Outcome;
use crate::files::{load, print_json, say};
use clue::internal::report::terminal::proof::Naming;
use clue::internal::report::terminal::wrap::{hanging, paragraph};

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
    let symbols = &theory.symbols;
    let source = |line: Option<usize>| {
        line.map_or("the negated query".to_owned(), |line| format!("line {line}"))
    };
    let naming = Naming { lit: &|lit| symbols.lit(lit), source: &source };
    match (theory.entails(&query)?, as_json) {
        (Entailment::Counterexample(model), true) => print_json(
            &json!({"entails": false, "proof": null, "counterexample": model_json(symbols, &model), "contradictory": false}),
        ),
        (Entailment::Holds { proof, vacuously }, true) => print_json(
            &json!({"entails": true, "proof": proof.map(|proof| naming.json(&proof)), "counterexample": null, "contradictory": vacuously}),
        ),
        (Entailment::Counterexample(model), false) => {
            let new = &symbols.names[known..];
            let typo = if new.is_empty() {
                String::new()
            } else {
                paragraph(&format!(
                    "The premises never mention {}. Names are case-sensitive.",
                    words::list(new, "or")
                ))
            };
            say("No. Here every premise is true and the query is false:\n".to_owned()
                + &hanging("  ", &model_text(symbols, &model))
                + &typo)
        }
        (Entailment::Holds { proof, vacuously }, false) => {
            let verdict = match vacuously {
                true => {
                    "Yes, but only because anything follows from a contradiction.\n".to_owned()
                        + &contradiction(&theory)
                }
                false => "Yes. The premises and the negated query resolve to a contradiction.\n"
                    .to_owned(),
            };
            say(verdict
                + "\n"
                + &proof.map_or(
                    "The verdict is certain, but a proof to print is out of reach.\n".to_owned(),
                    |proof| naming.text(&proof),
                ))
        }
    }
}

pub fn equiv(args: &EquivArgs, as_json: bool) -> Outcome {
    let mut theory = Theory::default();
    let (first, second) = (
        theory.formula(&args.first, Location::FirstFormula)?,
        theory.formula(&args.second, Location::SecondFormula)?,
    );
    let model = theory.counterexample(&Formula::binary(Arrow::Iff, first.clone(), second))?;
    if as_json {
        return print_json(
            &json!({"equivalent": model.is_none(), "counterexample": model.map(|model| model_json(&theory.symbols, &model))}),
        );
    }
    say(model.map_or(
        "Equivalent: they have the same value under every assignment.\n".to_owned(),
        |model| {
            let value = first.holds(&model);
            format!(
                "Not equivalent. Here the first is {value} and the second is {}:\n{}",
                !value,
                hanging("  ", &model_text(&theory.symbols, &model))
            )
        },
    ))
}

//! `clue logic models`.

use std::path::PathBuf;

use clue::internal::logic::Theory;
use clue::internal::report::{json, terminal};

use crate::failure::Outcome;
use crate::files::{load, print_json, say};

/// Count and list the ways to make every formula true
#[derive(clap::Args)]
pub struct Args {
    /// One formula a line, or DIMACS; - for standard input
    file: PathBuf,
    /// List up to this many models
    #[arg(long, default_value_t = 10, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1_000))]
    list: u16,
    /// Show the truth table, for up to 10 variables and 100 formulas
    #[arg(long, conflicts_with = "json")]
    table: bool,
}

pub fn run(args: &Args, as_json: bool) -> Outcome {
    let theory = load(&args.file, Theory::read)?;
    let table = args.table.then(|| terminal::logic::truth_table(&theory)).transpose()?;
    let most = args.list.into();
    let models = theory.models(most)?;
    if as_json {
        return print_json(json::logic::models(&theory.symbols, &models, most));
    }
    let table = table.map(|table| table + "\n").unwrap_or_default();
    say(table + &terminal::logic::models(&theory, &models, most))
}

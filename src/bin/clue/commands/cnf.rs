//! `clue cnf`.

use std::path::PathBuf;

use clue::internal::deduce::dimacs;

use crate::failure::Outcome;
use crate::files::{load_log, print};

/// Export a game log's clauses in DIMACS, for any SAT solver
#[derive(clap::Args)]
#[command(after_help = "\
A comment names each checklist variable: c var 17 [\"Bob\",\"Rope\"]
An impossible log is exported too; its clauses are unsatisfiable.

Example:
  clue cnf game.json > game.cnf")]
pub struct Args {
    /// The game log, or - for standard input
    log: PathBuf,
    /// Use only the first N events
    #[arg(long, value_name = "N")]
    at: Option<usize>,
}

pub fn run(args: &Args) -> Outcome {
    print(dimacs(&load_log(&args.log, args.at)?))
}

//! `clue cnf`.

use super::source::LogOptions;
use crate::cli::failure::Outcome;
use crate::cli::output::print;

/// Export a game log's clauses in DIMACS, for any SAT solver
#[derive(clap::Args)]
#[command(after_help = "\
A comment names each checklist variable: c var 17 [\"Bob\",\"Rope\"]
An impossible log is exported too; its clauses are unsatisfiable.

Example:
  clue cnf game.json > game.cnf")]
pub struct Args {
    #[command(flatten)]
    source: LogOptions,
}

pub fn run(args: &Args) -> Outcome {
    print(args.source.load()?.to_dimacs())
}

//! `clue logic cnf`.

use std::path::PathBuf;

use clue::internal::logic::{Conversion, Theory};
use clue::internal::report::{json, terminal};

use crate::failure::Outcome;
use crate::files::{load, print, print_json, say};

/// Convert formulas to conjunctive normal form, one clause a line
#[derive(clap::Args)]
pub struct Args {
    /// One formula a line, or DIMACS; - for standard input
    file: PathBuf,
    /// Show each law as it is applied
    #[arg(long, conflicts_with_all = ["linear", "dimacs"])]
    steps: bool,
    /// Use helper variables: small, and satisfiable just when the file is, but not equivalent
    #[arg(long)]
    linear: bool,
    /// Print DIMACS
    #[arg(long, conflicts_with = "json")]
    dimacs: bool,
}

pub fn run(args: &Args, as_json: bool) -> Outcome {
    let mut theory = load(&args.file, Theory::read)?;
    let conversion = match args.linear {
        true => Conversion::linear(&mut theory),
        false => Conversion::equivalent(&theory, args.steps)?,
    };
    if args.dimacs {
        let names = theory.symbols.names.iter().zip(1..);
        print(conversion.cnf.to_dimacs(names.map(|(name, number)| format!("var {number} {name}"))))
    } else if as_json {
        print_json(json::logic::conversion(&theory.symbols, &conversion))
    } else {
        say(terminal::logic::conversion(&theory, &conversion))
    }
}

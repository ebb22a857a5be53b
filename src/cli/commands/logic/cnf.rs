//! `clue logic cnf`.

use super::input::Input;
use super::{Options, Printed};
use crate::cli::failure::Outcome;
use crate::logic::{Conversion, Theory};
use crate::{terminal, view};

/// Convert formulas to conjunctive normal form, one clause a line
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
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

pub(super) fn run(args: &Args, options: Options) -> Outcome<Printed> {
    let input = args.input.load()?;
    let Args { steps, linear, dimacs, .. } = *args;
    options.in_time(move || {
        let mut theory = input.theory()?;
        let conversion = match linear {
            true => Conversion::linear(&mut theory)?,
            false => Conversion::equivalent(&theory, steps)?,
        };
        Ok(if dimacs {
            Printed::ForPrograms(conversion.cnf.to_dimacs(comments(&theory)))
        } else if options.json {
            Printed::json(view::logic::conversion(&theory, &conversion))
        } else {
            Printed::ForPeople(terminal::logic::conversion(&theory, &conversion))
        })
    })
}

fn comments(theory: &Theory) -> impl Iterator<Item = String> {
    let names = theory.symbols.names.iter().zip(1..);
    let projection = theory.projection.as_ref().map(|shown| {
        let numbers: String = shown.iter().map(|var| format!("{} ", var.to_dimacs())).collect();
        format!("p show {numbers}0")
    });
    names.map(|(name, number)| format!("var {number} {name}")).chain(projection)
}

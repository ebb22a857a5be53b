//! `clue logic cnf` and `clue logic dnf`.

use super::input::Input;
use super::{Options, Printed};
use crate::cli::failure::Outcome;
use crate::logic::Conversion;
use crate::text::say;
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

/// Convert formulas to disjunctive normal form: an "or" of "and"s
#[derive(clap::Args)]
pub struct DnfArgs {
    #[command(flatten)]
    input: Input,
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
            Printed::ForPrograms(theory.dimacs_of(&conversion.cnf))
        } else if options.json {
            Printed::json(view::logic::conversion(&theory, &conversion))
        } else {
            Printed::ForPeople(terminal::logic::conversion(&theory, &conversion))
        })
    })
}

pub(super) fn dnf(args: &DnfArgs, options: Options) -> Outcome<Printed> {
    let input = args.input.load()?;
    options.in_time(move || {
        let theory = input.theory()?;
        let terms = theory.dnf()?;
        Ok(match options.json {
            true => Printed::json(view::logic::dnf(&theory, &terms)),
            false => Printed::ForPeople(say::logic::dnf(&theory.symbols, &terms) + "\n"),
        })
    })
}

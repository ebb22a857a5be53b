//! `clue logic check` and `clue logic models`.

use super::input::Input;
use super::{Options, Printed};
use crate::cli::failure::Outcome;
use crate::terminal::logic::{ModelLayout, truth_table};
use crate::view;

/// Say whether formulas are valid, satisfiable or unsatisfiable
#[derive(clap::Args)]
pub struct CheckArgs {
    #[command(flatten)]
    input: Input,
}

/// Count and list the ways to make every formula true
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// List up to this many models
    #[arg(long, default_value_t = 10, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1_000))]
    list: u16,
    /// Show the truth table, for up to 10 variables and 100 formulas
    #[arg(long, conflicts_with = "json")]
    table: bool,
    /// Show that table with a column for each sub-formula
    #[arg(long, conflicts_with = "json")]
    subformulas: bool,
}

pub(super) fn check(args: &CheckArgs, options: Options) -> Outcome<Printed> {
    let input = args.input.load()?;
    options.in_time(move || {
        let theory = input.theory()?;
        let kind = theory.kind(options.effort())?;
        Ok(match options.json {
            true => Printed::json(view::logic::kind(&theory, &kind)),
            false => Printed::ForPeople(ModelLayout::new(&theory, options.all).kind(&kind)),
        })
    })
}

pub(super) fn run(args: &Args, options: Options) -> Outcome<Printed> {
    let input = args.input.load()?;
    let Args { list, table, subformulas, .. } = *args;
    options.in_time(move || {
        let theory = input.theory()?;
        let table =
            (table || subformulas).then(|| truth_table(&theory, subformulas)).transpose()?;
        let models = theory.models(list.into(), options.effort())?;
        if options.json {
            return Ok(Printed::json(view::logic::models(&theory, &models, list.into())));
        }
        let table = table.map(|table| table + "\n").unwrap_or_default();
        let sheet = ModelLayout::projected(&theory, options.all);
        Ok(Printed::ForPeople(table + &sheet.models(&models, list.into())))
    })
}

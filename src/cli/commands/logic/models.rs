//! `clue logic check` and `clue logic models`.

use super::input::Input;
use super::{Options, Printed};
use crate::cli::failure::Outcome;
use crate::export::truth_table::{as_csv, as_latex};
use crate::logic::{TableStyle, TruthTable};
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
    /// Print only that table, as CSV
    #[arg(long, conflicts_with_all = ["json", "latex"])]
    csv: bool,
    /// Print only that table, as LaTeX
    #[arg(long, conflicts_with = "json")]
    latex: bool,
    /// Write 1 and 0 in that table, in place of T and F
    #[arg(long, conflicts_with = "json")]
    digits: bool,
    /// Start that table with the row in which everything is false
    #[arg(long, conflicts_with = "json")]
    false_first: bool,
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
    let Args { list, table, subformulas, csv, latex, digits, false_first, .. } = *args;
    let style =
        TableStyle { has_parts: subformulas, starts_with_false: false_first, has_digits: digits };
    let has_table = table || subformulas || csv || latex || digits || false_first;
    options.in_time(move || {
        let theory = input.theory()?;
        let table = has_table.then(|| TruthTable::of(&theory, style)).transpose()?;
        if let Some(table) = table.as_ref().filter(|_| csv || latex) {
            return Ok(Printed::ForPrograms(if csv { as_csv(table) } else { as_latex(table) }));
        }
        let models = theory.models(list.into(), options.effort())?;
        if options.json {
            return Ok(Printed::json(view::logic::models(&theory, &models, list.into())));
        }
        let table = table.map(|table| truth_table(&table) + "\n").unwrap_or_default();
        let sheet = ModelLayout::projected(&theory, options.all);
        Ok(Printed::ForPeople(table + &sheet.models(&models, list.into())))
    })
}

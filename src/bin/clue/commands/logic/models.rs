//! `clue logic models`.

use std::path::PathBuf;

use clue::internal::logic::Theory;
use clue::internal::report::english::words::grouped;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::{contradiction, model_json, model_text};
use crate::failure::{Failure, Outcome};
use crate::files::{load, print_json, say};
use clue::internal::report::terminal::wrap::{hanging, pad_right};

const MOST_TABLE_VARIABLES: usize = 10;
const MOST_TABLE_FORMULAS: usize = 100;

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
    let mut text = if args.table { table(&theory)? + "\n" } else { String::new() };
    let (models, symbols) = (theory.models(args.list.into())?, &theory.symbols);
    let always = |value: bool| {
        models
            .forced
            .iter()
            .filter(|lit| lit.is_positive() == value)
            .map(|lit| symbols.names[lit.index()].as_str())
            .collect::<Vec<_>>()
    };
    let listed = &models.listed[..models.listed.len().min(args.list.into())];
    if as_json {
        return print_json(&json!({
            "count": models.count.as_ref().map(ToString::to_string),
            "satisfiable": !models.listed.is_empty(),
            "always_true": always(true),
            "always_false": always(false),
            "complete": models.complete,
            "models": listed.iter().map(|model| model_json(symbols, model)).collect::<Value>(),
        }));
    }
    text += &match models.count.as_ref().map(grouped).as_deref() {
        None => "There are models, but counting them is out of reach.\n".to_owned(),
        Some("0") => return say(text + "No model. " + &contradiction(&theory)),
        Some("1") => "1 model.\n".to_owned(),
        Some(count) => format!("{count} models.\n"),
    };
    for (lead, names) in [("Always true:  ", always(true)), ("Always false: ", always(false))] {
        text +=
            &hanging(lead, &if names.is_empty() { "(none)".to_owned() } else { names.join(", ") });
    }
    if !models.complete {
        text += "The work ran out, so more variables may be fixed than these.\n";
    }
    text.extend(
        listed
            .iter()
            .zip(1..)
            .map(|(model, number)| hanging(&format!("{number:>3}. "), &model_text(symbols, model))),
    );
    if !listed.is_empty() && models.count != Some(listed.len().into()) {
        text += "     and more; --list N shows up to N\n";
    }
    say(text)
}

fn table(theory: &Theory) -> Outcome<String> {
    let count = theory.var_count();
    if count > MOST_TABLE_VARIABLES || theory.premises.len() > MOST_TABLE_FORMULAS {
        return Err(Failure::Input(format!(
            "a truth table has a limit of {MOST_TABLE_VARIABLES} variables and {MOST_TABLE_FORMULAS} formulas"
        )));
    }
    let formulas = theory.premises.iter().map(|(line, formula)| {
        Some(formula.show(&theory.symbols))
            .filter(|text| text.width() <= 24)
            .unwrap_or(format!("line {line}"))
    });
    let headings: Vec<String> =
        theory.symbols.names.iter().cloned().chain([":".to_owned()]).chain(formulas).collect();
    let mut text = headings.join("  ") + "\n";
    for row in 0..1usize << count {
        let model: Vec<bool> = (0..count).rev().map(|bit| row >> bit & 1 == 0).collect();
        let letter = |value: bool| if value { "T" } else { "F" };
        let cells = model
            .iter()
            .map(|&value| letter(value))
            .chain([":"])
            .chain(theory.formulas().map(|formula| letter(formula.holds(&model))));
        let line: String = cells
            .zip(&headings)
            .map(|(cell, heading)| pad_right(cell, heading.width() + 2))
            .collect();
        text += (line
            + if theory.formulas().all(|formula| formula.holds(&model)) { "model" } else { "" })
        .trim_end();
        text += "\n";
    }
    Ok(text)
}

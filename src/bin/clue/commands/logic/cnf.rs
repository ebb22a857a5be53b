//! `clue logic cnf`.

use std::path::PathBuf;

use clue::internal::logic::{Cnf, Converter, Formula, Lit, Theory, steps};
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome};
use crate::files::{load, print, print_json, say};
use clue::internal::report::terminal::proof::clause;
use clue::internal::report::terminal::style::{BOLD, FAINT, paint};

/// Steps are shown for so many formulas of a file.
const MOST_EXPLAINED: usize = 200;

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
    let explained = theory.premises.iter().take(if args.steps { MOST_EXPLAINED } else { 0 });
    let worked: Vec<_> =
        explained.map(|(line, formula)| (*line, formula.clone(), steps(formula))).collect();
    // The result comes from the last step shown, so that the two agree.
    for ((_, formula), (.., steps)) in theory.premises.iter_mut().zip(&worked) {
        steps
            .iter()
            .flatten()
            .next_back()
            .into_iter()
            .for_each(|(_, last)| *formula = last.clone());
    }
    let cnf = if args.linear { theory.linear_cnf() } else { equivalent(&theory)? };
    let mut helpers = (1..).map(|number| format!("_{number}"));
    while theory.var_count() < cnf.var_count {
        theory.symbols.var(&helpers.next().expect("the numbers do not end"));
    }
    let (symbols, name) = (&theory.symbols, |lit: Lit| theory.symbols.lit(lit));
    if args.dimacs {
        return print(cnf.to_dimacs(
            symbols.names.iter().zip(1..).map(|(name, number)| format!("var {number} {name}")),
        ));
    }
    if as_json {
        let clauses: Value = cnf
            .clauses
            .iter()
            .map(|clause| clause.iter().map(|&lit| name(lit)).collect::<Value>())
            .collect();
        let mut result = json!({"clauses": clauses, "equivalent": !args.linear});
        if args.steps {
            let step = |(law, formula): &(&str, Formula)| json!({"law": law, "formula": formula.show(symbols)});
            result["steps"] = worked.iter().map(|(line, _, steps)| json!({"line": line, "steps": steps.as_ref().map(|steps| steps.iter().map(step).collect::<Value>())})).collect();
        }
        return print_json(&result);
    }
    let mut text = String::new();
    for (line, formula, steps) in &worked {
        text += &format!("{} {}\n", paint(BOLD, format!("Line {line}:")), formula.show(symbols));
        match steps.as_deref() {
            None => text += "  Its steps are too many or too long to show.\n",
            Some([]) => text += "  It is in CNF already.\n",
            Some(steps) => text.extend(steps.iter().map(|(law, after)| {
                format!("  {}\n    {}\n", paint(FAINT, law), after.show(symbols))
            })),
        }
        text += "\n";
    }
    if args.steps {
        let rest = if worked.len() < theory.premises.len() {
            format!("Steps are shown for the first {MOST_EXPLAINED} formulas only.\n")
        } else {
            String::new()
        };
        text += &(rest
            + &paint(
                BOLD,
                "The clauses, without those that are always true or follow from a shorter one:\n",
            ));
    }
    text.extend(cnf.clauses.iter().map(|lits| clause(lits, &name) + "\n"));
    say(if cnf.clauses.is_empty() { text + "true\n" } else { text })
}

fn equivalent(theory: &Theory) -> Outcome<Cnf> {
    let explodes = |_| {
        Failure::Input("an equivalent CNF would explode past the size limit; --linear gives a small, equisatisfiable one with helper variables".to_owned())
    };
    Ok(Cnf {
        var_count: theory.var_count(),
        clauses: Converter::default().clauses(theory.formulas()).map_err(explodes)?,
    })
}

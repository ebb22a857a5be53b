//! A conversion to CNF.

use crate::logic::{Conversion, Formula, Symbols, Theory, Worked};
use crate::terminal::style::{BOLD, FAINT, heading, paint};
use crate::terminal::wrap::{hanging, paragraph};
use crate::text::naming::ProofNaming;
use crate::text::say;
use crate::text::say::logic as words;

pub fn conversion(theory: &Theory, conversion: &Conversion) -> String {
    let mut text = String::new();
    if let Some(worked) = &conversion.worked {
        text.extend(worked.iter().map(|premise| steps(&theory.symbols, premise) + "\n"));
        if worked.len() < theory.premises.len() {
            text += &paragraph(&words::steps_only_for(worked.len()));
        }
        text += &heading(words::THE_CLAUSES);
    }
    let clauses = &conversion.cnf.clauses;
    text.extend(clauses.iter().map(|lits| theory.clause(lits) + "\n"));
    if clauses.is_empty() { format!("{text}{}\n", true) } else { text }
}

fn steps(symbols: &Symbols, worked: &Worked) -> String {
    let source = words::source(&worked.source);
    let source =
        if worked.source.label.is_none() { say::words::capitalised(&source) } else { source };
    let step = |(law, after): &(_, Formula)| {
        format!("  {}\n    {}\n", paint(FAINT, words::law(*law)), after.show(symbols))
    };
    let steps = match worked.steps.as_deref() {
        None => hanging("  ", words::TOO_MANY_STEPS),
        Some([]) => hanging("  ", words::ALREADY_CNF),
        Some(steps) => steps.iter().map(step).collect(),
    };
    format!("{} {}\n{steps}", paint(BOLD, source + ":"), worked.formula.show(symbols))
}

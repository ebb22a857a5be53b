//! The answers of `clue logic`.

use unicode_width::UnicodeWidthStr;

use super::proof;
use super::style::{BOLD, FAINT, heading, paint};
use super::wrap::{INDENT, hanging, numbered, pad_right, paragraph};
use crate::error::{InputError, Limit, fail};
use crate::logic::{Conversion, Entailment, Formula, Models, Symbols, Theory, Worked, lines_used};
use crate::report::naming::Naming;
use crate::report::say::{self, logic as words};

const MOST_TABLE_VARIABLES: usize = 10;
const MOST_TABLE_FORMULAS: usize = 100;
/// A longer formula goes by its line in a truth table.
const WIDEST_HEADING: usize = 24;

pub fn conversion(theory: &Theory, conversion: &Conversion) -> String {
    let symbols = &theory.symbols;
    let mut text = String::new();
    if let Some(worked) = &conversion.worked {
        text.extend(worked.iter().map(|premise| steps(symbols, premise) + "\n"));
        if worked.len() < theory.premises.len() {
            text += &paragraph(&words::steps_only_for(worked.len()));
        }
        text += &heading(words::THE_CLAUSES);
    }
    let clauses = &conversion.cnf.clauses;
    text.extend(clauses.iter().map(|lits| symbols.clause(lits) + "\n"));
    if clauses.is_empty() { format!("{text}{}\n", true) } else { text }
}

fn steps(symbols: &Symbols, worked: &Worked) -> String {
    let line = say::words::capitalised(&words::source(Some(worked.line))) + ":";
    let step = |(law, after): &(_, Formula)| {
        format!("  {}\n    {}\n", paint(FAINT, words::law(*law)), after.show(symbols))
    };
    let steps = match worked.steps.as_deref() {
        None => hanging("  ", words::TOO_MANY_STEPS),
        Some([]) => hanging("  ", words::ALREADY_CNF),
        Some(steps) => steps.iter().map(step).collect(),
    };
    format!("{} {}\n{steps}", paint(BOLD, line), worked.formula.show(symbols))
}

/// Lists up to `most` models.
pub fn models(theory: &Theory, models: &Models, most: usize) -> String {
    if models.listed.is_empty() {
        return format!("{} {}", words::NO_MODEL, contradiction(theory));
    }
    let mut text = words::model_count(models.count.as_ref()) + "\n";
    for (lead, value) in [(words::ALWAYS_TRUE, true), (words::ALWAYS_FALSE, false)] {
        let names = models.always(value, &theory.symbols).join(", ");
        text += &hanging(lead, if names.is_empty() { words::NONE } else { &names });
    }
    if !models.complete {
        text += &paragraph(words::MORE_MAY_BE_FIXED);
    }
    let listed = &models.listed[..models.listed.len().min(most)];
    for (values, number) in listed.iter().zip(1..) {
        text += &numbered(number, &model(&theory.symbols, values));
    }
    if !listed.is_empty() && models.count != Some(listed.len().into()) {
        text += &hanging(INDENT, words::MORE_MODELS);
    }
    text
}

pub fn truth_table(theory: &Theory) -> Result<String, InputError> {
    let count = theory.var_count();
    if count > MOST_TABLE_VARIABLES || theory.premises.len() > MOST_TABLE_FORMULAS {
        return fail(Limit::TruthTable {
            variables: MOST_TABLE_VARIABLES,
            formulas: MOST_TABLE_FORMULAS,
        });
    }
    let mut headings = theory.symbols.names.clone();
    headings.push(":".to_owned());
    for (line, formula) in &theory.premises {
        let text = formula.show(&theory.symbols);
        headings.push(if text.width() <= WIDEST_HEADING {
            text
        } else {
            words::source(Some(*line))
        });
    }
    let mut text = headings.join("  ") + "\n";
    for row in 0..1usize << count {
        let model: Vec<bool> = (0..count).rev().map(|bit| row >> bit & 1 == 0).collect();
        let results: Vec<bool> = theory.formulas().map(|formula| formula.holds(&model)).collect();
        let [inputs, outputs] =
            [&model, &results].map(|values| values.iter().copied().map(words::letter));
        let cells = inputs.chain([":"]).chain(outputs).zip(&headings);
        let mut line: String =
            cells.map(|(cell, heading)| pad_right(cell, heading.width() + 2)).collect();
        if !results.contains(&false) {
            line += words::MODEL;
        }
        text += &format!("{}\n", line.trim_end());
    }
    Ok(text)
}

/// The premises have the first `known` of the theory's variables; the query brought the rest.
pub fn entailment(theory: &Theory, known: usize, entailment: &Entailment) -> String {
    let symbols = &theory.symbols;
    match entailment {
        Entailment::Counterexample(values) => {
            let mut text =
                paragraph(words::DOES_NOT_FOLLOW) + &hanging("  ", &model(symbols, values));
            if known < theory.var_count() {
                text += &paragraph(&words::never_mentioned(&symbols.names[known..]));
            }
            text
        }
        Entailment::Holds { proof, vacuously } => {
            let verdict = match vacuously {
                true => paragraph(words::FOLLOWS_VACUOUSLY) + &contradiction(theory),
                false => paragraph(words::FOLLOWS),
            };
            let lines = proof.as_ref().map(|found| proof::lines(found, symbols));
            verdict + "\n" + &lines.unwrap_or_else(|| paragraph(words::NO_PROOF_TO_PRINT))
        }
    }
}

pub fn equivalence(symbols: &Symbols, first: &Formula, counterexample: Option<&[bool]>) -> String {
    match counterexample {
        None => paragraph(words::EQUIVALENT),
        Some(values) => {
            paragraph(&words::not_equivalent(first.holds(values)))
                + &hanging("  ", &model(symbols, values))
        }
    }
}

/// "A=true, B=false".
fn model(symbols: &Symbols, values: &[bool]) -> String {
    let pairs: Vec<String> =
        symbols.names.iter().zip(values).map(|(name, value)| format!("{name}={value}")).collect();
    if pairs.is_empty() { words::NO_VARIABLES.to_owned() } else { pairs.join(", ") }
}

/// For premises that have no model.
fn contradiction(theory: &Theory) -> String {
    paragraph(&words::contradictory(theory.refutation(None).map(|proof| lines_used(&proof))))
}

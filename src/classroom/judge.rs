//! Judging an answer. Every answer is text, so that it can be stored and judged again.

use serde::Serialize;

use super::exercise::{Kind, Task};
use super::methods::Method;
use super::{check_length, encoding, proof};
use crate::error::{InputError, Location};
use crate::logic::{Arrow, Formula, TableStyle, TruthTable};
use crate::text::say::words::{capitalised, list, quoted};
use crate::text::say::{And, Or};

const MOST_BYTES: usize = 32 << 10;
pub const CLASSES: [&str; 3] = ["valid", "satisfiable", "unsatisfiable"];

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Judgement {
    /// Null if it takes a solution that the sheet does not have.
    pub right: Option<bool>,
    /// The first is about the first wrong step.
    pub remarks: Vec<String>,
}

/// `Err` is a wrong answer, and not a failure to judge.
type Judged = Result<String, Mistake>;

enum Mistake {
    Told(String),
    /// The answer cannot be read.
    Input(InputError),
}

impl From<InputError> for Mistake {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

fn wrong<T>(remark: impl Into<String>) -> Result<T, Mistake> {
    Err(Mistake::Told(remark.into()))
}

fn truth_value(word: &str) -> Option<bool> {
    match word.trim().to_lowercase().as_str() {
        "t" | "1" | "true" => Some(true),
        "f" | "0" | "false" => Some(false),
        _ => None,
    }
}

/// One of `options`, in any case.
fn chosen<'a>(answer: &str, options: &[&'a str]) -> Result<&'a str, Mistake> {
    let found = options.iter().find(|it| answer.trim().eq_ignore_ascii_case(it));
    found.map_or_else(
        || wrong(format!("The answer is one word: {}.", list(options, Or))),
        |it| Ok(*it),
    )
}

impl Task<'_> {
    pub fn judge(&mut self, answer: &str) -> Judgement {
        let mut more = Vec::new();
        let judged = match self.exercise.kind {
            _ if answer.trim().is_empty() => wrong("There is no answer."),
            _ if let Err(error) = check_length("an answer", answer.len(), MOST_BYTES) => {
                Err(error.into())
            }
            Kind::Table => self.table(answer),
            Kind::Classify => self.class(answer),
            Kind::Model | Kind::Counterexample => self.assignment(answer),
            Kind::Translate => self.translation(answer),
            Kind::Cnf => self.cnf(answer),
            Kind::Proof => self.proof(answer),
            Kind::Sound => self.soundness(answer),
            Kind::Complete => self.completeness(answer),
            Kind::Encode => encoded(answer, &mut more),
        };
        let is_unmarked = self.exercise.kind == Kind::Translate && self.goal.is_none();
        let (right, remark) = match judged {
            Ok(remark) => ((!is_unmarked).then_some(true), remark),
            Err(Mistake::Told(remark)) => (Some(false), remark),
            Err(Mistake::Input(error)) => (Some(false), capitalised(&error.to_string())),
        };
        more.insert(0, remark);
        Judgement { right, remarks: more }
    }

    pub fn truth_table(&self) -> Result<TruthTable<'_>, InputError> {
        TruthTable::of(&self.theory, TableStyle { has_parts: true, ..TableStyle::default() })
    }

    /// A line for each row, with a value for each formula's column.
    fn table(&self, answer: &str) -> Judged {
        let table = self.truth_table()?;
        let mut lines = answer.lines().filter(|line| !line.trim().is_empty());
        for (values, row) in table.assignments().zip(1..) {
            let mut cells = lines
                .next()
                .unwrap_or_default()
                .split([' ', ',', ';', '\t'])
                .filter(|it| !it.is_empty());
            for formula in &table.columns {
                let shown = formula.show(&self.theory.symbols);
                match (cells.next().and_then(truth_value), formula.holds(&values)) {
                    (None, _) => return wrong(format!("Row {row} has no value for {shown} yet.")),
                    (Some(given), value) if given != value => {
                        let told = |part: &Formula| {
                            format!(
                                "{} is {}",
                                part.show(&self.theory.symbols),
                                part.holds(&values)
                            )
                        };
                        let parts = list(formula.parts().iter().map(told), And);
                        let because =
                            if parts.is_empty() { parts } else { format!(" There, {parts}.") };
                        return wrong(format!("In row {row}, {shown} is not {given}.{because}"));
                    }
                    _ => {}
                }
            }
        }
        Ok("Every row is right.".to_owned())
    }

    fn class(&self, answer: &str) -> Judged {
        let when =
            |formula| self.model_of(&[formula]).map(|model| model.map(|it| self.described(&it)));
        match (chosen(answer, &CLASSES)?, when(self.given())?, when(!self.given())?) {
            ("valid", _, None) => Ok("It is true under every assignment.".to_owned()),
            ("unsatisfiable", None, _) => Ok("It is false under every assignment.".to_owned()),
            ("satisfiable", Some(yes), Some(no)) => {
                Ok(format!("It is true when {yes}, and false when {no}."))
            }
            ("valid", _, Some(no)) => wrong(format!("It is not valid: it is false when {no}.")),
            ("unsatisfiable", Some(yes), _) => {
                wrong(format!("It has a model: it is true when {yes}."))
            }
            (_, None, _) => wrong("Try to make it true. No assignment does."),
            _ => wrong("It is satisfiable, but more can be said. Try to make it false."),
        }
    }

    /// "A=true, B=false".
    fn assignment(&self, answer: &str) -> Judged {
        let symbols = &self.theory.symbols;
        let mut values = vec![None; self.known];
        let mut rest = answer;
        while let Some((name, after)) = rest.split_once('=') {
            let (word, later) =
                after.trim_start().split_once([',', ';', '\n', ' ']).unwrap_or((after, ""));
            let name = name.trim_matches([',', ';', '\n', '\r', ' ']);
            let Some(var) = symbols.find(name) else {
                return wrong(format!("{} is not a variable of this exercise.", quoted(name)));
            };
            (values[var.index()], rest) = (truth_value(word), later);
        }
        if let Some(index) = values.iter().position(Option::is_none) {
            return wrong(format!("{} has no value yet.", symbols.names[index]));
        }
        let values: Vec<bool> = values.into_iter().flatten().collect();
        let when = self.described(&values);
        match self.theory.formulas().find(|formula| !formula.holds(&values)) {
            Some(broken) => {
                wrong(format!("When {when}, the premise {} is false.", broken.show(symbols)))
            }
            None if self.query().holds(&values) => wrong(format!(
                "When {when}, the premises are true, but so is the query. It has to be false."
            )),
            None if self.goal.is_some() => {
                Ok("The premises are true here and the query is false, so it does not follow."
                    .to_owned())
            }
            None => Ok("Every premise is true here, so this is a model.".to_owned()),
        }
    }

    /// One over the exercise's own variables.
    fn formula_of(&mut self, text: &str, line: usize) -> Result<Formula, Mistake> {
        let formula = self.theory.formula(text, Location::Line(line))?;
        let (known, new) = self.theory.symbols.names.split_at(self.known);
        match new.first() {
            Some(name) => wrong(format!(
                "{} is not a variable of this exercise, which has {}.",
                quoted(name),
                list(known, And)
            )),
            None => Ok(formula),
        }
    }

    /// An assignment under which they differ, and the value of the first.
    fn difference(
        &self,
        one: &Formula,
        other: &Formula,
    ) -> Result<Option<(String, bool)>, InputError> {
        let model = self.model_of(&[Formula::binary(Arrow::Xor, one.clone(), other.clone())])?;
        Ok(model.map(|values| (self.described(&values), one.holds(&values))))
    }

    fn translation(&mut self, answer: &str) -> Judged {
        let formula = self.formula_of(answer, 1)?;
        let Some(solution) = &self.goal else {
            return Ok(
                "This is a formula. Your teacher has the solution, and will mark what it means."
                    .to_owned(),
            );
        };
        match self.difference(solution, &formula)? {
            Some((when, value)) => wrong(format!(
                "Suppose that {when}. Then the sentence is {value}, but your formula is {}.",
                !value
            )),
            None => Ok("Your formula is true just when the sentence is.".to_owned()),
        }
    }

    /// Each line is a step, and equivalent to the one before. Or else each is one of the clauses.
    fn cnf(&mut self, answer: &str) -> Judged {
        let lines = answer
            .lines()
            .map(|line| without_reason(line).trim_start_matches(['=', '≡']))
            .zip(1..)
            .filter(|it| !it.0.is_empty());
        let mut steps = Vec::new();
        let mut text = String::new();
        for (part, line) in lines {
            text += &as_clauses(part);
            // A line that ends in a connective goes on in the next.
            if !text.ends_with(['&', '∧', '|', '∨']) {
                steps.push((self.formula_of(&std::mem::take(&mut text), line)?, line));
            }
        }
        if !text.is_empty() {
            return wrong("The last line ends too soon.");
        }
        let Some(last) = steps.last().cloned() else { return wrong("There is no answer.") };
        if steps.len() > 1 && steps.iter().all(|(step, _)| step.as_clause().is_some()) {
            let all = Formula::join(true, steps.iter().map(|(clause, _)| clause.clone()).collect());
            if self.difference(&self.given(), &all)?.is_none() {
                return Ok("These clauses together are equivalent to the formula.".to_owned());
            }
        }
        for (step, line) in &steps {
            if let Some((when, value)) = self.difference(&self.given(), step)? {
                return wrong(format!(
                    "Line {line} changes the meaning. When {when}, the formula is {value}, but that line is {}.",
                    !value
                ));
            }
        }
        let is_no_clause =
            |part: &&Formula| part.as_clause().is_none() && **part != Formula::Constant(true);
        match last.0.conjuncts().into_iter().find(is_no_clause) {
            Some(part) => wrong(format!(
                "Every line is equivalent, but the last is not in CNF yet: {} is not an \"or\" of literals.",
                part.show(&self.theory.symbols)
            )),
            None => Ok("It is in CNF, and equivalent to the formula.".to_owned()),
        }
    }

    fn proof(&mut self, answer: &str) -> Judged {
        let query = self.query();
        match proof::verify(&mut self.theory, &query, answer) {
            verdict if verdict.valid => Ok(verdict.reason),
            proof::ProofVerdict { line: Some(line), reason, .. } => {
                wrong(format!("Step {line}: {reason}"))
            }
            verdict => wrong(verdict.reason),
        }
    }

    fn soundness(&self, answer: &str) -> Judged {
        let broken = self.counterexample()?.map(|values| {
            format!(
                "When {}, what it starts from is true, but what it concludes is false.",
                self.described(&values)
            )
        });
        match (chosen(answer, &["yes", "no"])?, broken) {
            ("yes", None) => {
                Ok("Its conclusion is true in every model of what it starts from.".to_owned())
            }
            ("no", Some(broken)) => Ok(broken),
            (_, Some(broken)) => wrong(format!("It is not sound. {broken}")),
            (_, None) => wrong(
                "Try to make all that it starts from true, and its conclusion false. No assignment does.",
            ),
        }
    }

    fn completeness(&self, answer: &str) -> Judged {
        let method = Method::named(self.exercise.method.as_deref().unwrap_or_default())?;
        let is_right = (chosen(answer, &["yes", "no"])? == "yes") == method.misses.is_none();
        if is_right { Ok(method.reason()) } else { wrong(method.reason()) }
    }
}

/// Each fault after the first goes to `more`.
fn encoded(answer: &str, more: &mut Vec<String>) -> Judged {
    more.extend(encoding::judge(answer)?.faults.iter().map(encoding::EncodingFault::told));
    if more.is_empty() { Ok(encoding::IS_RIGHT.to_owned()) } else { wrong(more.remove(0)) }
}

/// Clauses may be written as sets, as in `{~Rain, Mud}, {Snow}`.
fn as_clauses(line: &str) -> String {
    let parts = line.split('}').map(|part| part.rsplit_once('{').unwrap_or((part, "")));
    let is_all_sets = line.ends_with('}')
        && parts.clone().all(|(before, _)| before.trim_matches(['{', ',', ' ', '&']).is_empty());
    let sets = line.split('}').filter_map(|part| part.rsplit_once('{'));
    match is_all_sets {
        true => sets.map(|it| format!("any({})", it.1)).collect::<Vec<_>>().join(" & "),
        false => line.to_owned(),
    }
}

/// A step may name its law, as in `~A & ~B  (De Morgan)` or `~A & ~B  by De Morgan`.
fn without_reason(line: &str) -> &str {
    const LAWS: [&str; 7] = [
        "morgan",
        "distribut",
        "implication",
        "conditional",
        "negation",
        "associativ",
        "commutativ",
    ];
    let line = line.split('#').next().unwrap_or_default().trim();
    let names_a_law = |(step, reason): &(&str, &str)| {
        step.ends_with(|sign: char| sign.is_alphanumeric() || ")]}".contains(sign))
            && LAWS.iter().any(|law| reason.to_lowercase().contains(law))
    };
    [" (", " [", " by "]
        .into_iter()
        .filter_map(|opening| line.rsplit_once(opening))
        .map(|(step, reason)| (step.trim_end(), reason))
        .filter(names_a_law)
        .map(|(step, _)| step)
        .max_by_key(|step| step.len())
        .unwrap_or(line)
}

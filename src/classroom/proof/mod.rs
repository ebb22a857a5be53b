//! Checking a proof by resolution, step by step.

mod building;
mod reading;

use std::collections::{HashMap, HashSet};

pub use building::Addition;
use serde::Serialize;

use self::reading::{Citation, WrittenStep};
use crate::error::Location;
use crate::logic::{Converter, Formula, Lit, Theory, Var, steps, tidy_clause};
use crate::text::naming::ProofNaming;
use crate::text::say::errors;

/// A step that cites nothing is tried against each pair of so many lines before it.
const MOST_SEARCHED: usize = 60;

/// Sorted, and without repeats.
type Clause = Vec<Lit>;

#[derive(Debug, Serialize)]
pub struct ProofVerdict {
    pub valid: bool,
    /// The number of the first faulty step.
    pub line: Option<usize>,
    pub reason: String,
    /// Those before any fault.
    #[serde(skip)]
    pub steps: Vec<Step>,
}

#[derive(Debug)]
pub struct Step {
    pub number: usize,
    pub clause: Clause,
    /// Places among the steps. None for a premise.
    pub from: Vec<usize>,
}

/// The clauses that a proof may start from, for one formula.
struct Source {
    formula: Formula,
    /// `None` if there are too many to write out.
    clauses: Option<HashSet<Clause>>,
}

impl Source {
    fn of(formula: Formula, converter: &mut Converter, is_worked_by_hand: bool) -> Self {
        let mut clauses: Option<HashSet<Clause>> = converter
            .clauses([&formula].into_iter())
            .ok()
            .map(|it| it.into_iter().map(sorted).collect());
        // By hand one also gets clauses that follow from a shorter one.
        let worked = is_worked_by_hand.then(|| steps(&formula)).flatten();
        if let (Some(clauses), Some(worked)) = (&mut clauses, worked) {
            let last = worked.last().map_or(&formula, |(_, last)| last);
            clauses.extend(last.conjuncts().into_iter().filter_map(Formula::as_clause).map(sorted));
        }
        Self { formula, clauses }
    }
}

fn sorted(mut clause: Clause) -> Clause {
    clause.sort_unstable();
    clause.dedup();
    clause
}

/// Its value where the clause's literals are false, if that settles it part by part.
fn value_against(formula: &Formula, clause: &[Lit]) -> Option<bool> {
    let values: Vec<_> = formula.parts().iter().map(|part| value_against(part, clause)).collect();
    let count = |value: bool| values.iter().filter(|&&it| it == Some(value)).count();
    let between = |least: usize, most: usize| {
        let (sure, possible) = (count(true), values.len() - count(false));
        let may_hold = sure <= most && possible >= least;
        (!may_hold || (sure >= least && possible <= most)).then_some(may_hold)
    };
    use crate::logic::Arrow::{Iff, Implies, Xor};
    match formula {
        Formula::Constant(value) => Some(*value),
        Formula::Variable(var) => {
            clause.iter().find(|it| it.var() == *var).map(|it| it.is_negative())
        }
        Formula::Not(_) => values[0].map(|value| !value),
        Formula::And(parts) => between(parts.len(), parts.len()),
        Formula::Or(parts) => between(1, parts.len()),
        Formula::Count(count) => between(count.min(), count.max()),
        Formula::Binary(Xor, _) => between(1, 1),
        Formula::Binary(Iff, _) => between(1, 1).map(|differ| !differ),
        Formula::Binary(Implies, _) if values[0] == Some(false) || values[1] == Some(true) => {
            Some(true)
        }
        Formula::Binary(Implies, _) => values[0].and(values[1]),
    }
}

/// Each clause that some of the sources have.
#[derive(Default)]
struct Premises {
    listed: HashSet<Clause>,
    unlisted: Vec<Formula>,
}

impl Premises {
    fn of(formulas: impl Iterator<Item = Formula>) -> Self {
        /// More than anybody converts by hand.
        const MOST_BY_HAND: usize = 200;
        let (mut premises, mut converter) = (Self::default(), Converter::default());
        for (index, formula) in formulas.enumerate() {
            match Source::of(formula, &mut converter, index < MOST_BY_HAND) {
                Source { clauses: Some(clauses), .. } => premises.listed.extend(clauses),
                Source { formula, .. } => premises.unlisted.push(formula),
            }
        }
        premises
    }

    fn has(&self, clause: &Clause) -> bool {
        self.listed.contains(clause)
            || self.unlisted.iter().any(|formula| value_against(formula, clause) == Some(false))
    }
}

/// The literals of `one` whose negations `other` has.
fn clashes(one: &[Lit], other: &[Lit]) -> Vec<Lit> {
    one.iter().copied().filter(|&lit| other.binary_search(&!lit).is_ok()).collect()
}

fn resolvent(one: &[Lit], other: &[Lit], on: Lit) -> Clause {
    let rest = one.iter().filter(|&&lit| lit != on).chain(other.iter().filter(|&&lit| lit != !on));
    sorted(rest.copied().collect())
}

struct Checker<'a> {
    theory: &'a mut Theory,
    /// With those of the negated query.
    premises: Premises,
    of_the_query: Premises,
    steps: Vec<Step>,
    places: HashMap<usize, usize>,
}

/// `Err` says what is wrong with a step.
type Checked<T> = Result<T, String>;

impl Checker<'_> {
    fn clause(&mut self, text: &str) -> Checked<Clause> {
        let read = self.theory.formula(text, Location::Query);
        let formula =
            read.map_err(|it| format!("This cannot be read: {}.", errors::cause_of(&it)))?;
        let clause = formula.as_clause().map(sorted);
        clause.ok_or_else(|| {
            "This is not a clause. Bring each formula to CNF first, and give each clause a line.".to_owned()
        })
    }

    fn shown(&self, clause: &[Lit]) -> String {
        self.theory.clause(clause)
    }

    fn premise(&self, clause: &Clause) -> Checked<Vec<usize>> {
        let shown = self.shown(clause);
        if self.premises.has(clause) {
            Ok(Vec::new())
        } else if self.of_the_query.has(clause) {
            Err(format!(
                "{shown} comes from the query itself. A proof by contradiction starts from the negated query."
            ))
        } else {
            Err(format!("{shown} is not a clause of any premise, or of the negated query."))
        }
    }

    fn resolved(
        &self,
        clause: &Clause,
        cited: [usize; 2],
        on: Option<&str>,
    ) -> Checked<Vec<usize>> {
        let place = |number: usize| {
            let place = self.places.get(&number).copied();
            place.ok_or_else(|| format!("It cites line {number}, which does not come before it."))
        };
        let from = vec![place(cited[0])?, place(cited[1])?];
        let (one, other) = (&self.steps[from[0]].clause, &self.steps[from[1]].clause);
        let both = format!("Lines {} and {}", cited[0], cited[1]);
        let clashing = clashes(one, other);
        let name = |var: Var| &self.theory.symbols.names[var.index()];
        let named = on.map(|name| self.theory.symbols.find(name));
        let is_meant = |lit: &&Lit| named.is_none_or(|var| var == Some(lit.var()));
        let is_gone = |lit: &&Lit| !clause.contains(lit) && !clause.contains(&!**lit);
        match (clashing.first(), clashing.iter().find(is_meant)) {
            _ if clashing
                .iter()
                .filter(is_meant)
                .any(|&on| resolvent(one, other, on) == *clause) =>
            {
                Ok(from)
            }
            _ if let [first, second, ..] =
                clashing.iter().filter(is_gone).collect::<Vec<_>>()[..]
                && first.var() != second.var() =>
            {
                Err(format!(
                    "{both} clash on both {} and {}, but a step may resolve on only one of them. The other stays, so the result is always true, and of no use.",
                    name(first.var()),
                    name(second.var())
                ))
            }
            (None, _) => Err(format!(
                "{both} cannot be resolved: no variable is true in one and negated in the other."
            )),
            (Some(lit), None) => Err(format!(
                "{both} clash on {}, and not on the variable that you name.",
                name(lit.var())
            )),
            (_, Some(&on)) => Err(format!(
                "{both} resolve on {} to {}, and not to {}.",
                name(on.var()),
                self.shown(&resolvent(one, other, on)),
                self.shown(clause)
            )),
        }
    }

    fn parents_of(&self, clause: &Clause) -> Option<Vec<usize>> {
        let recent = self.steps.len().saturating_sub(MOST_SEARCHED)..self.steps.len();
        let mut pairs = recent.clone().flat_map(|b| (recent.start..b).map(move |a| vec![a, b]));
        pairs.find(|pair| {
            let (one, other) = (&self.steps[pair[0]].clause, &self.steps[pair[1]].clause);
            matches!(clashes(one, other)[..], [on] if resolvent(one, other, on) == *clause)
        })
    }

    fn take(&mut self, written: &WrittenStep) -> Checked<()> {
        let number = written.number;
        if self.places.contains_key(&number) {
            return Err(format!("Two lines have the number {number}."));
        }
        let clause = self.clause(&written.clause)?;
        let from = match &written.citation {
            Citation::Premise => self.premise(&clause)?,
            Citation::Nothing => {
                self.premise(&clause).or_else(|it| self.parents_of(&clause).ok_or(it))?
            }
            // A premise's label may have numbers too, as in "line 2, breeze in 1,1".
            Citation::Lines { on: None, is_bare: false, .. } if self.premises.has(&clause) => {
                Vec::new()
            }
            Citation::Lines { numbers, on, .. } => match numbers[..] {
                [one, other] => self.resolved(&clause, [one, other], on.as_deref())?,
                _ => return Err("A step resolves exactly two lines.".to_owned()),
            },
        };
        self.places.insert(number, self.steps.len());
        self.steps.push(Step { number, clause, from });
        Ok(())
    }
}

/// Whether `text` refutes the premises together with the negated query.
pub fn verify(theory: &mut Theory, query: &Formula, text: &str) -> ProofVerdict {
    let formulas = [!query.clone()].into_iter().chain(theory.formulas().cloned());
    let mut checker = Checker {
        premises: Premises::of(formulas),
        of_the_query: Premises::of([query.clone()].into_iter()),
        theory,
        steps: Vec::new(),
        places: HashMap::new(),
    };
    let fault = reading::steps(text).find_map(|step| match step {
        Ok(step) => checker.take(&step).err().map(|reason| (Some(step.number), reason)),
        Err(line) => Some((
            None,
            format!("Line {line} of the text has no number. A step starts as in \"7.\""),
        )),
    });
    let Checker { steps, .. } = checker;
    let valid = fault.is_none() && steps.iter().any(|step| step.clause.is_empty());
    let (line, reason) = fault.unwrap_or_else(|| {
        let reason = match valid {
            true => "Every step is right, and the empty clause is reached.",
            false if steps.is_empty() => "There is no numbered step.",
            false => "Every step is right so far, but none is the empty clause, false.",
        };
        (None, reason.to_owned())
    });
    ProofVerdict { valid, line, reason, steps }
}

/// Those of a formula's CNF that are not always true.
fn clauses_of(formula: &Formula) -> Vec<Clause> {
    let clauses = Converter::default().clauses([formula].into_iter()).unwrap_or_default();
    clauses.into_iter().filter_map(tidy_clause).collect()
}

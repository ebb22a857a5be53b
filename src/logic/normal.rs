//! Conjunctive normal form: equivalent but perhaps huge, or linear with helper variables.

use std::collections::HashSet;

use super::formula::{Arrow, Formula};
use super::{ClauseSink, Lit, cardinality};

pub type Clause = Vec<Lit>;

/// Distributing may make no more clauses than this at once.
const MOST_DISTRIBUTED: usize = 20_000;
/// A count is spelled out in no more symbols than this.
const LARGEST_COUNT: usize = 400_000;
const MOST_WORK: usize = 30_000_000;
/// Larger sets are not searched for clauses that others make redundant, as that is quadratic.
const MOST_COMPARED: usize = 2_000;

/// The equivalent CNF is too large to work out.
#[derive(Debug)]
pub struct Explodes;

/// Converts formulas under one work budget, counted in literals.
pub struct Converter(usize);

impl Default for Converter {
    fn default() -> Self {
        Self(MOST_WORK)
    }
}

/// Sorted and without repeats; `None` if it is always true.
pub fn tidy_clause(mut clause: Clause) -> Option<Clause> {
    clause.sort_unstable();
    clause.dedup();
    clause.windows(2).all(|pair| pair[0].var() != pair[1].var()).then_some(clause)
}

impl Converter {
    pub fn clauses<'a>(
        &mut self,
        formulas: impl Iterator<Item = &'a Formula>,
    ) -> Result<Vec<Clause>, Explodes> {
        self.all(formulas.map(|formula| (formula, true)))
    }

    fn spend(&mut self, work: usize) -> Result<(), Explodes> {
        self.0 = self.0.checked_sub(work + 4).ok_or(Explodes)?;
        Ok(())
    }

    /// The clauses that say that `formula` has `value`.
    fn convert(&mut self, formula: &Formula, value: bool) -> Result<Vec<Clause>, Explodes> {
        self.spend(1)?;
        let parts = formula.parts().iter().map(|part| (part, value));
        match (formula, value) {
            (Formula::Constant(constant), _) => {
                Ok(if *constant == value { Vec::new() } else { vec![Vec::new()] })
            }
            (Formula::Variable(var), _) => Ok(vec![vec![var.lit(value)]]),
            (Formula::Not(inner), _) => self.convert(inner, !value),
            (Formula::Count(count), _) => {
                self.spend(formula.size())?;
                let spelled = count.spelled_out(value, LARGEST_COUNT).ok_or(Explodes)?;
                self.spend(spelled.size())?;
                self.convert(&spelled, true)
            }
            (Formula::And(_), true) | (Formula::Or(_), false) => self.all(parts),
            (Formula::And(_), false) | (Formula::Or(_), true) => self.any(parts),
            (Formula::Binary(Arrow::Implies, sides), true) => {
                self.any(sides.iter().zip([false, true]))
            }
            (Formula::Binary(Arrow::Implies, sides), false) => {
                self.all(sides.iter().zip([true, false]))
            }
            (Formula::Binary(arrow, sides), _) => {
                let same = (*arrow == Arrow::Iff) == value;
                let both = [
                    self.any(sides.iter().zip([false, same]))?,
                    self.any(sides.iter().zip([true, !same]))?,
                ];
                self.reduced(both.concat())
            }
        }
    }

    fn all<'a>(
        &mut self,
        parts: impl Iterator<Item = (&'a Formula, bool)>,
    ) -> Result<Vec<Clause>, Explodes> {
        let mut clauses = Vec::new();
        for (part, value) in parts {
            clauses.extend(self.convert(part, value)?);
        }
        self.reduced(clauses)
    }

    fn any<'a>(
        &mut self,
        parts: impl Iterator<Item = (&'a Formula, bool)>,
    ) -> Result<Vec<Clause>, Explodes> {
        let (mut common, mut factors) = (Vec::new(), Vec::new());
        for (part, value) in parts {
            match self.convert(part, value)? {
                single if single.len() == 1 => common.extend(&single[0]),
                several => factors.push(several),
            }
        }
        factors.sort_by_key(Vec::len);
        let mut clauses: Vec<Clause> = tidy_clause(common).into_iter().collect();
        for factor in factors {
            let mut longer = Vec::new();
            for (start, end) in
                clauses.iter().flat_map(|start| factor.iter().map(move |end| (start, end)))
            {
                self.spend(start.len() + end.len())?;
                longer.extend(tidy_clause([&start[..], end].concat()));
                if longer.len() > MOST_DISTRIBUTED.max(factor.len()) {
                    return Err(Explodes);
                }
            }
            clauses = self.reduced(longer)?;
        }
        Ok(clauses)
    }

    fn reduced(&mut self, mut clauses: Vec<Clause>) -> Result<Vec<Clause>, Explodes> {
        self.spend(clauses.iter().map(Vec::len).sum())?;
        let mut seen = HashSet::new();
        clauses.retain(|clause| seen.insert(clause.clone()));
        if clauses.len() > MOST_COMPARED {
            return Ok(clauses);
        }
        self.spend(clauses.len().pow(2) / 8)?;
        let weakens = |long: &Clause, short: &Clause| {
            short.len() < long.len() && short.iter().all(|lit| long.binary_search(lit).is_ok())
        };
        Ok(clauses
            .iter()
            .filter(|long| !clauses.iter().any(|short| weakens(long, short)))
            .cloned()
            .collect())
    }
}

/// Requires the formula, in clauses of linear size (Tseitin's encoding). Each helper variable is
/// equivalent to a subformula, so the number of models stays the same.
pub fn require(sink: &mut impl ClauseSink, formula: &Formula) {
    let clause: Clause = match formula {
        Formula::And(parts) => return parts.iter().for_each(|part| require(sink, part)),
        Formula::Or(parts) => parts.iter().map(|part| define(sink, part)).collect(),
        Formula::Binary(Arrow::Implies, sides) => {
            vec![!define(sink, &sides[0]), define(sink, &sides[1])]
        }
        Formula::Count(count) => {
            let lits: Clause = count.parts.iter().map(|part| define(sink, part)).collect();
            return cardinality::require(sink, &lits, count.min(), count.max());
        }
        _ => vec![define(sink, formula)],
    };
    sink.add_clause(&clause);
}

/// A literal that is true just when the formula is.
pub fn define(sink: &mut impl ClauseSink, formula: &Formula) -> Lit {
    let mut parts: Clause = formula.parts().iter().map(|part| define(sink, part)).collect();
    if let Formula::Count(count) = formula
        && count.min() <= count.max()
    {
        parts = cardinality::conditions(sink, &parts, count.min(), count.max());
    }
    let mut any_of = |lits: Clause| {
        let helper = sink.fresh_var().positive();
        lits.iter().for_each(|&lit| sink.add_clause(&[!lit, helper]));
        sink.add_clause(&[&lits[..], &[!helper]].concat());
        helper
    };
    match formula {
        Formula::Variable(var) => var.positive(),
        Formula::Constant(value) => any_of(Vec::new()) ^ *value,
        Formula::Not(_) => !parts[0],
        Formula::Or(_) => any_of(parts),
        Formula::Count(count) if count.min() > count.max() => any_of(Vec::new()),
        Formula::And(_) | Formula::Count(_) => !any_of(parts.iter().map(|&lit| !lit).collect()),
        Formula::Binary(Arrow::Implies, _) => any_of(vec![!parts[0], parts[1]]),
        Formula::Binary(arrow, _) => {
            let differ = sink.fresh_var().positive();
            for (left, right) in [(false, false), (false, true), (true, false), (true, true)] {
                sink.add_clause(&[parts[0] ^ left, parts[1] ^ right, differ ^ (left == right)]);
            }
            differ ^ (*arrow == Arrow::Iff)
        }
    }
}

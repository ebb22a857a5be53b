//! What follows from a theory. varisat gives every verdict.

use super::normal::{Converter, define};
use super::resolution::{ProofLine, refute};
use super::search::Search;
use super::{Effort, Formula, Lit, PremiseConflict, SolverAnswer, Theory};
use crate::error::{InputError, Location};

const LONGEST_PROOF: usize = 50_000;
const MOST_PROOF_BYTES: usize = 16 << 20;

/// Each of its premises comes from the theory's with that place, or with `None` from the query.
pub type Proof = Vec<ProofLine<Option<usize>>>;

pub enum Entailment {
    Holds(Proven),
    Counterexample(Vec<bool>),
}

pub struct Proven {
    /// `None` if it is out of reach.
    pub proof: Option<Proof>,
    /// If the premises contradict each other, and so entail anything.
    pub conflict: Option<PremiseConflict>,
}

/// What the premises say about a query.
pub enum QueryAnswer {
    True(Proven),
    False(Proven),
    Unknown { if_true: Vec<bool>, if_false: Vec<bool> },
}

/// What kind of formula the premises are, taken together.
pub enum Satisfiability {
    Valid,
    /// But not valid.
    Satisfiable {
        model: Vec<bool>,
        counterexample: Vec<bool>,
    },
    Unsatisfiable(PremiseConflict),
}

impl Theory {
    /// Whether the premises entail this formula. Its new variables become the theory's too.
    pub fn proves(&mut self, query: &str) -> Result<bool, InputError> {
        let query = self.formula(query, Location::Query)?;
        Ok(matches!(self.entails(&query, Effort::USUAL)?, Entailment::Holds(_)))
    }

    /// With a literal for the query.
    fn search_for(&self, query: &Formula, effort: Effort) -> (Search, Lit) {
        let mut cnf = self.linear_cnf();
        let holds = define(&mut cnf, query);
        (Search::new(cnf, effort), holds)
    }

    /// Without the helper variables.
    pub(super) fn own(&self, mut model: Vec<bool>) -> Vec<bool> {
        model.truncate(self.var_count());
        model
    }

    /// A model of the theory in which `formula` is false.
    pub(crate) fn counterexample(
        &self,
        formula: &Formula,
        effort: Effort,
    ) -> Result<Option<Vec<bool>>, InputError> {
        let (mut search, holds) = self.search_for(formula, effort);
        Ok(search.decide(&[!holds])?.map(|model| self.own(model)))
    }

    pub(crate) fn entails(
        &self,
        query: &Formula,
        effort: Effort,
    ) -> Result<Entailment, InputError> {
        let (mut search, holds) = self.search_for(query, effort);
        if let Some(model) = search.decide(&[!holds])? {
            return Ok(Entailment::Counterexample(self.own(model)));
        }
        Ok(Entailment::Holds(match search.solve(&[holds]) {
            SolverAnswer::Unsatisfiable => self.contradiction(search, effort),
            _ => self.proven(search, &!query.clone()),
        }))
    }

    pub(crate) fn ask(&self, query: &Formula, effort: Effort) -> Result<QueryAnswer, InputError> {
        let (mut search, holds) = self.search_for(query, effort);
        Ok(match (search.decide(&[holds])?, search.decide(&[!holds])?) {
            (Some(if_true), Some(if_false)) => {
                QueryAnswer::Unknown { if_true: self.own(if_true), if_false: self.own(if_false) }
            }
            (Some(_), None) => QueryAnswer::True(self.proven(search, &!query.clone())),
            (None, Some(_)) => QueryAnswer::False(self.proven(search, query)),
            (None, None) => QueryAnswer::True(self.contradiction(search, effort)),
        })
    }

    pub(crate) fn kind(&self, effort: Effort) -> Result<Satisfiability, InputError> {
        let model = Search::new(self.linear_cnf(), effort).decide(&[])?;
        let Some(model) = model else {
            return Ok(Satisfiability::Unsatisfiable(self.conflict(effort)));
        };
        Ok(match self.falsified(effort)? {
            Some(counterexample) => {
                Satisfiability::Satisfiable { model: self.own(model), counterexample }
            }
            None => Satisfiability::Valid,
        })
    }

    /// An assignment under which some premise is false.
    fn falsified(&self, effort: Effort) -> Result<Option<Vec<bool>>, InputError> {
        let (mut cnf, lits) = self.definitions(self.formulas());
        cnf.clauses.push(lits.iter().map(|&lit| !lit).collect());
        Ok(Search::new(cnf, effort).decide(&[])?.map(|model| self.own(model)))
    }

    /// It takes the search, so that its memory is free for the proof.
    fn proven(&self, search: Search, denial: &Formula) -> Proven {
        drop(search);
        Proven { proof: self.refutation(0..self.premises.len(), Some(denial)), conflict: None }
    }

    fn contradiction(&self, search: Search, effort: Effort) -> Proven {
        drop(search);
        let conflict = self.conflict(effort);
        Proven {
            proof: self.refutation(conflict.premises.iter().copied(), None),
            conflict: Some(conflict),
        }
    }

    /// Refutes these premises together with `denial`, which must be unsatisfiable.
    pub(crate) fn refutation(
        &self,
        used: impl Iterator<Item = usize>,
        denial: Option<&Formula>,
    ) -> Option<Proof> {
        let sources = used.map(|place| (&self.premises[place].formula, Some(place)));
        let mut converter = Converter::default();
        let mut premises = Vec::new();
        let mut exploding = Vec::new();
        for (formula, source) in sources.chain(denial.map(|denial| (denial, None))) {
            match converter.clauses([formula].into_iter()) {
                Ok(clauses) => premises.extend(clauses.into_iter().map(|clause| (clause, source))),
                Err(_) => exploding.push((formula, source)),
            }
        }
        let broken_by = |model: &[bool]| {
            let broken = exploding.iter().filter(|(formula, _)| !formula.holds(model));
            let clause_of = |&(formula, source): &(&Formula, _)| {
                let mut clause = Vec::new();
                formula.ways_out(model, &mut clause);
                (clause, source)
            };
            broken.map(clause_of).collect()
        };
        let cost =
            exploding.iter().map(|(formula, _)| (4 + formula.depth()) * formula.size()).sum();
        let proof = refute(self.var_count(), premises, broken_by, cost)?;
        let bytes = self.symbols.printed_size(proof.iter().map(|line| &line.clause));
        (proof.len() <= LONGEST_PROOF && bytes <= MOST_PROOF_BYTES).then_some(proof)
    }
}

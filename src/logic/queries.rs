//! The questions that can be asked of a theory. varisat gives every verdict.

use num_bigint::BigUint;

use super::count::count_models;
use super::formula::{Formula, Symbols};
use super::normal::{Converter, define, require};
use super::resolution::{Line, Origin, refute};
use super::{Answer, Budget, ClauseSink, Cnf, Lit, Solver, Theory, Var};
use crate::error::{InputError, LogicFault, fail};

const FOR_A_VERDICT: Budget = Budget::kib(128 << 10);
const FOR_THE_DETAILS: Budget = Budget::kib(64 << 10);
const LONGEST_PROOF: usize = 50_000;

/// Its premises come from a line of the file, or with `None` from the negated query.
pub type Proof = Vec<Line<Option<usize>>>;

pub enum Entailment {
    Holds {
        /// `None` if it is out of reach.
        proof: Option<Proof>,
        /// The premises contradict each other, and so entail anything.
        vacuously: bool,
    },
    Counterexample(Vec<bool>),
}

pub struct Models {
    /// `None` if it is out of reach.
    pub count: Option<BigUint>,
    /// The first few; empty just when there are none.
    pub listed: Vec<Vec<bool>>,
    /// True in every model, if there is any.
    pub forced: Vec<Lit>,
    /// False if the work ran out, so that more may be forced.
    pub complete: bool,
}

impl Models {
    /// The names of the variables that have this value in every model.
    pub fn always<'a>(&self, value: bool, symbols: &'a Symbols) -> Vec<&'a str> {
        let forced = self.forced.iter().filter(|lit| lit.is_positive() == value);
        forced.map(|lit| symbols.names[lit.index()].as_str()).collect()
    }
}

fn verdict(solver: &mut Solver, assumptions: &[Lit]) -> Result<Option<Vec<bool>>, InputError> {
    match solver.solve(assumptions, &mut { FOR_A_VERDICT }) {
        Answer::Model(model) => Ok(Some(model)),
        Answer::Unsatisfiable => Ok(None),
        Answer::OutOfBudget => fail(LogicFault::PastWorkLimit),
    }
}

/// The lines of the file that a proof uses.
pub fn lines_used(proof: &Proof) -> Vec<usize> {
    let lines = proof
        .iter()
        .filter_map(|line| if let Origin::Premise(source) = line.origin { source } else { None });
    lines.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

impl Theory {
    fn solver(&self) -> Solver {
        let mut solver = Solver::over(self.var_count());
        self.formulas().for_each(|formula| require(&mut solver, formula));
        solver
    }

    /// Satisfiable just when the theory is; its helper variables come after the theory's.
    pub fn linear_cnf(&self) -> Cnf {
        let mut cnf = Cnf::over(self.var_count());
        self.formulas().for_each(|formula| require(&mut cnf, formula));
        cnf.clauses = cnf.clauses.into_iter().filter_map(super::normal::tidy_clause).collect();
        cnf
    }

    /// A model of the theory in which `formula` is false.
    pub fn counterexample(&self, formula: &Formula) -> Result<Option<Vec<bool>>, InputError> {
        let mut solver = self.solver();
        let holds = define(&mut solver, formula);
        verdict(&mut solver, &[!holds])
    }

    pub fn entails(&self, query: &Formula) -> Result<Entailment, InputError> {
        if let Some(model) = self.counterexample(query)? {
            return Ok(Entailment::Counterexample(model));
        }
        let vacuously = self.solver().solve(&[], &mut { FOR_THE_DETAILS }) == Answer::Unsatisfiable;
        Ok(Entailment::Holds {
            proof: self.refutation(Some(&!query.clone()).filter(|_| !vacuously)),
            vacuously,
        })
    }

    /// Refutes the premises together with `denial`, which must be unsatisfiable.
    pub fn refutation(&self, denial: Option<&Formula>) -> Option<Proof> {
        let sources = self
            .premises
            .iter()
            .map(|(line, formula)| (formula, Some(*line)))
            .chain(denial.map(|denial| (denial, None)));
        let (mut converter, mut premises, mut exploding) =
            (Converter::default(), Vec::new(), Vec::new());
        for (formula, source) in sources {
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
        let cost = exploding.iter().map(|(formula, _)| 8 * formula.size()).sum();
        refute(self.var_count(), premises, broken_by, cost)
            .filter(|proof| proof.len() <= LONGEST_PROOF)
    }

    /// Lists at least one model if there is any, and at most `most_listed`.
    pub fn models(&self, most_listed: usize) -> Result<Models, InputError> {
        let (mut solver, mut budget) = (self.solver(), FOR_THE_DETAILS);
        let Some(first) = verdict(&mut solver, &[])? else {
            return Ok(Models {
                count: Some(BigUint::ZERO),
                listed: Vec::new(),
                forced: Vec::new(),
                complete: true,
            });
        };
        let lits = |model: &[bool]| {
            model
                .iter()
                .enumerate()
                .map(|(index, &value)| Var::from_index(index).lit(value))
                .collect::<Vec<Lit>>()
        };
        // Each model that breaks some of the candidates shortens the list, until none can.
        let mut forced = lits(&first);
        let complete = loop {
            let switch = solver.fresh_var().positive();
            solver.add_clause(&forced.iter().map(|&lit| !lit).chain([!switch]).collect::<Vec<_>>());
            match solver.solve(&[switch], &mut budget) {
                Answer::Model(model) => {
                    forced.retain(|lit| model[lit.index()] == lit.is_positive())
                }
                Answer::Unsatisfiable => break true,
                Answer::OutOfBudget => break false,
            }
            solver.add_clause(&[!switch]);
        };
        if !complete {
            let mut budget = FOR_THE_DETAILS;
            solver = self.solver();
            forced.retain(|&lit| solver.solve(&[!lit], &mut budget) == Answer::Unsatisfiable);
        }
        let (mut listed, mut budget) = (vec![first], FOR_THE_DETAILS);
        while listed.len() < most_listed {
            solver.add_clause(
                &lits(&listed[listed.len() - 1]).into_iter().map(|lit| !lit).collect::<Vec<_>>(),
            );
            let Answer::Model(model) = solver.solve(&[], &mut budget) else { break };
            listed.push(model);
        }
        listed.sort_by(|a, b| b.cmp(a));
        Ok(Models { count: count_models(&self.linear_cnf()), listed, forced, complete })
    }
}

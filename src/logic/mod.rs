//! Propositional logic. Knows no game.

pub mod cardinality;
mod cnf;
mod conflict;
mod count;
mod counting;
mod dimacs;
mod formula;
mod laws;
mod models;
mod normal;
mod notation;
mod notice;
mod queries;
mod read;
mod resolution;
mod search;
mod solver;
mod symbols;
#[cfg(test)]
pub mod tests;
mod theory;
mod truth_table;
mod worked;

pub use cnf::{ClauseSink, Cnf};
pub use conflict::PremiseConflict;
pub use counting::{Count, Quantity};
pub use formula::{Arrow, Formula};
pub use laws::{Law, steps};
pub use models::Models;
pub use normal::{Converter, define, require, tidy_clause};
pub use notation::GREEK;
pub use notation::values::Given;
pub use notice::{Mistaken, Notice};
pub use queries::{Entailment, Proof, Proven, QueryAnswer, Satisfiability};
pub use resolution::{LineOrigin, ProofLine, refute};
pub use search::Effort;
pub use solver::{Budget, Solver, SolverAnswer};
pub use symbols::{Indexed, Symbols};
pub use theory::{Premise, PremiseSource, Theory};
pub use truth_table::{TableStyle, TruthTable};
pub use varisat::{Lit, Var};
pub use worked::{Conversion, Worked};

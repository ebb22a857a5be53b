//! Propositional logic. Knows no game.

pub mod cardinality;
mod cnf;
mod solver;

pub use cnf::{ClauseSink, Cnf};
pub use solver::{Answer, Budget, Solver};
pub use varisat::{Lit, Var};

//! Propositional logic. Knows no game.

pub mod cardinality;
mod cnf;
mod count;
mod formula;
mod laws;
mod normal;
mod parse;
mod queries;
mod resolution;
mod solver;
mod theory;
mod worked;

pub use formula::{Arrow, Formula, Symbols};
pub use laws::{Law, steps};
pub use normal::Converter;
pub use queries::{Entailment, Models, lines_used};
pub use resolution::{Line, Origin, refute};
pub use theory::Theory;
pub use worked::{Conversion, Worked};

pub use cnf::{ClauseSink, Cnf};
pub use solver::{Answer, Budget, Solver};
pub use varisat::{Lit, Var};

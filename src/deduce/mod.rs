//! From facts to clauses, and from clauses to marks, reasons and conflicts.

mod blame;
mod checklist;
mod clauses;
mod encode;
mod explain;
mod proof;
mod reasoner;
#[cfg(test)]
pub mod tests;
mod why;
mod witness;

pub use blame::{Conflict, Oracle};
pub use checklist::{Checklist, Finding, Mark};
pub use encode::{Encoding, dimacs};
pub use explain::{
    Argument, Claim, Clause, Demand, Goal, Inference, InferenceId, Premise, Rule, Technique,
};
pub use proof::Given;
pub use reasoner::{Fit, Reasoner};
pub use why::{Example, Support, Why};

//! From facts to clauses, and from clauses to marks, reasons and conflicts.

mod blame;
mod checklist;
mod clauses;
mod encode;
mod explain;
mod reasoner;
#[cfg(test)]
pub mod tests;
mod witness;

pub use blame::{Conflict, FitChecker};
pub use checklist::{Checklist, Finding, Mark};
pub use encode::Encoding;
pub use explain::{
    Argument, CellPremise, Claim, Demand, Goal, Inference, InferenceId, OpenFact, Rule, Technique,
};
pub use reasoner::{Fit, Reasoner};

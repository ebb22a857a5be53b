//! The answers of `clue logic`.

mod clauses;
mod model;
mod table;
mod verdicts;

pub use clauses::conversion;
pub use model::ModelLayout;
pub use table::truth_table;

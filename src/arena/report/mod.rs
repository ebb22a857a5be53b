//! The results of many games: a row for each, and reports of them all.

mod league;
mod merging;
mod row;
mod tournament;

pub use merging::Results;
pub use row::{Row, Run};

/// A report in each of its forms.
pub struct Report {
    pub text: String,
    pub json: serde_json::Value,
    pub csv: String,
    pub svg: String,
}

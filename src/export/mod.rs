//! Results as files for other programs.

pub mod checklist;
pub mod csv;
mod latex;
pub mod proof;
pub mod truth_table;

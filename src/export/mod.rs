//! Results as files for other programs.

pub mod checklist;
pub mod csv;
pub mod proof;

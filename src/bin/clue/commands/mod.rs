//! A file for each command.

pub mod cnf;
pub mod completions;
pub mod editions;
pub mod replay;
pub mod schema;
pub mod why;

//! Random games and slips, for the tests and the lab.

pub mod games;
pub mod mistakes;

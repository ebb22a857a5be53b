//! Random games and slips, for the tests and the lab.

#![cfg_attr(not(test), allow(dead_code, reason = "the lab needs only some of it"))]

pub mod games;
pub mod mistakes;

//! A file for each command.

pub mod advise;
pub mod assist;
pub mod audit;
pub mod bigbang;
pub mod bot;
pub mod cnf;
pub mod completions;
pub mod editions;
pub mod game_options;
pub mod league;
pub mod logic;
pub mod merge;
pub mod play;
pub mod puzzle;
pub mod replay;
pub mod review;
pub mod schema;
pub mod serve;
pub mod simulate;
mod source;
pub mod tables;
pub mod why;

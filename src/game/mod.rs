//! Editions, set-up, events, what events mean, and the log that holds them.

mod asking;
mod board;
pub mod check;
mod constraints;
mod edition;
mod event;
mod event_file;
mod fact;
pub mod file;
mod log;
mod read;
mod resolve;
mod rules;
mod ruleset;
mod sets;
mod setup;
mod status;
mod tables;
mod trust;
mod turn;
mod write;

pub use board::{Board, Place};
pub use constraints::Constraints;
pub use edition::{Category, Edition, spellings_of};
pub use event::{Answers, Event, Reply, Response, Spot, Suggestion};
pub use fact::Fact;
pub use log::{Entry, Log, MAX_EVENTS};
pub use rules::Rules;
pub use ruleset::{Hands, RuleSet};
pub use sets::{Card, CardSet, Cells, Holder, HolderSet, MAX_HOLDERS};
pub use setup::{HolderKind, MAX_PLAYERS, Plan, Player, Quota, Setup};
pub use status::{Ending, Status};
pub use tables::{BUILT_IN_TABLES, Tables};
pub use trust::{Basis, SlipRate, Trust};
pub use turn::{Effect, Ground, Phase, Ruling, Verb};

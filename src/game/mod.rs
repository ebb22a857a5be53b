//! Editions, set-up, events, what events mean, and the log that holds them.

mod asking;
pub mod board;
mod boxes;
mod catalogue;
pub mod check;
mod constraints;
mod deck;
mod dice;
mod event;
mod event_file;
mod fact;
pub mod file;
mod fitting;
mod game_setup;
mod habits;
mod house;
mod log;
mod pawns;
mod read;
mod renaming;
mod resolve;
mod rules;
mod ruleset;
mod sets;
mod setup;
mod status;
mod tables;
#[cfg(test)]
mod tests;
mod trust;
mod turn;
mod write;

pub use board::{
    Board, CLASSIC_MAP, Direction, Grid, Leg, Map, MoveOptions, PawnMove, Place, Square, Tile,
    Walk, Ways,
};
pub use boxes::Starter;
pub use catalogue::{Certainty, Listing, spellings_of};
pub use constraints::Constraints;
pub(crate) use deck::MAX_CARDS;
pub use deck::{Category, Deck, MAX_CATEGORIES};
pub use dice::Dice;
pub use event::{Answers, Event, Reply, Response, Spot, Suggestion};
pub use fact::Fact;
pub use fitting::SpareCards;
pub use game_setup::GameSetup;
pub use habits::{Habit, History};
pub use house::{AccuseFrom, BoardKind, House, LastLeft, Look, Setting, Switch};
pub use log::{Entry, Log, MAX_EVENTS};
pub use pawns::{Arrival, PawnState, Pawns, PlaceDoubt};
pub use rules::Rules;
pub use ruleset::{Hands, RuleSet};
pub use sets::{Card, CardSet, Cells, Holder, HolderSet, MAX_HOLDERS};
pub use setup::{HolderKind, Looks, MAX_PLAYERS, Player, Quota, Setup, SetupSpec};
pub use status::{Ending, Status};
pub use tables::{BUILT_IN_TABLES, RuleTables};
pub use trust::{Basis, SlipRate, Trust};
pub use turn::{Phase, PlaceKind, Ruling, TurnEffect, Verb};

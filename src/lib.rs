//! A reasoning assistant for Clue (Cluedo): it never says what is not proven, and never misses
//! what is.
//!
//! ```
//! use clue::{Log, Mark};
//!
//! let log = Log::read(r#"{
//!   "players": ["Ann", "Bob", "Cat"],
//!   "events": [
//!     {"type": "suggest", "by": "Ann", "cards": ["plum", "rope", "hall"], "refuted_by": "Cat"},
//!     {"type": "lacks", "player": "Cat", "cards": ["plum", "hall"]}
//!   ]
//! }"#)?;
//! let position = log.replay()?;
//! assert_eq!(position.mark("Rope", "Cat")?, Mark::Yes);
//! assert_eq!(position.why("Rope", "Cat")?.events(), [1, 2]);
//! assert_eq!(position.accusation(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | Read, build, replay or review a log | [`Log`], [`GameSetup`], [`Event`] |
//! | Get marks, odds, reasons and advice | [`Position`] |
//! | Allow for people's slips | [`Audit`] |
//! | Keep a game at a table, with undo and repair | [`Session`] |
//! | Play a game step by step | [`Game`] |
//! | Try a strategy of your own | [`Strategy`], [`Tournament`] |
//! | Ask what follows from formulas | [`Theory`] |
//! | Score a match of Rock-Paper-Scissors-Lizard-Spock | [`BigBang`] |
//!
//! But for `cli::run`, the library does no I/O and reads no clock. Without default features it needs no terminal,
//! network or thread crates.

#![deny(missing_docs)]
#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, unused_imports, reason = "only commands use some parts")
)]

// It comes first, as the others use its macros.
#[macro_use]
mod text;

mod advice;
mod arena;
mod audit;
mod bigbang;
mod bots;
mod chart;
mod classroom;
#[cfg(feature = "cli")]
pub mod cli;
mod deduce;
mod error;
mod export;
#[cfg(any(test, feature = "fuzz"))]
pub mod fuzz;
mod game;
mod host;
mod input;
#[cfg(feature = "lab")]
pub mod lab;
mod lock;
mod logic;
mod notation;
mod odds;
mod page;
mod play;
mod protocol;
mod puzzle;
mod ranking;
mod replay;
#[cfg(any(test, feature = "research"))]
pub mod research;
mod review;
mod rivals;
#[cfg(feature = "cli")]
mod server;
mod session;
mod table;
mod terminal;
#[cfg(any(test, feature = "lab"))]
mod testing;
mod together;
mod view;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod work;

pub use advice::{Advice, Origin, Reach, WhyLikely};
pub use arena::{Difference, Standings, Tournament};
pub use audit::Audit;
pub use bigbang::{BigBang, Pair, Score};
pub use deduce::Mark;
pub use error::{ErrorKind, InputError};
pub use game::{
    Answers, Card, CardSet, Deck, Ending, Event, GameSetup, History, Holder, HolderSet, Log, Reply,
    Response, RuleTables, Rules, SlipRate, Spot, Status, Suggestion,
};
pub use host::Revision;
pub use logic::Theory;
pub use notation::{Interview, LineKind};
pub use play::{Entrant, Game};
pub use replay::{Contradiction, Position, Why};
pub use review::{Findings, Review, Reviews};
pub use session::{Command, Edit, Session, View};

pub use crate::bots::{Seat, Strategy};
pub use crate::host::{Action, Choice, Stop};
pub use crate::terminal::Text;
pub use crate::text::say::{Explanation, Guess};

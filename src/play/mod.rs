//! Playing whole games: the engine, the strategies, and tournaments between them.

mod baselines;
mod bots;
mod contest;
mod driver;
mod engine;
mod entrant;
mod expert;
mod hint;
mod minimax;
mod named;
mod par;
mod people;
mod planner;
mod rulebook;
mod save;
mod seat;
mod sitting;
mod strategy;

pub use baselines::Random;
pub use bots::Bots;
pub use contest::{Bot, Forfeit, Guest, Line, Turn};
pub use driver::next_action;
pub use engine::{Action, Choice, Engine, Lineup, News, Stop, Waiting};
pub use entrant::{Entrant, STRATEGY_NAMES};
pub use expert::Expert;
pub use hint::{Guess, Hint, Move, Notice, Prospects};
pub use named::PlayAction;
pub use par::par;
pub use people::{Person, Traits};
pub use rulebook::Rulebook;
pub use save::SavedGame;
pub use seat::Seat;
pub use sitting::Sitting;
pub use strategy::Strategy;

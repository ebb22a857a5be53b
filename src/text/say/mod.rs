//! Chooses the message for each result. The words are in `locales/`, but for those of the arena,
//! the Big Bang game and `clue logic`, which speak only English.

pub mod advice;
pub mod argument;
pub mod audit;
pub mod bigbang;
pub mod board;
pub mod errors;
pub mod events;
mod explanation;
mod guess;
pub mod logic;
pub mod page;
pub mod play;
pub mod play_page;
pub mod position;
mod prose;
pub mod puzzle;
pub mod reasons;
pub mod recommendation;
pub mod review;
pub mod route;
pub mod rules;
pub mod session;
pub mod together;
pub mod tournament;
pub mod typed;
pub mod words;

pub use explanation::Explanation;
pub use guess::Guess;
pub use prose::{DeckProse, TableProse};
pub use words::Conjunction::{And, Nor, Or};

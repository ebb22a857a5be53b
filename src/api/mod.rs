//! The library's promised surface: thin, opaque wrappers around the workings.

mod advice;
mod audit;
mod game;
mod log;
mod position;
mod reasons;
mod review;
mod session;
mod standings;
mod text;

pub use advice::Advice;
pub use audit::{Audit, Guess};
pub use game::Game;
pub use log::{History, Log};
pub use position::Position;
pub use reasons::{Contradiction, Explanation, Why};
pub use review::{Findings, Review, Reviews};
pub use text::Text;

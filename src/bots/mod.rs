//! The built-in strategies, and the seat from which any strategy sees a game.

mod baselines;
pub mod catalogue;
mod expert;
mod minimax;
mod people;
mod seat;
mod strategy;

pub use baselines::Random;
pub use expert::Expert;
pub use people::{Person, Traits};
pub use seat::Seat;
pub use strategy::Strategy;

//! Many games between strategies, and what they show.

mod interval;
mod league;
mod outcome;
mod referee;
pub mod report;
mod seating;
mod standings;
#[cfg(test)]
mod tests;
mod tournament;

pub use league::{League, LeagueTable};
pub use outcome::{GameResult, SeatResult};
pub use standings::{Difference, Standings};
pub use tournament::Tournament;

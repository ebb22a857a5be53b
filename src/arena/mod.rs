//! Many games between strategies, and what they show.

mod tournament;

pub use tournament::{Standings, Tournament};

//! Playing whole games: a host with a person, a strategy or a program in each seat.

mod driver;
mod entrant;
mod game;
mod hint;
mod opponents;
mod par;
mod player;
mod save;

pub use driver::{move_options, next_action};
pub use entrant::Entrant;
pub use game::Game;
pub use hint::{Hint, Nudge};
pub use opponents::Opponents;
pub use par::par;
pub use player::{SeatPlayer, StrategyPlayer};
pub use save::PlaySettings;

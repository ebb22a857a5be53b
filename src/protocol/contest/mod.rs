//! Both sides of the Speed Clue contest's protocol, without the socket.

mod bot;
mod player;
mod rules;
#[cfg(test)]
mod tests;
mod words;

pub use bot::{Bot, BotReply};
pub use player::ContestPlayer;

//! Both sides of the Speed Clue contest's protocol, without the socket.

mod bot;
mod guest;
mod rules;
#[cfg(test)]
mod tests;
mod words;

pub use bot::{Bot, Turn};
pub use guest::Guest;

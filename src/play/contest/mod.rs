//! Both sides of the Speed Clue contest's protocol, without the socket.

mod bot;
mod rules;
mod words;

pub use bot::{Bot, Turn};

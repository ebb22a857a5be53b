//! Outside programs in a seat: by JSON lines, or by the protocol of the Speed Clue contest.

mod channel;
pub mod contest;
mod program;

pub use channel::Channel;
pub use program::Program;

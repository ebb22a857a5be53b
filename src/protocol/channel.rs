//! The way to an outside program.

use crate::host::Forfeit;

/// One seat's hold on a program. Dropped before `release`, it ends the program, which may be stuck
/// or out of step.
pub trait Channel {
    fn tell(&mut self, message: &str) -> Result<(), Forfeit>;

    /// Sends a message, and gives the reply.
    fn ask(&mut self, message: &str) -> Result<String, Forfeit>;

    /// The game is over, and the program may serve another.
    fn release(&mut self);
}

//! A table that several people share.

use super::play_page::opponent;
use crate::together::{HelpLevel, SharedSeat};

/// Who plays it, and with how much help.
pub fn seat(seat: &SharedSeat) -> String {
    match (&seat.person, &seat.bot) {
        (None, None) => msg!("together-open-seat"),
        (None, Some(bot)) => msg!("together-bot", bot = opponent(bot)),
        (Some(_), Some(_)) => msg!("together-stand-in"),
        (Some(person), None) => match person.help {
            HelpLevel::Pencil => msg!("together-with-pencil"),
            HelpLevel::Grid => msg!("together-with-grid"),
            HelpLevel::Hints => msg!("together-with-hints"),
        },
    }
}

//! Whoever acts for a seat: a strategy, or a program outside.

use super::{Action, Engine, Seat, Strategy, Waiting, next_action};
use crate::error::InputError;

/// Why a player loses a game without finishing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forfeit {
    /// With the system's reason.
    DidNotStart(String),
    Quit,
    /// With the message of its panic.
    Panicked(String),
    Late,
    /// A line of more than so many bytes.
    Flooded(usize),
    Illegal(InputError),
    NotAMove(String),
    ChecklistTwice,
    // These are for the contest's protocol and its own rules.
    Malformed {
        message: String,
        reply: String,
    },
    RepeatedSuggestion,
    IllegalShow,
    AccusedKnownCard,
    DidNotAccuse,
    /// In the words of an earlier run's results.
    Recorded(String),
}

/// It may ask the engine only what the whole table can see, and what its own seat saw.
pub trait Player {
    /// The game waits for this seat. `None` if the rules leave no action.
    fn act(&mut self, engine: &Engine, seat: &Seat) -> Result<Option<Action>, Forfeit>;

    /// Something may have happened, in or out of the seat's turn.
    fn watch(&mut self, _engine: &Engine, _seat: &Seat) -> Result<(), Forfeit> {
        Ok(())
    }

    /// Whether an illegal move is an error of the whole program, and not just a lost game.
    fn is_trusted(&self) -> bool {
        false
    }
}

/// A strategy as a player.
pub struct Trusted(pub Box<dyn Strategy>);

impl Trusted {
    pub fn boxed(strategy: impl Strategy + 'static) -> Box<dyn Player> {
        Box::new(Self(Box::new(strategy)))
    }
}

impl Player for Trusted {
    fn act(&mut self, engine: &Engine, seat: &Seat) -> Result<Option<Action>, Forfeit> {
        Ok(match engine.waiting() {
            Waiting::Show { to, matches, .. } => Some(Action::Show(self.0.show(seat, to, matches))),
            _ => next_action(engine, seat, &mut *self.0),
        })
    }

    fn is_trusted(&self) -> bool {
        true
    }
}

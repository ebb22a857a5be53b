//! Whoever acts for a seat: a strategy, or a program outside.

use super::next_action;
use crate::bots::{Seat, Strategy};
use crate::host::{Action, Forfeit, Host, Waiting};

/// It may ask the host only what the whole table can see, and what its own seat saw.
pub trait SeatPlayer {
    /// The game waits for this seat. `None` if the rules leave no action.
    fn act(&mut self, host: &Host, seat: &Seat) -> Result<Option<Action>, Forfeit>;

    /// Something may have happened, in or out of the seat's turn.
    fn watch(&mut self, _host: &Host, _seat: &Seat) -> Result<(), Forfeit> {
        Ok(())
    }

    /// Whether an illegal move is an error of the whole program, and not just a lost game.
    fn is_trusted(&self) -> bool {
        false
    }
}

/// A strategy as a player.
pub struct StrategyPlayer(pub Box<dyn Strategy>);

impl StrategyPlayer {
    pub fn boxed(strategy: impl Strategy + 'static) -> Box<dyn SeatPlayer> {
        Box::new(Self(Box::new(strategy)))
    }
}

impl SeatPlayer for StrategyPlayer {
    fn act(&mut self, host: &Host, seat: &Seat) -> Result<Option<Action>, Forfeit> {
        Ok(match host.waiting() {
            Waiting::Show { to, matches, .. } => Some(Action::Show(self.0.show(seat, to, matches))),
            _ => next_action(host, seat, &mut *self.0),
        })
    }

    fn is_trusted(&self) -> bool {
        true
    }
}

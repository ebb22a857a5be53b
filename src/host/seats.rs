//! The two things that a seat can do: look, and act.

use super::{Action, Announcement, Host};
use crate::error::{InputError, MoveFault, fail};
use crate::game::{Holder, Phase};
use crate::session::{Snapshot, View};

/// Names the moment of a game at which an action was chosen.
///
/// It is made of what the whole table sees. A count of actions would tell later that a player had a
/// choice of cards to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    turns: u64,
    phase: Phase,
    thrown: usize,
    public_events: usize,
}

impl Host {
    pub fn revision(&self) -> Revision {
        Revision {
            turns: self.turns,
            phase: self.phase,
            thrown: self.thrown,
            public_events: self.public_events,
        }
    }

    /// Acts for `seat`, if the game waits for it and is still at `revision`. A refused action
    /// changes nothing.
    pub fn act(
        &mut self,
        seat: Holder,
        revision: Revision,
        action: Action,
    ) -> Result<Vec<Announcement>, InputError> {
        match self.awaited() {
            None => fail(MoveFault::GameIsOver),
            Some(_) if revision != self.revision() => fail(MoveFault::GameHasMovedOn),
            Some(awaited) if awaited != seat => fail(MoveFault::Refused(None)),
            Some(_) => self.apply(action),
        }
    }

    /// The game as `seat` sees it, just as a session would give it.
    pub fn view(&self, seat: Holder) -> View {
        View { status: self.status, ..View::new(Snapshot::of(self.log(seat)), None, None) }
    }
}

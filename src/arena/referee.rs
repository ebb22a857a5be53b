//! A strategy that loses a game, and no more, by a panic, a slow move or an illegal one.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use crate::bots::Seat;
use crate::host::{Action, Forfeit, Host};
use crate::play::{Entrant, SeatPlayer};

#[derive(Clone, Copy)]
pub struct Deadline {
    pub limit: Duration,
    pub clock: fn() -> Instant,
}

pub struct Refereed {
    /// Its making may have panicked too.
    player: Result<Box<dyn SeatPlayer>, Forfeit>,
    deadline: Option<Deadline>,
}

impl Refereed {
    pub fn new(entrant: &Entrant, deadline: Option<Deadline>) -> Self {
        Self { player: caught(|| entrant.player()), deadline }
    }

    fn player(&mut self) -> Result<&mut Box<dyn SeatPlayer>, Forfeit> {
        self.player.as_mut().map_err(|cause| cause.clone())
    }
}

/// Whatever panicked is dropped, so nothing is used in a broken state.
fn caught<T>(work: impl FnOnce() -> T) -> Result<T, Forfeit> {
    let message = |panic: Box<dyn Any + Send>| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default().to_owned()
    };
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| Forfeit::Panicked(message(panic)))
}

impl SeatPlayer for Refereed {
    fn act(&mut self, host: &Host, seat: &Seat) -> Result<Option<Action>, Forfeit> {
        let timed = self.deadline.map(|deadline| (deadline, (deadline.clock)()));
        let player = self.player()?;
        let action = caught(|| player.act(host, seat))??;
        match timed {
            Some((Deadline { limit, clock }, start)) if clock() - start > limit => {
                Err(Forfeit::Late)
            }
            _ => Ok(action),
        }
    }

    fn watch(&mut self, host: &Host, seat: &Seat) -> Result<(), Forfeit> {
        self.player()?.watch(host, seat)
    }
}

//! Strategies by name.

use std::fmt;
use std::sync::Arc;

use super::{SeatPlayer, StrategyPlayer};
use crate::bots::{Strategy, catalogue};
use crate::error::InputError;

/// A named strategy, which makes a fresh player for each game.
#[derive(Clone)]
pub struct Entrant {
    name: String,
    make: Arc<dyn Fn() -> Box<dyn SeatPlayer> + Send + Sync>,
}

impl Entrant {
    /// Enters a strategy of your own.
    pub fn new<S: Strategy + 'static>(
        name: &str,
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Self {
        Self::of_players(name, move || StrategyPlayer::boxed(make()))
    }

    /// Enters anything that can take a seat, such as a program.
    pub(crate) fn of_players(
        name: &str,
        make: impl Fn() -> Box<dyn SeatPlayer> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.to_owned(), make: Arc::new(make) }
    }

    /// One of `random`, `notepad`, `logic`, `focused`, `minimax`, `bluffer`, `expert` and
    /// `quick`; or of those that play like people: `person`, `forgetful`, `stubborn` and `gambler`.
    pub fn built_in(name: &str) -> Result<Self, InputError> {
        let (name, make) = catalogue::find(name)?;
        Ok(Self::of_players(name, move || Box::new(StrategyPlayer(make()))))
    }

    /// The name that results go by.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn player(&self) -> Box<dyn SeatPlayer> {
        (self.make)()
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entrant").field(&self.name).finish()
    }
}

//! Strategies by name.

use std::fmt;
use std::sync::Arc;

use super::baselines::{Focused, Logic, Notepad, Random};
use super::minimax::Minimax;
use super::{Expert, Person, Player, Strategy, Traits, Trusted};
use crate::error::{InputError, Noun};
use crate::input::names::Names;

pub const STRATEGY_NAMES: [&str; 12] = [
    "random",
    "notepad",
    "logic",
    "focused",
    "minimax",
    "bluffer",
    "expert",
    "quick",
    "person",
    "forgetful",
    "stubborn",
    "gambler",
];

/// A named strategy, which makes a fresh player for each game.
#[derive(Clone)]
pub struct Entrant {
    name: String,
    make: Arc<dyn Fn() -> Box<dyn Player> + Send + Sync>,
}

impl Entrant {
    /// Enters a strategy of your own.
    pub fn new<S: Strategy + 'static>(
        name: &str,
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Self {
        Self::of_players(name, move || Trusted::boxed(make()))
    }

    /// Enters anything that can take a seat, such as a program.
    pub(crate) fn of_players(
        name: &str,
        make: impl Fn() -> Box<dyn Player> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.to_owned(), make: Arc::new(make) }
    }

    /// One of `random`, `notepad`, `logic`, `focused`, `minimax`, `bluffer`, `expert` and
    /// `quick`; or of those that play like people: `person`, `forgetful`, `stubborn` and `gambler`.
    pub fn built_in(name: &str) -> Result<Self, InputError> {
        let name = STRATEGY_NAMES[Names::of(Noun::Strategy, STRATEGY_NAMES).find(name)?];
        Ok(match name {
            "random" => Self::new(name, || Random),
            "notepad" => Self::new(name, || Notepad),
            "logic" => Self::new(name, || Logic),
            "focused" => Self::new(name, || Focused { bluffs: 0.0 }),
            "minimax" => Self::new(name, || Minimax),
            "bluffer" => Self::new(name, || Focused { bluffs: 1.0 / 3.0 }),
            "quick" => Self::new(name, Expert::quick),
            "person" => Self::new(name, || Person(None)),
            "forgetful" => Self::new(name, || Person(Some(Traits::FORGETFUL))),
            "stubborn" => Self::new(name, || Person(Some(Traits::STUBBORN))),
            "gambler" => Self::new(name, || Person(Some(Traits::GAMBLER))),
            _ => Self::new(name, Expert::default),
        })
    }

    /// The name that results go by.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn player(&self) -> Box<dyn Player> {
        (self.make)()
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entrant").field(&self.name).finish()
    }
}

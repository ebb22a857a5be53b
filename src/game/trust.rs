//! How far a log's entries are to be trusted.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::{InputError, OrFail, SetupFault};

/// Why an entry, or the set-up, stands as it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// A repair changed or kept it on a guess.
    Guess,
    /// It was checked for mistyping.
    Checked,
}

/// The chance that a player who holds a named card passes all the same.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct SlipRate(f64);

impl SlipRate {
    /// For players who never err.
    pub const ZERO: Self = Self(0.0);
    /// The default. Two of fourteen games recorded by people had a slip, which comes to one or two
    /// answers in a hundred.
    pub const PEOPLE: Self = Self(0.02);
    /// Past this a pass would say next to nothing.
    const HIGHEST: f64 = 0.5;

    /// From 0 to 0.5.
    pub fn new(chance: f64) -> Result<Self, InputError> {
        let is_valid = (0.0..=Self::HIGHEST).contains(&chance);
        is_valid.then_some(Self(chance.abs())).or_fail(SetupFault::NotARate(chance.to_string()))
    }

    /// From 0 to 0.5.
    pub fn chance(self) -> f64 {
        self.0
    }
}

/// "0.02" or "2%".
impl std::str::FromStr for SlipRate {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let chance = match text.trim().strip_suffix('%') {
            Some(percent) => percent.trim().parse::<f64>().map(|percent| percent / 100.0),
            None => text.trim().parse(),
        };
        chance
            .ok()
            .and_then(|chance| Self::new(chance).ok())
            .or_fail(SetupFault::NotARate(text.to_owned()))
    }
}

/// What can have gone wrong in a log.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Trust {
    /// As the log states it.
    pub stored_rate: Option<SlipRate>,
    /// As a flag or the host gives it. It goes before the stored one, and is not written.
    pub given_rate: Option<SlipRate>,
    /// A program recorded the events, so none is mistyped.
    pub is_recorded_exactly: bool,
    /// That of the set-up.
    pub basis: Option<Basis>,
}

impl Trust {
    /// For the log of a seat at the host's or a referee's table.
    pub fn recorded(rate: SlipRate) -> Self {
        Self { given_rate: Some(rate), is_recorded_exactly: true, ..Self::default() }
    }

    pub fn rate(&self) -> SlipRate {
        self.given_rate.or(self.stored_rate).unwrap_or(SlipRate::PEOPLE)
    }
}

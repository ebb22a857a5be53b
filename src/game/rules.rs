//! The built-in rule sets, by name. What they are is in the tables.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::error::{InputError, Noun};
use crate::input::names::Names;

/// A way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rules {
    /// With the board; the first player clockwise who can show a card does.
    #[default]
    Classic,
    /// Classic without a board.
    Speed,
    /// Speed, but everyone who can show a card does.
    AllShow,
    /// For one player: each hand is one card of each category, and the rest stay undealt.
    Cellar,
}

impl Rules {
    pub(crate) const ALL: [Self; 4] = [Self::Classic, Self::Speed, Self::AllShow, Self::Cellar];

    /// In the order of `ALL`.
    pub(crate) fn names() -> Names {
        Names::of(Noun::RuleSet, Self::ALL.map(Self::name))
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Speed => "speed",
            Self::AllShow => "all-show",
            Self::Cellar => "cellar",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rules {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(Self::ALL[Self::names().find(text)?])
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

//! What is known of the players apart from this game. None of it is a fact about the cards.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::input::names::folded;

/// Something that the user says a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    /// Often names own cards.
    Bluffs,
    #[serde(rename = "never bluffs")]
    NeverBluffs,
    /// Names the same card again.
    Repeats,
    /// Names cards that were already shown to them.
    Forgets,
    /// Draws conclusions from the other players' turns.
    Deduces,
    /// Names cards at random.
    Careless,
}

/// What earlier games showed of each named player, in weights that only the advice reads.
#[derive(Clone, Debug, Default)]
pub struct History(BTreeMap<String, Vec<f32>>);

impl Habit {
    pub const ALL: [Self; 6] = [
        Self::Bluffs,
        Self::NeverBluffs,
        Self::Repeats,
        Self::Forgets,
        Self::Deduces,
        Self::Careless,
    ];

    pub fn word(self) -> &'static str {
        match self {
            Self::Bluffs => "bluffs",
            Self::NeverBluffs => "never bluffs",
            Self::Repeats => "repeats",
            Self::Forgets => "forgets",
            Self::Deduces => "deduces",
            Self::Careless => "careless",
        }
    }

    /// Whether one player cannot have both.
    pub fn rivals(self, other: Self) -> bool {
        let is_about_own_cards = |habit: Self| matches!(habit, Self::Bluffs | Self::NeverBluffs);
        let is_about_notes = |habit: Self| matches!(habit, Self::Forgets | Self::Deduces);
        self == other
            || [self, other].contains(&Self::Careless)
            || [self, other].into_iter().all(is_about_own_cards)
            || [self, other].into_iter().all(is_about_notes)
    }
}

impl History {
    /// Whether the rival of this name was in any of those games.
    pub fn knows(&self, name: &str) -> bool {
        self.weights_of(name).is_some()
    }

    pub(crate) fn weights_of(&self, name: &str) -> Option<&[f32]> {
        self.0.get(&key(name)).map(Vec::as_slice)
    }

    pub(crate) fn remember(&mut self, name: &str, weights: Vec<f32>) {
        self.0.insert(key(name), weights);
    }
}

/// A name may have no letter at all.
fn key(name: &str) -> String {
    Some(folded(name)).filter(|key| !key.is_empty()).unwrap_or_else(|| name.to_owned())
}

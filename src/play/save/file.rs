//! The keys of a saved game, in every version.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::game::Phase;

pub const VERSION: u64 = 5;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SaveFile {
    pub version: u64,
    /// In decimal, as it can pass 2^53.
    pub seed: String,
    pub rules: String,
    /// Without it, no box changes the rules, and the classic board is a table of steps.
    pub house: Option<IndexMap<String, Value>>,
    /// A built-in edition's name, or a whole deck.
    pub edition: Value,
    /// A strategy's name. From version 3, several with commas between.
    pub bots: String,
    /// From version 4: those of the names that are outside programs'. A file never holds a command.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub programs: Vec<String>,
    pub hints: bool,
    /// From version 5: the person's seat, from 0.
    #[serde(default)]
    pub person: usize,
    /// The rule tables, if they are not the built-in ones.
    pub tables: Option<Value>,
    pub players: Vec<PawnFile>,
    pub envelope: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub face_up: Vec<String>,
    /// The face-down cards in the order of their rooms, where they lie in rooms.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub in_rooms: Vec<String>,
    pub turn: String,
    pub phase: Phase,
    pub thrown: u8,
    pub asking: Option<[Vec<String>; 2]>,
    pub actions: u32,
    pub turns: u32,
    /// From version 5: the turn in which somebody last saw anything new.
    pub last_news: Option<u32>,
    pub events: Vec<Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PawnFile {
    /// The player's name.
    pub character: String,
    /// From version 5, if the player does not go by their suspect's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pawn: Option<String>,
    pub cards: Vec<String>,
    /// Where the player is, or with `steps_left`, is bound.
    pub place: Option<String>,
    /// In the corridor of a map: the row and the column.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<[u8; 2]>,
    pub steps_left: u8,
    pub pulled: bool,
    /// From version 5: they had the first turn, and the first seat did not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub first: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordedEventFile {
    pub seen_only_by: Option<String>,
    pub event: Value,
}

//! The log's JSON, with names still as text. Reading, writing and the schema share these types.
//!
//! A part that has several shapes stays a `Value` until its shape is known, since serde's untagged
//! enums would hide which key is wrong.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use super::event_file::*;
use super::{Basis, Habit, Switch};

pub const VERSION: u64 = 2;

/// What happened in one game of Clue, as one player or a spectator saw it.
#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
#[schemars(title = "clue game log")]
pub struct LogFile {
    /// Where an editor finds this schema.
    #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
    pub schema: Option<String>,
    /// The version of the format. Default: 1.
    #[schemars(range(min = 1, max = VERSION))]
    pub version: Option<u64>,
    /// Anything worth remembering about the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// A built-in edition's name, or a deck of your own. Default: classic.
    #[schemars(with = "Option<EditionFile>")]
    #[cfg_attr(test, ts(as = "EditionFile", optional = false))]
    pub edition: Option<Value>,
    /// A built-in rule set, or one that a file of rule tables names. Default: the edition's.
    #[schemars(with = "Option<RulesFile>")]
    #[cfg_attr(test, ts(as = "String", optional = false))]
    pub rules: Option<String>,
    /// Where this table differs from the rules of its box.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(schema_with = "house_schema", default)]
    #[cfg_attr(test, ts(type = "Record<string, string | string[]>", optional))]
    pub house: Option<IndexMap<String, Value>>,
    /// In seat order. Those without a hand size share the remaining cards as evenly as possible.
    #[schemars(with = "Vec<PlayerFile>", length(min = 1, max = super::MAX_PLAYERS))]
    #[cfg_attr(test, ts(as = "Vec<PlayerFile>"))]
    pub players: Vec<Value>,
    /// Whose view this is. Default: a spectator's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub me: Option<String>,
    /// Cards that lie open on the table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub face_up: Option<Vec<String>>,
    /// How many cards lie face down in nobody's hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undealt: Option<usize>,
    /// The chance that a player who holds a named card passes all the same. Default: 0.02.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 0.5))]
    pub slip_rate: Option<f64>,
    /// Whether the seats and hand sizes rest on a guessed repair, or have been checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub basis: Option<Basis>,
    /// In the order that they happened. They count from 1.
    #[schemars(with = "Option<Vec<EventFile>>", length(max = super::MAX_EVENTS))]
    #[cfg_attr(test, ts(as = "Vec<EventFile>", optional = false))]
    pub events: Option<Vec<Value>>,
}

#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only the schema reads it")]
pub enum RulesFile {
    BuiltIn(super::Rules),
    Own(String),
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum EditionFile {
    BuiltIn(String),
    Custom(CustomEdition),
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct CustomEdition {
    #[serde(default)]
    pub name: String,
    /// The envelope holds one card of each. At most 64 cards in all.
    #[schemars(length(min = 1, max = 6))]
    pub categories: Vec<CategoryFile>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct CategoryFile {
    pub name: String,
    /// Where no category has one, the first is the suspects and the last the rooms.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    #[schemars(length(min = 1, max = 64))]
    pub cards: Vec<String>,
}

/// What a category's cards are on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// They have pawns.
    Suspects,
    /// Pawns stand in them.
    Rooms,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum PlayerFile {
    Name(String),
    Sized(SizedPlayer),
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct SizedPlayer {
    pub name: String,
    /// The hand size.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<usize>,
    /// The suspect whose pawn they move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pawn: Option<String>,
    /// How you know them to play. It steers the advice, and proves nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub habits: Option<Vec<Habit>>,
    /// They have the first turn. Default: the first seat has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<bool>,
}

fn house_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    let property = |switch: Switch| {
        let words = json!({"enum": switch.words()});
        let values = match switch {
            Switch::BoardKind => {
                json!({"anyOf": [words, {"type": "array", "items": {"type": "string"}}]})
            }
            Switch::DiceCount => json!({"anyOf": [words, {"enum": [1, 2]}]}),
            _ => words,
        };
        (switch.key().to_owned(), values)
    };
    let properties: serde_json::Map<_, _> = Switch::ALL.into_iter().map(property).collect();
    schemars::json_schema!({"type": "object", "properties": properties, "additionalProperties": false})
}

/// The JSON Schema of a tidy log.
pub fn schema() -> Value {
    schemars::schema_for!(LogFile).to_value()
}

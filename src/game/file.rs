//! The log's JSON, with names still as text. Reading, writing and the schema share these types.
//!
//! A part that has several shapes stays a `Value` until its shape is known, since serde's untagged
//! enums would hide which key is wrong.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

pub const VERSION: u64 = 1;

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
    /// In the order that they happened. They count from 1.
    #[schemars(with = "Option<Vec<EventFile>>", length(max = super::MAX_EVENTS))]
    #[cfg_attr(test, ts(as = "Vec<EventFile>", optional = false))]
    pub events: Option<Vec<Value>>,
}

#[derive(JsonSchema)]
#[serde(untagged)]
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

#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct CategoryFile {
    pub name: String,
    #[schemars(length(min = 1, max = 64))]
    pub cards: Vec<String>,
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
    pub cards: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum EventFile {
    Hand(HandFile),
    Reveal(RevealFile),
    Lacks(LacksFile),
    Suggest(SuggestFile),
    Accuse(AccuseFile),
}

/// A player holds exactly these cards.
#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct HandFile {
    pub player: String,
    pub cards: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// A holder has this card.
#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct RevealFile {
    /// A player, "envelope", "undealt" or "face_up".
    pub player: String,
    pub card: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// A holder has none of these cards.
#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct LacksFile {
    /// A player, "envelope", "undealt" or "face_up".
    pub player: String,
    pub cards: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// A suggestion, answered by either "refuted_by" or "responses".
#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
#[schemars(inline, extend("anyOf" = [{"required": ["refuted_by"]}, {"required": ["responses"]}]))]
pub struct SuggestFile {
    pub by: String,
    /// One card of each category.
    pub cards: Vec<String>,
    /// The first player clockwise who showed a card, or null if nobody could.
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub refuted_by: Option<Option<String>>,
    /// The card that the refuter showed, if it was seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<String>,
    /// What each listed player answered. It says nothing about the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub responses: Option<Vec<ResponseFile>>,
    /// Named cards that could not be shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exempt: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// Tells a key that is null from one that is absent.
fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ResponseFile {
    pub player: String,
    pub showed: bool,
    /// The card, if it was seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<String>,
}

/// An accusation.
#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct AccuseFile {
    pub by: String,
    /// One card of each category.
    pub cards: Vec<String>,
    pub correct: bool,
    /// Feedback by card: these are in the envelope, and the other named ones are not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// The JSON Schema of a tidy log.
pub fn schema() -> Value {
    schemars::schema_for!(LogFile).to_value()
}

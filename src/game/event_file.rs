//! The JSON of each kind of event, with names still as text.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};

use super::Basis;

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum EventFile {
    Hand(HandFile),
    Reveal(RevealFile),
    /// A holder has none of these cards.
    Lacks(HoldingFile),
    /// A holder has at least one of these cards.
    HasOne(HoldingFile),
    Unheld(UnheldFile),
    /// A suggestion of one card of each category.
    Suggest(SuggestFile),
    /// A question about any cards. It is not a turn.
    Ask(SuggestFile),
    Accuse(AccuseFile),
    Peek(PeekFile),
    Out(OutFile),
    Move(MoveFile),
}

/// Declares an event's own keys, and after them the two that every event may have.
macro_rules! event_file {
    ($(#[$about:meta])* $name:ident { $($fields:tt)* }) => {
        #[derive(Serialize, Deserialize, JsonSchema)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
        #[serde(deny_unknown_fields)]
        #[schemars(inline)]
        $(#[$about])*
        pub struct $name {
            $($fields)*
            #[serde(skip_serializing_if = "Option::is_none")]
            pub note: Option<String>,
            /// Whether it rests on a guessed repair, or has been checked.
            #[serde(skip_serializing_if = "Option::is_none")]
            pub basis: Option<Basis>,
        }
    };
}

event_file! {
    /// A player holds exactly these cards.
    HandFile {
        pub player: String,
        pub cards: Vec<String>,
        /// The other players who saw them.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub seen_by: Option<Vec<String>>,
    }
}

event_file! {
    /// A holder has this card.
    RevealFile {
        /// A player, "envelope", "undealt" or "face_up".
        pub player: String,
        pub card: String,
        /// The other players who saw it.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub seen_by: Option<Vec<String>>,
    }
}

event_file! {
    HoldingFile {
        /// A player, "envelope", "undealt" or "face_up".
        pub player: String,
        pub cards: Vec<String>,
    }
}

event_file! {
    /// No player holds any of these cards.
    UnheldFile {
        pub cards: Vec<String>,
    }
}

event_file! {
    /// It is answered by either "refuted_by" or "responses".
    #[schemars(extend("anyOf" = ways_to_answer()))]
    SuggestFile {
        pub by: String,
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
        /// For a question only: the one player who was asked, if you did not hear the answer.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub unheard: Option<String>,
        /// Named cards that could not be shown.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub exempt: Option<Vec<String>>,
        /// The categories of a suggestion whose card you did not catch.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub missed: Option<Vec<String>>,
        /// Players whose answers prove nothing. Only the audit weighs them.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub doubtful: Option<Vec<String>>,
        /// Players who have looked again.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub confirmed: Option<Vec<String>>,
    }
}

/// A refuter, nobody, a list, or one who was not heard. Only a refuter goes with "shown".
fn ways_to_answer() -> Value {
    let absent = json!({"type": "null"});
    json!([
        {"required": ["refuted_by"], "properties": {"refuted_by": {"type": "string"}, "responses": absent}},
        {"required": ["refuted_by"], "properties": {"refuted_by": absent, "responses": absent, "shown": absent}},
        {
            "required": ["responses"],
            "not": {"required": ["refuted_by"]},
            "properties": {"responses": {"type": "array", "minItems": 1}, "shown": absent},
        },
        {
            "required": ["unheard"],
            "not": {"required": ["refuted_by"]},
            "properties": {"type": {"const": "ask"}, "responses": absent, "shown": absent},
        },
    ])
}

/// Tells a key that is null from one that is absent.
fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
#[schemars(extend("anyOf" = [{"properties": {"showed": {"const": true}}}, {"properties": {"card": {"type": "null"}}}]))]
pub struct ResponseFile {
    pub player: String,
    pub showed: bool,
    /// The card, if it was seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<String>,
}

event_file! {
    /// An accusation.
    AccuseFile {
        pub by: String,
        /// One card of each category.
        pub cards: Vec<String>,
        pub correct: bool,
        /// Feedback by card: these are in the envelope, and the other named ones are not.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub right: Option<Vec<String>>,
    }
}

event_file! {
    /// A player saw one of a holder's cards, and you did not.
    PeekFile {
        pub by: String,
        /// A player, "envelope", "undealt" or "face_up".
        pub player: String,
    }
}

event_file! {
    /// A player is out without having accused.
    OutFile {
        pub player: String,
    }
}

event_file! {
    /// Where a player's pawn stands.
    MoveFile {
        pub player: String,
        /// A room, or [row, column].
        #[schemars(with = "SpotFile")]
        #[cfg_attr(test, ts(as = "SpotFile"))]
        pub to: Value,
    }
}

#[derive(Serialize, JsonSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum SpotFile {
    Room(String),
    Square([u8; 2]),
}

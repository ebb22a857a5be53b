//! Results as typed values that serialise to JSON, the same for the command line, the server and the page.

mod advice;
mod audit;
pub mod bigbang;
mod findings;
pub mod logic;
pub mod page;
mod position;
pub mod protocol;
mod reasons;
mod review;
mod route;

use indexmap::IndexMap;
use serde::Serialize;

pub use self::advice::{AdviceJson, ShowJson};
pub use self::findings::FindingsJson;
pub use self::position::{EditionJson, EndingJson, PositionJson, StatusJson};
pub use self::reasons::{ContradictionJson, ImpossibleJson, ProofLineJson, WhyJson};
use crate::game::{Card, CardSet, Deck, Holder, Setup};
use crate::input::printable_json;

/// On one line.
pub fn to_string(json: &impl Serialize) -> String {
    printable_json(serde_json::to_string(json).expect("the shapes have only text keys"))
}

fn by_holder<T>(setup: &Setup, value: impl Fn(Holder) -> T) -> IndexMap<String, T> {
    setup.holders().iter().map(|holder| (setup.key_of(holder).to_owned(), value(holder))).collect()
}

fn by_card<T>(deck: &Deck, cards: CardSet, value: impl Fn(Card) -> T) -> IndexMap<String, T> {
    cards.iter().map(|card| (deck.key_of(card).to_owned(), value(card))).collect()
}

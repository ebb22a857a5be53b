//! What `replay` and `editions` print.

use indexmap::IndexMap;
use serde::Serialize;

use super::{by_card, by_holder, to_string};
use crate::deduce::Mark;
use crate::game::file::CategoryFile;
use crate::game::{Card, CardSet, Certainty, Deck, Ending, Holder, Setup, Status};
use crate::odds::OddsBasis;
use crate::replay::Position;
use crate::text::say;

#[derive(Serialize)]
pub struct PositionJson {
    events: usize,
    complete: bool,
    exact: bool,
    deals: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<f64>,
    /// By card, then by holder.
    checklist: IndexMap<String, IndexMap<String, CellJson>>,
    solutions: Vec<SolutionJson>,
    /// The envelope once it is proven, whoever may still accuse.
    accuse: Option<Vec<String>>,
    status: StatusJson,
}

#[derive(Serialize)]
struct CellJson {
    mark: Mark,
    p: f64,
}

#[derive(Serialize)]
struct SolutionJson {
    cards: Vec<String>,
    p: f64,
}

impl PositionJson {
    pub fn of(position: &Position) -> Self {
        let setup = position.setup();
        let deck = setup.deck();
        let cell = |holder: Holder, card: Card| CellJson {
            mark: position.checklist.mark(holder, card),
            p: position.odds.cells[(holder, card)],
        };
        let solution =
            |&(cards, p): &(CardSet, f64)| SolutionJson { cards: deck.keys_of(cards), p };
        let (deals, error) = match &position.odds.basis {
            OddsBasis::Counted { deals } => (Some(deals.to_string()), None),
            OddsBasis::Estimated { error } => (None, Some(*error)),
        };
        Self {
            events: position.event_count(),
            complete: position.checklist.is_complete(),
            exact: position.is_exact(),
            deals,
            error,
            checklist: by_card(deck, setup.cards(), |card| {
                by_holder(setup, |holder| cell(holder, card))
            }),
            solutions: position.odds.envelopes.iter().map(solution).collect(),
            accuse: position.solution().map(|cards| deck.keys_of(cards)),
            status: StatusJson::of(setup, position.status),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StatusJson {
    /// Who suggests next; null once the game is over.
    turn: Option<String>,
    out: Vec<String>,
    ending: Option<EndingJson>,
    winner: Option<String>,
}

#[derive(Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum EndingJson {
    Solved,
    LastLeft,
    AllOut,
    Draw,
}

impl EndingJson {
    pub fn of(ending: Ending) -> Self {
        match ending {
            Ending::Solved(_) => Self::Solved,
            Ending::LastLeft(_) => Self::LastLeft,
            Ending::OutOfTries => Self::AllOut,
            Ending::Draw => Self::Draw,
        }
    }
}

impl StatusJson {
    pub fn of(setup: &Setup, status: Status) -> Self {
        let name = |player: Holder| setup.key_of(player).to_owned();
        Self {
            turn: status.turn().map(name),
            out: setup.players().iter().filter(|&player| status.is_out(player)).map(name).collect(),
            ending: status.ending().map(EndingJson::of),
            winner: status.ending().and_then(Ending::winner).map(name),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditionJson {
    name: String,
    title: String,
    /// Other names that it is found under.
    also: Vec<String>,
    rules: &'static str,
    certainty: Certainty,
    /// The cards whose names are less certain than the rest.
    unsure: Vec<String>,
    categories: Vec<CategoryFile>,
}

impl EditionJson {
    /// `None` for a user's own deck.
    pub fn of(deck: &Deck) -> Option<Self> {
        let listing = deck.listing?;
        Some(Self {
            name: deck.name.clone(),
            title: say::events::edition(deck),
            also: listing.also.clone(),
            rules: deck.rules.name(),
            certainty: listing.certainty,
            unsure: listing.unsure.clone(),
            categories: deck.to_file().categories,
        })
    }
}

impl Position {
    /// What `clue replay --json` prints.
    pub fn to_json(&self) -> String {
        to_string(&PositionJson::of(self))
    }
}

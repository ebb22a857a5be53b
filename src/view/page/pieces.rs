//! The board and the pawns of a game that is played. All of it is in plain sight at a table.

use serde::Serialize;

use super::board::PageBoard;
use crate::game::{Board, Card, Holder, Place};
use crate::host::Host;
use crate::text::say;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PlayBoard {
    /// Without it, the places form a ring.
    squares: Option<PageBoard>,
    places: Vec<PlayPlace>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct PlayPlace {
    name: String,
    label: String,
    has_card: bool,
    passage: Option<String>,
}

/// Where a pawn stands.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum PlaySpot {
    Place { name: String },
    Square { square: [u8; 2] },
    Bound { name: String, steps: usize },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct PlayPawn {
    name: String,
    spot: Option<PlaySpot>,
    /// Who plays it and where it is, in words. Null if nobody plays it.
    about: Option<String>,
    is_mine: bool,
    is_out: bool,
}

impl PlayBoard {
    pub fn of(board: &Board) -> Self {
        let place = |stop: usize| PlayPlace {
            name: board.key_of(stop),
            label: board.name(stop),
            has_card: board.card(stop).is_some(),
            passage: board.passage(stop).map(|to| board.key_of(to)),
        };
        Self { squares: PageBoard::empty(board), places: board.stops().map(place).collect() }
    }
}

impl PlaySpot {
    pub fn of(board: &Board, place: Place) -> Self {
        let name = |stop: usize| board.key_of(stop);
        match place {
            Place::At(stop) => Self::Place { name: name(stop) },
            Place::Square(square) => Self::Square { square: square.into() },
            Place::Hallway { to, steps_left } => Self::Bound { name: name(to), steps: steps_left },
        }
    }
}

impl PlayPawn {
    /// The players in seat order, then the suspects whom nobody plays.
    pub fn all(host: &Host, me: Holder, who: &dyn Fn(Holder) -> String) -> Vec<Self> {
        let setup = host.setup();
        let deck = setup.deck();
        let board = host.rulebook().board.as_ref();
        let spot = |place: Option<Place>| Some(PlaySpot::of(board?, place?));
        let played = |player: Holder| {
            let is_active = host.status().active().contains(player);
            let place = host.place(player).filter(|_| is_active);
            Self {
                name: setup.key_of(player).to_owned(),
                spot: spot(place),
                about: Some(say::play_page::seat(host, who(player), player)),
                is_mine: player == me,
                is_out: host.status().is_out(player),
            }
        };
        let idle = |(suspect, place): (Card, Place)| Self {
            name: deck.key_of(suspect).to_owned(),
            spot: spot(Some(place)),
            about: None,
            is_mine: false,
            is_out: false,
        };
        setup.players().iter().map(played).chain(host.idlers().into_iter().map(idle)).collect()
    }
}

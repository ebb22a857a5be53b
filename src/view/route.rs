//! Where to go.

use indexmap::IndexMap;
use serde::Serialize;

use crate::advice::{Itinerary, Route};
use crate::game::{PawnMove, Place, Setup, Square};
use crate::text::{Audience, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GoJson {
    toward: String,
    /// Null if the move ends in that room.
    square: Option<[u8; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RouteJson {
    step: StepJson,
    from: Option<PlaceJson>,
    /// Before the roll: the chance that it gets to each room, best room first.
    chances: IndexMap<String, f64>,
    /// The corridor squares of a walk, in order.
    path: Vec<[u8; 2]>,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum StepJson {
    /// The player's place, or the board, is not known.
    Unknown,
    Stay,
    Passage,
    Roll,
    Enter,
    Walk,
    Wait,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum PlaceJson {
    Room(String),
    Square([u8; 2]),
}

fn key(itinerary: &Itinerary, stop: usize) -> String {
    itinerary.placed.board().names().all()[stop].clone()
}

impl GoJson {
    pub fn of(route: &Route) -> Option<Self> {
        let itinerary = route.itinerary()?;
        let square = itinerary.step.end()?.square().map(Square::into);
        Some(Self { toward: key(itinerary, itinerary.step.goal()?), square })
    }
}

impl RouteJson {
    pub fn of(setup: &Setup, route: &Route, audience: Audience) -> Self {
        let text = say::route::told(setup, route, audience).join(" ");
        let Some(itinerary) = route.itinerary() else {
            return Self {
                step: StepJson::Unknown,
                from: None,
                chances: IndexMap::new(),
                path: Vec::new(),
                text,
            };
        };
        let (step, path) = match &itinerary.step {
            PawnMove::Stay(_) => (StepJson::Stay, &[][..]),
            PawnMove::Passage(_) => (StepJson::Passage, &[][..]),
            PawnMove::Roll => (StepJson::Roll, &[][..]),
            PawnMove::Wait => (StepJson::Wait, &[][..]),
            PawnMove::Walk(walk) if walk.steps_left == 0 => (StepJson::Enter, &walk.path[..]),
            PawnMove::Walk(walk) => (StepJson::Walk, &walk.path[..]),
        };
        let from = match itinerary.placed.ways.from {
            Place::At(stop) => Some(PlaceJson::Room(key(itinerary, stop))),
            place => place.square().map(Square::into).map(PlaceJson::Square),
        };
        let chances =
            itinerary.chances.iter().map(|&(stop, p)| (key(itinerary, stop), p)).collect();
        Self { step, from, chances, path: path.iter().copied().map(Square::into).collect(), text }
    }
}

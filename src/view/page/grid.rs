//! The grid, and the likeliest envelopes.

use serde::Serialize;

use crate::deduce::Mark;
use crate::game::file::Role;
use crate::game::{self, Card, CardSet, Category, Cells, Holder, HolderKind, Setup};
use crate::replay::Position;
use crate::session::Moment;
use crate::text::say;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageHolder {
    key: String,
    kind: HolderKind,
    name: String,
    /// For a narrow column.
    short: String,
    /// The suspect whom they play, if that is known.
    pawn: Option<String>,
    /// "3", or "3-4".
    size: String,
    /// By the set-up alone.
    fewest: usize,
    most: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PageCategory {
    key: String,
    name: String,
    role: Option<Role>,
    rows: Vec<PageRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageRow {
    card: String,
    /// The name of its picture.
    art: Option<&'static str>,
    /// One for each holder.
    cells: Vec<PageCell>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageCell {
    mark: Mark,
    p: f64,
    chance: String,
    /// The chance without its sign.
    figure: String,
    /// The latest event proved it.
    fresh: bool,
    /// It was told outright, so a pencil has no need to mark it.
    told: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageEnvelope {
    cards: Vec<String>,
    p: f64,
    chance: String,
}

impl PageHolder {
    pub fn of(position: &Position, holder: Holder) -> Self {
        let setup = position.setup();
        Self {
            key: setup.key_of(holder).to_owned(),
            kind: setup.kind_of(holder),
            name: say::events::holder(setup, holder).to_owned(),
            short: short_name(setup, holder).to_owned(),
            pawn: pawn(setup, holder).map(|card| setup.deck().key_of(card).to_owned()),
            size: say::words::range(position.hand_size(holder)),
            fewest: setup.hand_size(holder).0,
            most: setup.hand_size(holder).1,
        }
    }
}

fn pawn(setup: &Setup, holder: Holder) -> Option<Card> {
    let player = setup.spec().players.get(holder.index())?;
    let namesake = || setup.deck().names().exactly(setup.label(holder)).map(Card::from_index);
    player.pawn.or_else(namesake).filter(|&card| setup.deck().suspects().contains(card))
}

/// A player who goes by a character's name is better known by the last word of it.
fn short_name(setup: &Setup, holder: Holder) -> &str {
    let name = setup.label(holder);
    let is_character =
        setup.deck().names().exactly(name).is_some() || !game::spellings_of(name).is_empty();
    match name.rsplit_once(' ') {
        Some((_, last)) if is_character => last,
        _ => say::events::holder(setup, holder),
    }
}

impl PageCategory {
    pub fn of(moment: &Moment, category: &Category, told: &Cells) -> Self {
        let setup = moment.position.setup();
        let row = |card: Card| PageRow {
            card: setup.deck().key_of(card).to_owned(),
            art: setup.deck().art(card),
            cells: setup
                .holders()
                .iter()
                .map(|holder| PageCell::of(moment, holder, card, told))
                .collect(),
        };
        Self {
            name: say::words::category_heading(&category.name),
            key: category.key.clone(),
            role: match category.cards {
                cards if cards == setup.deck().rooms() => Some(Role::Rooms),
                cards if cards == setup.deck().suspects() => Some(Role::Suspects),
                _ => None,
            },
            rows: category.cards.iter().map(row).collect(),
        }
    }
}

impl PageCell {
    fn of(moment: &Moment, holder: Holder, card: Card, told: &Cells) -> Self {
        let position = &moment.position;
        let p = position.odds.cells[(holder, card)];
        Self {
            mark: position.checklist.mark(holder, card),
            p,
            chance: say::position::chance(position, p),
            figure: say::position::figure(position, p),
            fresh: moment.is_fresh(holder, card),
            told: told[holder].contains(card),
        }
    }
}

impl PageEnvelope {
    pub fn all(position: &Position) -> Vec<Self> {
        let envelope = |&(cards, p): &(CardSet, f64)| Self {
            cards: position.setup().deck().keys_of(cards),
            p,
            chance: say::position::chance(position, p),
        };
        position.odds.envelopes.iter().map(envelope).collect()
    }
}

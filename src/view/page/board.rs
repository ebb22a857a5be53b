//! The board as the page draws it, and the rules as its set-up offers them.

use serde::Serialize;

use super::pieces::PlaySpot;
use super::start::PageOption;
use crate::game::{Board, Holder, House, Log, Pawns, PlaceDoubt, Setup, Square, Switch, Tile};
use crate::text::say;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PageBoard {
    rows: usize,
    columns: usize,
    corridor: Vec<[u8; 2]>,
    rooms: Vec<PageRoom>,
    /// Those whose place is known.
    pawns: Vec<PagePawn>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageRoom {
    name: String,
    /// Where its secret passage leads.
    passage: Option<String>,
    floor: Vec<[u8; 2]>,
    /// Each door's square, and the one that it opens on.
    doors: Vec<[[u8; 2]; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct PagePawn {
    name: String,
    is_mine: bool,
    spot: PlaySpot,
}

/// What the rules make of a table that is being set up.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PageTable {
    /// How many cards the rules lay face down, unless that follows from the hands.
    face_down: usize,
    /// The fewest and the most cards in a hand, when they are dealt evenly.
    sizes: (usize, usize),
    /// That and any cards face up, as a sentence.
    spare_cards: Option<String>,
    /// The suspects, if pawns are moved.
    pawns: Vec<String>,
    switches: Vec<PageSwitch>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageSwitch {
    key: &'static str,
    title: String,
    options: Vec<PageOption>,
    /// What holds without a house rule.
    usual: String,
}

impl PageBoard {
    /// `None` without a board of squares.
    pub fn of(log: &Log) -> Option<Self> {
        let board = log.setup.rules().charted()?;
        Some(Self { pawns: pawns(log, board), ..Self::empty(board)? })
    }

    pub fn empty(board: &Board) -> Option<Self> {
        let grid = board.grid()?;
        let room = |stop: usize| {
            let door =
                |&outside: &Square| Some([grid.door_at(stop, outside)?.into(), outside.into()]);
            PageRoom {
                name: board.key_of(stop),
                passage: board.passage(stop).map(|to| board.key_of(to)),
                floor: grid.floor(stop).map(Square::into).collect(),
                doors: grid.thresholds(stop).iter().filter_map(door).collect(),
            }
        };
        Some(Self {
            rows: grid.rows(),
            columns: grid.columns(),
            corridor: grid
                .squares()
                .filter(|&one| grid.tile(one) == Tile::Corridor)
                .map(Square::into)
                .collect(),
            rooms: board.stops().map(room).collect(),
            pawns: Vec::new(),
        })
    }
}

fn pawns(log: &Log, board: &Board) -> Vec<PagePawn> {
    let setup = &log.setup;
    let pawns = Pawns::of(log, Some(board));
    let pawn = |player: Holder| {
        let place = pawns
            .place(player)
            .filter(|_| pawns.standing(player).doubt != Some(PlaceDoubt::MissedTurn))?;
        Some(PagePawn {
            name: setup.key_of(player).to_owned(),
            is_mine: setup.me() == Some(player),
            spot: PlaySpot::of(board, place),
        })
    };
    setup.players().iter().filter_map(pawn).collect()
}

impl PageTable {
    pub fn of(setup: &Setup) -> Self {
        let rules = setup.rules();
        let of_box =
            rules.in_house(&setup.spec().deck, House::default()).expect("only a map can be unfit");
        let switch = |switch: Switch| PageSwitch {
            key: switch.key(),
            title: say::page::house_rule(switch),
            options: switch
                .words()
                .iter()
                .map(|word| PageOption::new(word, say::page::house_value(word)))
                .collect(),
            usual: say::page::house_value(&say::rules::value(&of_box, switch)),
        };
        let aside = rules.aside(setup.players().len()).unwrap_or_default();
        let suspects = Some(setup.deck().suspects()).filter(|_| rules.pulls_suspect());
        Self {
            face_down: aside.face_down,
            sizes: setup.hand_size(Holder::from_index(0)),
            spare_cards: say::rules::aside(aside),
            pawns: setup.deck().keys_of(suspects.unwrap_or_default()),
            switches: Switch::ALL.map(switch).into(),
        }
    }
}

//! What a program in a seat is told. All of it is public, or was seen from that seat.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;

use super::advice::AdviceJson;
use crate::game::file::CategoryFile;
use crate::game::{Board, CardSet, Ending, Entry, Holder, Place};
use crate::host::{Choice, Host, PlayAction, Stop, Waiting};
use crate::play::Hint;
use crate::text::Audience;
use crate::together::{SharedTable, Visitor};

const VERSION: u64 = 1;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message {
    Game { version: u64, log: Value, categories: Vec<CategoryFile>, stops: Vec<StopJson> },
    Turn { events: Vec<Value>, places: IndexMap<String, PawnPlaceJson>, moves: Moves },
    Show { events: Vec<Value>, to: String, named: Vec<String>, cards: Vec<String> },
    Over { events: Vec<Value>, winner: Option<String> },
}

/// The advice for the move that a program has been asked for.
#[derive(Serialize)]
pub struct HintJson {
    /// The reply that follows it.
    #[serde(rename = "move")]
    action: Option<PlayAction>,
    /// As `clue advise` prints it. Null when a card is to be shown.
    advice: Option<AdviceJson>,
}

impl HintJson {
    pub fn of(host: &Host, hint: &Hint) -> Self {
        Self {
            action: hint.action().and_then(|action| PlayAction::of(host, action)),
            advice: match hint {
                Hint::Turn(advice) => Some(AdviceJson::of(advice, Audience::File)),
                Hint::Show(_) => None,
            },
        }
    }
}

/// What a program at a shared table gets.
#[derive(Serialize)]
pub struct SeatJson {
    revision: u64,
    /// Null until the cards are dealt.
    log: Option<Value>,
    places: IndexMap<String, PawnPlaceJson>,
    moves: Moves,
    over: bool,
}

impl SeatJson {
    pub fn of(table: &SharedTable, visitor: Visitor) -> Self {
        let host = table.host().ok();
        Self {
            revision: table.revision(),
            log: host.map(|host| host.log(visitor.viewer(host)).to_value()),
            places: host.map(places).unwrap_or_default(),
            moves: host.filter(|_| table.awaits(visitor)).map(Moves::of).unwrap_or_default(),
            over: table.is_over(),
        }
    }
}

#[derive(Serialize)]
pub struct StopJson {
    name: String,
    may_accuse: bool,
    passage: Option<String>,
    /// To each stop that can be walked to, with nobody in the way.
    steps: IndexMap<String, usize>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum PawnPlaceJson {
    Stop(String),
    Square([u8; 2]),
    Hallway { to: String, steps: usize },
}

/// Only those that are allowed now.
#[derive(Default, Serialize)]
pub struct Moves {
    /// For each category, the cards that may be named.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    suggest: Vec<Vec<String>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    accuse: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    roll: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    go: Vec<ExitJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passage: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    end: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    show: Vec<String>,
}

#[derive(Serialize)]
struct ExitJson {
    to: String,
    steps: usize,
    in_reach: bool,
}

impl Message {
    pub fn game(host: &Host, me: Holder) -> Self {
        let stop = |board: &Board, stop: usize| StopJson {
            name: board.key_of(stop),
            may_accuse: host.rules().is_place_to_accuse(board, stop),
            passage: board.passage(stop).map(|to| board.key_of(to)),
            steps: board.exits(stop).iter().map(|leg| (board.key_of(leg.to), leg.steps)).collect(),
        };
        let board = host.rulebook().board.iter();
        Self::Game {
            version: VERSION,
            log: host.log(me).to_value(),
            categories: host.setup().deck().to_file().categories,
            stops: board.flat_map(|board| board.stops().map(|it| stop(board, it))).collect(),
        }
    }

    /// For the player whom the game waits for, who knows the first `told` things of its history.
    pub fn request(host: &Host, me: Holder, told: usize) -> Self {
        let setup = host.setup();
        let events = events(host, me, told);
        match host.waiting() {
            Waiting::Show { to, matches, .. } => Self::Show {
                events,
                to: setup.key_of(to).to_owned(),
                named: setup.deck().keys_of(host.open_suggestion()),
                cards: setup.deck().keys_of(matches),
            },
            _ => Self::Turn { events, places: places(host), moves: Moves::of(host) },
        }
    }

    pub fn over(host: &Host, me: Holder, told: usize) -> Self {
        let winner = host.status().ending().and_then(Ending::winner);
        let winner = winner.map(|player| host.setup().key_of(player).to_owned());
        Self::Over { events: events(host, me, told), winner }
    }
}

fn events(host: &Host, me: Holder, told: usize) -> Vec<Value> {
    host.seen_since(told, me).map(|event| Entry::from(event).to_value(host.setup())).collect()
}

fn places(host: &Host) -> IndexMap<String, PawnPlaceJson> {
    let placed = |player: Holder| {
        let board = host.rulebook().board.as_ref()?;
        let place = match host.place(player)? {
            Place::At(stop) => PawnPlaceJson::Stop(board.key_of(stop)),
            Place::Square(square) => PawnPlaceJson::Square(square.into()),
            Place::Hallway { to, steps_left } => {
                PawnPlaceJson::Hallway { to: board.key_of(to), steps: steps_left }
            }
        };
        Some((host.setup().key_of(player).to_owned(), place))
    };
    host.status().active().iter().filter_map(placed).collect()
}

impl Moves {
    fn of(host: &Host) -> Self {
        let deck = host.setup().deck();
        let board = host.rulebook().board.as_ref();
        let name = |Stop(stop): Stop| board.map(|board| board.key_of(stop)).unwrap_or_default();
        let mut moves = Self::default();
        for choice in host.choices() {
            match choice {
                Choice::Suggest(rooms) => {
                    let barred: CardSet = deck.rooms() - rooms;
                    let categories = deck.categories.iter();
                    moves.suggest = categories.map(|it| deck.keys_of(it.cards - barred)).collect();
                }
                Choice::Accuse => moves.accuse = true,
                Choice::Roll => moves.roll = true,
                Choice::Go { to, steps, is_in_reach } => {
                    moves.go.push(ExitJson { to: name(to), steps, in_reach: is_in_reach });
                }
                Choice::Passage(to) => moves.passage = Some(name(to)),
                Choice::End => moves.end = true,
                Choice::Show(cards, _) => moves.show = deck.keys_of(cards),
            }
        }
        moves
    }
}

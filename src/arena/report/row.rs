//! One game as a row of a file. Each row stands alone, so files can be cut and joined.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::arena::{GameResult, SeatResult};
use crate::error::{FileFault, InputError, OrFail};
use crate::game::{Ending, Holder, MAX_PLAYERS, SlipRate};
use crate::host::{Forfeit, Host, Rulebook};
use crate::input::names::folded;
use crate::input::{digest, json, printable, typed};
use crate::text::say;
use crate::view::EndingJson;

/// In version 1, several games in a row had the same deal.
const VERSION: u64 = 2;
/// Between the cards in one cell of a CSV file.
const BETWEEN_CARDS: &str = " | ";
const COLUMNS_BEFORE_SEATS: [&str; 8] =
    ["version", "game", "deal", "winner", "winner_seat", "ending", "turns", "envelope"];
const COLUMNS_OF_A_SEAT: [&str; 5] =
    ["strategy", "entrant", "hand", "wrong_accusations", "forfeit"];
const COLUMNS_AFTER_SEATS: [&str; 3] = ["seed", "rules", "setup"];

/// What games must share to be counted together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// That of the rows. A seed gives other games in each.
    pub version: u64,
    pub seed: u64,
    pub rules: String,
    /// A digest of the deck, the house rules, the tables and the slip rate.
    pub setup: String,
}

#[derive(Serialize, Deserialize)]
pub struct Row {
    version: u64,
    game: u64,
    pub(super) deal: u64,
    winner: Option<String>,
    /// From 1.
    winner_seat: Option<usize>,
    ending: EndingJson,
    turns: u32,
    envelope: Vec<String>,
    seats: Vec<SeatRow>,
    /// In decimal, as it can pass 2^53.
    seed: String,
    rules: String,
    setup: String,
}

#[derive(Serialize, Deserialize)]
struct SeatRow {
    strategy: String,
    /// Its place among the entrants, from 1.
    entrant: usize,
    hand: Vec<String>,
    wrong_accusations: u32,
    forfeit: Option<String>,
}

impl Run {
    pub fn new(rulebook: &Rulebook, slip_rate: SlipRate, seed: u64) -> Self {
        let rules = &rulebook.rules;
        let deck = rulebook.deck.to_value();
        let whole =
            json!([deck, rules.house().to_file(), rules.tables().file(), slip_rate.chance()]);
        let setup = setup_code(&whole.to_string());
        Self { version: VERSION, seed, rules: printable(rules.key()), setup }
    }
}

/// The letter in front keeps a spreadsheet from taking it for a number.
fn setup_code(text: &str) -> String {
    format!("s{:08x}", digest(text))
}

impl Row {
    /// `names` are the entrants'.
    pub fn new(run: &Run, names: &[String], outcome: &GameResult, host: &Host) -> Self {
        let cards = |holder: Holder| host.setup().deck().keys_of(host.deal()[holder]);
        let seat = |(seat, part): (usize, &SeatResult)| SeatRow {
            strategy: names[part.entrant].clone(),
            entrant: part.entrant + 1,
            hand: cards(Holder::from_index(seat)),
            wrong_accusations: part.wrong_accusations as u32,
            forfeit: part.forfeit.as_ref().map(say::tournament::forfeit),
        };
        let winner = outcome.winning_seat();
        Self {
            version: VERSION,
            game: outcome.game,
            deal: outcome.game,
            winner: winner.map(|seat| names[outcome.parts[seat].entrant].clone()),
            winner_seat: winner.map(|seat| seat + 1),
            ending: EndingJson::of(outcome.ending),
            turns: outcome.turns as u32,
            envelope: cards(host.setup().envelope()),
            seats: outcome.parts.iter().enumerate().map(seat).collect(),
            seed: run.seed.to_string(),
            rules: run.rules.clone(),
            setup: run.setup.clone(),
        }
    }

    pub fn from_json(line: &[u8]) -> Result<Self, InputError> {
        Self::from_value(&json::parse(line)?.value)
    }

    fn from_value(value: &Value) -> Result<Self, InputError> {
        json::version(value, VERSION)?;
        let row: Self = typed(value)?;
        row.run().map(|_| row)
    }

    pub(super) fn run(&self) -> Result<Run, InputError> {
        // The digest comes last in a line, so it shows whether the line is whole.
        Self::is_setup(&self.setup).then_some(()).or_fail(FileFault::DamagedRow)?;
        let seed = typed(&self.seed.as_str().into()).map_err(|error| error.under_key("seed"))?;
        Ok(Run {
            version: self.version,
            seed,
            rules: printable(&self.rules),
            setup: self.setup.clone(),
        })
    }

    /// With the entrants' names, in their own order.
    pub(super) fn outcome(&self) -> Result<(Vec<String>, GameResult), InputError> {
        self.checked_outcome().or_fail(FileFault::DamagedRow)
    }

    fn checked_outcome(&self) -> Option<(Vec<String>, GameResult)> {
        let numbers = 1..=Some(self.seats.len()).filter(|it| (1..=MAX_PLAYERS).contains(it))?;
        let name = |entrant: usize| {
            let seat = self.seats.iter().find(|seat| seat.entrant == entrant)?;
            Some(printable(&seat.strategy))
        };
        let names = numbers.clone().map(name).collect::<Option<_>>()?;
        let winner = self.winner_seat.filter(|seat| numbers.contains(seat));
        let winner = winner.map(|seat| Holder::from_index(seat - 1));
        let ending = match self.ending {
            EndingJson::Solved => Ending::Solved(winner?),
            EndingJson::LastLeft => Ending::LastLeft(winner?),
            _ if self.winner_seat.is_some() => return None,
            EndingJson::AllOut => Ending::OutOfTries,
            EndingJson::Draw => Ending::Draw,
        };
        let part = |seat: &SeatRow| SeatResult {
            entrant: seat.entrant - 1,
            wrong_accusations: seat.wrong_accusations.into(),
            forfeit: seat.forfeit.as_deref().map(printable).map(Forfeit::Recorded),
        };
        let parts = self.seats.iter().map(part).collect();
        Some((names, GameResult { game: self.game, ending, turns: self.turns.into(), parts }))
    }

    pub fn is_setup(text: &str) -> bool {
        text.len() == setup_code("").len()
    }

    /// The headings of a CSV file. A seat's are `seat1_strategy` and so on.
    pub fn columns(seats: usize) -> Vec<String> {
        let of_seat = |number: usize| COLUMNS_OF_A_SEAT.map(|key| format!("seat{number}_{key}"));
        let before = COLUMNS_BEFORE_SEATS.map(str::to_owned).into_iter();
        let after = COLUMNS_AFTER_SEATS.map(str::to_owned);
        before.chain((1..=seats).flat_map(of_seat)).chain(after).collect()
    }

    /// The column that a heading means, in any case, spacing or punctuation.
    pub fn column_named(heading: &str) -> Option<String> {
        static BY_SPELLING: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
            Row::columns(MAX_PLAYERS).into_iter().map(|it| (folded(&it), it)).collect()
        });
        BY_SPELLING.get(&folded(heading)).cloned()
    }

    /// For a CSV file, by their columns.
    pub fn cells(&self) -> HashMap<String, String> {
        let mut cells = HashMap::new();
        for (key, value) in json!(self).as_object().into_iter().flatten() {
            if key != "seats" {
                cells.insert(key.clone(), cell(value));
                continue;
            }
            for (seat, number) in value.as_array().into_iter().flatten().zip(1..) {
                let fields = seat.as_object().into_iter().flatten();
                cells.extend(fields.map(|(key, it)| (format!("seat{number}_{key}"), cell(it))));
            }
        }
        cells
    }

    pub fn from_cells<'a>(
        cells: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, InputError> {
        let mut row = Map::new();
        let mut seats = BTreeMap::<usize, Map<String, Value>>::new();
        for (heading, text) in cells {
            let of_seat = heading.strip_prefix("seat").and_then(|rest| rest.split_once('_'));
            let of_seat = of_seat.and_then(|(number, key)| Some((number.parse().ok()?, key)));
            let (fields, key) = match of_seat {
                Some((number, key)) => (seats.entry(number).or_default(), key),
                None => (&mut row, heading),
            };
            let value = match key {
                "hand" | "envelope" => text.split(BETWEEN_CARDS).collect(),
                _ if text.is_empty() => Value::Null,
                _ => text.strip_prefix('\'').unwrap_or(text).into(),
            };
            fields.insert(key.to_owned(), value);
        }
        row.insert("seats".to_owned(), seats.into_values().collect());
        Self::from_value(&row.into())
    }
}

fn cell(value: &Value) -> String {
    let text = match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(cards) => {
            cards.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(BETWEEN_CARDS)
        }
        number => number.to_string(),
    };
    printable(&text)
}

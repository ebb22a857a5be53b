//! From a log's bytes to a checked `Log`: text is parsed first, then resolved against the game.

use std::sync::Arc;

use serde_json::Value;

use super::file::{CustomEdition, LogFile, SizedPlayer, VERSION};
use super::log::check_event_count;
use super::{Deck, Entry, House, Log, Player, RuleSet, RuleTables, Setup, SetupSpec, SlipRate};
use crate::error::{FileFault, InputError, Location, fail};
use crate::input::{json, typed};
use crate::work::Supervisor;

impl Log {
    /// Reads a JSON log, in any of the encodings and spellings that `clue replay` accepts.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<Self, InputError> {
        Self::read_with(bytes, &RuleTables::default())
    }

    /// The same, with its rule set looked up in `tables`.
    pub fn read_with(bytes: impl AsRef<[u8]>, tables: &RuleTables) -> Result<Self, InputError> {
        let file = json::parse(bytes.as_ref())?;
        let mut log = Self::from_value(&file.value, tables)?;
        log.had_comments = file.has_comments;
        Ok(log)
    }

    /// The log's rule set is looked up in `tables`.
    pub(crate) fn from_value(value: &Value, tables: &RuleTables) -> Result<Self, InputError> {
        if !value.is_object() {
            return fail(FileFault::NotALog);
        } else if value.get("seed").is_some() && value.get("envelope").is_some() {
            return fail(FileFault::IsSavedGame);
        }
        json::version(value, VERSION)?;
        check_event_count(value["events"].as_array().map_or(0, Vec::len))?;
        let file: LogFile = typed(value)?;
        let mut log = Self::empty(Arc::new(Setup::new(spec(&file, tables)?)?));
        file.events.iter().flatten().try_for_each(|event| log.push_value(event))?;
        let rate = file.slip_rate.map(SlipRate::new).transpose();
        log.trust.stored_rate = rate.map_err(|error| error.under_key("slip_rate"))?;
        log.trust.basis = file.basis;
        log.note = file.note.map(Arc::from);
        log.schema = file.schema.map(Arc::from);
        Ok(log)
    }

    fn push_value(&mut self, event: &Value) -> Result<(), InputError> {
        let number = self.event_count() + 1;
        (Entry::from_value(event, &self.setup).and_then(|entry| self.push_entry(entry)))
            .map_err(|error| error.within(Location::Event(number)))
    }
}

impl Deck {
    /// Reads `{"name", "categories"}`, or the deck of a log.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<Self, InputError> {
        let file = json::parse(bytes.as_ref())?.value;
        let deck = match file.get("edition") {
            Some(deck) => Self::from_value(deck).map_err(|error| error.under_key("edition")),
            None if file.get("categories").is_some() => Self::from_value(&file),
            None => fail(FileFault::NotADeck),
        };
        deck.map(Arc::unwrap_or_clone)
    }

    /// A built-in edition's name, or a whole deck.
    pub(crate) fn from_value(value: &Value) -> Result<Arc<Self>, InputError> {
        match value {
            Value::String(name) => Self::named(name),
            Value::Number(year) => Self::named(&year.to_string()),
            Value::Object(_) => {
                let file: CustomEdition = typed(value)?;
                Self::custom(&file.name, &file.categories).map(Arc::new)
            }
            _ => fail(FileFault::NotAnEdition),
        }
    }
}

fn player(value: &Value, deck: &Deck) -> Result<Player, InputError> {
    match value {
        Value::String(name) => Ok(Player::new(name.clone(), None)),
        Value::Object(_) => {
            let sized: SizedPlayer = typed(value)?;
            let pawn = sized.pawn.map(|name| deck.card(&name)).transpose();
            let pawn = pawn.map_err(|error| error.under_key("pawn"))?;
            Ok(Player {
                name: sized.name,
                hand_size: sized.cards,
                pawn,
                habits: sized.habits.unwrap_or_default(),
                goes_first: sized.first.unwrap_or_default(),
            })
        }
        _ => fail(FileFault::NotAPlayer),
    }
}

fn spec(file: &LogFile, tables: &RuleTables) -> Result<SetupSpec, InputError> {
    let deck = file.edition.as_ref().map_or_else(|| Ok(Deck::classic()), Deck::from_value);
    let deck = deck.map_err(|error| error.under_key("edition"))?;
    let rules = match &file.rules {
        Some(name) => RuleSet::named(tables, name),
        None => RuleSet::usual(tables, &deck),
    };
    let rules = rules.map_err(|error| error.under_key("rules"))?;
    let in_house = |house| rules.in_house(&deck, House::from_file(house)?);
    let housed = file.house.as_ref().map(in_house).transpose();
    let players = file.players.iter().zip(1..).map(|(value, number)| {
        player(value, &deck).map_err(|error| error.within(Location::Player(number)))
    });
    let face_up = deck.card_set(file.face_up.as_deref().unwrap_or_default());
    Ok(SetupSpec {
        rules: housed.map_err(|error| error.under_key("house"))?.unwrap_or(rules),
        players: players.collect::<Result<_, _>>()?,
        me: file.me.clone(),
        face_up: face_up.map_err(|error| error.under_key("face_up"))?,
        undealt: file.undealt,
        supervisor: Supervisor::default(),
        deck,
    })
}

//! A shared table as JSON. It has the hidden cards.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::seating::bot_named;
use super::{HelpLevel, Person, SharedSeat, SharedTable, TablePlan};
use crate::error::{FileFault, InputError, fail};
use crate::game::Deck;
use crate::host::Host;
use crate::input::{json, typed};
use crate::play::{Opponents, PlaySettings};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TableFile {
    version: u64,
    rules: String,
    edition: Value,
    house: IndexMap<String, Value>,
    most_help: HelpLevel,
    seats: Vec<SeatFile>,
    revision: u32,
    game: u32,
    /// As `clue play` saves a game. The seats above say who plays.
    save: Option<Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SeatFile {
    person: Option<PersonFile>,
    bot: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PersonFile {
    name: String,
    suspect: Option<String>,
    help: HelpLevel,
    wants_rematch: bool,
}

impl SeatFile {
    fn of(seat: &SharedSeat, deck: &Deck) -> Self {
        let person = seat.person.as_ref().map(|person| PersonFile {
            name: person.name.clone(),
            suspect: person.suspect.map(|card| deck.key_of(card).to_owned()),
            help: person.help,
            wants_rematch: person.wants_rematch,
        });
        Self { person, bot: seat.bot.clone() }
    }

    fn seat(self, deck: &Deck) -> Result<SharedSeat, InputError> {
        let person = |PersonFile { name, suspect, help, wants_rematch }| {
            let suspect = suspect.map(|name| deck.card(&name)).transpose()?;
            Ok::<_, InputError>(Person { name, suspect, help, wants_rematch })
        };
        Ok(SharedSeat {
            person: self.person.map(person).transpose()?,
            bot: self.bot.as_deref().map(bot_named).transpose()?,
        })
    }
}

impl SharedTable {
    pub fn to_value(&self) -> Value {
        let (rules, deck) = (&self.rulebook.rules, &self.rulebook.deck);
        let settings = PlaySettings::new(Opponents::default(), true);
        serde_json::json!(TableFile {
            version: VERSION,
            rules: rules.key().to_owned(),
            edition: deck.to_value(),
            house: rules.house().to_file(),
            most_help: self.most_help,
            seats: self.seats.iter().map(|seat| SeatFile::of(seat, deck)).collect(),
            revision: self.revision as u32,
            game: self.game as u32,
            save: self.host.as_ref().map(|host| settings.to_value(host)),
        })
    }

    pub fn from_value(value: &Value) -> Result<Self, InputError> {
        json::version(value, VERSION)?;
        let file: TableFile = typed(value)?;
        let plan = TablePlan {
            rules: Some(file.rules),
            edition: Some(file.edition),
            house: Some(file.house),
            seats: vec![String::new(); file.seats.len()],
            help: None,
        };
        let rulebook = Arc::new(plan.rulebook()?);
        let saved = file.save.as_ref().map(PlaySettings::from_value).transpose()?;
        let host = saved.map(|(_, host)| Host { shows_by_hand: true, ..host });
        if host.as_ref().is_some_and(|host| host.setup().players().len() != file.seats.len()) {
            return fail(FileFault::DamagedSave);
        }
        let seats = file.seats.into_iter().map(|seat| seat.seat(&rulebook.deck));
        Ok(Self {
            seats: seats.collect::<Result<_, _>>()?,
            rulebook,
            most_help: file.most_help,
            revision: file.revision.into(),
            game: file.game.into(),
            host,
            news: Vec::new(),
        })
    }
}

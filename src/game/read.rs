//! From a log's bytes to a checked `Log`: text is parsed first, then resolved against the game.

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::file::{
    AccuseFile, CustomEdition, HandFile, LacksFile, LogFile, ResponseFile, RevealFile, SizedPlayer,
    SuggestFile, VERSION,
};
use super::log::check_event_count;
use super::{
    Answers, Card, CardSet, Edition, Entry, Event, Holder, Log, Plan, Player, Reply, Response,
    RuleSet, Setup, Suggestion, Tables,
};
use crate::error::{EventFault, FileFault, InputError, Location, Noun, fail};
use crate::input::names::{Names, folded};
use crate::input::{json, typed};

impl Log {
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        Self::read_with(bytes, &Tables::built_in())
    }

    pub fn read_with(bytes: &[u8], tables: &Arc<Tables>) -> Result<Self, InputError> {
        let file = json::parse(bytes)?;
        let mut log = Self::from_value(&file.value, tables)?;
        log.had_comments = file.has_comments;
        Ok(log)
    }

    /// The log's rule set is looked up in `tables`.
    pub fn from_value(value: &Value, tables: &Arc<Tables>) -> Result<Self, InputError> {
        if !value.is_object() {
            return fail(FileFault::NotALog);
        } else if value.get("seed").is_some() && value.get("envelope").is_some() {
            return fail(FileFault::IsSavedGame);
        }
        json::version(value, VERSION)?;
        check_event_count(value["events"].as_array().map_or(0, Vec::len))?;
        let file: LogFile = typed(value)?;
        let mut log = Self::new(Arc::new(Setup::new(plan(&file, tables)?)?));
        file.events.iter().flatten().try_for_each(|event| log.push_value(event))?;
        (log.note, log.schema) = (file.note, file.schema);
        Ok(log)
    }

    fn push_value(&mut self, event: &Value) -> Result<(), InputError> {
        let number = self.len() + 1;
        (Entry::from_value(event, self.setup()).and_then(|entry| self.push(entry)))
            .map_err(|error| error.within(Location::Event(number)))
    }
}

impl Edition {
    /// A file with a deck, or a log whose deck is wanted.
    pub fn read(bytes: &[u8]) -> Result<Arc<Self>, InputError> {
        let file = json::parse(bytes)?.value;
        match file.get("edition") {
            Some(edition) => Self::from_value(edition).map_err(|error| error.under_key("edition")),
            None if file.get("categories").is_some() => Self::from_value(&file),
            None => fail(FileFault::NotADeck),
        }
    }
    /// A built-in edition's name, or a whole deck.
    pub fn from_value(value: &Value) -> Result<Arc<Self>, InputError> {
        match value {
            Value::String(name) => Self::named(name),
            Value::Number(year) => Self::named(&year.to_string()),
            Value::Object(_) => {
                let deck: CustomEdition = typed(value)?;
                Self::custom(&deck.name, &deck.categories).map(Arc::new)
            }
            _ => fail(FileFault::NotAnEdition),
        }
    }
}

fn player(value: &Value) -> Result<Player, InputError> {
    match value {
        Value::String(name) => Ok(Player { name: name.clone(), hand_size: None }),
        Value::Object(_) => {
            let sized: SizedPlayer = typed(value)?;
            Ok(Player { name: sized.name, hand_size: sized.cards })
        }
        _ => fail(FileFault::NotAPlayer),
    }
}

fn plan(file: &LogFile, tables: &Arc<Tables>) -> Result<Plan, InputError> {
    let edition = file.edition.as_ref().map_or_else(|| Ok(Edition::classic()), Edition::from_value);
    let edition = edition.map_err(|error| error.under_key("edition"))?;
    let rules = match &file.rules {
        Some(name) => RuleSet::named(tables, name),
        None => RuleSet::usual(tables, &edition),
    };
    let players = file.players.iter().zip(1..).map(|(value, number)| {
        player(value).map_err(|error| error.within(Location::Player(number)))
    });
    let face_up = edition.card_set(file.face_up.as_deref().unwrap_or_default());
    Ok(Plan {
        rules: rules.map_err(|error| error.under_key("rules"))?,
        players: players.collect::<Result<_, _>>()?,
        me: file.me.clone(),
        face_up: face_up.map_err(|error| error.under_key("face_up"))?,
        undealt: file.undealt,
        edition,
    })
}

impl Entry {
    pub fn from_value(value: &Value, setup: &Setup) -> Result<Self, InputError> {
        const TYPES: [&str; 5] = ["hand", "reveal", "lacks", "suggest", "accuse"];
        static TYPE_NAMES: LazyLock<Names> = LazyLock::new(|| Names::of(Noun::EventType, TYPES));

        let Value::Object(mut keys) = value.clone() else {
            return fail(FileFault::NotAnEvent);
        };
        let Some(kind) = keys.shift_remove("type") else {
            let near = keys
                .keys()
                .find(|key| key.len() < 8 && strsim::osa_distance(&folded(key), "type") < 2);
            let types = TYPES.map(String::from).to_vec();
            return fail(FileFault::NoEventType { near: near.cloned(), types });
        };
        let kind = typed::<String>(&kind).and_then(|kind| TYPE_NAMES.find(&kind));
        let (keys, names) = (Value::Object(keys), Resolver(setup));
        match TYPES[kind.map_err(|error| error.under_key("type"))?] {
            "hand" => names.hand(typed(&keys)?),
            "reveal" => names.reveal(typed(&keys)?),
            "lacks" => names.lacks(typed(&keys)?),
            "suggest" => names.suggest(typed(&keys)?),
            _ => names.accuse(typed(&keys)?),
        }
    }
}

/// Turns the names in an event into cards and holders.
struct Resolver<'a>(&'a Setup);

impl Resolver<'_> {
    fn player(&self, key: &str, name: &str) -> Result<Holder, InputError> {
        self.0.player(name).map_err(|error| error.under_key(key))
    }

    fn holder(&self, name: &str) -> Result<Holder, InputError> {
        self.0.holder(name).map_err(|error| error.under_key("player"))
    }

    fn card(&self, key: &str, name: &str) -> Result<Card, InputError> {
        self.0.edition().card(name).map_err(|error| error.under_key(key))
    }

    fn cards(&self, key: &str, names: &[String]) -> Result<CardSet, InputError> {
        self.0.edition().card_set(names).map_err(|error| error.under_key(key))
    }

    fn hand(&self, file: HandFile) -> Result<Entry, InputError> {
        let (player, cards) =
            (self.player("player", &file.player)?, self.cards("cards", &file.cards)?);
        Ok(Entry { event: Event::Hand { player, cards }, note: file.note })
    }

    fn reveal(&self, file: RevealFile) -> Result<Entry, InputError> {
        let (holder, card) = (self.holder(&file.player)?, self.card("card", &file.card)?);
        Ok(Entry { event: Event::Reveal { holder, card }, note: file.note })
    }

    fn lacks(&self, file: LacksFile) -> Result<Entry, InputError> {
        let (holder, cards) = (self.holder(&file.player)?, self.cards("cards", &file.cards)?);
        Ok(Entry { event: Event::Lacks { holder, cards }, note: file.note })
    }

    fn accuse(&self, file: AccuseFile) -> Result<Entry, InputError> {
        let (by, cards) = (self.player("by", &file.by)?, self.cards("cards", &file.cards)?);
        let right = file.right.map(|names| self.cards("right", &names)).transpose()?;
        Ok(Entry {
            event: Event::Accuse { by, cards, correct: file.correct, right },
            note: file.note,
        })
    }

    fn suggest(&self, file: SuggestFile) -> Result<Entry, InputError> {
        let (by, cards) = (self.player("by", &file.by)?, self.cards("cards", &file.cards)?);
        let exempt = self.cards("exempt", &file.exempt.unwrap_or_default())?;
        let shown = file.shown.map(|name| self.card("shown", &name)).transpose()?;
        let answers = match (file.refuted_by, file.responses, shown) {
            (Some(_), Some(_), _) => {
                return fail(EventFault::TwoKindsOfAnswer);
            }
            (Some(Some(name)), None, _) => {
                Answers::RefutedBy { player: self.refuter(&name)?, shown }
            }
            (_, _, Some(card)) => {
                let card = self.0.edition().key_of(card).to_owned();
                return fail(EventFault::ShownByNobody(card));
            }
            (Some(None), None, None) => Answers::Unrefuted,
            (None, Some(listed), None) => {
                let responses = listed.iter().enumerate().map(|(index, response)| {
                    self.response(response)
                        .map_err(|error| error.within(Location::Response(index + 1)))
                });
                Answers::Listed(responses.collect::<Result<_, _>>()?)
            }
            (None, None, None) => return fail(EventFault::NoAnswer),
        };
        Ok(Entry {
            event: Event::Suggest(Suggestion { by, cards, exempt, answers }),
            note: file.note,
        })
    }

    fn refuter(&self, name: &str) -> Result<Holder, InputError> {
        self.player("refuted_by", name).map_err(|error| match folded(name).as_str() {
            "" | "none" | "nobody" | "noone" | "null" => {
                InputError::new(EventFault::NobodyInQuotes(name.to_owned())).under_key("refuted_by")
            }
            _ => error,
        })
    }

    fn response(&self, file: &ResponseFile) -> Result<Response, InputError> {
        let player = self.player("player", &file.player)?;
        let card = file.card.as_ref().map(|name| self.card("card", name)).transpose()?;
        let reply = match (file.showed, card) {
            (true, card) => Reply::Showed(card),
            (false, None) => Reply::Passed,
            (false, Some(card)) => {
                let card = self.0.edition().key_of(card).to_owned();
                return fail(EventFault::CardWithoutShow(card));
            }
        };
        Ok(Response { player, reply })
    }
}

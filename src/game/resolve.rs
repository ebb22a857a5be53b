//! From an event's JSON to cards and holders.

use std::sync::LazyLock;

use serde_json::Value;

use super::file::{
    AccuseFile, HandFile, HoldingFile, MoveFile, OutFile, PeekFile, ResponseFile, RevealFile,
    SuggestFile, UnheldFile,
};
use super::{
    Answers, Card, CardSet, Entry, Event, Holder, HolderSet, Reply, Response, Setup, Spot,
    Suggestion,
};
use crate::error::{EventFault, FileFault, InputError, Location, Noun, OrFail, fail};
use crate::input::names::{Names, folded};
use crate::input::typed;

type Resolved<T> = Result<T, InputError>;

/// Each type's name, and how to read the event's other keys.
type EventKind = (&'static str, fn(&Resolver, &Value) -> Resolved<Event>);

const KINDS: [EventKind; 11] = [
    ("hand", |names, keys| names.hand(typed(keys)?)),
    ("reveal", |names, keys| names.reveal(typed(keys)?)),
    ("lacks", |names, keys| names.holding(typed(keys)?, Event::lacks)),
    ("suggest", |names, keys| names.asked(typed(keys)?).map(Event::Suggest)),
    ("accuse", |names, keys| names.accuse(typed(keys)?)),
    ("has_one", |names, keys| names.holding(typed(keys)?, Event::has_one)),
    ("unheld", |names, keys| {
        names.cards("cards", &typed::<UnheldFile>(keys)?.cards).map(Event::unheld)
    }),
    ("ask", |names, keys| names.asked(typed(keys)?).map(Event::Ask)),
    ("peek", |names, keys| names.peek(typed(keys)?)),
    ("out", |names, keys| names.player("player", &typed::<OutFile>(keys)?.player).map(Event::out)),
    ("move", |names, keys| names.moved(typed(keys)?)),
];

impl Entry {
    pub fn from_value(value: &Value, setup: &Setup) -> Resolved<Self> {
        static NAMES: LazyLock<Names> =
            LazyLock::new(|| Names::of(Noun::EventType, KINDS.map(|(name, _)| name)));
        let mut keys = value.as_object().cloned().or_fail(FileFault::NotAnEvent)?;
        let Some(kind) = keys.shift_remove("type") else {
            let near = keys
                .keys()
                .find(|key| key.len() < 8 && strsim::osa_distance(&folded(key), "type") < 2);
            return fail(FileFault::NoEventType {
                near: near.cloned(),
                types: NAMES.all().to_vec(),
            });
        };
        let kind = typed::<String>(&kind).and_then(|kind| NAMES.find(&kind));
        let (_, read) = KINDS[kind.map_err(|error| error.under_key("type"))?];
        let event = read(&Resolver(setup), &Value::Object(keys))?;
        Ok(Self { event, note: typed(&value["note"])?, basis: typed(&value["basis"])? })
    }
}

/// Each method takes the key that its names stand under, for errors.
struct Resolver<'a>(&'a Setup);

impl Resolver<'_> {
    fn player(&self, key: &str, name: &str) -> Resolved<Holder> {
        self.0.player(name).map_err(|error| error.under_key(key))
    }

    fn players(&self, key: &str, names: Option<Vec<String>>) -> Resolved<HolderSet> {
        names.iter().flatten().map(|name| self.player(key, name)).collect()
    }

    fn holder(&self, name: &str) -> Resolved<Holder> {
        self.0.holder(name).map_err(|error| error.under_key("player"))
    }

    fn card(&self, key: &str, name: &str) -> Resolved<Card> {
        self.0.deck().card(name).map_err(|error| error.under_key(key))
    }

    fn cards(&self, key: &str, names: &[String]) -> Resolved<CardSet> {
        self.0.deck().card_set(names).map_err(|error| error.under_key(key))
    }

    fn hand(&self, file: HandFile) -> Resolved<Event> {
        let hand =
            Event::hand(self.player("player", &file.player)?, self.cards("cards", &file.cards)?);
        Ok(hand.seen_by(self.players("seen_by", file.seen_by)?))
    }

    fn reveal(&self, file: RevealFile) -> Resolved<Event> {
        let reveal = Event::reveal(self.holder(&file.player)?, self.card("card", &file.card)?);
        Ok(reveal.seen_by(self.players("seen_by", file.seen_by)?))
    }

    fn holding(&self, file: HoldingFile, event: fn(Holder, CardSet) -> Event) -> Resolved<Event> {
        Ok(event(self.holder(&file.player)?, self.cards("cards", &file.cards)?))
    }

    fn peek(&self, file: PeekFile) -> Resolved<Event> {
        Ok(Event::peek(self.player("by", &file.by)?, self.holder(&file.player)?))
    }

    fn moved(&self, file: MoveFile) -> Resolved<Event> {
        let to = match (&file.to, typed::<[u8; 2]>(&file.to)) {
            (Value::String(room), _) => Spot::Room(self.card("to", room)?),
            (_, Ok([row, column])) => Spot::Square(row, column),
            _ => return Err(InputError::new(EventFault::NotASpot).under_key("to")),
        };
        Ok(Event::moved(self.player("player", &file.player)?, to))
    }

    fn accuse(&self, file: AccuseFile) -> Resolved<Event> {
        Ok(Event::Accuse {
            by: self.player("by", &file.by)?,
            cards: self.cards("cards", &file.cards)?,
            correct: file.correct,
            right: file.right.map(|names| self.cards("right", &names)).transpose()?,
        })
    }

    fn asked(&self, file: SuggestFile) -> Resolved<Suggestion> {
        let category =
            |name: &String| self.0.deck().category(name).map_err(|error| error.under_key("missed"));
        Ok(Suggestion {
            by: self.player("by", &file.by)?,
            cards: self.cards("cards", &file.cards)?,
            missed: file.missed.iter().flatten().map(category).collect::<Resolved<_>>()?,
            exempt: self.cards("exempt", file.exempt.as_deref().unwrap_or_default())?,
            answers: self.answers(&file)?,
            doubtful: self.players("doubtful", file.doubtful)?,
            confirmed: self.players("confirmed", file.confirmed)?,
        })
    }

    fn answers(&self, file: &SuggestFile) -> Resolved<Answers> {
        let shown = file.shown.as_ref().map(|name| self.card("shown", name)).transpose()?;
        if let Some(name) = &file.unheard {
            let is_answered =
                file.refuted_by.is_some() || file.responses.is_some() || shown.is_some();
            return match is_answered {
                true => fail(EventFault::AnsweredAndUnheard),
                false => self.player("unheard", name).map(Answers::Unheard),
            };
        }
        match (&file.refuted_by, &file.responses, shown) {
            (Some(_), Some(_), _) => fail(EventFault::TwoKindsOfAnswer),
            (Some(Some(name)), None, _) => {
                Ok(Answers::RefutedBy { player: self.refuter(name)?, shown })
            }
            (_, _, Some(card)) => {
                fail(EventFault::ShownByNobody(self.0.deck().key_of(card).to_owned()))
            }
            (Some(None), None, None) => Ok(Answers::Unrefuted),
            (None, Some(listed), None) => {
                let responses = listed.iter().zip(1..).map(|(response, number)| {
                    self.response(response)
                        .map_err(|error| error.within(Location::Response(number)))
                });
                responses.collect::<Resolved<_>>().map(Answers::Listed)
            }
            (None, None, None) => fail(EventFault::NoAnswer),
        }
    }

    fn refuter(&self, name: &str) -> Resolved<Holder> {
        self.player("refuted_by", name).map_err(|error| match folded(name).as_str() {
            "" | "none" | "nobody" | "noone" | "null" => {
                InputError::new(EventFault::NobodyInQuotes(name.to_owned())).under_key("refuted_by")
            }
            _ => error,
        })
    }

    fn response(&self, file: &ResponseFile) -> Resolved<Response> {
        let player = self.player("player", &file.player)?;
        let card = file.card.as_ref().map(|name| self.card("card", name)).transpose()?;
        let reply = match (file.showed, card) {
            (true, card) => Reply::Showed(card),
            (false, None) => Reply::Passed,
            (false, Some(card)) => {
                return fail(EventFault::CardWithoutShow(self.0.deck().key_of(card).to_owned()));
            }
        };
        Ok(Response { player, reply })
    }
}

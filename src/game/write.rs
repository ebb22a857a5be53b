//! From a `Log` to tidy JSON: full names, one event a line.

use serde::Serialize;
use serde_json::Value;

use super::file::{
    AccuseFile, CategoryFile, CustomEdition, EditionFile, EventFile, HandFile, LacksFile, LogFile,
    PlayerFile, ResponseFile, RevealFile, SizedPlayer, SuggestFile, VERSION,
};
use super::{
    Answers, Card, Edition, Entry, Event, Holder, Log, Plan, Player, Reply, Response, Setup,
};
use crate::input::json::tidy;

impl Log {
    pub fn to_value(&self) -> Value {
        to_value(self.to_file())
    }

    pub fn to_file(&self) -> LogFile {
        let setup = self.setup();
        let plan = setup.plan();
        LogFile {
            schema: self.schema.clone(),
            version: Some(VERSION),
            note: self.note.clone(),
            edition: Some(plan.edition.to_value()),
            rules: Some(plan.rules.key().to_owned()),
            players: plan.player_files().into_iter().map(to_value).collect(),
            me: setup.me().map(|me| setup.key_of(me).to_owned()),
            face_up: setup.face_up().map(|_| plan.edition.keys_of(plan.face_up)),
            undealt: plan.undealt.filter(|&count| count > 0),
            events: Some(self.entries().iter().map(|entry| entry.to_value(setup)).collect()),
        }
    }

    pub fn to_json(&self) -> String {
        tidy(&self.to_value())
    }
}

impl Plan {
    pub fn player_files(&self) -> Vec<PlayerFile> {
        let file = |Player { name, hand_size }: Player| match hand_size {
            None => PlayerFile::Name(name),
            cards => PlayerFile::Sized(SizedPlayer { name, cards }),
        };
        self.players.iter().cloned().map(file).collect()
    }
}

impl Edition {
    /// A built-in edition's name, or else the whole deck.
    pub fn to_value(&self) -> Value {
        to_value(match self.title {
            Some(_) => EditionFile::BuiltIn(self.name.clone()),
            None => EditionFile::Custom(self.to_file()),
        })
    }
    pub fn to_file(&self) -> CustomEdition {
        let categories = (self.categories.iter()).map(|category| CategoryFile {
            name: category.key.clone(),
            cards: self.keys_of(category.cards),
        });
        CustomEdition { name: self.name.clone(), categories: categories.collect() }
    }
}

impl Entry {
    pub fn to_value(&self, setup: &Setup) -> Value {
        to_value(self.to_file(setup))
    }

    pub fn to_file(&self, setup: &Setup) -> EventFile {
        let edition = setup.edition();
        let name = |holder: Holder| setup.key_of(holder).to_owned();
        let card_name = |card: Card| edition.key_of(card).to_owned();
        let note = self.note.clone();
        match self.event {
            Event::Hand { player, cards } => EventFile::Hand(HandFile {
                player: name(player),
                cards: edition.keys_of(cards),
                note,
            }),
            Event::Reveal { holder, card } => {
                EventFile::Reveal(RevealFile { player: name(holder), card: card_name(card), note })
            }
            Event::Lacks { holder, cards } => EventFile::Lacks(LacksFile {
                player: name(holder),
                cards: edition.keys_of(cards),
                note,
            }),
            Event::Accuse { by, cards, correct, right } => EventFile::Accuse(AccuseFile {
                by: name(by),
                cards: edition.keys_of(cards),
                correct,
                right: right.map(|right| edition.keys_of(right)),
                note,
            }),
            Event::Suggest(ref suggestion) => {
                let response = |&Response { player, reply }: &Response| match reply {
                    Reply::Passed => {
                        ResponseFile { player: name(player), showed: false, card: None }
                    }
                    Reply::Showed(card) => ResponseFile {
                        player: name(player),
                        showed: true,
                        card: card.map(card_name),
                    },
                };
                let (refuted_by, shown, responses) = match suggestion.answers {
                    Answers::RefutedBy { player, shown } => (Some(Some(name(player))), shown, None),
                    Answers::Unrefuted => (Some(None), None, None),
                    Answers::Listed(ref listed) => {
                        (None, None, Some(listed.iter().map(response).collect()))
                    }
                };
                EventFile::Suggest(SuggestFile {
                    by: name(suggestion.by),
                    cards: edition.keys_of(suggestion.cards),
                    refuted_by,
                    shown: shown.map(card_name),
                    responses,
                    exempt: (!suggestion.exempt.is_empty())
                        .then(|| edition.keys_of(suggestion.exempt)),
                    note,
                })
            }
        }
    }
}

fn to_value(file: impl Serialize) -> Value {
    serde_json::to_value(file).expect("the file types have only text keys")
}

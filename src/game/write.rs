//! From a `Log` to tidy JSON: full names, one event a line.

use serde::Serialize;
use serde_json::Value;

use super::file::{
    AccuseFile, CategoryFile, CustomEdition, EditionFile, EventFile, HandFile, HoldingFile,
    LogFile, MoveFile, OutFile, PeekFile, PlayerFile, ResponseFile, RevealFile, SizedPlayer,
    SpotFile, SuggestFile, UnheldFile, VERSION,
};
use super::{
    Answers, CardSet, Deck, Entry, Event, Holder, HolderSet, Log, Player, Reply, Response, Setup,
    SetupSpec, SlipRate, Spot, Suggestion,
};
use crate::input::json::tidy;

impl Log {
    pub(crate) fn to_value(&self) -> Value {
        to_value(self.to_file())
    }

    pub(crate) fn to_file(&self) -> LogFile {
        let setup = &self.setup;
        let spec = setup.spec();
        LogFile {
            schema: self.schema.as_deref().map(str::to_owned),
            version: Some(VERSION),
            note: self.note.as_deref().map(str::to_owned),
            edition: Some(spec.deck.to_value()),
            rules: Some(spec.rules.key().to_owned()),
            house: Some(spec.rules.house().to_file()).filter(|house| !house.is_empty()),
            players: spec.player_files().into_iter().map(to_value).collect(),
            me: setup.me().map(|me| setup.key_of(me).to_owned()),
            face_up: setup.face_up().map(|_| spec.deck.keys_of(spec.face_up)),
            undealt: spec.undealt.filter(|&count| count > 0),
            slip_rate: self.trust.stored_rate.map(SlipRate::chance),
            basis: self.trust.basis,
            events: Some(self.entries().iter().map(|entry| entry.to_value(setup)).collect()),
        }
    }

    /// The log as tidy JSON, with full names and one event a line.
    pub fn to_json(&self) -> String {
        tidy(&self.to_value())
    }
}

impl SetupSpec {
    pub fn player_files(&self) -> Vec<PlayerFile> {
        let file = |Player { name, hand_size: cards, pawn, habits, goes_first }: Player| match (
            cards, pawn,
        ) {
            (None, None) if habits.is_empty() && !goes_first => PlayerFile::Name(name),
            _ => {
                let pawn = pawn.map(|pawn| self.deck.key_of(pawn).to_owned());
                PlayerFile::Sized(SizedPlayer {
                    name,
                    cards,
                    pawn,
                    habits: Some(habits).filter(|habits| !habits.is_empty()),
                    first: goes_first.then_some(true),
                })
            }
        };
        self.players.iter().cloned().map(file).collect()
    }
}

impl Deck {
    /// A built-in edition's name, or else the whole deck.
    pub(crate) fn to_value(&self) -> Value {
        to_value(match self.listing {
            Some(_) => EditionFile::BuiltIn(self.name.clone()),
            None => EditionFile::Custom(self.to_file()),
        })
    }
    pub(crate) fn to_file(&self) -> CustomEdition {
        let categories = (self.categories.iter()).map(|category| CategoryFile {
            name: category.key.clone(),
            role: category.role,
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
        let deck = setup.deck();
        let name = |holder: Holder| setup.key_of(holder).to_owned();
        let note = self.note.clone();
        let basis = self.basis;
        let cards = deck.keys_of(self.event.cards());
        match self.event {
            Event::Hand { player, seen_by, .. } => EventFile::Hand(HandFile {
                player: name(player),
                cards,
                seen_by: some_players(setup, seen_by),
                note,
                basis,
            }),
            Event::Reveal { holder, card, seen_by } => {
                let card = deck.key_of(card).to_owned();
                EventFile::Reveal(RevealFile {
                    player: name(holder),
                    card,
                    seen_by: some_players(setup, seen_by),
                    note,
                    basis,
                })
            }
            Event::Lacks { holder, .. } => {
                EventFile::Lacks(HoldingFile { player: name(holder), cards, note, basis })
            }
            Event::HasOne { holder, .. } => {
                EventFile::HasOne(HoldingFile { player: name(holder), cards, note, basis })
            }
            Event::Unheld { .. } => EventFile::Unheld(UnheldFile { cards, note, basis }),
            Event::Suggest(ref asked) => EventFile::Suggest(self.asked_file(setup, asked)),
            Event::Ask(ref asked) => EventFile::Ask(self.asked_file(setup, asked)),
            Event::Accuse { by, correct, right, .. } => {
                let right = right.map(|right| deck.keys_of(right));
                EventFile::Accuse(AccuseFile { by: name(by), cards, correct, right, note, basis })
            }
            Event::Peek { by, holder } => {
                EventFile::Peek(PeekFile { by: name(by), player: name(holder), note, basis })
            }
            Event::Out { player } => EventFile::Out(OutFile { player: name(player), note, basis }),
            Event::Move { player, to } => {
                let to = to_value(match to {
                    Spot::Room(room) => SpotFile::Room(deck.key_of(room).to_owned()),
                    Spot::Square(row, column) => SpotFile::Square([row, column]),
                });
                EventFile::Move(MoveFile { player: name(player), to, note, basis })
            }
        }
    }

    fn asked_file(&self, setup: &Setup, asked: &Suggestion) -> SuggestFile {
        let deck = setup.deck();
        let name = |holder: Holder| setup.key_of(holder).to_owned();
        let response = |&Response { player, reply }: &Response| ResponseFile {
            player: name(player),
            showed: reply != Reply::Passed,
            card: match reply {
                Reply::Showed(Some(card)) => Some(deck.key_of(card).to_owned()),
                _ => None,
            },
        };
        let categories = |cards: CardSet| {
            deck.categories_in(cards).map(|category| category.key.clone()).collect()
        };
        let mut file = SuggestFile {
            by: name(asked.by),
            cards: deck.keys_of(asked.cards),
            refuted_by: None,
            shown: None,
            responses: None,
            unheard: None,
            exempt: (!asked.exempt.is_empty()).then(|| deck.keys_of(asked.exempt)),
            missed: (!asked.missed.is_empty()).then(|| categories(asked.missed)),
            doubtful: some_players(setup, asked.doubtful),
            confirmed: some_players(setup, asked.confirmed),
            note: self.note.clone(),
            basis: self.basis,
        };
        match asked.answers {
            Answers::RefutedBy { player, shown } => {
                file.refuted_by = Some(Some(name(player)));
                file.shown = shown.map(|card| deck.key_of(card).to_owned());
            }
            Answers::Unrefuted => file.refuted_by = Some(None),
            Answers::Unheard(player) => file.unheard = Some(name(player)),
            Answers::Listed(ref listed) => {
                file.responses = Some(listed.iter().map(response).collect())
            }
        }
        file
    }
}

/// `None` for nobody, so that the key is left out.
fn some_players(setup: &Setup, players: HolderSet) -> Option<Vec<String>> {
    (!players.is_empty())
        .then(|| players.iter().map(|player| setup.key_of(player).to_owned()).collect())
}

fn to_value(file: impl Serialize) -> Value {
    serde_json::to_value(file).expect("the file types have only text keys")
}

//! A game as it is stored: a set-up and a list of events.

use std::sync::Arc;

use super::{
    Acquaintance, Basis, Card, CardSet, Event, Holder, HolderSet, Setup, Status, Suggestion, Trust,
};
use crate::error::{CommandFault, InputError, Limit, Location, OrFail, SetupFault, fail};

pub const MAX_EVENTS: usize = 10_000;

/// Every event has passed `Event::check`, though the events may conflict with each other.
#[derive(Clone, Debug)]
pub struct Log {
    pub setup: Arc<Setup>,
    entries: Vec<Entry>,
    pub note: Option<String>,
    /// The file's `$schema`, kept for the editor that put it there.
    pub schema: Option<String>,
    /// The file that it was read from had comments, which writing it would drop.
    pub had_comments: bool,
    pub trust: Trust,
    /// From other logs. It is not stored with this one.
    pub history: Arc<Acquaintance>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub event: Event,
    pub note: Option<String>,
    pub basis: Option<Basis>,
}

impl From<Event> for Entry {
    fn from(event: Event) -> Self {
        Self { event, note: None, basis: None }
    }
}

impl Log {
    pub fn empty(setup: Arc<Setup>) -> Self {
        Self {
            setup,
            entries: Vec::new(),
            note: None,
            schema: None,
            had_comments: false,
            trust: Trust::default(),
            history: Arc::default(),
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> + ExactSizeIterator + Clone {
        self.entries.iter().map(|entry| &entry.event)
    }

    pub fn suggestions(&self) -> impl Iterator<Item = &Suggestion> {
        self.events().filter_map(|event| {
            if let Event::Suggest(suggestion) = event { Some(suggestion) } else { None }
        })
    }

    /// The event with this number; events count from 1.
    pub fn event(&self, number: usize) -> &Event {
        &self.entries[number - 1].event
    }

    pub fn event_count(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn push(&mut self, entry: impl Into<Entry>) -> Result<(), InputError> {
        self.insert(self.event_count() + 1, entry.into())
    }

    /// Makes `entry` the event with this number, and moves the later ones down.
    pub fn insert(&mut self, number: usize, entry: Entry) -> Result<(), InputError> {
        check_event_count(self.event_count() + 1)?;
        entry.event.check(&self.setup)?;
        self.entries.insert(number - 1, entry);
        Ok(())
    }

    /// Changes an event and keeps its note.
    pub fn replace(&mut self, number: usize, event: Event) -> Result<(), InputError> {
        event.check(&self.setup)?;
        self.entries[number - 1].event = event;
        self.set_basis(Some(number), None);
        Ok(())
    }

    /// Of an event, or with `None` of the set-up.
    pub fn basis(&self, number: Option<usize>) -> Option<Basis> {
        number.map_or(self.trust.basis, |number| self.entries[number - 1].basis)
    }

    pub fn set_basis(&mut self, number: Option<usize>, basis: Option<Basis>) {
        match number {
            Some(number) => self.entries[number - 1].basis = basis,
            None => self.trust.basis = basis,
        }
    }

    /// Makes these players' answers to an event doubtful, or else confirmed.
    pub fn judge_answers(
        &mut self,
        number: usize,
        players: HolderSet,
        are_confirmed: bool,
    ) -> Result<(), InputError> {
        let mut asked =
            self.event(number).asked().cloned().or_fail(CommandFault::HasNoAnswers(number))?;
        asked.doubtful -= players;
        asked.confirmed -= players;
        *(if are_confirmed { &mut asked.confirmed } else { &mut asked.doubtful }) |= players;
        let event = self.event(number).asked_as(asked);
        event.check(&self.setup)?;
        self.entries[number - 1].event = event;
        Ok(())
    }

    /// Sets an event's note; empty text removes it.
    pub fn annotate(&mut self, number: usize, note: &str) {
        self.entries[number - 1].note = (!note.is_empty()).then(|| note.to_owned());
    }

    pub fn status(&self) -> Status {
        let mut status = Status::new(&self.setup);
        self.events().for_each(|event| status.note(event));
        status
    }

    /// The last suggestion or accusation.
    pub fn last_action(&self) -> Option<&Event> {
        self.events().rfind(|event| event.actor().is_some())
    }

    /// The whole hand of `player`, if an event gives it.
    pub fn hand_of(&self, player: Holder) -> Option<CardSet> {
        self.events().find_map(|event| match *event {
            Event::Hand { player: owner, cards, .. } if owner == player => Some(cards),
            _ => None,
        })
    }

    pub fn remove(&mut self, number: usize) {
        self.entries.remove(number - 1);
    }

    /// Whether the two would be stored with the same set-up.
    pub fn has_setup_of(&self, other: &Self) -> bool {
        let stored = |log: &Self| Self::empty(log.setup.clone()).to_value();
        Arc::ptr_eq(&self.setup, &other.setup) || stored(self) == stored(other)
    }

    /// The same events under a corrected set-up. Holders and cards are matched by name, and
    /// `renamed` has old names of players with their new ones.
    pub fn under(
        &self,
        setup: Arc<Setup>,
        renamed: &[(String, String)],
    ) -> Result<Self, InputError> {
        let old = &self.setup;
        let holder = |was: Holder| {
            let key = old.key_of(was);
            let name = match renamed.iter().find(|(old, _)| old == key) {
                Some((_, new)) => Some(new.as_str()),
                // Whoever has taken over the name is somebody else.
                None => Some(key).filter(|_| renamed.iter().all(|(_, new)| new != key)),
            };
            match name.and_then(|name| setup.names().exactly(name)) {
                Some(seat) => Ok(Holder::from_index(seat)),
                None if old.players().contains(was) => {
                    fail(SetupFault::PlayerIsGone(key.to_owned()))
                }
                None => setup.holder(key),
            }
        };
        let card = |was: Card| setup.deck().card(old.deck().key_of(was));
        let mut log = Self { setup: setup.clone(), entries: Vec::new(), ..self.clone() };
        for (Entry { event, note, basis }, number) in self.entries.iter().zip(1..) {
            (event.translated(holder, card))
                .and_then(|event| log.push(Entry { event, note: note.clone(), basis: *basis }))
                .map_err(|error| error.within(Location::Event(number)))?;
        }
        Ok(log)
    }

    /// The log as it stood after `count` events.
    pub fn first(&self, count: usize) -> Result<Self, InputError> {
        if count > self.event_count() {
            return fail(CommandFault::NoSuchEvent { number: count, count: self.event_count() });
        }
        let mut log = self.clone();
        log.entries.truncate(count);
        Ok(log)
    }
}

pub(super) fn check_event_count(count: usize) -> Result<(), InputError> {
    if count > MAX_EVENTS {
        return fail(Limit::Events { found: count, most: MAX_EVENTS });
    }
    Ok(())
}

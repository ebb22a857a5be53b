//! A game as it is stored: a set-up and a list of events.

use std::sync::Arc;

use super::{
    Basis, Card, CardSet, Event, GameSetup, History, Holder, HolderSet, Response, Setup, SlipRate,
    Status, Suggestion, Trust,
};
use crate::error::{CommandFault, InputError, Limit, Location, OrFail, SetupFault, fail};
use crate::input::MAX_FILE_BYTES;
use crate::work::Supervisor;

pub const MAX_EVENTS: usize = 10_000;

/// A game's set-up and events. Each event is checked in itself, but they may conflict with each other.
///
/// ```
/// use clue::{Deck, Event, GameSetup, Log};
///
/// let mut log = Log::new(&GameSetup::new(&Deck::default(), ["Ann", "Bob", "Cat"]))?;
/// log.push(Event::reveal(log.holder("Bob")?, log.card("Rope")?))?;
/// assert_eq!(Log::read(log.to_json())?.event_count(), 1);
/// # Ok::<(), clue::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Log {
    pub(crate) setup: Arc<Setup>,
    /// Only the first `count` belong to this log. Every position keeps its log, so they are shared.
    shared_entries: Arc<Vec<Entry>>,
    count: usize,
    pub(crate) note: Option<Arc<str>>,
    /// The file's `$schema`, kept for the editor that put it there.
    pub(crate) schema: Option<Arc<str>>,
    pub(crate) had_comments: bool,
    pub(crate) trust: Trust,
    /// From other logs. It is not stored with this one.
    pub(crate) history: Arc<History>,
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
    /// A longer file is refused, so there is no need to read past this.
    pub const MAX_BYTES: usize = MAX_FILE_BYTES;

    /// A log with no events yet.
    pub fn new(setup: &GameSetup) -> Result<Self, InputError> {
        Ok(Self::empty(Arc::new(Setup::new(setup.spec.clone())?)))
    }

    /// Adds an event, unless it is wrong in itself. It may conflict with the others.
    pub fn push(&mut self, event: Event) -> Result<(), InputError> {
        self.push_entry(event.into())
    }

    /// The log as it stood after `count` events.
    pub fn first(&self, count: usize) -> Result<Self, InputError> {
        if count > self.count {
            return fail(CommandFault::NoSuchEvent { number: count, count: self.count });
        }
        Ok(Self { count, ..self.clone() })
    }

    /// The number of events.
    pub fn event_count(&self) -> usize {
        self.count
    }

    /// The events in order.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> + ExactSizeIterator + Clone {
        self.entries().iter().map(|entry| &entry.event)
    }

    /// A copy of the set-up, to correct or to start another game from.
    pub fn setup(&self) -> GameSetup {
        GameSetup::of(self.setup.spec().clone())
    }

    /// Every answer to one of its suggestions, with the passes that seat order implies.
    pub fn responses(&self, suggestion: &Suggestion) -> Vec<Response> {
        suggestion.responses(&self.setup)
    }

    /// Whose view this is; `None` for a spectator's.
    pub fn me(&self) -> Option<Holder> {
        self.setup.me()
    }

    /// The cards' full names, category by category. [`Card::index`] counts through them.
    pub fn cards(&self) -> impl Iterator<Item = &str> {
        self.setup.deck().names().all().iter().map(String::as_str)
    }

    /// The players in seat order, then `envelope`, then `undealt` and `face_up` if there are any.
    /// [`Holder::index`] counts through them.
    pub fn holders(&self) -> impl Iterator<Item = &str> {
        self.setup.names().all().iter().map(String::as_str)
    }

    /// A card, named as in a log.
    pub fn card(&self, name: &str) -> Result<Card, InputError> {
        self.setup.deck().card(name)
    }

    /// A holder, named as in a log.
    pub fn holder(&self, name: &str) -> Result<Holder, InputError> {
        self.setup.holder(name)
    }

    /// Whether the text that it was read from had comments, which [`Self::to_json`] cannot keep.
    pub fn had_comments(&self) -> bool {
        self.had_comments
    }

    /// The same log, with advice that starts each player from their habits in earlier games. They
    /// are not written with it.
    pub fn knowing(mut self, history: &History) -> Self {
        self.history = Arc::new(history.clone());
        self
    }

    /// The same log, audited at this rate whatever it states. The rate is not written with it.
    pub fn assuming(mut self, rate: SlipRate) -> Self {
        self.trust.given_rate = Some(rate);
        self
    }
}

impl Log {
    pub(crate) fn empty(setup: Arc<Setup>) -> Self {
        Self {
            setup,
            shared_entries: Arc::default(),
            count: 0,
            note: None,
            schema: None,
            had_comments: false,
            trust: Trust::default(),
            history: Arc::default(),
        }
    }

    pub(crate) fn supervised(self, supervisor: &Supervisor) -> Self {
        Self { setup: self.setup.supervised(supervisor), ..self }
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.shared_entries[..self.count]
    }

    fn entries_mut(&mut self) -> &mut Vec<Entry> {
        let entries = Arc::make_mut(&mut self.shared_entries);
        entries.truncate(self.count);
        entries
    }

    pub(crate) fn push_entry(&mut self, entry: Entry) -> Result<(), InputError> {
        self.insert(self.count + 1, entry)
    }

    pub(crate) fn suggestions(&self) -> impl Iterator<Item = &Suggestion> {
        self.events().filter_map(|event| {
            if let Event::Suggest(suggestion) = event { Some(suggestion) } else { None }
        })
    }

    /// The event with this number; events count from 1.
    pub(crate) fn event(&self, number: usize) -> &Event {
        &self.entries()[number - 1].event
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Makes `entry` the event with this number, and moves the later ones down.
    pub(crate) fn insert(&mut self, number: usize, entry: Entry) -> Result<(), InputError> {
        check_event_count(self.event_count() + 1)?;
        entry.event.check(&self.setup)?;
        self.entries_mut().insert(number - 1, entry);
        self.count += 1;
        Ok(())
    }

    /// Changes an event and keeps its note.
    pub(crate) fn replace(&mut self, number: usize, event: Event) -> Result<(), InputError> {
        event.check(&self.setup)?;
        self.entries_mut()[number - 1].event = event;
        self.set_basis(Some(number), None);
        Ok(())
    }

    /// Of an event, or with `None` of the set-up.
    pub(crate) fn basis(&self, number: Option<usize>) -> Option<Basis> {
        number.map_or(self.trust.basis, |number| self.entries()[number - 1].basis)
    }

    pub(crate) fn set_basis(&mut self, number: Option<usize>, basis: Option<Basis>) {
        match number {
            Some(number) => self.entries_mut()[number - 1].basis = basis,
            None => self.trust.basis = basis,
        }
    }

    /// Makes these players' answers to an event doubtful, or else confirmed.
    pub(crate) fn judge_answers(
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
        let event = self.event(number).asked_as(asked.doubting_implied_passes(&self.setup));
        event.check(&self.setup)?;
        self.entries_mut()[number - 1].event = event;
        Ok(())
    }

    /// Sets an event's note; empty text removes it.
    pub(crate) fn annotate(&mut self, number: usize, note: &str) {
        self.entries_mut()[number - 1].note = (!note.is_empty()).then(|| note.to_owned());
    }

    pub(crate) fn status(&self) -> Status {
        let mut status = Status::new(&self.setup);
        self.events().for_each(|event| status.note(event));
        status
    }

    /// The last suggestion or accusation.
    pub(crate) fn last_action(&self) -> Option<&Event> {
        self.events().rfind(|event| event.actor().is_some())
    }

    /// The whole hand of `player`, if an event gives it.
    pub(crate) fn hand_of(&self, player: Holder) -> Option<CardSet> {
        self.events().find_map(|event| match *event {
            Event::Hand { player: owner, cards, .. } if owner == player => Some(cards),
            _ => None,
        })
    }

    pub(crate) fn remove(&mut self, number: usize) {
        self.entries_mut().remove(number - 1);
        self.count -= 1;
    }

    /// Whether the two would be stored with the same set-up.
    pub(crate) fn has_setup_of(&self, other: &Self) -> bool {
        let stored = |log: &Self| Self::empty(log.setup.clone()).to_value();
        Arc::ptr_eq(&self.setup, &other.setup) || stored(self) == stored(other)
    }

    /// The same events under a corrected set-up. Holders and cards are matched by name, and
    /// `renamed` has old names of players with their new ones.
    pub(crate) fn with_setup(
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
        let mut log =
            Self { setup: setup.clone(), shared_entries: Arc::default(), count: 0, ..self.clone() };
        for (Entry { event, note, basis }, number) in self.entries().iter().zip(1..) {
            (event.translated(holder, card))
                .and_then(|event| {
                    log.push_entry(Entry { event, note: note.clone(), basis: *basis })
                })
                .map_err(|error| error.within(Location::Event(number)))?;
        }
        Ok(log)
    }
}

pub(super) fn check_event_count(count: usize) -> Result<(), InputError> {
    if count > MAX_EVENTS {
        return fail(Limit::Events { found: count, most: MAX_EVENTS });
    }
    Ok(())
}

//! Logs: reading, building and writing them.

use std::sync::Arc;

use super::{Contradiction, Position, Review};
use crate::advice::Origin;
use crate::error::InputError;
use crate::game::{
    self, Card, CardSet, Event, GameSetup, Holder, Response, RuleTables, Setup, SlipRate,
    Suggestion,
};
use crate::input::MAX_FILE_BYTES;
use crate::notation::{names, places};
use crate::replay::{self, Replay};
use crate::{deduce, review};

/// A game's set-up and events, each checked in itself.
#[derive(Clone, Debug)]
pub struct Log(pub(crate) Arc<game::Log>);

/// What earlier games showed of how each named player plays.
#[derive(Clone, Debug, Default)]
pub struct History(Arc<game::Acquaintance>);

impl History {
    /// Oldest first. The last twenty count, and an impossible one is passed over.
    pub fn of<'a>(logs: impl IntoIterator<Item = &'a Log>) -> Self {
        let logs: Vec<game::Log> = logs.into_iter().map(|log| (*log.0).clone()).collect();
        Self(Arc::new(game::Acquaintance::from_logs(&logs)))
    }

    /// Whether the rival of this name was in any of those games.
    pub fn knows(&self, name: &str) -> bool {
        self.0.weights_of(name).is_some()
    }
}

impl Log {
    /// The same log, with advice that starts each player from their habits in earlier games. They
    /// are not written with it.
    pub fn knowing(mut self, history: &History) -> Self {
        Arc::make_mut(&mut self.0).history = history.0.clone();
        self
    }

    /// A longer file is refused, so there is no need to read past this.
    pub const MAX_BYTES: usize = MAX_FILE_BYTES;

    /// The same log, audited at this rate whatever it states. The rate is not written with it.
    pub fn assuming(mut self, rate: SlipRate) -> Self {
        Arc::make_mut(&mut self.0).trust.given_rate = Some(rate);
        self
    }

    /// A log with no events yet.
    pub fn new(setup: &GameSetup) -> Result<Self, InputError> {
        Ok(Self::of(game::Log::empty(Arc::new(Setup::new(setup.plan.clone())?))))
    }

    /// Reads a JSON log, in any of the encodings and spellings that `clue replay` accepts.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<Self, InputError> {
        Self::read_with(bytes, &RuleTables::default())
    }

    /// The same, with its rule set looked up in `tables`.
    pub fn read_with(bytes: impl AsRef<[u8]>, tables: &RuleTables) -> Result<Self, InputError> {
        game::Log::read_with(bytes.as_ref(), tables).map(Self::of)
    }

    /// Whether the text that it was read from had comments, which [`Self::to_json`] cannot keep.
    pub fn had_comments(&self) -> bool {
        self.0.had_comments
    }

    /// The log as tidy JSON, with full names and one event a line.
    pub fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// Its clauses in DIMACS, for any SAT solver.
    pub fn to_dimacs(&self) -> String {
        deduce::dimacs(&self.0)
    }

    /// Adds an event, unless it is wrong in itself. It may conflict with the others.
    pub fn push(&mut self, event: Event) -> Result<(), InputError> {
        Arc::make_mut(&mut self.0).push(event)
    }

    /// The log as it stood after `count` events.
    pub fn first(&self, count: usize) -> Result<Self, InputError> {
        self.0.first(count).map(Self::of)
    }

    /// A copy of the set-up, to correct or to start another game from.
    pub fn setup(&self) -> GameSetup {
        GameSetup::of(self.0.setup.plan().clone())
    }

    /// The number of events.
    pub fn event_count(&self) -> usize {
        self.0.event_count()
    }

    /// The events in order.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.0.events()
    }

    /// Every answer to one of its suggestions, with the passes that seat order implies.
    pub fn responses(&self, suggestion: &Suggestion) -> Vec<Response> {
        suggestion.responses(&self.0.setup)
    }

    /// Whose view this is; `None` for a spectator's.
    pub fn me(&self) -> Option<Holder> {
        self.0.setup.me()
    }

    /// The cards' full names, category by category. [`Card::index`] counts through them.
    pub fn cards(&self) -> impl Iterator<Item = &str> {
        self.0.setup.deck().names().all().iter().map(String::as_str)
    }

    /// The players in seat order, then `envelope`, then `undealt` and `face_up` if there are any.
    /// [`Holder::index`] counts through them.
    pub fn holders(&self) -> impl Iterator<Item = &str> {
        self.0.setup.names().all().iter().map(String::as_str)
    }

    /// A card, named as in a log.
    pub fn card(&self, name: &str) -> Result<Card, InputError> {
        self.0.setup.deck().card(name)
    }

    /// A holder, named as in a log.
    pub fn holder(&self, name: &str) -> Result<Holder, InputError> {
        self.0.setup.holder(name)
    }

    /// Cards as people type them: cut short, in any order, with or without commas.
    pub fn typed_cards(&self, text: &str) -> Result<CardSet, InputError> {
        names::cards(self.0.setup.deck(), text)
    }

    /// One or more rooms, typed in the same way.
    pub fn typed_rooms(&self, text: &str) -> Result<CardSet, InputError> {
        names::rooms(self.0.setup.deck(), text)
    }

    /// Where a turn starts: a room typed in the same way, `start`, or `ROW,COLUMN`.
    pub fn typed_origin(&self, text: &str) -> Result<Origin, InputError> {
        places::origin(self.0.setup.deck(), text)
    }

    /// A player, typed in the same way.
    pub fn typed_player(&self, text: &str) -> Result<Holder, InputError> {
        names::player(&self.0.setup, text)
    }

    /// Works out what is known after all events.
    pub fn replay(&self) -> Result<Position, Contradiction> {
        self.wrap(replay::Position::of(&self.0))
    }

    /// Works out what is known after each event in turn. Ends at the first contradiction.
    ///
    /// The positions share one work budget, so on a deck that is too large to count, those before
    /// the last have rougher estimates than `replay` would give.
    pub fn replay_each(&self) -> impl Iterator<Item = Result<Position, Contradiction>> {
        let mut replay = Some(Replay::new(&self.0.setup));
        (1..=self.0.event_count()).map_while(move |count| {
            let outcome = replay.as_mut()?.pass_by(&self.0, count);
            replay.take_if(|_| outcome.is_err());
            Some(self.wrap(outcome))
        })
    }

    /// Looks back on the game.
    pub fn review(&self) -> Result<Review, Contradiction> {
        match review::Review::of(&self.0) {
            Ok(inner) => Ok(Review { log: self.0.clone(), inner, findings: None }),
            Err(found) => Err(Contradiction::new(&self.0, found)),
        }
    }

    pub(crate) fn of(log: game::Log) -> Self {
        Self(Arc::new(log))
    }

    pub(super) fn wrap(
        &self,
        outcome: Result<replay::Position, replay::Contradiction>,
    ) -> Result<Position, Contradiction> {
        match outcome {
            Ok(inner) => Ok(Position { log: self.0.clone(), inner }),
            Err(found) => Err(Contradiction::new(&self.0, found)),
        }
    }
}

//! The library's promised surface for logs: thin, opaque wrappers that speak in names.

use std::fmt;
use std::sync::Arc;

use crate::deduce::{Mark, Why};
use crate::error::InputError;
use crate::game::{Card, CardSet, Holder};
use crate::odds::Basis;
use crate::report::{json, say};
use crate::{game, replay};

/// A game's set-up and events, each checked in itself.
#[derive(Clone, Debug)]
pub struct Log(pub(crate) Arc<game::Log>);

impl Log {
    /// Reads a JSON log, in any of the encodings and spellings that `clue replay` accepts.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<Self, InputError> {
        game::Log::read(bytes.as_ref()).map(|log| Self(Arc::new(log)))
    }

    /// The log as tidy JSON, with full names and one event a line.
    pub fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// The number of events.
    pub fn event_count(&self) -> usize {
        self.0.len()
    }

    /// The cards' full names, category by category.
    pub fn cards(&self) -> impl Iterator<Item = &str> {
        self.0.setup().edition().names().all().iter().map(String::as_str)
    }

    /// The players in seat order, then `envelope`, then `undealt` and `face_up` if there are any.
    pub fn holders(&self) -> impl Iterator<Item = &str> {
        self.0.setup().names().all().iter().map(String::as_str)
    }

    /// Works out what is known after all events.
    pub fn replay(&self) -> Result<Position, Contradiction> {
        self.wrap(replay::Position::of(&self.0))
    }

    /// Works out what is known after each event in turn. Ends at the first contradiction.
    pub fn replay_each(&self) -> impl Iterator<Item = Result<Position, Contradiction>> {
        let mut replay = Some(replay::Replay::new(self.0.setup()));
        (1..=self.0.len()).map_while(move |count| {
            let outcome = replay.as_mut()?.advance(&self.0, count);
            replay.take_if(|_| outcome.is_err());
            Some(self.wrap(outcome))
        })
    }

    fn wrap(
        &self,
        outcome: Result<replay::Position, replay::Contradiction>,
    ) -> Result<Position, Contradiction> {
        outcome
            .map(|inner| Position { log: self.0.clone(), inner })
            .map_err(|found| Contradiction(found, self.0.clone()))
    }
}

/// Everything that is known after some events. Names are matched as in a log.
#[derive(Clone, Debug)]
pub struct Position {
    log: Arc<game::Log>,
    inner: replay::Position,
}

impl Position {
    fn cell(&self, card: &str, holder: &str) -> Result<(Holder, Card), InputError> {
        let setup = self.log.setup();
        Ok((setup.holder(holder)?, setup.edition().card(card)?))
    }

    fn names(&self, cards: CardSet) -> Vec<&str> {
        cards.iter().map(|card| self.log.setup().edition().key_of(card)).collect()
    }

    /// What is proven about `holder` having `card`.
    pub fn mark(&self, card: &str, holder: &str) -> Result<Mark, InputError> {
        self.cell(card, holder).map(|(holder, card)| self.inner.checklist.mark(holder, card))
    }

    /// The share of fitting deals in which `holder` has `card`; see [`Self::deals`].
    pub fn odds(&self, card: &str, holder: &str) -> Result<f64, InputError> {
        self.cell(card, holder).map(|cell| self.inner.odds.cells[cell])
    }

    /// How many deals fit, in decimal. `None` if a huge deck made the odds an estimate.
    pub fn deals(&self) -> Option<String> {
        match &self.inner.odds.basis {
            Basis::Counted { deals } => Some(deals.to_string()),
            Basis::Estimated { .. } => None,
        }
    }

    /// False if, on a huge deck, some [`Mark::Maybe`] might be provable with more work.
    pub fn is_complete(&self) -> bool {
        self.inner.checklist.is_complete()
    }

    /// Up to ten envelopes with their odds, likeliest first.
    pub fn likeliest(&self) -> impl Iterator<Item = (Vec<&str>, f64)> {
        self.inner.odds.envelopes.iter().map(|&(cards, p)| (self.names(cards), p))
    }

    /// The envelope's cards, once all of them are proven.
    pub fn accusation(&self) -> Option<Vec<&str>> {
        self.inner.solution().map(|cards| self.names(cards))
    }

    /// The reasons for a cell's mark.
    pub fn why(&self, card: &str, holder: &str) -> Result<Explanation, InputError> {
        let (holder, card) = self.cell(card, holder)?;
        let why = Why::of(
            &self.log.prefix(self.inner.events)?,
            &self.inner.checklist,
            card,
            Some(holder),
        );
        Ok(Explanation {
            events: why.events().to_vec(),
            steps: say::reasons::steps(&self.log, &why).into_iter().map(|step| step.text).collect(),
        })
    }

    /// What `clue replay --json` prints.
    pub fn to_json(&self) -> String {
        json::to_string(&json::PositionJson::of(&self.inner))
    }
}

/// An argument that a person can follow.
#[derive(Clone, Debug)]
pub struct Explanation {
    events: Vec<usize>,
    steps: Vec<String>,
}

impl Explanation {
    /// The events that it rests on, counted from 1.
    pub fn events(&self) -> &[usize] {
        &self.events
    }

    /// The steps, which cite each other by number from 1. For a `maybe`, a deal each way.
    pub fn steps(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().map(String::as_str)
    }
}

/// A log whose events cannot all be true.
#[derive(Clone, Debug)]
pub struct Contradiction(replay::Contradiction, Arc<game::Log>);

impl Contradiction {
    /// The first event that cannot be, counted from 1.
    pub fn at(&self) -> usize {
        self.0.at
    }

    /// A few events that conflict, and how.
    pub fn explanation(&self) -> Explanation {
        let conflict = &self.0.conflict;
        Explanation {
            events: conflict.events.clone(),
            steps: say::argument::steps(&self.1, conflict)
                .iter()
                .map(|step| step.text.clone())
                .collect(),
        }
    }
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Contradiction {}

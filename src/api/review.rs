//! Games in hindsight.

use std::sync::Arc;

use super::{Log, Position, Text};
use crate::error::InputError;
use crate::game::{self, CardSet, Event, Holder};
use crate::report::json::{self, FindingsJson, ReviewJson, ReviewsJson};
use crate::report::{export, terminal};
use crate::review;

/// A game in hindsight.
#[derive(Clone, Debug)]
pub struct Review {
    pub(super) log: Arc<game::Log>,
    pub(super) inner: review::Review,
    pub(super) findings: Option<Findings>,
}

/// Several games in hindsight, summed up.
#[derive(Clone, Debug)]
pub struct Reviews(Vec<(String, review::Review)>);

/// The slips in a log, going by the cards as they turned out to lie.
#[derive(Clone, Debug)]
pub struct Findings {
    log: Arc<game::Log>,
    inner: review::Findings,
}

impl Review {
    /// The event that proved the whole envelope, counted from 1.
    pub fn solved_at(&self) -> Option<usize> {
        self.inner.solved_at
    }

    /// How many of the viewer's turns ended without an accusation after that.
    pub fn turns_late(&self) -> usize {
        self.inner.turns_late
    }

    /// What was known at the end.
    pub fn position(&self) -> Position {
        Position { log: self.log.clone(), inner: self.inner.last.clone() }
    }

    /// Adds the log's slips to the text and the JSON.
    pub fn with_findings(self, findings: Findings) -> Self {
        Self { findings: Some(findings), ..self }
    }

    /// What `clue review` prints.
    pub fn to_text(&self) -> Text {
        let mut text = terminal::review::full(&self.inner);
        text.extend(self.findings.iter().map(|findings| format!("\n{}", findings.to_text().0)));
        Text(text)
    }

    /// What `clue review --json` prints.
    pub fn to_json(&self) -> String {
        let mut review = ReviewJson::of(&self.inner);
        review.findings =
            self.findings.as_ref().map(|found| FindingsJson::of(&found.log, &found.inner));
        json::to_string(&review)
    }

    /// A chart of the envelope's odds, and of the chance to win, over the game.
    pub fn to_svg(&self) -> String {
        export::odds_chart(&self.inner)
    }
}

impl Reviews {
    /// Each review comes with the name that it goes by.
    pub fn of(reviews: impl IntoIterator<Item = (String, Review)>) -> Self {
        Self(reviews.into_iter().map(|(name, review)| (name, review.inner)).collect())
    }

    /// What `clue review` prints for several logs.
    pub fn to_text(&self) -> Text {
        Text(terminal::review::several(&self.0))
    }

    /// The same with `--json`.
    pub fn to_json(&self) -> String {
        json::to_string(&ReviewsJson::of(&self.0))
    }
}

impl Findings {
    /// From any of the true envelope's cards, and any whole hands. The log may be impossible.
    pub fn of(
        log: &Log,
        envelope: CardSet,
        hands: &[(Holder, CardSet)],
    ) -> Result<Self, InputError> {
        let in_envelope = envelope.iter().map(|card| Event::reveal(log.0.setup.envelope(), card));
        let in_hands = hands.iter().map(|&(player, cards)| Event::hand(player, cards));
        let truth: Vec<Event> = in_envelope.chain(in_hands).collect();
        Ok(Self { log: log.0.clone(), inner: review::Findings::of(&log.0, &truth)? })
    }

    /// That part of a review.
    pub fn to_text(&self) -> Text {
        Text(terminal::review::findings(&self.log, &self.inner))
    }

    /// The keys that it adds to a review's JSON.
    pub fn to_json(&self) -> String {
        json::to_string(&FindingsJson::of(&self.log, &self.inner))
    }
}

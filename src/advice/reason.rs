//! Why a suggestion is worth making, and what a guess rests on.

use super::advisor::constraints_of;
use super::{Advisor, askable, may_peek};
use crate::error::InputError;
use crate::game::check::check_cards;
use crate::game::{Card, CardSet, Event};
use crate::replay::Position;
use crate::rivals::{Influence, influences};

/// The deals that a reason in passing is found on, and one that was asked for.
const SAMPLES_IN_PASSING: usize = 1_000;
const SAMPLES_WHEN_ASKED: usize = 20_000;

#[derive(Clone, Copy, Debug)]
pub enum Reason {
    /// Going unrefuted earns a look at a face-down card.
    EarnsALook,
    NothingToTest,
    Tests {
        /// Suspected cards that a rival might show.
        tested: CardSet,
        own: CardSet,
        /// Cards that a rival might show, though they are ruled out.
        wasted: CardSet,
    },
}

/// A rival's choice that makes a card likelier to be in the envelope, or less so.
#[derive(Clone, Copy, Debug)]
pub struct Hunch {
    pub card: Card,
    pub influence: Influence,
    /// How often they had named the card, up to that event.
    pub times_named: usize,
}

impl Advisor {
    pub fn reason(&self, cards: CardSet) -> Reason {
        let setup = &self.log.setup;
        let tested = cards & askable(setup, self.me, &self.checklist);
        let may_be_wasted = setup.rules().written_cards_match;
        match tested.is_empty() {
            true if may_peek(setup, &self.checklist) => Reason::EarnsALook,
            true => Reason::NothingToTest,
            false => Reason::Tests {
                tested,
                own: cards & self.checklist.held(self.me),
                wasted: ((cards & self.with_rivals()) - tested).filter(|_| may_be_wasted),
            },
        }
    }

    /// The one that does most for a guess of `cards`, if the reading adds to its exact chance.
    pub(super) fn strongest_hunch(&self, position: &Position, cards: CardSet) -> Option<Hunch> {
        let envelope = self.log.setup.envelope();
        let gain = |card: Card| self.likely(card) - position.odds.cells[(envelope, card)];
        let card = cards.iter().max_by(|&a, &b| gain(a).total_cmp(&gain(b)))?;
        self.hunches(card, SAMPLES_IN_PASSING).into_iter().find(|hunch| hunch.influence.shift > 0.0)
    }

    /// Largest first.
    pub(super) fn hunches(&self, card: Card, samples: usize) -> Vec<Hunch> {
        let hunch = |influence: Influence| {
            let names_it = |event: &&Event| matches!(event, Event::Suggest(made) if made.by == influence.player && made.cards.contains(card));
            let times_named = self.log.events().take(influence.event).filter(names_it).count();
            Hunch { card, influence, times_named }
        };
        let constraints = constraints_of(&self.log, &self.checklist);
        influences(&self.posterior, &constraints, card, samples).into_iter().map(hunch).collect()
    }
}

/// The answer to "why is this card likelier, or less likely, than its exact chance?"
///
/// ```
/// use clue::Log;
///
/// let log = Log::read(r#"{"players": ["Ann", "Bob", "Cat"], "me": "Ann", "events": [
///     {"type": "suggest", "by": "Bob", "cards": ["plum", "rope", "hall"], "refuted_by": "Ann"}]}"#)?;
/// let why = log.replay()?.why_likely(log.card("Rope")?)?;
/// assert!(why.to_text().to_string().contains("Rope"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct WhyLikely {
    pub(crate) position: Position,
    pub(crate) card: Card,
    pub(crate) exact: f64,
    pub(crate) likely: f64,
    /// Largest first.
    pub(crate) hunches: Vec<Hunch>,
}

impl Position {
    /// Which of the rivals' choices have moved the card's chance of being in the envelope.
    pub fn why_likely(&self, card: Card) -> Result<WhyLikely, InputError> {
        check_cards(self.setup(), card.alone())?;
        let advisor = Advisor::of(&self.log, self.setup().viewer()?, self.checklist);
        Ok(WhyLikely {
            position: self.clone(),
            card,
            exact: self.odds.cells[(self.setup().envelope(), card)],
            likely: advisor.likely_in(self, card),
            hunches: advisor.hunches(card, SAMPLES_WHEN_ASKED),
        })
    }
}

//! One of the viewer's turns, set against the advice at the time.

use crate::advice::fitted::LEAST_TELLING;
use crate::advice::{Advisor, Proposal};
use crate::game::{CardSet, Event, Log, Suggestion};
use crate::replay::Position;

// A better suggestion must promise more by this factor and these bits, or it may be sampling noise.
const CLEARLY_MORE: f64 = 1.1;
const CLEARLY_MORE_BITS: f64 = 0.05;
/// The same for a chance of winning.
const CLEARLY_LIKELIER: f64 = 0.02;

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub event: usize,
    /// How far the exact odds of the envelope's cards narrowed, in bits.
    pub learned: f64,
    /// What could be expected of it at the time.
    pub made: Proposal,
    /// The advice at the time, if it promised clearly more. On a board it keeps the room.
    pub better: Option<Proposal>,
    /// The likely chance of winning once it was answered. `None` without rivals.
    pub chance_after: Option<f64>,
    /// The likely chance that a rival wins within a round, before it and after.
    pub threat_before: f64,
    pub threat_after: f64,
}

/// A move that lost some of the likely chance of winning.
#[derive(Clone, Copy, Debug)]
pub struct Loss {
    pub event: usize,
    pub kind: LossKind,
    /// The chance after the move that was made, and after the better one.
    pub had: f64,
    pub could_have: f64,
}

#[derive(Clone, Copy, Debug)]
pub enum LossKind {
    Suggested {
        made: CardSet,
        better: CardSet,
    },
    /// The turn ended without this accusation.
    Waited {
        cards: CardSet,
        was_proven: bool,
    },
    /// The better move is another accusation, or with `None` to wait.
    Accused {
        made: CardSet,
        better: Option<CardSet>,
    },
}

fn doubt(position: &Position) -> f64 {
    position.envelope_odds().iter().filter(|&&p| p > 0.0).map(|p| -p * p.log2()).sum()
}

/// For the viewer, at a position of the log.
pub fn advisor_at(log: &Log, position: &Position) -> Option<Advisor> {
    Some(Advisor::of(&log.first(position.event_count()).ok()?, log.setup.me()?, position.checklist))
}

impl Lesson {
    pub(super) fn new(
        log: &Log,
        suggestion: &Suggestion,
        before: &Position,
        after: &Position,
    ) -> Option<Self> {
        let setup = &log.setup;
        let advisor = advisor_at(log, before)?;
        let answered = advisor_at(log, after)?;
        let mut rooms = setup.deck().rooms();
        if setup.rules().has_board() {
            rooms &= suggestion.cards;
        }
        let mut made = advisor.judge(suggestion.cards);
        let best = advisor.suggestions(rooms)[0];
        // The chance of winning was not fitted to moves that the advice would never make.
        let is_idle = made.bits + CLEARLY_MORE_BITS < LEAST_TELLING * best.bits;
        if is_idle && made.wins > best.wins {
            made.wins = best.wins;
        }
        let is_better = match best.wins.zip(made.wins) {
            Some((best, made)) => is_idle || best > made + CLEARLY_LIKELIER,
            None => best.bits > made.bits * CLEARLY_MORE + CLEARLY_MORE_BITS,
        };
        let by_guessing = answered.posterior().envelopes.first().map_or(0.0, |best| best.1);
        Some(Self {
            event: after.event_count(),
            learned: doubt(before) - doubt(after),
            made,
            better: is_better.then_some(best),
            chance_after: answered.chance_by_waiting().map(|waiting| waiting.max(by_guessing)),
            threat_before: advisor.threat(),
            threat_after: answered.threat(),
        })
    }

    pub(super) fn loss(&self) -> Option<Loss> {
        let better = self.better?;
        let loss = Loss {
            event: self.event,
            kind: LossKind::Suggested { made: self.made.cards, better: better.cards },
            had: self.made.wins?,
            could_have: better.wins?,
        };
        loss.if_clear()
    }
}

impl Loss {
    pub fn cost(&self) -> f64 {
        self.could_have - self.had
    }

    fn if_clear(self) -> Option<Self> {
        (self.cost() > CLEARLY_LIKELIER).then_some(self)
    }

    /// Of the viewer's choice to accuse or not, where `next` followed the position.
    pub(super) fn of_deciding(log: &Log, position: &Position, next: &Event) -> Option<Self> {
        let advisor = advisor_at(log, position)?;
        let waiting = advisor.chance_by_waiting()?;
        let advised = advisor.last_chance(&position.status);
        let loss = match *next {
            Event::Accuse { by, cards: made, .. } if Some(by) == log.setup.me() => Self {
                event: position.event_count() + 1,
                kind: LossKind::Accused { made, better: advised.map(|advised| advised.cards) },
                had: advisor
                    .posterior()
                    .envelopes
                    .iter()
                    .find(|one| one.0 == made)
                    .map_or(0.0, |one| one.1),
                could_have: advised.map_or(waiting, |advised| advised.likely),
            },
            _ => Self {
                event: position.event_count(),
                kind: LossKind::Waited {
                    cards: advised?.cards,
                    was_proven: position.solution().is_some(),
                },
                had: waiting,
                could_have: advised?.likely,
            },
        };
        loss.if_clear()
    }
}

//! A game in hindsight.

use crate::advice::{Advisor, Proposal};
use crate::game::{Card, Event, Holder, Log, Suggestion};
use crate::replay::{Contradiction, Position, Replay, Verdict};

/// Only so many of the viewer's suggestions are judged, which bounds the work.
const MOST_JUDGED: usize = 100;
// A better suggestion must promise more by this factor and these bits, or it may be sampling noise.
const CLEARLY_MORE: f64 = 1.1;
const CLEARLY_MORE_BITS: f64 = 0.05;

#[derive(Clone, Debug)]
pub struct Review {
    /// For each number of events from 0, each card's odds of being in the envelope.
    pub envelope_odds: Vec<Vec<f64>>,
    pub proven: Vec<Proven>,
    /// The event that proved the whole envelope.
    pub solved_at: Option<usize>,
    /// The viewer's first accusation.
    pub accusation: Option<Timing>,
    /// The viewer's turns that ended without an accusation although the envelope was proven.
    pub turns_late: usize,
    /// The viewer's suggestions while the envelope was open.
    pub lessons: Vec<Lesson>,
    pub last: Position,
}

/// One of the envelope's cards, and the event that proved it.
#[derive(Clone, Copy, Debug)]
pub struct Proven {
    pub card: Card,
    pub event: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub event: usize,
    pub correct: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub event: usize,
    /// How far the exact odds of the envelope's cards narrowed, in bits.
    pub learned: f64,
    /// What could be expected of it at the time.
    pub made: Proposal,
    /// The advice at the time, if it promised clearly more. On a board it keeps the room.
    pub better: Option<Proposal>,
}

impl Review {
    pub fn of(log: &Log) -> Result<Self, Contradiction> {
        let mut replay = Replay::new(log.setup());
        let start = replay.advance(log, 0)?;
        let mut review = Self {
            envelope_odds: Vec::new(),
            proven: Vec::new(),
            solved_at: None,
            accusation: None,
            turns_late: 0,
            lessons: Vec::new(),
            last: start.clone(),
        };
        review.arrive_at(start);
        for (event, number) in log.events().zip(1..) {
            let after = replay.advance(log, number)?;
            if let Some(me) = log.setup().me() {
                review.judge(log, me, event, &after);
            }
            review.arrive_at(after);
        }
        Ok(review)
    }

    fn arrive_at(&mut self, position: Position) {
        let event = position.events;
        let known = self.proven.iter().map(|proven| proven.card).collect();
        let held = position.checklist.held(position.setup.envelope());
        self.proven.extend((held - known).iter().map(|card| Proven { card, event }));
        self.solved_at = self.solved_at.or(position.solution().and(Some(event)));
        self.envelope_odds.push(position.envelope_odds());
        self.last = position;
    }

    /// `event` leads from the last position to `after`.
    fn judge(&mut self, log: &Log, me: Holder, event: &Event, after: &Position) {
        let before = &self.last;
        if !before.status.may_act(me) {
            return;
        }
        let is_proven = before.solution().is_some();
        self.turns_late += usize::from(is_proven && ends_turn_of(me, event, log, before));
        match *event {
            Event::Accuse { by, correct, .. } if by == me => {
                self.accusation.get_or_insert(Timing { event: after.events, correct });
            }
            Event::Suggest(ref suggestion)
                if suggestion.by == me
                    && suggestion.missed.is_empty()
                    && before.verdict() == Verdict::Open
                    && self.lessons.len() < MOST_JUDGED =>
            {
                self.lessons.push(Lesson::new(log, suggestion, before, after));
            }
            _ => {}
        }
    }
}

/// Whether play goes on with `event` although the player had suggested and not yet accused.
fn ends_turn_of(me: Holder, event: &Event, log: &Log, before: &Position) -> bool {
    let last_action = log.events().take(before.events).rfind(|event| event.actor().is_some());
    let had_suggested = matches!(last_action, Some(Event::Suggest(last)) if last.by == me);
    let accuses = matches!(*event, Event::Accuse { by, .. } if by == me);
    had_suggested && event.actor().is_some() && !accuses
}

fn doubt(position: &Position) -> f64 {
    position.envelope_odds().iter().filter(|&&p| p > 0.0).map(|p| -p * p.log2()).sum()
}

impl Lesson {
    fn new(log: &Log, suggestion: &Suggestion, before: &Position, after: &Position) -> Self {
        let setup = log.setup();
        let earlier = log.prefix(before.events).expect("the position is from this log");
        let advisor = Advisor::of(&earlier, suggestion.by, before.checklist);
        let mut rooms = setup.edition().rooms();
        if setup.rules().has_board() {
            rooms &= suggestion.cards;
        }
        let made = advisor.judge(suggestion.cards);
        let best = advisor.suggestions(rooms)[0];
        Self {
            event: after.events,
            learned: doubt(before) - doubt(after),
            made,
            better: (best.bits > made.bits * CLEARLY_MORE + CLEARLY_MORE_BITS).then_some(best),
        }
    }
}

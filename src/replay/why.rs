//! The answer to "why is this cell marked so?"

use super::{Position, Replay};
use crate::deduce::{Conflict, Fit, FitChecker, Goal, Mark};
use crate::error::InputError;
use crate::game::check::{check_cards, check_holder};
use crate::game::{Card, Cells, Constraints, Event, Fact, Holder};
use crate::ranking::sort_by_merit;

const MOST_BEARING: usize = 5;
/// An event bears on an open cell if it moved its chance by this much.
const WORTH_TELLING: f64 = 0.015;

/// The answer to "why is this cell marked so?"
#[derive(Clone, Debug)]
pub struct Why {
    pub(crate) position: Position,
    /// Whether its text and its JSON give the resolution proof.
    pub(crate) with_proof: bool,
    pub(crate) holder: Holder,
    pub(crate) card: Card,
    pub(crate) mark: Mark,
    pub(crate) support: Support,
}

#[derive(Clone, Debug)]
pub enum Support {
    /// The opposite of the mark conflicts with some events.
    Proof(Conflict),
    /// For a `maybe`: the events that moved its chance most, in order.
    Open(Vec<Bearing>),
}

#[derive(Clone, Copy, Debug)]
pub struct Bearing {
    pub event: usize,
    /// The cell's chance before the event, and after it. `None` if the deals are too many to count.
    pub chances: Option<[f64; 2]>,
}

impl Position {
    /// The reasons for a mark, in full. The holder defaults to the card's if that is known, else the envelope.
    pub fn explain(&self, card: Card, holder: Option<Holder>) -> Result<Why, InputError> {
        check_cards(self.setup(), card.alone())?;
        holder.map_or(Ok(()), |holder| check_holder(self.setup(), holder))?;
        let Self { log, checklist, .. } = self;
        let holder = holder.or(checklist.holder_of(card)).unwrap_or(log.setup.envelope());
        let mark = checklist.mark(holder, card);
        let support = match mark {
            Mark::Maybe => Support::Open(self.bearing_on(holder, card)),
            _ => {
                let goal = Goal { holder, card, held: mark == Mark::Yes };
                Support::Proof(Conflict::find(log, self.events_to_argue_from(goal), Some(goal)))
            }
        };
        Ok(Why { position: self.clone(), with_proof: false, holder, card, mark, support })
    }

    /// A winning accusation gives the envelope away. The player's own proof, if any, says more.
    fn events_to_argue_from(&self, Goal { holder, card, .. }: Goal) -> usize {
        let is_win = |event: &Event| matches!(event, Event::Accuse { correct: true, .. });
        let was_proven = |&count: &usize| {
            let before = Replay::new(self.setup()).advance(&self.log, count);
            before.is_ok_and(|before| before.checklist.mark(holder, card) != Mark::Maybe)
        };
        self.log.events().position(is_win).filter(was_proven).unwrap_or(self.event_count())
    }

    fn bearing_on(&self, holder: Holder, card: Card) -> Vec<Bearing> {
        let log = &self.log;
        let numbers = 1..=log.event_count();
        if self.setup().deck().is_huge() {
            let naming = numbers.rev().filter(|&event| log.event(event).cards().contains(card));
            let mut latest: Vec<Bearing> =
                naming.take(MOST_BEARING).map(|event| Bearing { event, chances: None }).collect();
            latest.reverse();
            return latest;
        }
        let mut replay = Replay::new(self.setup());
        let chance = |count| Some(replay.pass_by(log, count).ok()?.odds.cells[(holder, card)]);
        let chances: Vec<f64> = (0..=log.event_count()).map_while(chance).collect();
        let shift = |event: usize| (chances[event] - chances[event - 1]).abs();
        let mut events: Vec<usize> =
            (1..chances.len()).filter(|&it| shift(it) >= WORTH_TELLING).collect();
        sort_by_merit(&mut events, |&it| shift(it));
        events.truncate(MOST_BEARING);
        events.sort_unstable();
        let bearing =
            |event: usize| Bearing { event, chances: Some([chances[event - 1], chances[event]]) };
        events.into_iter().map(bearing).collect()
    }
}

impl Why {
    /// Adds the resolution proof to the text and the JSON, where it is short enough to read.
    pub fn with_proof(self) -> Self {
        Self { with_proof: true, ..self }
    }

    /// These prove the mark. None for a `maybe`.
    pub(crate) fn events(&self) -> &[usize] {
        match &self.support {
            Support::Proof(proof) => &proof.events,
            Support::Open(_) => &[],
        }
    }

    /// For a `maybe`: a deal in which the cell is true, and one in which it is false.
    pub(crate) fn examples(&self) -> Option<[Option<Cells>; 2]> {
        let example = |held: bool| {
            let log = &self.position.log;
            let mut supposed = Constraints::from_events(&log.setup, log.events());
            supposed.add(Fact::cell(self.holder, self.card, held));
            match FitChecker::default().fit(&supposed) {
                Fit::Deal(deal) => Some(deal),
                Fit::Impossible | Fit::Unknown => None,
            }
        };
        (self.mark == Mark::Maybe).then(|| [true, false].map(example))
    }

    /// False if the work ran out before it was shown that each event is needed.
    pub(crate) fn is_minimal(&self) -> bool {
        !matches!(self.support, Support::Proof(Conflict { minimal: false, .. }))
    }
}

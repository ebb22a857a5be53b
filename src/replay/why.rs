//! The answer to "why is this cell marked so?"

use super::Position;
use crate::deduce::{Conflict, Fit, FitChecker, Goal, Mark};
use crate::error::InputError;
use crate::game::check::{check_cards, check_holder};
use crate::game::{Card, Cells, Constraints, Fact, Holder, Log};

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
    /// For a `maybe`: the cell is true in one, and false in the other.
    Examples(Box<[Example; 2]>),
}

#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub held: bool,
    /// A fitting deal, unless the work ran out.
    pub deal: Option<Cells>,
}

impl Position {
    /// The reasons for a mark, in full. The holder defaults to the card's if that is known, else the envelope.
    pub fn explain(&self, card: Card, holder: Option<Holder>) -> Result<Why, InputError> {
        check_cards(self.setup(), card.alone())?;
        holder.map_or(Ok(()), |holder| check_holder(self.setup(), holder))?;
        let Self { log, checklist, .. } = self;
        let holder = holder.or(checklist.holder_of(card)).unwrap_or(log.setup.envelope());
        let mark = checklist.mark(holder, card);
        let goal = |held: bool| Goal { holder, card, held };
        let support = match mark {
            Mark::Maybe => {
                Support::Examples(Box::new([true, false].map(|held| example(log, goal(held)))))
            }
            _ => Support::Proof(Conflict::find(
                log,
                log.event_count(),
                Some(goal(mark == Mark::Yes)),
            )),
        };
        Ok(Why { position: self.clone(), with_proof: false, holder, card, mark, support })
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
            Support::Examples(_) => &[],
        }
    }

    /// False if the work ran out before it was shown that each event is needed.
    pub(crate) fn is_minimal(&self) -> bool {
        !matches!(self.support, Support::Proof(Conflict { minimal: false, .. }))
    }
}

fn example(log: &Log, Goal { holder, card, held }: Goal) -> Example {
    let mut supposed = Constraints::from_events(&log.setup, log.events());
    supposed.add(Fact::cell(holder, card, held));
    let deal = match FitChecker::default().fit(&supposed) {
        Fit::Deal(deal) => Some(deal),
        Fit::Impossible | Fit::Unknown => None,
    };
    Example { held, deal }
}

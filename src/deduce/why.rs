//! The answer to "why is this cell marked so?"

use super::{Checklist, Conflict, Fit, Goal, Mark, Oracle};
use crate::game::{Card, Cells, Constraints, Fact, Holder, Log};

#[derive(Clone, Debug)]
pub struct Why {
    pub holder: Holder,
    pub card: Card,
    pub mark: Mark,
    pub support: Support,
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

impl Why {
    /// `checklist` is that of the whole log. The holder defaults to the card's, else the envelope.
    pub fn of(log: &Log, checklist: &Checklist, card: Card, holder: Option<Holder>) -> Self {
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
        Self { holder, card, mark, support }
    }

    /// These prove the mark. None for a `maybe`.
    pub fn events(&self) -> &[usize] {
        match &self.support {
            Support::Proof(proof) => &proof.events,
            Support::Examples(_) => &[],
        }
    }

    /// False if the work ran out before it was shown that each event is needed.
    pub fn is_minimal(&self) -> bool {
        !matches!(self.support, Support::Proof(Conflict { minimal: false, .. }))
    }
}

fn example(log: &Log, Goal { holder, card, held }: Goal) -> Example {
    let mut supposed = Constraints::from_events(&log.setup, log.events());
    supposed.add(Fact::cell(holder, card, held));
    let deal = match Oracle::default().fit(&supposed) {
        Fit::Deal(deal) => Some(deal),
        Fit::Impossible | Fit::Unknown => None,
    };
    Example { held, deal }
}

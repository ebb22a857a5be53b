//! The answer to "why is this cell marked so?"

use super::explain::{Goal, Step};
use super::{Checklist, Conflict, Fit, Mark, Oracle};
use crate::game::{Card, Cells, Constraints, Fact, Holder, Log};

#[derive(Clone, Debug)]
pub struct Why {
    pub holder: Holder,
    pub card: Card,
    pub mark: Mark,
    /// These events prove the mark. None for a `maybe`.
    pub events: Vec<usize>,
    pub minimal: bool,
    pub steps: Vec<Step>,
    /// For a `maybe`: a fitting deal in which the holder has the card, and one in which not.
    pub deals: [Option<Cells>; 2],
}

impl Why {
    /// `checklist` is that of the whole log. The holder defaults to the card's, else the envelope.
    pub fn of(log: &Log, checklist: &Checklist, card: Card, holder: Option<Holder>) -> Self {
        let holder = holder.or(checklist.holder_of(card)).unwrap_or(log.setup().envelope());
        let mark = checklist.mark(holder, card);
        if mark == Mark::Maybe {
            return Self::open(log, holder, card);
        }
        let goal = Goal { holder, card, held: mark == Mark::Yes };
        let Conflict { events, minimal, steps } = Conflict::find(log, log.len(), Some(goal));
        Self { holder, card, mark, events, minimal, steps, deals: [None; 2] }
    }

    fn open(log: &Log, holder: Holder, card: Card) -> Self {
        let (setup, edition) = (log.setup(), log.setup().edition());
        let known = Constraints::from_events(setup, log.events());
        let deals = [true, false].map(|held| {
            let mut supposed = known.clone();
            supposed.add(Fact::cell(holder, card, held));
            match Oracle::default().fit(&supposed) {
                Fit::Deal(deal) => Some(deal),
                Fit::Impossible | Fit::Unknown => None,
            }
        });
        let mut steps = Vec::new();
        for (deal, verb) in deals.iter().zip(["has", "does not have"]) {
            let claim = format!("{} {verb} {}", setup.name_of(holder), edition.name_of(card));
            let hands = |deal: &Cells| {
                let holding = setup.holders().iter().filter(|&holder| !deal[holder].is_empty());
                let hands = holding.map(|holder| {
                    format!("{}: {}.", setup.subject(holder), edition.commas(deal[holder]))
                });
                hands.collect::<Vec<_>>().join(" ")
            };
            steps.push(Step::plain(match deal {
                Some(deal) => {
                    format!("This deal fits every event, and in it {claim}. {}", hands(deal))
                }
                None => format!("The work ran out before a deal was found in which {claim}."),
            }));
        }
        Self { holder, card, mark: Mark::Maybe, events: Vec::new(), minimal: true, steps, deals }
    }
}

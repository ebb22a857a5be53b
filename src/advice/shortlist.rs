//! The envelopes that lead by the reading, each with its exact chance beside.

use std::cell::LazyCell;

use super::Advisor;
use crate::game::{Card, CardSet, Constraints, Fact};
use crate::odds;
use crate::replay::Position;

const LISTED: usize = 5;
/// Below this chance, which envelope leads says little.
const WORTH_NAMING: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub cards: CardSet,
    /// Its share of the deals that fit.
    pub exact: f64,
    pub likely: f64,
}

/// Best first, so that an advised accusation heads it. Empty while no envelope stands out.
#[derive(Clone, Debug, Default)]
pub struct Shortlist {
    pub candidates: Vec<Candidate>,
    /// The likely chance of the best that is left out, if any is.
    pub next: Option<f64>,
}

impl Advisor {
    /// The card's likely chance. With no behaviour to read, the samples would only add noise to the
    /// exact odds of `position`.
    pub(super) fn likely_in(&self, position: &Position, card: Card) -> f64 {
        match self.posterior.readers.is_empty() || self.log.suggestions().next().is_none() {
            true => position.odds.cells[(self.log.setup.envelope(), card)],
            false => self.likely(card),
        }
    }

    /// `position` is that of the advisor's log.
    pub(super) fn shortlist(&self, position: &Position, is_accusing: bool) -> Shortlist {
        let all = &self.posterior.envelopes;
        if !all.first().is_some_and(|&(_, likely)| is_accusing || likely >= WORTH_NAMING) {
            return Shortlist::default();
        }
        let setup = &self.log.setup;
        let constraints = LazyCell::new(|| Constraints::from_events(setup, self.log.events()));
        let deals = LazyCell::new(|| odds::deals(&constraints).ok());
        let counted = |cards: CardSet| {
            let total = (*deals)?;
            let mut supposed = constraints.clone();
            supposed.extend(cards.iter().map(|card| Fact::Has(setup.envelope(), card)));
            Some(odds::deals(&supposed).ok()? / total)
        };
        let candidate = |&(cards, likely): &(CardSet, f64)| {
            let listed = position.odds.envelopes.iter().find(|known| known.0 == cards);
            // A deck that is too large to count has only the samples.
            let exact = listed
                .map(|known| known.1)
                .or_else(|| position.is_exact().then(|| counted(cards))?);
            Candidate { cards, exact: exact.unwrap_or(likely), likely }
        };
        Shortlist {
            candidates: all.iter().take(LISTED).map(candidate).collect(),
            next: all.get(LISTED).map(|next| next.1),
        }
    }
}

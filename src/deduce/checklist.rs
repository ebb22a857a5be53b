//! What is proven about each cell.

use serde::Serialize;

use crate::game::{Card, CardSet, Cells, Holder, Setup};

/// What the events entail about one holder and one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// Proven: the holder has the card.
    Yes,
    /// Proven: the holder does not have the card.
    No,
    /// Neither is proven.
    Maybe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checklist {
    /// The cells that are not proven false.
    pub possible: Cells,
    /// Those among them that are not known to hold in some deal either, for want of work.
    pub unsettled: Cells,
}

impl Checklist {
    pub fn is_complete(&self) -> bool {
        self.unsettled.is_empty()
    }

    /// The cards that `holder` is proven to have.
    pub fn held(&self, holder: Holder) -> CardSet {
        self.possible[holder] & self.possible.cards_in_one_place()
    }

    /// The proven holder of a card.
    pub fn holder_of(&self, card: Card) -> Option<Holder> {
        self.possible.holders_of(card).only()
    }

    pub fn mark(&self, holder: Holder, card: Card) -> Mark {
        if !self.possible[holder].contains(card) {
            Mark::No
        } else if self.held(holder).contains(card) {
            Mark::Yes
        } else {
            Mark::Maybe
        }
    }

    /// The envelope, once all of it is proven.
    pub fn solution(&self, setup: &Setup) -> Option<CardSet> {
        Some(self.held(setup.envelope()))
            .filter(|cards| cards.len() == setup.deck().categories.len())
    }

    /// What is proven here and was not in `earlier`: first what is held, then what is not.
    pub fn news(&self, earlier: &Self, setup: &Setup) -> Vec<Finding> {
        let holders = setup.holders().iter();
        let gained = holders.clone().filter_map(|holder| {
            let cards = self.held(holder) - earlier.held(holder);
            (!cards.is_empty()).then_some(Finding::Has(holder, cards))
        });
        gained.chain(holders.filter_map(|holder| self.ruled_out(earlier, setup, holder))).collect()
    }

    /// It goes without saying that others lack a placed card, and that the envelope has no second
    /// weapon.
    fn ruled_out(&self, earlier: &Self, setup: &Setup, holder: Holder) -> Option<Finding> {
        let placed = self.possible.cards_in_one_place();
        let quotas = setup.quotas(holder).iter().map(|quota| quota.cards);
        let filled: CardSet =
            quotas.filter(|&cards| (cards & self.possible[holder]).is_within(placed)).collect();
        let lost = earlier.possible[holder] - self.possible[holder] - placed;
        if filled == setup.cards() && !lost.is_empty() && holder != setup.envelope() {
            Some(Finding::NothingElse(holder))
        } else {
            (!lost.is_within(filled)).then_some(Finding::Lacks(holder, lost - filled))
        }
    }
}

/// Something newly proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Has(Holder, CardSet),
    Lacks(Holder, CardSet),
    /// The whole hand is known.
    NothingElse(Holder),
}

//! What is known after some events.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::audit::{Audit, AuditBudget};
use crate::deduce::{Checklist, Finding, Mark};
use crate::error::{CommandFault, InputError, OrFail};
use crate::game::{Card, CardSet, Cells, Ending, Holder, Log, Setup, Status};
use crate::odds::{Odds, OddsBasis};

/// Sums of odds are right to within this.
const ROUNDING: f64 = 1e-12;

/// Everything that is known after some events. Names are matched as in a log.
///
/// ```
/// use clue::{Log, Mark};
///
/// let position = Log::read(r#"{"players": ["Ann", "Bob", "Cat"], "events": [
///     {"type": "reveal", "player": "Bob", "card": "Rope"}]}"#)?.replay()?;
/// assert_eq!(position.mark("Rope", "envelope")?, Mark::No);
/// assert!((position.odds("Knife", "envelope")? - 0.2).abs() < 1e-9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    /// With no later events.
    pub(crate) log: Log,
    pub(crate) status: Status,
    pub(crate) checklist: Checklist,
    pub(crate) odds: Arc<Odds>,
    /// How many cells the counter had to settle because varisat ran out of budget.
    #[cfg_attr(not(any(test, feature = "lab")), expect(dead_code, reason = "tests ask it"))]
    pub(crate) settled_by_counter: usize,
}

impl Position {
    /// Whose turn it is, who is out and who has won.
    pub fn status(&self) -> Status {
        self.status
    }

    /// What is proven about `holder` having `card`.
    pub fn mark(&self, card: &str, holder: &str) -> Result<Mark, InputError> {
        self.cell(card, holder).map(|(holder, card)| self.checklist.mark(holder, card))
    }

    /// The share of fitting deals in which `holder` has `card`; see [`Self::deals`].
    pub fn odds(&self, card: &str, holder: &str) -> Result<f64, InputError> {
        self.cell(card, holder).map(|cell| self.odds.cells[cell])
    }

    /// How many deals fit, in decimal. `None` if a huge deck made the odds an estimate.
    pub fn deals(&self) -> Option<String> {
        match &self.odds.basis {
            OddsBasis::Counted { deals } => Some(deals.to_string()),
            OddsBasis::Estimated { .. } => None,
        }
    }

    /// False if, on a huge deck, some [`Mark::Maybe`] might be provable with more work.
    pub fn is_complete(&self) -> bool {
        self.checklist.is_complete()
    }

    /// Up to ten envelopes with their odds, likeliest first.
    pub fn likeliest(&self) -> impl Iterator<Item = (Vec<&str>, f64)> {
        self.odds.envelopes.iter().map(|&(cards, p)| (self.names(cards), p))
    }

    /// Odds that allow for slips. It fails only if the game is too large to count so often.
    pub fn audit(&self) -> Result<Audit, InputError> {
        let audit = Audit::of(&self.log, self.solution(), AuditBudget::Full);
        audit
            .filter(|audit| audit.weighed_envelopes().is_some())
            .or_fail(CommandFault::TooLargeToAudit)
    }

    /// The envelope's cards, once all of them are proven. [`Self::status`] says who may accuse.
    pub fn accusation(&self) -> Option<Vec<&str>> {
        self.solution().map(|cards| self.names(cards))
    }
}

impl Position {
    pub(crate) fn setup(&self) -> &Arc<Setup> {
        &self.log.setup
    }

    pub(crate) fn event_count(&self) -> usize {
        self.log.event_count()
    }

    pub(crate) fn cell(&self, card: &str, holder: &str) -> Result<(Holder, Card), InputError> {
        let setup = self.setup();
        Ok((setup.holder(holder)?, setup.deck().card(card)?))
    }

    fn names(&self, cards: CardSet) -> Vec<&str> {
        cards.iter().map(|card| self.setup().deck().key_of(card)).collect()
    }

    /// The envelope, once all of it is proven.
    pub(crate) fn solution(&self) -> Option<CardSet> {
        self.checklist.solution(self.setup())
    }

    /// Each card's odds of being in the envelope.
    pub(crate) fn envelope_odds(&self) -> Vec<f64> {
        self.setup()
            .cards()
            .iter()
            .map(|card| self.odds.cells[(self.setup().envelope(), card)])
            .collect()
    }

    pub(crate) fn is_exact(&self) -> bool {
        matches!(self.odds.basis, OddsBasis::Counted { .. })
    }

    pub(crate) fn verdict(&self) -> Verdict {
        match (self.status.ending(), self.solution()) {
            (Some(ending), _) => Verdict::Over(ending),
            _ if self.setup().me().is_some_and(|me| self.status.is_out(me)) => Verdict::Out,
            (None, Some(cards)) => Verdict::Proven(cards),
            (None, None) => Verdict::Open,
        }
    }

    /// More than one size while it is open who has the extra cards.
    pub(crate) fn hand_size(&self, holder: Holder) -> RangeInclusive<usize> {
        let (fewest, most) = self.setup().hand_size(holder);
        let possible = self.checklist.possible[holder];
        let expected: f64 = possible.iter().map(|card| self.odds.cells[(holder, card)]).sum();
        // Sizes differ by one at most, so the expected size is whole only if every deal agrees.
        let is_whole = self.is_exact() && (expected - expected.round()).abs() < ROUNDING;
        if fewest < most && (is_whole || self.checklist.held(holder) == possible) {
            let size = expected.round() as usize;
            size..=size
        } else {
            fewest..=most
        }
    }

    /// `before` may be under a set-up that has been corrected since.
    pub(crate) fn progress_since(&self, before: &Self) -> MarkChanges {
        let earlier = before.checklist_under(self.setup());
        let gained = self.checklist.news(&earlier, self.setup());
        let mut lost = earlier.news(&self.checklist, self.setup());
        // That a hand has nothing else may be found of both an old and a corrected one.
        lost.retain(|finding| !gained.contains(finding));
        MarkChanges { gained, lost }
    }

    /// The marks with the holders and the cards numbered as in `setup`. A card that is new to the
    /// deck may lie anywhere.
    fn checklist_under(&self, setup: &Setup) -> Checklist {
        let old_card = |card: Card| self.setup().deck().card(setup.deck().key_of(card)).ok();
        let is_same_deck = self.setup().deck().names().all() == setup.deck().names().all();
        let renumbered = |cards: CardSet| match is_same_deck {
            true => cards,
            false => {
                setup.cards().filter(|card| old_card(card).is_none_or(|old| cards.contains(old)))
            }
        };
        let mut possible = Cells::default();
        for holder in setup.holders().iter() {
            let by_name =
                self.setup().names().exactly(setup.key_of(holder)).map(Holder::from_index);
            let renamed =
                (setup.players() & self.setup().players()).contains(holder).then_some(holder);
            if let Some(was) = by_name.or(renamed) {
                possible[holder] = renumbered(self.checklist.possible[was]);
            }
        }
        Checklist { possible, ..self.checklist }
    }
}

/// What the proof and the status together say to the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Over(Ending),
    /// The viewer has no accusation left.
    Out,
    /// With the envelope.
    Proven(CardSet),
    Open,
}

/// What a change to the log has proven, and what is no longer proven.
pub struct MarkChanges {
    pub gained: Vec<Finding>,
    pub lost: Vec<Finding>,
}

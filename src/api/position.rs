//! What is known after some events.

use std::sync::Arc;

use super::{Advice, Audit, Explanation, Text, Why};
use crate::advice::{self, Reach};
use crate::audit::{self, Effort};
use crate::deduce::{self, Mark};
use crate::error::{CommandFault, InputError, OrFail};
use crate::game::check::{check_cards, check_holder};
use crate::game::{self, Card, CardSet, Holder, Status};
use crate::odds::Basis;
use crate::replay::{self, Verdict};
use crate::report::json::{self, PositionJson};
use crate::report::{export, terminal};

/// Everything that is known after some events. Names are matched as in a log.
#[derive(Clone, Debug)]
pub struct Position {
    /// It may have later events too.
    pub(super) log: Arc<game::Log>,
    pub(super) inner: replay::Position,
}

impl Position {
    /// Whose turn it is, who is out and who has won.
    pub fn status(&self) -> Status {
        self.inner.status
    }

    /// What is proven about `holder` having `card`.
    pub fn mark(&self, card: &str, holder: &str) -> Result<Mark, InputError> {
        self.cell(card, holder).map(|(holder, card)| self.inner.checklist.mark(holder, card))
    }

    /// The share of fitting deals in which `holder` has `card`; see [`Self::deals`].
    pub fn odds(&self, card: &str, holder: &str) -> Result<f64, InputError> {
        self.cell(card, holder).map(|cell| self.inner.odds.cells[cell])
    }

    /// How many deals fit, in decimal. `None` if a huge deck made the odds an estimate.
    pub fn deals(&self) -> Option<String> {
        match &self.inner.odds.basis {
            Basis::Counted { deals } => Some(deals.to_string()),
            Basis::Estimated { .. } => None,
        }
    }

    /// False if, on a huge deck, some [`Mark::Maybe`] might be provable with more work.
    pub fn is_complete(&self) -> bool {
        self.inner.checklist.is_complete()
    }

    /// Up to ten envelopes with their odds, likeliest first.
    pub fn likeliest(&self) -> impl Iterator<Item = (Vec<&str>, f64)> {
        self.inner.odds.envelopes.iter().map(|&(cards, p)| (self.names(cards), p))
    }

    /// The envelope's cards, once all of them are proven. [`Self::status`] says who may accuse.
    pub fn accusation(&self) -> Option<Vec<&str>> {
        self.inner.solution().map(|cards| self.names(cards))
    }

    /// The reasons for a cell's mark.
    pub fn why(&self, card: &str, holder: &str) -> Result<Explanation, InputError> {
        let (holder, card) = self.cell(card, holder)?;
        self.explain(card, Some(holder)).map(|why| why.explanation())
    }

    /// The same in full. The holder defaults to the card's if that is known, else the envelope.
    pub fn explain(&self, card: Card, holder: Option<Holder>) -> Result<Why, InputError> {
        check_cards(&self.inner.setup, card.alone())?;
        holder.map_or(Ok(()), |holder| check_holder(&self.inner.setup, holder))?;
        let position = self.without_later_events()?;
        let inner = deduce::Why::of(&position.log, &self.inner.checklist, card, holder);
        Ok(Why { position, inner, with_proof: false })
    }

    /// What the log's `me` should suggest within `reach`, and whether to accuse.
    pub fn advice(&self, reach: Reach) -> Result<Advice, InputError> {
        let position = self.without_later_events()?;
        let inner = advice::Advice::of(&position.log, &self.inner, reach)?;
        Ok(Advice { position, inner, showing: None })
    }

    /// Odds that allow for slips. It fails only if the game is too large to count so often.
    pub fn audit(&self) -> Result<Audit, InputError> {
        let log = self.without_later_events()?.log;
        let inner = audit::Audit::of(&log, self.inner.solution(), Effort::Full);
        let inner = inner.or_fail(CommandFault::TooLargeToAudit)?;
        let envelopes = inner.envelopes(&log).or_fail(CommandFault::TooLargeToAudit)?;
        Ok(Audit { log, inner, envelopes })
    }

    /// What `clue replay` prints.
    pub fn to_text(&self) -> Text {
        let mut text = terminal::position::full(&self.inner);
        if let (Verdict::Accuse(cards), Ok(log)) =
            (self.inner.verdict(), self.log.first(self.inner.events))
        {
            let audit = audit::Audit::of(&log, Some(cards), Effort::Full);
            text += &terminal::audit::rests_on(&log.setup, audit.as_ref());
        }
        Text(text)
    }

    /// The last event, and what it has proven since the position `before` it in the same game.
    pub fn news_since(&self, before: &Self) -> Text {
        let mut text = String::new();
        if self.inner.events > 0 {
            text += &terminal::story::event(&self.log, self.inner.events);
        }
        text += &(terminal::story::news(&before.inner, &self.inner) + "\n");
        if self.inner.verdict() != before.inner.verdict() && self.inner.verdict() != Verdict::Open {
            text += &(terminal::position::verdict(&self.inner) + "\n");
        }
        Text(text)
    }

    /// What `clue replay --json` prints.
    pub fn to_json(&self) -> String {
        json::to_string(&PositionJson::of(&self.inner))
    }

    /// The checklist for a spreadsheet.
    pub fn to_csv(&self) -> String {
        export::csv(&self.inner)
    }

    /// The checklist as a Markdown table.
    pub fn to_markdown(&self) -> String {
        export::markdown(&self.inner)
    }

    fn cell(&self, card: &str, holder: &str) -> Result<(Holder, Card), InputError> {
        let setup = &self.log.setup;
        Ok((setup.holder(holder)?, setup.deck().card(card)?))
    }

    fn names(&self, cards: CardSet) -> Vec<&str> {
        cards.iter().map(|card| self.log.setup.deck().key_of(card)).collect()
    }

    fn without_later_events(&self) -> Result<Self, InputError> {
        Ok(Self { log: Arc::new(self.log.first(self.inner.events)?), inner: self.inner.clone() })
    }
}

//! What the winner of a game had to go on.

use serde::Serialize;

use super::PageWhy;
use crate::error::{CommandFault, InputError, OrFail};
use crate::game::{Card, Holder};
use crate::host::Host;
use crate::text::say;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageKnew {
    title: String,
    summary: String,
    /// For each card of the envelope, as the winner saw it just before accusing.
    cards: Vec<PageWhy>,
}

impl PageKnew {
    pub fn of(host: &Host, me: Holder, winner: Holder) -> Result<Self, InputError> {
        let log = host.log(winner);
        let before = log.first(log.event_count().saturating_sub(1))?;
        let position = before.replay().ok().or_fail(CommandFault::WorkRanOut)?;
        let envelope = host.setup().envelope();
        let why = |card: Card| Ok(PageWhy::of(&position.explain(card, Some(envelope))?));
        let (title, summary) = say::play_page::knew(&position, me, winner, host.deal()[envelope]);
        let cards = host.deal()[envelope].iter().map(why).collect::<Result<_, InputError>>()?;
        Ok(Self { title, summary, cards })
    }
}

//! What the winner of a game had to go on.

use serde::Serialize;

use super::PageWhy;
use crate::error::{CommandFault, InputError, MoveFault, OrFail, fail};
use crate::game::{Card, Ending, Holder};
use crate::host::Host;
use crate::text::say;
use crate::work::Supervisor;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageKnew {
    title: String,
    summary: String,
    /// For each card of the envelope, as the winner saw it just before accusing.
    cards: Vec<PageWhy>,
}

impl PageKnew {
    /// It tells of another seat's cards, so only once somebody has solved the game.
    pub fn of(host: &Host, me: Holder, supervisor: &Supervisor) -> Result<Self, InputError> {
        let Some(Ending::Solved(winner)) = host.status().ending() else {
            return fail(MoveFault::Refused(None));
        };
        let log = host.log(winner).supervised(supervisor);
        let before = log.first(log.event_count().saturating_sub(1))?;
        let position = before.replay().ok().or_fail(CommandFault::WorkRanOut)?;
        let envelope = host.setup().envelope();
        let why = |card: Card| Ok(PageWhy::of(&position.explain(card, Some(envelope))?));
        let (title, summary) = say::play_page::knew(&position, me, winner, host.deal()[envelope]);
        let cards = host.deal()[envelope].iter().map(why).collect::<Result<_, InputError>>()?;
        Ok(Self { title, summary, cards })
    }
}

//! What the viewer gave away.

use crate::advice::{SeenCards, shown_by};
use crate::game::{Card, Event, Holder, Log};

/// A new card was shown, where one that the rival had seen would have done.
#[derive(Clone, Copy, Debug)]
pub struct NeedlessShow {
    pub event: usize,
    pub to: Holder,
    pub card: Card,
    pub seen: Card,
}

impl NeedlessShow {
    /// `None` unless that event is one.
    pub(super) fn at(log: &Log, me: Holder, number: usize) -> Option<Self> {
        let Event::Suggest(asked) = log.event(number) else { return None };
        let card = asked.showers().find(|&(shower, _)| shower == me)?.1?;
        let seen = shown_by(&log.first(number - 1).ok()?, me)[asked.by];
        let instead = (seen & asked.showable()).first().filter(|_| !seen.contains(card))?;
        Some(Self { event: number, to: asked.by, card, seen: instead })
    }
}

/// For each rival who saw any of the viewer's cards.
pub(super) fn seen(log: &Log, me: Holder) -> Vec<SeenCards> {
    let all = log.setup.after(me).map(|rival| SeenCards::by(log, me, rival));
    all.filter(|seen| !seen.is_empty()).collect()
}

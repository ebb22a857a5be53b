//! Slips, with the buttons that answer them.

use serde::Serialize;

use super::answers::PageMeter;
use crate::audit::{Audit, Envelopes, Mistake, Slip};
use crate::game::{CardSet, Log};
use crate::session::View;
use crate::text::say;

/// An entry to check. Commands name it by its place in the audit's list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageCheck {
    text: String,
    chance: String,
    /// The label that confirms it, and those of its choices.
    confirm: String,
    choices: Vec<String>,
    /// If the entry is a mistaken pass to me: who then shows me a card, and which it may be.
    shows: Option<(String, Vec<String>)>,
}

/// What a proof rests on, or a warning.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageCaution {
    text: String,
    /// The first of the audit's list, if the text asks about it.
    check: Option<PageCheck>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageAudit {
    rate: f64,
    summary: Vec<String>,
    envelopes: Vec<PageMeter>,
    heading: &'static str,
    checks: Vec<PageCheck>,
}

impl PageCheck {
    fn of(log: &Log, slip: &Slip, chance: f64) -> Self {
        let setup = &log.setup;
        let shows = match slip.mistake {
            Mistake::Pass { event, player } => (log.event(event).asked())
                .filter(|asked| Some(asked.by) == setup.me())
                .map(|asked| {
                    (setup.key_of(player).to_owned(), setup.deck().keys_of(asked.showable()))
                }),
            _ => None,
        };
        let confirm = say::audit::it_stands(setup, slip.mistake);
        let choices =
            slip.choices.iter().map(|it| say::audit::mend(setup, slip.mistake, it.truth)).collect();
        Self {
            text: say::audit::slip(setup, slip),
            chance: say::audit::percent(chance),
            confirm,
            choices,
            shows,
        }
    }
}

impl PageCaution {
    /// For a view whose verdict is to accuse.
    pub(super) fn of_proof(view: &View) -> Option<Self> {
        let setup = view.setup();
        let Some(audit) = view.now.audit() else {
            return Some(Self { text: msg!("audit-too-large"), check: None });
        };
        Some(Self {
            text: say::audit::rests_on(setup, audit)?,
            check: audit.hinge().map(|slip| PageCheck::of(&view.now.log, slip, slip.harm)),
        })
    }

    pub fn alarm(log: &Log, slip: &Slip) -> Self {
        let check = Some(PageCheck::of(log, slip, slip.chance));
        Self { text: say::audit::alarm(&log.setup, slip), check }
    }
}

impl PageAudit {
    /// Enough for anybody to go through.
    const MOST_CHECKS: usize = 20;

    pub fn of(log: &Log, audit: &Audit, envelopes: &Envelopes) -> Self {
        let setup = &log.setup;
        let envelope = |&(cards, chance): &(CardSet, f64)| PageMeter {
            label: setup.deck().commas(cards),
            chance: say::audit::percent(chance),
            p: chance,
        };
        let check = |slip: &Slip| PageCheck::of(log, slip, audit.listed_chance(slip));
        let summary = [say::audit::rate(audit.rate), say::audit::as_written(audit)];
        Self {
            rate: audit.rate.chance(),
            summary: summary.into_iter().chain(say::audit::left_out(envelopes.left_out)).collect(),
            envelopes: envelopes.chances.iter().map(envelope).collect(),
            heading: say::audit::heading(audit),
            checks: audit.listed().into_iter().take(Self::MOST_CHECKS).map(check).collect(),
        }
    }
}

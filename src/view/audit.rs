//! What `audit` prints.

use serde::Serialize;

use super::to_string;
use crate::audit::{Audit, Envelopes, Slip};
use crate::game::{CardSet, Setup};
use crate::text::say;

#[derive(Serialize)]
pub struct AuditJson {
    risk: Option<f64>,
    checks: Vec<CheckJson>,
    envelopes: Vec<EnvelopeJson>,
    /// The chance of the slips that `envelopes` leaves out.
    left_out: f64,
    slip_rate: f64,
    as_written: f64,
    warning: Option<String>,
}

#[derive(Serialize)]
struct CheckJson {
    event: Option<usize>,
    player: Option<String>,
    kind: &'static str,
    p: f64,
    text: String,
}

#[derive(Serialize)]
struct EnvelopeJson {
    cards: Vec<String>,
    p: f64,
}

impl AuditJson {
    pub fn of(setup: &Setup, audit: &Audit, envelopes: &Envelopes) -> Self {
        let check = |slip: &Slip| CheckJson {
            event: slip.mistake.event(),
            player: slip.mistake.holder().map(|holder| setup.key_of(holder).to_owned()),
            kind: say::audit::kind(slip.mistake),
            p: slip.harm,
            text: say::audit::check(setup, slip),
        };
        let envelope =
            |&(cards, p): &(CardSet, f64)| EnvelopeJson { cards: setup.deck().keys_of(cards), p };
        Self {
            risk: audit.risk(),
            checks: audit.harmful_slips().into_iter().map(check).collect(),
            envelopes: envelopes.chances.iter().map(envelope).collect(),
            left_out: envelopes.left_out,
            slip_rate: audit.rate.chance(),
            as_written: audit.as_written,
            warning: audit.alarm().map(|slip| say::audit::alarm(setup, slip)),
        }
    }
}

impl Audit {
    /// What `clue audit --json` prints.
    pub fn to_json(&self) -> String {
        to_string(
            &self.weighed_envelopes().map(|weighed| AuditJson::of(&self.log.setup, self, weighed)),
        )
    }
}

//! A log's slips, going by the true cards.

use serde::Serialize;

use super::to_string;
use crate::audit::Slip;
use crate::game::Log;
use crate::review::{Falsehood, Findings, TruthCheck};
use crate::text::say;

#[derive(Clone, Debug, Serialize)]
pub struct FindingsJson {
    fits_the_truth: bool,
    slips: Vec<FoundSlipJson>,
}

#[derive(Clone, Debug, Serialize)]
struct FoundSlipJson {
    event: Option<usize>,
    player: Option<String>,
    /// False for a guess.
    proven: bool,
    text: String,
}

impl FindingsJson {
    pub fn of(log: &Log, findings: &TruthCheck) -> Self {
        let setup = &log.setup;
        let proven = |wrong: &Falsehood| FoundSlipJson {
            event: Some(wrong.event),
            player: Some(setup.key_of(wrong.holder).to_owned()),
            proven: true,
            text: say::review::falsehood(log, wrong),
        };
        let guessed = |slip: &Slip| FoundSlipJson {
            event: slip.mistake.event(),
            player: slip.mistake.holder().map(|holder| setup.key_of(holder).to_owned()),
            proven: false,
            text: say::audit::slip(setup, slip),
        };
        let slips = match findings {
            TruthCheck::AllFits => Vec::new(),
            TruthCheck::Wrong(all) => all.iter().map(proven).collect(),
            TruthCheck::Unplaced(all) => all.iter().map(guessed).collect(),
        };
        Self { fits_the_truth: matches!(findings, TruthCheck::AllFits), slips }
    }
}

impl Findings {
    /// The keys that it adds to a review's JSON.
    pub fn to_json(&self) -> String {
        to_string(&FindingsJson::of(&self.log, &self.check))
    }
}

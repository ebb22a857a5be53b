//! What `why` prints, and what any command prints for an impossible log.

use indexmap::IndexMap;
use serde::Serialize;

use super::{by_holder, to_string};
use crate::audit::Slip;
use crate::deduce::Mark;
use crate::game::{Cells, Setup};
use crate::logic::{LineOrigin, ProofLine};
use crate::replay::{Contradiction, Why};
use crate::text::naming::ProofNaming;
use crate::text::{ArgumentStep, say};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ArgumentJson {
    events: Vec<usize>,
    minimal: bool,
    steps: Vec<String>,
    /// For each step, how many suppositions it stands under.
    depths: Vec<usize>,
}

impl ArgumentJson {
    fn new(events: &[usize], minimal: bool, steps: Vec<ArgumentStep>) -> Self {
        let (steps, depths) = steps.into_iter().map(|step| (step.text, step.depth)).unzip();
        Self { events: events.to_vec(), minimal, steps, depths }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WhyJson {
    card: String,
    holder: String,
    mark: Mark,
    #[serde(flatten)]
    argument: ArgumentJson,
    /// For an open cell: each holder's cards in a deal each way.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    deals: Option<DealsJson>,
    /// If the mark rests on a guessed repair, a sentence that says so.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    guess: Option<String>,
    /// If it was asked for; null if none is short enough.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub proof: Option<Option<Vec<ProofLineJson>>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DealsJson {
    yes: Option<IndexMap<String, Vec<String>>>,
    no: Option<IndexMap<String, Vec<String>>>,
}

impl WhyJson {
    pub fn of(why: &Why) -> Self {
        let setup = why.position.setup();
        let hands = |deal: Option<Cells>| {
            deal.map(|deal| by_holder(setup, |holder| setup.deck().keys_of(deal[holder])))
        };
        let deals = why.examples().map(|[yes, no]| DealsJson { yes: hands(yes), no: hands(no) });
        Self {
            card: setup.deck().key_of(why.card).to_owned(),
            holder: setup.key_of(why.holder).to_owned(),
            mark: why.mark,
            argument: ArgumentJson::new(why.events(), why.is_minimal(), say::reasons::steps(why)),
            deals,
            guess: say::audit::rests_on_a_guess(why),
            proof: None,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProofLineJson {
    clause: Vec<String>,
    /// The two resolved lines, from 1; null for a premise.
    from: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    source: Option<String>,
}

impl ProofLineJson {
    pub fn all<N: ProofNaming>(proof: &[ProofLine<N::Source>], naming: &N) -> Vec<Self> {
        let line = |line: &ProofLine<N::Source>| {
            let clause = line.clause.iter().map(|&lit| naming.lit(lit)).collect();
            match line.origin {
                LineOrigin::Premise(source) => {
                    Self { clause, from: None, source: Some(naming.source(source)) }
                }
                LineOrigin::Resolved(a, b, _) => {
                    Self { clause, from: Some([a + 1, b + 1]), source: None }
                }
            }
        };
        proof.iter().map(line).collect()
    }
}

#[derive(Serialize)]
pub struct ImpossibleJson {
    contradiction: ContradictionJson<SlipJson>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ContradictionJson<S> {
    at: usize,
    #[serde(flatten)]
    argument: ArgumentJson,
    slips: Vec<S>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SlipJson {
    text: String,
    /// The event that it would change; null for the set-up.
    event: Option<usize>,
    /// Whose cards it is about, if anybody's.
    player: Option<String>,
    kind: &'static str,
    p: f64,
}

impl SlipJson {
    pub fn of(setup: &Setup, slip: &Slip) -> Self {
        Self {
            text: say::audit::slip(setup, slip),
            event: slip.mistake.event(),
            player: slip.mistake.holder().map(|holder| setup.key_of(holder).to_owned()),
            kind: say::audit::kind(slip.mistake),
            p: slip.chance,
        }
    }
}

impl ImpossibleJson {
    pub fn of(found: &Contradiction) -> Self {
        Self { contradiction: ContradictionJson::of(found, |_, json| json) }
    }
}

impl<S> ContradictionJson<S> {
    /// `extend` may add to what is said of each slip.
    pub fn of(found: &Contradiction, extend: impl Fn(&Slip, SlipJson) -> S) -> Self {
        let conflict = &found.conflict;
        let slip = |slip: &Slip| extend(slip, SlipJson::of(&found.log.setup, slip));
        Self {
            at: found.at,
            argument: ArgumentJson::new(
                &conflict.events,
                conflict.minimal,
                say::argument::steps(&found.log, conflict),
            ),
            slips: found.slips.iter().map(slip).collect(),
        }
    }
}

impl Why {
    /// What `clue why --json` prints.
    pub fn to_json(&self) -> String {
        let log = &self.position.log;
        let proof = || self.proof().map(|proof| ProofLineJson::all(&proof, &*log.setup));
        let mut why = WhyJson::of(self);
        why.proof = self.with_proof.then(proof);
        to_string(&why)
    }
}

impl Contradiction {
    /// What `clue replay --json` prints.
    pub fn to_json(&self) -> String {
        to_string(&ImpossibleJson::of(self))
    }
}

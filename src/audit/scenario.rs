//! One account of what really happened, and deals that stand for it.

use rand::rngs::ChaCha8Rng;

use super::scorer::{confirmed_passes, doubtful_answers};
use super::{Correction, LogChange, Mistake, Slip, suspicion};
use crate::game::{CardSet, Cells, Constraints, Event, Fact, Log};
use crate::odds::{Diagram, PathCounts};
use crate::rivals::Reader;

/// So many deals stand for a scenario.
const SAMPLES: usize = 80;
/// Only so many pairs of passes are weighed, the latest first.
const MOST_PAIRS: usize = 60;

pub struct Scenario {
    /// Its place among the audit's slips, and for one slip among that one's choices.
    pub slip: usize,
    pub choice: Option<usize>,
    /// The log as it would be known.
    pub mended: Log,
    /// Whether it is for the deals in which the proven envelope is wrong, or for the others.
    pub is_harmful: bool,
    pub weight: f64,
}

/// Every pass that has not been confirmed, with its prior.
pub fn open_passes(log: &Log) -> Vec<Slip> {
    let slips =
        (1..=log.event_count()).flat_map(|event| suspicion::of_event(log, event, log.trust.rate()));
    let is_answer = |event: usize| log.event(event).asked().is_some();
    slips
        .filter(|slip| matches!(slip.mistake, Mistake::Pass { event, .. } if is_answer(event)))
        .collect()
}

/// Each way in which one player may have overlooked a card twice: the later pass, the mended log,
/// and the prior. No single slip gives that card to that player.
pub fn pairs(log: &Log, passes: &[Slip]) -> Vec<(usize, Log, f64)> {
    let known: CardSet = log.me().and_then(|me| log.hand_of(me)).unwrap_or_default();
    let cards = |slip: &Slip| slip.mistake.event().map(|it| log.event(it).cards() - known);
    let mut found = Vec::new();
    for (later, second) in passes.iter().enumerate().rev() {
        let player = second.mistake.holder();
        for first in passes[..later].iter().filter(|it| it.mistake.holder() == player) {
            let shared = cards(first).zip(cards(second)).map(|(one, other)| one & other);
            let Some((player, shared)) = player.zip(shared.filter(|it| !it.is_empty())) else {
                continue;
            };
            let mended = [first, second]
                .iter()
                .try_fold(log.clone(), |log, it| it.choices[0].mend.applied_to(&log));
            let Ok(mut mended) = mended else { continue };
            if log.me() != Some(player) && mended.push(Event::has_one(player, shared)).is_ok() {
                found.push((later, mended, first.choices[0].weight * second.choices[0].weight));
            }
        }
    }
    found.truncate(MOST_PAIRS);
    found
}

/// The log's facts, for the deals in which `proven` is wrong or for those in which it is right.
fn constraints(log: &Log, proven: CardSet, is_harmful: bool) -> Constraints {
    let envelope = log.setup.envelope();
    let mut constraints = Constraints::from_events(&log.setup, log.events());
    match is_harmful {
        true => constraints.extend([Fact::NotAll(envelope, proven)]),
        false => constraints.extend(proven.iter().map(|card| Fact::Has(envelope, card))),
    }
    constraints
}

/// The weight of those deals. `None` if the work runs out.
pub fn count(log: &Log, proven: CardSet, is_harmful: bool, work: &mut usize) -> Option<f64> {
    let diagram = Diagram::build_on(&constraints(log, proven, is_harmful), work).ok()?;
    diagram.map_or(Some(0.0), |diagram| diagram.weigh(&doubtful_answers(log), work))
}

/// Some of them, or all, each with how well it explains the play of the `readers`' rivals. Those
/// add up to the mean over all.
pub fn explained(
    log: &Log,
    proven: CardSet,
    is_harmful: bool,
    readers: &mut [Reader],
    rng: &mut ChaCha8Rng,
    work: &mut usize,
) -> Option<Vec<(Cells, f64)>> {
    let diagram = Diagram::build_on(&constraints(log, proven, is_harmful), work).ok()??;
    let counts = PathCounts::of(&diagram);
    let deals = match counts.total() <= SAMPLES as f64 {
        true => counts.all_deals(),
        false => (0..SAMPLES).map(|_| counts.sample(rng)).collect(),
    };
    let share = (deals.len() as f64).recip();
    let weighed = |deal: Cells| {
        (deal, share * readers.iter_mut().map(|reader| reader.read(&deal, rng).0).product::<f64>())
    };
    Some(deals.into_iter().map(weighed).collect())
}

impl Correction {
    /// As `known_in`, but with what has been confirmed of the entry. `None` for the set-up.
    pub(super) fn scenario_in(&self, log: &Log) -> Option<Log> {
        let LogChange::Replace(number, _) = self.mend else { return None };
        let mut mended = self.known_in(log).ok()?;
        for fact in confirmed_passes(log, number) {
            let Fact::Lacks(player, cards) = fact else { continue };
            mended.push(Event::lacks(player, cards)).ok()?;
        }
        Some(mended)
    }
}

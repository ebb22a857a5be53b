//! The likeliest envelopes, allowing for slips.

use std::collections::HashMap;

use super::scorer::doubtful_answers;
use super::{Audit, AuditBudget, Correction};
use crate::game::{CardSet, Constraints, Log};
use crate::odds::{Diagram, LIKELIEST, rank_envelopes};
use crate::ranking::sort_by_merit;

/// For the mended logs together, in edges followed. Early in a game each takes long, but none of
/// them matters much.
const WORK_ON_SLIPS: usize = 400_000;

#[derive(Clone, Debug)]
pub struct Envelopes {
    /// Likeliest first.
    pub chances: Vec<(CardSet, f64)>,
    /// The chance of the unlikely slips that were left out to save work.
    pub left_out: f64,
}

impl Audit {
    /// Up to ten envelopes with their chances, likeliest first.
    pub fn envelopes(&self) -> impl Iterator<Item = (CardSet, f64)> {
        self.weighed_envelopes().into_iter().flat_map(|weighed| weighed.chances.iter().copied())
    }

    /// `None` if the work runs out.
    pub(crate) fn weighed_envelopes(&self) -> Option<&Envelopes> {
        self.envelopes.get_or_init(|| self.weigh_envelopes()).as_ref()
    }

    fn weigh_envelopes(&self) -> Option<Envelopes> {
        let log = &self.log;
        let mut sums = HashMap::new();
        add(&mut sums, log, self.as_written, &mut (AuditBudget::Full as usize))?;
        let mut choices: Vec<&Correction> =
            self.slips.iter().flat_map(|slip| &slip.choices).collect();
        sort_by_merit(&mut choices, |it| it.weight);
        let mut work = WORK_ON_SLIPS;
        let mut is_added = |choice: &&&Correction| {
            let mended = choice.known_in(log).ok();
            mended.and_then(|mended| add(&mut sums, &mended, choice.weight, &mut work)).is_some()
        };
        let added = choices.iter().take_while(&mut is_added).count();
        let left_out = choices[added..].iter().fold(0.0, |sum, choice| sum + choice.weight);

        // The proven envelope's chance is known in full, so only the others share what is left out.
        let proven = self.proven.zip(self.risk().map(|risk| 1.0 - risk));
        let mut chances: Vec<_> =
            sums.into_iter().filter(|&(cards, _)| Some(cards) != self.proven).collect();
        rank_envelopes(&mut chances);
        let total: f64 = chances.iter().map(|&(_, chance)| chance).sum();
        chances.iter_mut().for_each(|(_, chance)| {
            *chance *= self.risk().unwrap_or(1.0) / total.max(f64::MIN_POSITIVE)
        });
        chances.extend(proven);
        rank_envelopes(&mut chances);
        chances.truncate(LIKELIEST);
        Some(Envelopes { chances, left_out })
    }
}

/// Shares out `chance` among the envelopes of the log.
fn add(sums: &mut HashMap<CardSet, f64>, log: &Log, chance: f64, work: &mut usize) -> Option<()> {
    let constraints = Constraints::from_events(&log.setup, log.events());
    let Some(diagram) = Diagram::build_on(&constraints, work).ok()? else { return Some(()) };
    let weights = diagram.weigh_envelopes(&doubtful_answers(log), work)?;
    let total: f64 = weights.iter().map(|&(_, weight)| weight).sum();
    for (cards, weight) in weights {
        *sums.entry(cards).or_default() += chance * weight / total;
    }
    Some(())
}

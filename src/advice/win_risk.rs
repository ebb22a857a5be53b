//! How near the rivals are to each envelope, should it be the true one.

use std::collections::BTreeMap;

use super::sampling::WeightedDeal;
use super::weighing::RivalProgress;
use crate::game::{CardSet, Setup};

#[derive(Clone, Debug)]
pub struct RivalWinRisk {
    /// The chance that some rival wins within a round.
    pub threat: f32,
    /// The chance that some rival names it, if they were given its cards of some categories.
    /// It is indexed by a bit for each of those.
    pub given: Vec<f32>,
}

/// `playing` are the records of the rivals who may still win.
pub fn by_envelope(
    setup: &Setup,
    samples: &[WeightedDeal],
    playing: &[usize],
) -> BTreeMap<CardSet, RivalWinRisk> {
    let subsets = 1 << setup.deck().categories.len();
    let mut sums = BTreeMap::<CardSet, (f32, RivalWinRisk)>::new();
    for sample in samples {
        let blank = || (f32::MIN_POSITIVE, RivalWinRisk { threat: 0.0, given: vec![0.0; subsets] });
        let (total, sum) = sums.entry(sample.deal[setup.envelope()]).or_insert_with(blank);
        let weight = sample.weight as f32;
        let any_rival = |chance: &dyn Fn(&RivalProgress) -> f32| {
            let fails = playing.iter().map(|&index| 1.0 - chance(&sample.rivals[index].outlook));
            weight * (1.0 - fails.product::<f32>())
        };
        *total += weight;
        sum.threat += any_rival(&|outlook| outlook.hazard as f32);
        for (given, slot) in sum.given.iter_mut().enumerate() {
            *slot += any_rival(&|outlook| names_the_others(outlook, given));
        }
    }
    let mean = |(total, sum): (f32, RivalWinRisk)| RivalWinRisk {
        threat: sum.threat / total,
        given: sum.given.iter().map(|chance| chance / total).collect(),
    };
    sums.into_iter().map(|(envelope, sum)| (envelope, mean(sum))).collect()
}

fn names_the_others(outlook: &RivalProgress, given: usize) -> f32 {
    let others =
        outlook.finds.iter().enumerate().filter(|(category, _)| given >> category & 1 == 0);
    others.map(|(_, chance)| chance).product()
}

//! "Likely" odds: sampled deals, weighed by how well they explain the rivals' choices.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::Ideas;
use super::habits::{self, Mixture};
use super::record::{Record, Verdict};
use crate::deduce::{Fit, Oracle};
use crate::game::{CardSet, Cells, Constraints, Holder, Log, Setup};
use crate::odds::{self, CellMap, Diagram, Tally};

const SAMPLES_PER_RIVAL: usize = 550;
/// The work budget, in moments of a rival's record that are weighed.
const MOST_WORK: usize = 20_000_000;

/// A guess about one rival who is still playing.
#[derive(Clone, Debug)]
pub struct Rival {
    pub player: Holder,
    /// About how many envelopes they have left.
    pub envelopes: f64,
    /// Their chance to win on their next turn.
    pub hazard: f64,
    pub habits: Vec<&'static str>,
}

/// Guesses from behaviour. Unlike `Odds`, these can be wrong about people.
pub struct Reading {
    /// Fitting deals with weights that add up to 1. Empty only if a huge deck defeats the search.
    pub(super) deals: Vec<(Cells, f64)>,
    pub cells: CellMap,
    /// Likeliest first.
    pub envelopes: Vec<(CardSet, f64)>,
    pub rivals: Vec<Rival>,
    pub(super) threat: f64,
}

struct Sample {
    deal: Cells,
    weight: f64,
    /// One for each record.
    verdicts: Vec<Verdict>,
}

struct Sampler<'a> {
    constraints: &'a Constraints,
    /// `None` if the deck is too large for one.
    diagram: Option<Diagram>,
    records: &'a [Record],
    reads_rivals: bool,
    rng: ChaCha8Rng,
}

impl Reading {
    pub(super) fn new(log: &Log, me: Holder, constraints: &Constraints, ideas: Ideas) -> Self {
        let setup = log.setup();
        let rivals = setup.after(me).filter(|_| !setup.rules().solo);
        let records: Vec<Record> = rivals.map(|rival| Record::new(log, me, rival, ideas)).collect();
        let work: usize = records.iter().map(Record::length).sum();
        let count =
            (SAMPLES_PER_RIVAL * records.len().clamp(2, 8)).min(MOST_WORK / (work + 1)).max(100);
        let mut sampler = Sampler {
            constraints,
            diagram: Diagram::build(constraints).ok().flatten(),
            records: &records,
            reads_rivals: ideas.read_rivals,
            rng: ChaCha8Rng::seed_from_u64(log.len() as u64),
        };
        // Sampling leans the way that the weights will, so that fewer samples are wasted. A small
        // first batch finds out how far that is for each rival.
        let pilot = sampler.samples(lean(setup, &records, |_| habits::PRIOR), count / 6);
        let samples =
            sampler.samples(lean(setup, &records, |index| mean_habits(&pilot, index)), count);

        let mut cells = CellMap::filled(setup.cards(), 0.0);
        let mut envelopes = BTreeMap::<CardSet, f64>::new();
        for sample in &samples {
            cells.add(&sample.deal, sample.weight);
            *envelopes.entry(sample.deal[setup.envelope()]).or_default() += sample.weight;
        }
        // A sliver in every open cell, as missing from the samples is no proof.
        cells.add(constraints.open(), 0.5 / count as f64);
        let mut envelopes: Vec<_> = envelopes.into_iter().collect();
        odds::rank_envelopes(&mut envelopes);

        let status = log.status();
        let playing: Vec<usize> =
            (0..records.len()).filter(|&index| status.may_act(records[index].rival)).collect();
        let mean = |value: &dyn Fn(&[Verdict]) -> f64| {
            samples.iter().map(|sample| sample.weight * value(&sample.verdicts)).sum::<f64>()
        };
        let rival = |&index: &usize| Rival {
            player: records[index].rival,
            envelopes: mean(&|verdicts| verdicts[index].envelopes.ln()).exp(),
            hazard: mean(&|verdicts| verdicts[index].hazard),
            habits: habits::describe(
                &mean_habits(&samples, index),
                mean(&|verdicts| verdicts[index].repeats),
            ),
        };
        Self {
            cells: cells.normalised(),
            envelopes,
            rivals: playing.iter().map(rival).collect(),
            threat: mean(&|verdicts| {
                1.0 - playing.iter().map(|&index| 1.0 - verdicts[index].hazard).product::<f64>()
            }),
            deals: samples.iter().map(|sample| (sample.deal, sample.weight)).collect(),
        }
    }
}

fn mean_habits(samples: &[Sample], record: usize) -> Mixture {
    let mut mean = Mixture::default();
    for sample in samples {
        let shares = sample.verdicts[record].habits.as_flattened();
        mean.as_flattened_mut()
            .iter_mut()
            .zip(shares)
            .for_each(|(sum, share)| *sum += sample.weight * share);
    }
    mean
}

/// For each rival and card that they named: how much less likely that makes it their own.
fn lean(setup: &Setup, records: &[Record], habits_of: impl Fn(usize) -> Mixture) -> CellMap {
    let mut lean = CellMap::filled(setup.cards(), 1.0);
    for (index, record) in records.iter().enumerate() {
        let by_chance =
            (setup.hand_size(record.rival).1 as f64 / setup.cards().len() as f64).max(0.01);
        let factor = (habits::own_rate(&habits_of(index), by_chance) / by_chance).clamp(0.15, 1.0);
        record.named.iter().for_each(|card| lean[(record.rival, card)] = factor);
    }
    lean
}

impl Sampler<'_> {
    /// With weights that add up to 1.
    fn samples(&mut self, lean: CellMap, count: usize) -> Vec<Sample> {
        let setup = self.constraints.setup();
        let drawn = self.draw(
            if self.reads_rivals { lean } else { CellMap::filled(setup.cards(), 1.0) },
            count,
        );
        let weigh = |(deal, log_favour): (Cells, f64)| {
            let verdicts: Vec<_> = self
                .records
                .iter()
                .map(|record| record.verdict(&deal, deal[setup.envelope()], &mut self.rng))
                .collect();
            let fit: f64 = verdicts.iter().map(|verdict| verdict.log_likelihood).sum();
            Sample {
                deal,
                weight: if self.reads_rivals { fit - log_favour } else { 0.0 },
                verdicts,
            }
        };
        let mut samples: Vec<Sample> = drawn.into_iter().map(weigh).collect();
        let top = samples.iter().map(|sample| sample.weight).fold(f64::MIN, f64::max);
        let total: f64 = samples.iter().map(|sample| (sample.weight - top).exp()).sum();
        samples.iter_mut().for_each(|sample| sample.weight = (sample.weight - top).exp() / total);
        samples
    }

    /// Fitting deals, each with the logarithm of how much the draw favoured it.
    fn draw(&mut self, lean: CellMap, count: usize) -> Vec<(Cells, f64)> {
        let Some(diagram) = &self.diagram else {
            let Fit::Deal(start) = Oracle::hasty().fit(self.constraints) else { return Vec::new() };
            return odds::wander(self.constraints, &start, 300, &mut self.rng)
                .skip(100)
                .take(count)
                .map(|deal| (deal, 0.0))
                .collect();
        };
        let even = Tally::of(diagram);
        if even.total() <= count as f64 {
            // Each deal several times over, since which cards the rivals were shown is still drawn.
            let deals: Vec<_> = even.all_deals().into_iter().map(|deal| (deal, 0.0)).collect();
            return deals.repeat((count / deals.len()).min(20));
        }
        let favour = |deal: &Cells| deal.iter().map(|cell| lean[cell]).product::<f64>().ln();
        let tally = Tally::weighted(diagram, lean.clone());
        (0..count).map(|_| tally.sample(&mut self.rng)).map(|deal| (deal, favour(&deal))).collect()
    }
}

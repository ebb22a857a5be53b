//! "Likely" odds: sampled deals, weighed by how well they explain the rivals' choices.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::Ideas;
use super::habits::{Mixture, Trait};
use super::record::Record;
use super::weighing::{Weighed, weigh};
use crate::deduce::{Fit, Oracle};
use crate::game::{Card, CardSet, Cells, Constraints, Event, Holder, Log, Setup};
use crate::odds::{self, CellMap, Diagram, Tally};

const SAMPLES_PER_RIVAL: usize = 550;
/// The work budget, in moments of a rival's record that are weighed.
const MOST_WORK: usize = 20_000_000;
const FEWEST_SAMPLES: usize = 100;
/// The first batch is one part in so many.
const PILOT_PARTS: usize = 6;

/// A guess about one rival who is still playing.
#[derive(Clone, Debug)]
pub struct Rival {
    pub player: Holder,
    /// About how many envelopes they have left.
    pub envelopes: f64,
    /// Their chance to win on their next turn.
    pub hazard: f64,
    pub habits: Vec<Trait>,
    /// For each room, the chance that it is the envelope's and that they would name all of it there.
    pub(super) wins_in: Vec<(Card, f64)>,
    /// The chance that an answer in any room leaves them one envelope.
    pub(super) eliminates: f64,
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
    /// The threat allows for where every rival stands on a board.
    pub(super) places_rivals: bool,
}

struct Sample {
    deal: Cells,
    weight: f64,
    /// One for each record.
    rivals: Vec<Weighed>,
}

struct Sampler<'a> {
    constraints: &'a Constraints,
    /// `None` if the deck is too large for one.
    diagram: Option<Diagram>,
    records: &'a [Record],
    prior: Mixture,
    reads_rivals: bool,
    rng: ChaCha8Rng,
}

impl Reading {
    pub(super) fn new(log: &Log, me: Holder, constraints: &Constraints, ideas: Ideas) -> Self {
        let setup = log.setup();
        let rivals = setup.after(me).filter(|_| !setup.rules().solo);
        let records: Vec<Record> =
            rivals.map(|rival| Record::new(log, me, rival, ideas.read_rooms)).collect();
        let work: usize = records.iter().map(|record| record.moments.len()).sum();
        let wanted = SAMPLES_PER_RIVAL * records.len().clamp(2, 8);
        let count = wanted.min(MOST_WORK / (work + 1)).max(FEWEST_SAMPLES);
        let mut sampler = Sampler {
            constraints,
            diagram: Diagram::build(constraints).ok().flatten(),
            records: &records,
            prior: if ideas.adapt { Mixture::PRIOR } else { Mixture::only_focused() },
            reads_rivals: ideas.read_rivals,
            rng: ChaCha8Rng::seed_from_u64(
                log.events().filter(|event| !matches!(event, Event::Move { .. })).count() as u64,
            ),
        };
        // Sampling leans the way that the weights will, so that fewer samples are wasted. A small
        // first batch finds out how far that is for each rival.
        let pilot = sampler.samples(lean(setup, &records, |_| Mixture::PRIOR), count / PILOT_PARTS);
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
        let rival = |&index: &usize| Rival {
            player: records[index].rival,
            envelopes: mean(&samples, |rivals| rivals[index].outlook.envelopes.ln()).exp(),
            hazard: mean(&samples, |rivals| rivals[index].outlook.hazard),
            wins_in: wins_by_room(setup, &samples, index),
            eliminates: mean(&samples, |rivals| rivals[index].outlook.eliminates),
            habits: mean_habits(&samples, index)
                .traits(mean(&samples, |rivals| rivals[index].repeats)),
        };
        let nobody_wins = |rivals: &[Weighed]| {
            playing.iter().map(|&index| 1.0 - rivals[index].outlook.hazard).product::<f64>()
        };
        Self {
            cells: cells.normalised(),
            envelopes,
            rivals: playing.iter().map(rival).collect(),
            places_rivals: playing.iter().all(|&index| records[index].next_choice.is_some()),
            threat: mean(&samples, |rivals| 1.0 - nobody_wins(rivals)),
            deals: samples.iter().map(|sample| (sample.deal, sample.weight)).collect(),
        }
    }
}

fn mean(samples: &[Sample], value: impl Fn(&[Weighed]) -> f64) -> f64 {
    samples.iter().map(|sample| sample.weight * value(&sample.rivals)).sum()
}

fn wins_by_room(setup: &Setup, samples: &[Sample], record: usize) -> Vec<(Card, f64)> {
    let chance = |room: Card| {
        let there = samples.iter().filter(|sample| sample.deal[setup.envelope()].contains(room));
        there.map(|sample| sample.weight * sample.rivals[record].outlook.names_the_rest).sum()
    };
    setup.edition().rooms().iter().map(|room| (room, chance(room))).collect()
}

fn mean_habits(samples: &[Sample], record: usize) -> Mixture {
    let mut mean = Mixture::default();
    samples.iter().for_each(|sample| mean.add(&sample.rivals[record].habits, sample.weight));
    mean
}

/// For each rival and card that they named: how much less likely that makes it their own.
fn lean(setup: &Setup, records: &[Record], habits_of: impl Fn(usize) -> Mixture) -> CellMap {
    let mut lean = CellMap::filled(setup.cards(), 1.0);
    for (index, record) in records.iter().enumerate() {
        let by_chance =
            (setup.hand_size(record.rival).1 as f64 / setup.cards().len() as f64).max(0.01);
        let factor = (habits_of(index).own_rate(by_chance) / by_chance).clamp(0.15, 1.0);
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
        let sample = |(deal, log_favour): (Cells, f64)| {
            let envelope = deal[setup.envelope()];
            let weighed = |record| weigh(record, self.prior, &deal, envelope, &mut self.rng);
            let rivals: Vec<Weighed> = self.records.iter().map(weighed).collect();
            let fit: f64 = rivals.iter().map(|rival| rival.log_likelihood).sum();
            Sample { deal, weight: if self.reads_rivals { fit - log_favour } else { 0.0 }, rivals }
        };
        let mut samples: Vec<Sample> = drawn.into_iter().map(sample).collect();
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

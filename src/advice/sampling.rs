//! Fitting deals with weights: all of them where they are few, and else enough drawn ones.

use rand::rngs::ChaCha8Rng;

use super::fitted::{MODEL_UNTRIED, MODEL_WRONG, UNTRIED_AFTER_EACH};
use super::record::{Observation, Record};
use super::weighing::{SupposedDeal, WeighedRecord};
use crate::deduce::{Fit, FitChecker};
use crate::game::{Cells, Constraints};
use crate::odds::{self, CellMap, Diagram, PathCounts};
use crate::work::WorkStep;

/// Deals are drawn in batches of so many, or of as many as are enough.
const BATCH: usize = 300;
const FEWEST_SAMPLES: usize = 100;
/// What a sample costs besides its records' moments, and what each record does, in moments.
const SAMPLE_WORK: usize = 10;
const RECORD_WORK: usize = 6;
/// Weighing a deal in full costs about so many samples.
const FULL_WORK: usize = 3;
/// A batch that steers the draw is evened out until it counts as so many deals.
const STEERING_SIZE: f64 = 50.0;
/// Shares below this are mostly luck in one batch, so they steer little.
const RARE_SHARE: f64 = 0.03;
const STEERING_POWER: f64 = 0.7;
/// The most that the draw may favour a cell, or disfavour it.
const MOST_LEAN: f64 = 30.0;

/// How hard to try for steady chances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SamplingEffort {
    /// Drawing stops once the deals count as so many of equal weight.
    enough: f64,
    /// It also stops after so many moments of the rivals' records have been weighed.
    most_work: usize,
    /// With none, the first batch is all.
    steering_batches: usize,
}

impl SamplingEffort {
    /// For chances that a person reads.
    pub const FULL: Self = Self { enough: 3_000.0, most_work: 1_000_000, steering_batches: 4 };
    /// For a bot's moves, of which a tournament needs millions.
    pub const LIGHT: Self = Self { enough: 600.0, most_work: 350_000, steering_batches: 2 };
    /// For a bot that plays alone. It has nobody to read, and only asks which question tells most.
    pub const ALONE: Self = Self { enough: 100.0, most_work: 1_000, steering_batches: 0 };
    /// For a bot in a hurry.
    pub const QUICK: Self = Self { enough: 120.0, most_work: 25_000, steering_batches: 1 };
    /// For comparing moves that are judged on the same deals.
    pub const GLANCE: Self = Self { enough: 150.0, most_work: 60_000, steering_batches: 1 };
}

pub struct WeightedDeal {
    pub deal: Cells,
    pub weight: f64,
    /// One for each record.
    pub rivals: Vec<WeighedRecord>,
}

pub struct Samples {
    /// Their weights add up to 1. Empty only if a huge deck defeats the search.
    pub all: Vec<WeightedDeal>,
    /// How many equal draws they are worth; `None` if every deal is among them.
    pub effective: Option<f64>,
}

pub struct Sampler<'a> {
    pub constraints: &'a Constraints,
    pub records: &'a [Record],
    pub reads_rivals: bool,
    pub effort: SamplingEffort,
    pub rng: ChaCha8Rng,
}

impl Sampler<'_> {
    pub fn samples(mut self) -> Samples {
        let work: usize =
            self.records.iter().map(|record| RECORD_WORK + record.moments.len()).sum();
        let most = (self.effort.most_work / (SAMPLE_WORK + work)).max(FEWEST_SAMPLES);
        let Some(diagram) = Diagram::build(self.constraints).ok().flatten() else {
            return self.wandered(most.min(self.effort.enough as usize));
        };
        let even = PathCounts::of(&diagram);
        let work_in_full = if self.records.is_empty() { 1 } else { FULL_WORK };
        if even.total() <= (most / work_in_full) as f64
            && let Some(all) = self.listed(even.all_deals(), most)
        {
            return all;
        }
        let batch = BATCH.min(most).min(self.effort.enough as usize);
        let mut lean = CellMap::filled(self.constraints.setup().cards(), 1.0);
        let unread = self.drawn(&even, &lean, batch);
        if self.effort.steering_batches == 0 {
            return self.pooled(unread, Vec::new());
        }
        // The draw comes to lean the way that the weights do, so that fewer samples are wasted.
        self.steer(&mut lean, &unread);
        for _ in 1..self.effort.steering_batches {
            let pilot = self.drawn(&PathCounts::weighted(&diagram, lean.clone()), &lean, batch);
            self.steer(&mut lean, &pilot);
        }
        let tally = PathCounts::weighted(&diagram, lean.clone());
        let mut read: Vec<WeightedDeal> = Vec::new();
        while read.len() < most
            && effective_size(&shares(&read, 1.0)) < self.effort.enough
            && self.constraints.setup().supervisor().allows(WorkStep::Onward)
        {
            // Batches grow, so that the size is not worked out too often.
            let count = batch.max(read.len() / 4).min(most - read.len());
            read.extend(self.drawn(&tally, &lean, count));
        }
        self.pooled(read, unread)
    }

    /// `None` if the hidden shows make it more work than `most` samples.
    fn listed(&self, deals: Vec<Cells>, most: usize) -> Option<Samples> {
        let mut ways_left = most * self.records.len();
        let mut sample = |deal: Cells| {
            let in_full =
                |record| WeighedRecord::in_full(record, self.supposed(&deal), &mut ways_left);
            Some(self.sample(deal, self.records.iter().map(in_full).collect::<Option<_>>()?))
        };
        let mut all: Vec<WeightedDeal> =
            deals.into_iter().map(&mut sample).collect::<Option<_>>()?;
        let wrong = self.model_wrong();
        let even_share = wrong / all.len() as f64;
        let read = shares(&all, 1.0);
        for (sample, share) in all.iter_mut().zip(read) {
            sample.weight = (1.0 - wrong) * share + even_share;
        }
        Some(Samples { all, effective: None })
    }

    /// The less that the rivals have done, the less the reading has been put to the test.
    fn model_wrong(&self) -> f64 {
        let moments = self.records.iter().flat_map(|record| &record.moments);
        let suggestions = moments.filter(|moment| matches!(moment, Observation::Named(..))).count();
        MODEL_WRONG + MODEL_UNTRIED * UNTRIED_AFTER_EACH.powi(suggestions as i32)
    }

    /// For a deck that is too large to count.
    fn wandered(&mut self, count: usize) -> Samples {
        let deals: Vec<Cells> = match FitChecker::hasty().fit(self.constraints) {
            Fit::Deal(start) => odds::wander(self.constraints, &start, 300, &mut self.rng)
                .skip(100)
                .take(count)
                .collect(),
            _ => Vec::new(),
        };
        let mut weighed = |deals: &[Cells]| deals.iter().map(|&deal| self.by_lot(deal)).collect();
        let unread = weighed(&deals[..deals.len().min(BATCH)]);
        let read = weighed(&deals);
        self.pooled(read, unread)
    }

    /// `unread` were drawn evenly. They stand for the chance that the whole reading is wrong.
    fn pooled(&self, mut read: Vec<WeightedDeal>, mut unread: Vec<WeightedDeal>) -> Samples {
        let weights = evened(&read, self.effort.enough / 2.0);
        let wrong = if unread.is_empty() { 0.0 } else { self.model_wrong() };
        for (sample, share) in read.iter_mut().zip(&weights) {
            sample.weight = (1.0 - wrong) * share;
        }
        let even_share = wrong / unread.len() as f64;
        unread.iter_mut().for_each(|sample| sample.weight = even_share);
        read.append(&mut unread);
        Samples { all: read, effective: Some(effective_size(&weights)) }
    }

    fn supposed<'d>(&self, deal: &'d Cells) -> SupposedDeal<'d> {
        SupposedDeal { deal, envelope: deal[self.constraints.setup().envelope()] }
    }

    fn by_lot(&mut self, deal: Cells) -> WeightedDeal {
        let supposed = self.supposed(&deal);
        let rivals = self
            .records
            .iter()
            .map(|record| WeighedRecord::by_lot(record, supposed, &mut self.rng))
            .collect();
        self.sample(deal, rivals)
    }

    /// Its weight is still a logarithm.
    fn sample(&self, deal: Cells, rivals: Vec<WeighedRecord>) -> WeightedDeal {
        let read = rivals.iter().filter(|_| self.reads_rivals);
        WeightedDeal { deal, weight: read.map(|rival| rival.likelihood.ln()).sum(), rivals }
    }

    /// `tally` is weighted by `lean`, which the samples' weights undo.
    fn drawn(&mut self, tally: &PathCounts, lean: &CellMap, count: usize) -> Vec<WeightedDeal> {
        let draw = |_| {
            let deal = tally.sample(&mut self.rng);
            let mut sample = self.by_lot(deal);
            sample.weight -= deal.iter().map(|cell| lean[cell]).product::<f64>().ln();
            sample
        };
        (0..count).map(draw).collect()
    }

    /// Moves each cell's share of the draws toward its share of the weight.
    fn steer(&self, lean: &mut CellMap, batch: &[WeightedDeal]) {
        let cards = self.constraints.setup().cards();
        let mut drawn = CellMap::filled(cards, RARE_SHARE);
        let mut wanted = CellMap::filled(cards, RARE_SHARE);
        for (sample, share) in batch.iter().zip(evened(batch, STEERING_SIZE)) {
            drawn.add(&sample.deal, 1.0 / batch.len() as f64);
            wanted.add(&sample.deal, share);
        }
        for cell in self.constraints.open().iter() {
            let steered = lean[cell] * (wanted[cell] / drawn[cell]).powf(STEERING_POWER);
            lean[cell] = steered.clamp(1.0 / MOST_LEAN, MOST_LEAN);
        }
    }
}

/// The samples' weights, which are logarithms, raised to a power and scaled to add up to 1.
fn shares(samples: &[WeightedDeal], power: f64) -> Vec<f64> {
    let top = samples.iter().map(|sample| sample.weight).fold(f64::MIN, f64::max);
    let mut shares: Vec<f64> =
        samples.iter().map(|sample| (power * (sample.weight - top)).exp()).collect();
    let total: f64 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= total);
    shares
}

fn effective_size(shares: &[f64]) -> f64 {
    if shares.is_empty() {
        0.0
    } else {
        1.0 / shares.iter().map(|share| share * share).sum::<f64>()
    }
}

/// Where a few samples would carry nearly all the weight, it is spread until they count as `size`.
/// That says less than the reading could, but says the same each time.
fn evened(samples: &[WeightedDeal], size: f64) -> Vec<f64> {
    const HALVINGS: usize = 6;
    let size = size.min(samples.len() as f64 / 4.0);
    let whole = shares(samples, 1.0);
    if effective_size(&whole) >= size {
        return whole;
    }
    let mut power = 0.0;
    let mut step = 1.0;
    for _ in 0..HALVINGS {
        step /= 2.0;
        if effective_size(&shares(samples, power + step)) >= size {
            power += step;
        }
    }
    shares(samples, power)
}

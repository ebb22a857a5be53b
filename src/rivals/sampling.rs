//! Fitting deals with weights: all of them where they are few, and else enough drawn ones.

use rand::rngs::ChaCha8Rng;

use super::Reader;
use crate::deduce::{Fit, FitChecker};
use crate::game::{Cells, Constraints, MAX_PLAYERS};
use crate::odds::{self, CellMap, Diagram, PathCounts};
use crate::work::WorkStep;

/// Deals are drawn in batches of so many, or of as many as are enough.
const BATCH: usize = 300;
const FEWEST_SAMPLES: usize = 50;
const MOST_COPIES: usize = 32;
/// Copies of listed deals fill one part in so many of the samples, so the search can still try all.
const COPIES_SHARE: usize = 10;
/// What a sample costs besides its records' moments, and what each record does, in moments.
const SAMPLE_WORK: usize = 10;
const RECORD_WORK: usize = 6;
/// A batch that steers the draw is evened out until it counts as so many deals.
const STEERING_SIZE: f64 = 50.0;
/// Shares below this are mostly luck in one batch, so they steer little.
const RARE_SHARE: f64 = 0.03;
const STEERING_POWER: f64 = 0.7;
/// The most that the draw may favour a cell, or disfavour it.
const MOST_LEAN: f64 = 30.0;

/// The share of every likely chance that is the exact one, in case the whole reading is wrong.
const MODEL_WRONG: f64 = 0.02;
/// That share is larger by this much before any rival has suggested.
const MODEL_UNTRIED: f64 = 0.1;
/// What is left of the larger part after each suggestion of a rival.
const UNTRIED_AFTER_EACH: f64 = 0.7;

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
    pub const LIGHT: Self = Self { enough: 400.0, most_work: 130_000, steering_batches: 1 };
    /// For a bot that plays alone. It has nobody to read, and only asks which question tells most.
    pub const ALONE: Self = Self { enough: 100.0, most_work: 1_000, steering_batches: 0 };
    /// For a bot in a hurry.
    pub const QUICK: Self = Self { enough: 60.0, most_work: 8_000, steering_batches: 0 };
}

#[derive(Clone, Copy)]
pub struct WeightedDeal {
    pub deal: Cells,
    pub weight: f64,
    /// For each reader, the number of its rival's state.
    pub states: [u32; MAX_PLAYERS],
}

pub struct Samples {
    /// Their weights add up to 1. Empty only if a huge deck defeats the search.
    pub all: Vec<WeightedDeal>,
    /// How many equal draws they are worth; `None` if every deal is among them.
    pub effective: Option<f64>,
}

pub struct Sampler<'a> {
    pub constraints: &'a Constraints,
    pub readers: &'a mut [Reader],
    pub reads_rivals: bool,
    pub effort: SamplingEffort,
    pub rng: ChaCha8Rng,
}

impl Sampler<'_> {
    pub fn samples(mut self) -> Samples {
        let work: usize =
            self.readers.iter().map(|reader| RECORD_WORK + reader.record.moments.len()).sum();
        let most = (self.effort.most_work / (SAMPLE_WORK + work)).max(FEWEST_SAMPLES);
        let Some(diagram) = Diagram::build(self.constraints).ok().flatten() else {
            return self.wandered(most.min(self.effort.enough as usize));
        };
        let even = PathCounts::of(&diagram);
        if even.total() <= most as f64 {
            let ways = (most as f64 / even.total()) as u64;
            self.readers.iter_mut().for_each(|reader| reader.afford(ways));
            return self.listed(even.all_deals());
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

    fn listed(&mut self, deals: Vec<Cells>) -> Samples {
        // Each copy draws the rivals' states anew, so that the threat does not hang on a few draws.
        let copies =
            (self.effort.enough as usize / COPIES_SHARE / deals.len().max(1)).clamp(1, MOST_COPIES);
        let copied = deals.into_iter().flat_map(|deal| std::iter::repeat_n(deal, copies));
        let mut all: Vec<WeightedDeal> = copied.map(|deal| self.weighed(deal)).collect();
        let wrong = model_wrong(self.readers);
        let even_share = wrong / all.len() as f64;
        let read = shares(&all, 1.0);
        for (sample, share) in all.iter_mut().zip(read) {
            sample.weight = (1.0 - wrong) * share + even_share;
        }
        Samples { all, effective: None }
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
        let mut weighed = |deals: &[Cells]| deals.iter().map(|&deal| self.weighed(deal)).collect();
        let unread = weighed(&deals[..deals.len().min(BATCH)]);
        let read = weighed(&deals);
        self.pooled(read, unread)
    }

    /// `unread` were drawn evenly. They stand for the chance that the whole reading is wrong.
    fn pooled(&self, mut read: Vec<WeightedDeal>, mut unread: Vec<WeightedDeal>) -> Samples {
        let weights = evened(&read, self.effort.enough / 2.0);
        let wrong = if unread.is_empty() { 0.0 } else { model_wrong(self.readers) };
        for (sample, share) in read.iter_mut().zip(&weights) {
            sample.weight = (1.0 - wrong) * share;
        }
        let even_share = wrong / unread.len() as f64;
        unread.iter_mut().for_each(|sample| sample.weight = even_share);
        read.append(&mut unread);
        Samples { all: read, effective: Some(effective_size(&weights)) }
    }

    /// Its weight is still a logarithm.
    fn weighed(&mut self, deal: Cells) -> WeightedDeal {
        let mut sample = WeightedDeal { deal, weight: 0.0, states: [0; MAX_PLAYERS] };
        for (reader, slot) in self.readers.iter_mut().zip(&mut sample.states) {
            let (likelihood, state) = reader.read(&deal, &mut self.rng);
            *slot = state;
            sample.weight += if self.reads_rivals { libm::log(likelihood) } else { 0.0 };
        }
        sample
    }

    /// `tally` is weighted by `lean`, which the samples' weights undo.
    fn drawn(&mut self, tally: &PathCounts, lean: &CellMap, count: usize) -> Vec<WeightedDeal> {
        let draw = |_| {
            let deal = tally.sample(&mut self.rng);
            let mut sample = self.weighed(deal);
            sample.weight -= libm::log(deal.iter().map(|cell| lean[cell]).product());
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
            let steered = lean[cell] * libm::pow(wanted[cell] / drawn[cell], STEERING_POWER);
            lean[cell] = steered.clamp(1.0 / MOST_LEAN, MOST_LEAN);
        }
    }
}

/// The less that the rivals have done, the less the reading has been put to the test.
pub(super) fn model_wrong(readers: &[Reader]) -> f64 {
    let suggestions: usize = readers.iter().map(|reader| reader.record.suggestions()).sum();
    MODEL_WRONG + MODEL_UNTRIED * libm::pow(UNTRIED_AFTER_EACH, suggestions as f64)
}

/// The samples' weights, which are logarithms, raised to a power and scaled to add up to 1.
fn shares(samples: &[WeightedDeal], power: f64) -> Vec<f64> {
    let top = samples.iter().map(|sample| sample.weight).fold(f64::MIN, f64::max);
    let mut shares: Vec<f64> =
        samples.iter().map(|sample| libm::exp(power * (sample.weight - top))).collect();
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

//! Odds by random walks over the deals, for decks too large to count.

use std::collections::BTreeMap;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, RngExt, SeedableRng};

use super::{CellMap, LIKELIEST, Odds, OddsBasis, rank_envelopes};
use crate::game::{Card, CardSet, Cells, Constraints, Holder, HolderSet};
use crate::work::WorkStep;

const WALKS: usize = 16;
/// Student's t for 95% with `WALKS - 1` degrees of freedom.
const T_95: f64 = 2.131;
pub const SAMPLES_PER_WALK: usize = 2_500;
const STEPS_PER_SAMPLE: usize = 200;
/// For each so many samples, one more is drawn first and dropped.
const SAMPLES_PER_WARM_UP: usize = 10;
const LEAST_WARM_UP: usize = 20;
const LONGEST_CYCLE: usize = 6;

/// Walks from each of the fitting deals `starts` in turn, for so many `samples` each. The spread
/// between walks is the error.
pub fn estimate(constraints: &Constraints, starts: &[Cells], samples: usize) -> Odds {
    let warm_up = (samples / SAMPLES_PER_WARM_UP).max(LEAST_WARM_UP);
    let (setup, open) = (constraints.setup(), constraints.open());
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut envelopes = BTreeMap::<CardSet, f64>::new();
    let mut walks = Vec::new();
    for start in starts.iter().cycle().step_by(starts.len().div_ceil(WALKS).max(1)).take(WALKS) {
        // One sample is always taken, so that there is a likeliest envelope.
        let is_wanted = setup.supervisor().allows(WorkStep::Onward);
        let (warm_up, samples) = if is_wanted { (warm_up, samples) } else { (0, 1) };
        let mut shares = CellMap::filled(setup.cards(), 0.0);
        let deals = wander(constraints, start, STEPS_PER_SAMPLE, &mut rng);
        for deal in deals.skip(warm_up).take(samples) {
            shares.add(&deal, 1.0 / samples as f64);
            *envelopes.entry(deal[setup.envelope()]).or_default() += 1.0 / (WALKS * samples) as f64;
        }
        walks.push(shares);
    }
    // Half a sample in each open cell, so that an estimate never claims a certainty.
    let floor = 0.5 / (WALKS * samples) as f64;
    let mut cells = CellMap::filled(setup.cards(), 0.0);
    let mut error = if walks.is_empty() { 1.0 } else { 6.0 * floor };
    for cell in open.iter() {
        let mean = walks.iter().map(|shares| shares[cell]).sum::<f64>() / WALKS as f64;
        let squares: f64 = walks.iter().map(|shares| (shares[cell] - mean).powi(2)).sum();
        error = error.max(T_95 * (squares / (WALKS * (WALKS - 1)) as f64).sqrt());
        cells[cell] = mean + floor;
    }
    let mut envelopes: Vec<(CardSet, f64)> =
        envelopes.into_iter().map(|(cards, p)| (cards, p.min(1.0))).collect();
    rank_envelopes(&mut envelopes);
    envelopes.truncate(LIKELIEST);
    Odds { cells: cells.normalised(), envelopes, basis: OddsBasis::Estimated { error } }
}

/// Endless fitting deals, `steps` apart on a walk from the fitting deal `start`. A step is as
/// likely as its reverse, so in the long run no deal is favoured.
pub fn wander<'a, R: Rng>(
    constraints: &'a Constraints,
    start: &Cells,
    steps: usize,
    rng: &'a mut R,
) -> impl Iterator<Item = Cells> + use<'a, R> {
    let (setup, open) = (constraints.setup(), constraints.open());
    let loose: Vec<Card> = (setup.cards() - open.cards_in_one_place()).iter().collect();
    let mut deal = *start;
    let mut holder_of = [setup.envelope(); 64];
    deal.iter().for_each(|(holder, card)| holder_of[card.index()] = holder);
    std::iter::repeat_with(move || {
        for _ in 0..if loose.is_empty() { 0 } else { steps } {
            // Mostly swaps; longer cycles get past tight spots, and a lone move changes hand sizes.
            let length =
                [2, 2, 2, 2, 3, 3, 1, rng.random_range(4..=LONGEST_CYCLE)][rng.random_range(0..8)];
            let mut moves = [(loose[0], setup.envelope()); LONGEST_CYCLE];
            let moves = &mut moves[..length];
            moves.iter_mut().for_each(|(card, _)| *card = loose[rng.random_range(0..loose.len())]);
            for index in 0..length {
                moves[index].1 = match length {
                    1 => Holder::from_index(rng.random_range(0..setup.holders().len())),
                    _ => holder_of[moves[(index + 1) % length].0.index()],
                };
            }
            let moved: CardSet = moves.iter().map(|&(card, _)| card).collect();
            if moved.len() < length || moves.iter().any(|&(card, to)| !open[to].contains(card)) {
                continue;
            }
            let (mut next, mut touched) = (deal, HolderSet::EMPTY);
            for &(card, to) in &*moves {
                let from = holder_of[card.index()];
                next[from] -= card.alone();
                next[to] |= card.alone();
                touched = touched.with(from).with(to);
            }
            if touched.iter().all(|holder| constraints.admits(holder, next[holder])) {
                deal = next;
                moves.iter().for_each(|&(card, to)| holder_of[card.index()] = to);
            }
        }
        deal
    })
}

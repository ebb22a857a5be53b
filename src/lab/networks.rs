//! Fits the two networks to a learner's games, by temporal differences.

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::learner::Turn;
use super::{Args, in_parallel, write_seed};
use crate::advice::network::{Layer, Network, Networks, logistic, squareplus};
use crate::advice::situation::{INPUTS, Situation};

/// A turn's result is this much of what followed, and the rest the next turn's fitted chance.
const HINDSIGHT: f32 = 0.5;
const EPOCHS: usize = 20;
const BATCH: usize = 128;
const FIRST_RATE: f32 = 0.004;
/// It keeps the networks smooth, as the differences between moves are small.
const DECAY: f32 = 0.03;
/// One game in so many is not learned from, to show whether the fit holds elsewhere.
const TESTED: usize = 16;
/// The file has the weights to one part in so many.
const PRECISION: f32 = 1_000.0;

/// Those of a turn that one network learns from.
type Situations = fn(&Turn) -> [&Option<Situation>; 2];

struct Case<'a> {
    situation: &'a Situation,
    /// The chance of winning from the next turn on; `None` if a rival won before it.
    later: Option<f32>,
}

pub fn fit(args: &Args) {
    let turns = Turn::all();
    let games: Vec<&[Turn]> = turns.split_inclusive(|turn| turn.won.is_some()).collect();
    let latest = &games[games.len().saturating_sub(args.games as usize)..];
    let kinds: [Situations; 2] =
        [|turn| [&turn.sifted, &None], |turn| [&turn.judged, &turn.reached]];
    let fitted = in_parallel(0..2, |kind| trained(latest, kinds[kind as usize], args.seed));
    let [sifting, judging] = fitted.try_into().unwrap();
    write_seed("networks", &Networks { sifting, judging });
}

fn trained(games: &[&[Turn]], situations: Situations, seed: u64) -> Network {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut network = shaped(|inputs| rng.random_range(-1.5..1.5) / (inputs as f32).sqrt());
    let [mut gradient, mut mean, mut square] = [0; 3].map(|_| shaped(|_| 0.0));
    let cases_of = |network: &Network, hindsight: f32, is_tested: bool| {
        let chosen = games.iter().enumerate().filter(|it| it.0.is_multiple_of(TESTED) == is_tested);
        chosen.flat_map(|(_, game)| cases(game, network, hindsight, situations)).collect::<Vec<_>>()
    };
    for epoch in 0..EPOCHS {
        let mut cases = cases_of(&network, if epoch == 0 { 1.0 } else { HINDSIGHT }, false);
        cases.shuffle(rng);
        for (index, batch) in cases.chunks(BATCH).enumerate() {
            let done = (epoch as f32 + (index * BATCH) as f32 / cases.len() as f32) / EPOCHS as f32;
            let rate = FIRST_RATE * (1.0 - done);
            batch.iter().for_each(|case| add_gradient(&network, case, &mut gradient));
            let moments = weights(&mut mean).zip(weights(&mut square));
            for ((weight, slope), (mean, square)) in
                weights(&mut network).zip(weights(&mut gradient)).zip(moments)
            {
                // This is Adam, with the decay apart from the gradient.
                let slope = std::mem::take(slope) / BATCH as f32;
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
            }
        }
    }
    weights(&mut network).for_each(|weight| *weight = (*weight * PRECISION).round() / PRECISION);
    let errors =
        [false, true].map(|is_tested| error(&network, &cases_of(&network, 1.0, is_tested)));
    println!(
        "{} games; the mean square error on those learned from, and on others: {errors:.5?}",
        games.len()
    );
    network
}

fn error(network: &Network, cases: &[Case]) -> f64 {
    let miss = |case: &Case| network.prospect(case.situation).wins() - case.later.unwrap_or(0.0);
    cases.iter().map(|case| f64::from(miss(case).powi(2))).sum::<f64>() / cases.len() as f64
}

/// Works back from the end of the game.
fn cases<'a>(
    game: &'a [Turn],
    network: &Network,
    hindsight: f32,
    situations: Situations,
) -> Vec<Case<'a>> {
    let mut found = Vec::new();
    let mut later = game.last().filter(|last| last.won == Some(true)).map(|_| 1.0);
    for turn in game.iter().rev() {
        let own = situations(turn).into_iter().flatten();
        let waiting = own.clone().last().map(|it| network.prospect(it).wins());
        found.extend(own.filter(|_| !turn.has_accused).map(|situation| Case { situation, later }));
        let result = match waiting {
            _ if turn.has_accused => turn.guess_was_right.into(),
            Some(waiting) if hindsight < 1.0 && turn.top > waiting => turn.guess_was_right.into(),
            Some(waiting) => hindsight * later.unwrap_or(0.0) + (1.0 - hindsight) * waiting,
            None => later.unwrap_or(0.0),
        };
        later = Some(result - turn.luck);
    }
    found
}

/// Of the cross-entropy of both outputs.
fn add_gradient(network: &Network, case: &Case, gradient: &mut Network) {
    let inputs = &case.situation.0;
    let first_sums = network.first.sums(inputs);
    let first = first_sums.map(squareplus);
    let second_sums = network.second.sums(&first);
    let second = second_sums.map(squareplus);
    let [outlasts, prevails] = network.last.sums(&second).map(logistic);
    let errors =
        [outlasts - f32::from(case.later.is_some()), case.later.map_or(0.0, |it| prevails - it)];
    add(&mut gradient.last, &second, errors);
    let errors = passed_back(&network.last, errors, second_sums);
    add(&mut gradient.second, &first, errors);
    add(&mut gradient.first, inputs, passed_back(&network.second, errors, first_sums));
}

fn add<const N: usize>(gradient: &mut Layer<N>, inputs: &[f32], errors: [f32; N]) {
    for (row, input) in gradient.0.iter_mut().zip([&1.0].into_iter().chain(inputs)) {
        row.iter_mut().zip(errors).for_each(|(slope, error)| *slope += input * error);
    }
}

/// The errors of the layer before, whose `sums` these were.
fn passed_back<const M: usize, const N: usize>(
    layer: &Layer<N>,
    errors: [f32; N],
    sums: [f32; M],
) -> [f32; M] {
    std::array::from_fn(|input| {
        let error: f32 =
            layer.0[1 + input].iter().zip(errors).map(|(weight, it)| weight * it).sum();
        error * squareplus(sums[input]) / (sums[input] * sums[input] + 1.0).sqrt()
    })
}

/// `weight` gets the number of its layer's inputs.
fn shaped(mut weight: impl FnMut(usize) -> f32) -> Network {
    fn layer<const N: usize>(inputs: usize, weight: &mut impl FnMut(usize) -> f32) -> Layer<N> {
        Layer((0..=inputs).map(|_| std::array::from_fn(|_| weight(inputs))).collect())
    }
    let first: Layer<32> = layer(INPUTS, &mut weight);
    let second: Layer<16> = layer(first.0[0].len(), &mut weight);
    Network { last: layer(second.0[0].len(), &mut weight), first, second }
}

fn weights(Network { first, second, last }: &mut Network) -> impl Iterator<Item = &mut f32> {
    let layers =
        [first.0.as_flattened_mut(), second.0.as_flattened_mut(), last.0.as_flattened_mut()];
    layers.into_iter().flatten()
}

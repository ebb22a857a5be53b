//! Which of the rivals' choices made a card likelier, or less likely, to be in the envelope.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::Posterior;
use super::sampling::model_wrong;
use super::weighing::RivalState;
use crate::game::{Card, Constraints, Holder};
use crate::odds::{Diagram, PathCounts};
use crate::ranking::sort_by_merit;

/// A smaller shift may be the luck of the draw, and is not worth telling anyway.
const WORTH_TELLING: f64 = 0.02;

/// One rival's choices at one event.
#[derive(Clone, Copy, Debug)]
pub struct Influence {
    pub event: usize,
    pub player: Holder,
    /// What reading them adds to the card's chance, once the earlier ones are read.
    pub shift: f64,
}

/// Largest first. It goes by so many deals, and is empty for a game that is too large to count.
pub fn influences(
    posterior: &Posterior,
    constraints: &Constraints,
    card: Card,
    samples: usize,
) -> Vec<Influence> {
    let Ok(Some(diagram)) = Diagram::build(constraints) else { return Vec::new() };
    let counts = PathCounts::of(&diagram);
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let deals = match (samples as f64 / counts.total()) as usize {
        0 => (0..samples).map(|_| counts.sample(&mut rng)).collect(),
        times => counts.all_deals().repeat(times),
    };
    // For each choice of a rival, by how much it multiplies the weight of each deal.
    let mut factors: Vec<((usize, Holder), Vec<f64>)> = Vec::new();
    for record in posterior.readers.iter().map(|reader| &reader.record) {
        for (index, deal) in deals.iter().enumerate() {
            let shown: Vec<_> = record.shown_under(deal, rng.random()).collect();
            let mut before = 1.0;
            let note = |event: usize, likelihood: f64| {
                let choice = (event, record.rival);
                let place = factors.iter().rposition(|it| it.0 == choice).unwrap_or_else(|| {
                    factors.push((choice, vec![1.0; deals.len()]));
                    factors.len() - 1
                });
                factors[place].1[index] *= likelihood / std::mem::replace(&mut before, likelihood);
            };
            RivalState::weighed(record, posterior.config.styles, deal[record.rival], &shown, note);
        }
    }
    sort_by_merit(&mut factors, |((event, _), _)| -(*event as f64));

    let envelope = constraints.setup().envelope();
    let mut weights = vec![1.0; deals.len()];
    let mut chance_after = |factors: &[f64]| {
        weights.iter_mut().zip(factors).for_each(|(weight, factor)| *weight *= factor);
        let total: f64 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= total);
        let with_card = deals.iter().zip(&weights).filter(|it| it.0[envelope].contains(card));
        with_card.map(|(_, weight)| weight).sum::<f64>()
    };
    let trust = 1.0 - model_wrong(&posterior.readers);
    let mut chance = chance_after(&[]);
    let influence = |((event, player), factors): ((usize, Holder), Vec<f64>)| {
        let before = std::mem::replace(&mut chance, chance_after(&factors));
        Influence { event, player, shift: trust * (chance - before) }
    };
    let mut found: Vec<Influence> = factors.into_iter().map(influence).collect();
    found.retain(|influence| influence.shift.abs() >= WORTH_TELLING);
    sort_by_merit(&mut found, |it| it.shift.abs());
    found
}

//! "Likely" odds: deals, weighed by how well they explain the rivals' choices.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::sampling::{Sampler, Samples};
use super::{ByStyle, Reader, Record, SamplingEffort, Styles, WeightedDeal};
use crate::game::{Card, CardSet, Constraints, Event, Holder, Log};
use crate::odds;

#[derive(Clone, Copy, Debug)]
pub struct ReadingConfig {
    pub styles: &'static Styles,
    pub effort: SamplingEffort,
    /// If not, every fitting deal weighs the same.
    pub reads_rivals: bool,
}

impl ReadingConfig {
    pub fn with(effort: SamplingEffort) -> Self {
        Self { styles: Styles::built_in(), effort, reads_rivals: true }
    }
}

/// Guesses from behaviour. Unlike `Odds`, these can be wrong about people.
pub struct Posterior {
    pub config: ReadingConfig,
    /// Fitting deals with weights that add up to 1. Empty only if a huge deck defeats the search.
    pub deals: Vec<WeightedDeal>,
    /// How many equal draws they are worth; `None` if they are all the deals that fit.
    pub effective: Option<f64>,
    /// One for each other player, clockwise, whether still playing or not.
    pub readers: Vec<Reader>,
    /// What kind of player each of those now seems to be.
    pub styles: Vec<ByStyle>,
    /// Likeliest first.
    pub envelopes: Vec<(CardSet, f64)>,
}

impl Posterior {
    /// Of all players but `me`.
    pub fn new(
        log: &Log,
        me: Option<Holder>,
        constraints: &Constraints,
        config: ReadingConfig,
    ) -> Self {
        let mut readers = Reader::all(log, me, config.styles);
        let telling = log.events().filter(|event| !matches!(event, Event::Move { .. }));
        let sampler = Sampler {
            constraints,
            readers: &mut readers,
            reads_rivals: config.reads_rivals,
            effort: config.effort,
            rng: ChaCha8Rng::seed_from_u64(telling.count() as u64),
        };
        let Samples { all: deals, effective } = sampler.samples();
        let mean_styles = |(index, reader): (usize, &Reader)| {
            deals.iter().fold(ByStyle::default(), |sum, sample| {
                sum + reader.states[sample.states[index] as usize].styles * sample.weight as f32
            })
        };
        let mut envelopes = BTreeMap::<CardSet, f64>::new();
        for sample in &deals {
            *envelopes.entry(sample.deal[log.setup.envelope()]).or_default() += sample.weight;
        }
        let mut envelopes: Vec<_> = envelopes.into_iter().collect();
        odds::rank_envelopes(&mut envelopes);
        let styles = readers.iter().enumerate().map(mean_styles).collect();
        Self { config, deals, effective, readers, styles, envelopes }
    }

    /// The chance that the card is in the envelope, where `suspected` are those of its category that may be.
    pub fn likely(&self, card: Card, suspected: CardSet) -> f64 {
        let with_card = self.envelopes.iter().filter(|(cards, _)| cards.contains(card));
        let chance: f64 = with_card.map(|(_, chance)| chance).sum();
        // Each suspected card gets a sliver, as missing from the samples is no proof.
        let sliver = self.effective.map_or(0.0, |_| 0.5 / (self.deals.len() + 1) as f64);
        let total = f64::from(!self.deals.is_empty()) + sliver * suspected.len() as f64;
        ((chance + sliver * f64::from(suspected.contains(card))) / total).min(1.0)
    }

    /// About `most` of the deals. Light ones hand their weight on, until one has gathered a share.
    pub fn thinned(&self, most: usize) -> Vec<(usize, f32)> {
        let least = if self.deals.len() <= most { 0.0 } else { 1.0 / most as f64 };
        let mut kept = Vec::new();
        let mut gathered = least / 2.0;
        for (index, sample) in self.deals.iter().enumerate() {
            if sample.weight >= least {
                kept.push((index, sample.weight as f32));
                continue;
            }
            gathered += sample.weight;
            if gathered >= least {
                gathered -= least;
                kept.push((index, least as f32));
            }
        }
        kept
    }
}

impl Reader {
    /// Of all players but `me`, clockwise. Under rules for one, nobody else makes choices.
    pub fn all(log: &Log, me: Option<Holder>, styles: &'static Styles) -> Vec<Self> {
        let setup = &log.setup;
        let rivals: Vec<Holder> = match me {
            _ if setup.rules().solo => Vec::new(),
            Some(me) => setup.after(me).collect(),
            None => setup.players().iter().collect(),
        };
        let reader = |rival| Self::new(Record::new(log, me, rival, styles), styles);
        rivals.into_iter().map(reader).collect()
    }
}

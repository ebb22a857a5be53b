//! "Likely" odds: deals, weighed by how well they explain the rivals' choices.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::habits::{HabitWeights, Trait};
use super::record::Record;
use super::sampling::{Sampler, Samples, WeightedDeal};
use super::style::Style;
use super::value::RivalSummary;
use super::weighing::WeighedRecord;
use super::win_risk::RivalWinRisk;
use super::{AdvisorConfig, win_risk};
use crate::game::{Card, CardSet, Cells, Constraints, Event, Holder, Log, Setup};
use crate::odds::{self, CellMap};

/// Suggestions are tried out on at most so many deals.
const MOST_DEALS_KEPT: usize = 2_000;
const HAZARD_WORTH_TELLING: f64 = 0.1;
/// The classic deck leaves no player more, and the chance of winning is fitted to that deck.
const MOST_LOG_ENVELOPES: f64 = 5.5;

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

impl Rival {
    /// Whether anything is known of them that could change a move.
    pub fn stands_out(&self) -> bool {
        self.hazard >= HAZARD_WORTH_TELLING || !self.habits.is_empty()
    }
}

/// Guesses from behaviour. Unlike `Odds`, these can be wrong about people.
pub struct Posterior {
    /// Fitting deals with weights that add up to 1. Empty only if a huge deck defeats the search.
    pub(super) deals: Vec<(Cells, f64)>,
    /// Whether those are all the deals that fit.
    pub(super) has_every_deal: bool,
    pub cells: CellMap,
    /// Likeliest first.
    pub envelopes: Vec<(CardSet, f64)>,
    pub rivals: Vec<Rival>,
    /// What kind of player each rival now seems to be, whether still playing or not.
    pub habits: Vec<(Holder, HabitWeights)>,
    pub(super) threat: f64,
    /// For each envelope among the deals.
    pub(super) win_risks: BTreeMap<CardSet, RivalWinRisk>,
    pub(super) rival_summary: RivalSummary,
    /// How many equal draws it rests on; `None` if it is summed over every deal.
    pub effective: Option<f64>,
}

impl Posterior {
    /// Of all players but `me`.
    pub(super) fn new(
        log: &Log,
        me: Option<Holder>,
        constraints: &Constraints,
        config: AdvisorConfig,
    ) -> Self {
        let setup = &log.setup;
        let rivals: Vec<Holder> =
            me.map_or_else(|| setup.players().iter().collect(), |me| setup.after(me).collect());
        let rivals = rivals.into_iter().filter(|_| !setup.rules().solo);
        let records: &[Record] =
            &rivals.map(|rival| Record::new(log, me, rival, config)).collect::<Vec<_>>();
        let telling = log.events().filter(|event| !matches!(event, Event::Move { .. }));
        let rng = ChaCha8Rng::seed_from_u64(telling.count() as u64);
        let sampler = Sampler {
            constraints,
            records,
            reads_rivals: config.read_rivals,
            effort: config.effort,
            rng,
        };
        let Samples { all: samples, effective } = sampler.samples();
        let status = log.status();
        let playing: Vec<usize> =
            (0..records.len()).filter(|&index| status.may_act(records[index].rival)).collect();
        let means: Vec<WeighedRecord> =
            (0..records.len()).map(|index| mean(&samples, index)).collect();
        let rival = |&index: &usize| {
            let WeighedRecord { habits, shows_again, outlook, .. } = means[index];
            Rival {
                player: records[index].rival,
                envelopes: outlook.log_envelopes.exp(),
                hazard: outlook.hazard,
                habits: habits.traits(shows_again),
                wins_in: wins_by_room(setup, &samples, index),
                eliminates: outlook.eliminates,
            }
        };
        let win_risks = win_risk::by_envelope(setup, &samples, &playing);
        let envelopes = envelopes(setup, &samples);
        let has_every_deal = effective.is_none();
        Self {
            cells: cells(constraints, &samples, has_every_deal),

            rivals: playing.iter().map(rival).collect(),
            habits: records
                .iter()
                .zip(&means)
                .map(|(record, mean)| (record.rival, mean.habits))
                .collect(),
            threat: envelopes
                .iter()
                .map(|(cards, chance)| chance * f64::from(win_risks[cards].threat))
                .sum(),
            rival_summary: rival_summary(setup, playing.iter().map(|&index| &means[index])),
            envelopes,
            win_risks,
            deals: thinned(&samples, if has_every_deal { usize::MAX } else { MOST_DEALS_KEPT }),
            has_every_deal,
            effective,
        }
    }

    /// The standard error of one of its chances.
    pub(super) fn error(&self, chance: f64) -> f64 {
        self.effective.map_or(0.0, |size| (chance * (1.0 - chance) / size).max(0.0).sqrt())
    }
}

fn mean(samples: &[WeightedDeal], record: usize) -> WeighedRecord {
    let mut mean = WeighedRecord::default();
    samples.iter().for_each(|sample| mean.add(&sample.rivals[record], sample.weight));
    mean
}

fn rival_summary<'a>(
    setup: &Setup,
    rivals: impl ExactSizeIterator<Item = &'a WeighedRecord> + Clone,
) -> RivalSummary {
    let share = |is_meant: fn(Style) -> bool| {
        let sum: f32 = rivals.clone().map(|rival| rival.habits.share_of(is_meant)).sum();
        f64::from(sum) / rivals.len().max(1) as f64
    };
    let log_envelopes = rivals.clone().map(|rival| rival.outlook.log_envelopes);
    RivalSummary {
        rivals: rivals.len(),
        log_envelopes: log_envelopes.fold(MOST_LOG_ENVELOPES, f64::min),
        deduces: share(Style::deduces),
        presses: share(|style| style == Style::Presses),
        is_on_board: setup.rules().has_board(),
    }
}

fn cells(constraints: &Constraints, samples: &[WeightedDeal], has_every_deal: bool) -> CellMap {
    let mut cells = CellMap::filled(constraints.setup().cards(), 0.0);
    samples.iter().for_each(|sample| cells.add(&sample.deal, sample.weight));
    if !has_every_deal {
        // A sliver in every open cell, as missing from the samples is no proof.
        cells.add(constraints.open(), 0.5 / (samples.len() + 1) as f64);
    }
    cells.normalised()
}

fn envelopes(setup: &Setup, samples: &[WeightedDeal]) -> Vec<(CardSet, f64)> {
    let mut weights = BTreeMap::<CardSet, f64>::new();
    for sample in samples {
        *weights.entry(sample.deal[setup.envelope()]).or_default() += sample.weight;
    }
    let mut envelopes: Vec<_> = weights.into_iter().collect();
    odds::rank_envelopes(&mut envelopes);
    envelopes
}

/// Empty without a board.
fn wins_by_room(setup: &Setup, samples: &[WeightedDeal], record: usize) -> Vec<(Card, f64)> {
    let chance = |room: Card| {
        let there = samples.iter().filter(|sample| sample.deal[setup.envelope()].contains(room));
        there.map(|sample| sample.weight * sample.rivals[record].outlook.names_the_rest).sum()
    };
    let rooms = setup.deck().rooms().iter().filter(|_| setup.rules().has_board());
    rooms.map(|room| (room, chance(room))).collect()
}

/// Light samples hand their weight on, until one of them has gathered a share of one in `most`.
fn thinned(samples: &[WeightedDeal], most: usize) -> Vec<(Cells, f64)> {
    let least = if samples.len() <= most { 0.0 } else { 1.0 / most as f64 };
    let mut kept = Vec::new();
    let mut gathered = least / 2.0;
    for sample in samples {
        if sample.weight >= least {
            kept.push((sample.deal, sample.weight));
            continue;
        }
        gathered += sample.weight;
        if gathered >= least {
            gathered -= least;
            kept.push((sample.deal, least));
        }
    }
    kept
}

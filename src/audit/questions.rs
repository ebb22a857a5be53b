//! A closer look at a proof: two slips at once, how people went on to play, and which question
//! removes the most risk.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::scenario::{self, Scenario};
use super::{Audit, Mistake, Slip};
use crate::game::{CardSet, Cells, Holder};
use crate::ranking::sort_by_merit;
use crate::rivals::{Reader, Styles};

/// The play is read under so many of the heaviest scenarios. The others keep their weights.
const MOST_READ: usize = 36;
/// In choosing those, one that spoils the proof counts so many times over.
const HARM_MATTERS: f64 = 4.0;
/// People may fit no style, and a few deals stand for many. So what their play says of a scenario
/// is taken to this power, and within this factor.
const TRUST_IN_READING: f64 = 0.8;
const MOST_SHIFT: f64 = 30.0;

/// A deal in which the proof is false, with its share of the risk and the slip that allows it.
struct FalseProof {
    deal: Cells,
    weight: f64,
    slip: usize,
}

impl Audit {
    /// For an audit whose single slips are counted. It stops short where the work runs out.
    pub(super) fn look_closer(&mut self, proven: CardSet, work: &mut usize) {
        let passes = self.list_all_passes();
        let mut scenarios = self.scenarios_of_one_slip();
        scenarios.extend(self.scenarios_of_two_slips(&passes, proven, work).unwrap_or_default());
        let heft = |it: &Scenario| it.weight * if it.is_harmful { HARM_MATTERS } else { 1.0 };
        sort_by_merit(&mut scenarios, |it| heft(it));
        let read = scenarios.len().min(MOST_READ);
        let false_proofs = self.read_the_play(&mut scenarios[..read], proven, work);

        let total = self.take_weights(&scenarios);
        self.give_to_the_best_questions(&passes, false_proofs.unwrap_or_default(), total);
        self.slips.retain(|slip| slip.chance > 0.0 || slip.harm > 0.0);
        sort_by_merit(&mut self.slips, |it| it.chance);
    }

    /// Adds those that no single slip could make false. Gives each with its place among the slips.
    fn list_all_passes(&mut self) -> Vec<(usize, Slip)> {
        let place = |pass: Slip| {
            let known = self.slips.iter().position(|slip| slip.mistake == pass.mistake);
            let place = known.unwrap_or_else(|| {
                let mut weightless = Slip { needs_another: true, ..pass.clone() };
                weightless.choices[0].weight = 0.0;
                self.slips.push(weightless);
                self.slips.len() - 1
            });
            (place, pass)
        };
        scenario::open_passes(&self.log).into_iter().map(place).collect()
    }

    /// Moves the weight of the heavier choices out of the slips, into scenarios.
    fn scenarios_of_one_slip(&mut self) -> Vec<Scenario> {
        let all = self.slips.iter().flat_map(|slip| &slip.choices);
        let mut hefts: Vec<f64> = all.map(|it| it.weight + HARM_MATTERS * it.harm).collect();
        sort_by_merit(&mut hefts, |&heft| heft);
        let least = hefts.get(MOST_READ).copied().unwrap_or(0.0);
        let mut scenarios = Vec::new();
        for (slip, Slip { choices, .. }) in self.slips.iter_mut().enumerate() {
            for (number, choice) in choices.iter_mut().enumerate() {
                let is_heavy = choice.weight + HARM_MATTERS * choice.harm > least;
                let Some(mended) = is_heavy.then(|| choice.scenario_in(&self.log)).flatten() else {
                    continue;
                };
                let harm = std::mem::take(&mut choice.harm);
                let rest = std::mem::take(&mut choice.weight) - harm;
                for (is_harmful, weight) in [(true, harm), (false, rest)] {
                    let mended = mended.clone();
                    let scenario =
                        Scenario { slip, choice: Some(number), mended, is_harmful, weight };
                    scenarios.extend((weight > f64::EPSILON).then_some(scenario));
                }
            }
        }
        scenarios
    }

    fn scenarios_of_two_slips(
        &self,
        passes: &[(usize, Slip)],
        proven: CardSet,
        work: &mut usize,
    ) -> Option<Vec<Scenario>> {
        let per_deal = self.as_written / scenario::count(&self.log, proven, false, work)?;
        let (places, passes): (Vec<usize>, Vec<Slip>) = passes.iter().cloned().unzip();
        let mut scenarios = Vec::new();
        for (later, mended, prior) in scenario::pairs(&self.log, &passes) {
            for is_harmful in [true, false] {
                let weight = prior * per_deal * scenario::count(&mended, proven, is_harmful, work)?;
                let mended = mended.clone();
                let scenario =
                    Scenario { slip: places[later], choice: None, mended, is_harmful, weight };
                scenarios.extend((weight > 0.0).then_some(scenario));
            }
        }
        Some(scenarios)
    }

    /// Scales each scenario by how well it explains the rivals' choices, against the log as written.
    fn read_the_play(
        &self,
        scenarios: &mut [Scenario],
        proven: CardSet,
        work: &mut usize,
    ) -> Option<Vec<FalseProof>> {
        let log = &self.log;
        let rng = &mut ChaCha8Rng::seed_from_u64(0);
        let mut as_heard = Reader::all(log, log.me(), Styles::built_in());
        let sum = |deals: &[(Cells, f64)]| {
            deals.iter().map(|it| it.1).sum::<f64>().max(f64::MIN_POSITIVE)
        };
        let as_written = sum(&scenario::explained(log, proven, false, &mut as_heard, rng, work)?);
        let mut false_proofs = Vec::new();
        for Scenario { slip, mended, is_harmful, weight, .. } in scenarios {
            // The table heard a mistaken pass just as it was entered. It did not hear a typing slip.
            let is_pass = matches!(self.slips[*slip].mistake, Mistake::Pass { .. });
            let mut as_mended = if is_pass {
                Vec::new()
            } else {
                Reader::all(mended, log.me(), Styles::built_in())
            };
            let readers = if is_pass { &mut as_heard } else { &mut as_mended };
            let Some(deals) = scenario::explained(mended, proven, *is_harmful, readers, rng, work)
            else {
                continue;
            };
            let explains = sum(&deals);
            *weight *= libm::pow(explains / as_written, TRUST_IN_READING)
                .clamp(MOST_SHIFT.recip(), MOST_SHIFT);
            let shared = |(deal, share)| FalseProof {
                deal,
                weight: *weight * (share / explains),
                slip: *slip,
            };
            false_proofs.extend(deals.into_iter().filter(|_| *is_harmful).map(shared));
        }
        Some(false_proofs)
    }

    /// Moves the scenarios' weights back, and makes them chances again. Gives what they added up to.
    fn take_weights(&mut self, scenarios: &[Scenario]) -> f64 {
        for scenario in scenarios {
            let choice = &mut self.slips[scenario.slip].choices[scenario.choice.unwrap_or(0)];
            choice.weight += scenario.weight;
            choice.harm += f64::from(scenario.is_harmful) * scenario.weight;
        }
        let choices = self.slips.iter().flat_map(|slip| &slip.choices);
        let total = self.as_written + choices.map(|choice| choice.weight).sum::<f64>();
        self.as_written /= total;
        for slip in &mut self.slips {
            slip.choices
                .iter_mut()
                .for_each(|it| (it.weight, it.harm) = (it.weight / total, it.harm / total));
            sort_by_merit(&mut slip.choices, |it| it.weight);
            slip.chance = slip.choices.iter().map(|choice| choice.weight).sum();
            slip.harm = slip.choices.iter().map(|choice| choice.harm).sum();
        }
        total
    }

    /// A player who looks again rules out every deal that gives them one of those cards, whatever
    /// slip allowed it. So that harm goes to the pass, for the most telling pass first.
    fn give_to_the_best_questions(
        &mut self,
        passes: &[(usize, Slip)],
        mut open: Vec<FalseProof>,
        total: f64,
    ) {
        let asked = |&(place, ref pass): &(usize, Slip)| {
            Some((
                place,
                pass.mistake.holder()?,
                self.log.event(pass.mistake.event()?).asked()?.showable(),
            ))
        };
        let questions: Vec<_> = passes.iter().filter_map(asked).collect();
        loop {
            let removes = |&(_, player, cards): &(usize, Holder, CardSet)| {
                open.iter()
                    .filter(|it| it.deal[player].meets(cards))
                    .map(|it| it.weight)
                    .sum::<f64>()
            };
            let best =
                questions.iter().map(|it| (removes(it), *it)).max_by(|a, b| a.0.total_cmp(&b.0));
            let Some((_, (place, player, cards))) = best.filter(|best| best.0 > 0.0) else {
                return;
            };
            for ruled_out in open.extract_if(.., |it| it.deal[player].meets(cards)) {
                let harm = &mut self.slips[ruled_out.slip].harm;
                // What rounding leaves would be listed as a check.
                *harm = Some(*harm - ruled_out.weight / total)
                    .filter(|&left| left > 1e-12)
                    .unwrap_or(0.0);
                self.slips[place].harm += ruled_out.weight / total;
                self.slips[place].overlooked |= ruled_out.deal[player] & cards;
            }
        }
    }
}

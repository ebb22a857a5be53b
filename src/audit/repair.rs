//! The slips that would explain an impossible log.

use super::scorer::RepairScorer;
use super::{AuditBudget, Mistake, Slip, slip, suspicion};
use crate::deduce::{Fit, FitChecker};
use crate::error::{CommandFault, InputError, OrFail};
use crate::game::{Basis, Constraints, Event, Log, SlipRate};
use crate::ranking::sort_by_merit;

/// An entry that a guess passed over is marked too, from this chance that it was the slip.
const RIVAL_GUESS: f64 = 0.05;
/// Without counts, only the latest events of a longer conflict are suspected.
const MOST_SUSPECTS_UNCOUNTED: usize = 12;

/// Likeliest first. The last event of the `conflict` is the first impossible one.
///
/// A slip must explain the whole log. If none does, it is enough to explain the log up to the
/// conflict, or else the conflict alone, and a further repair follows.
pub fn likely_slips(log: &Log, conflict: &[usize]) -> Vec<Slip> {
    // Something has slipped, whatever the setting says.
    let rate =
        Some(log.trust.rate()).filter(|&rate| rate > SlipRate::ZERO).unwrap_or(SlipRate::PEOPLE);
    let at = conflict.last().copied().unwrap_or(0);
    let suspected = || {
        let in_events = conflict.iter().rev().map(|&number| suspicion::of_event(log, number, rate));
        in_events.chain([suspicion::of_setup(log, rate, true)]).collect::<Vec<_>>()
    };
    let stages: [&dyn Fn(usize) -> bool; 3] =
        [&|_| true, &|number| number <= at, &|number| conflict.contains(&number)];
    let mut work = AuditBudget::Full as usize;
    let mut oracle = FitChecker::hasty();
    for (stage, counts) in stages.into_iter().enumerate() {
        let part = silenced(log, counts);
        let mut slips = counted(&part, suspected(), rate, &mut work).unwrap_or_else(|| {
            work = 0;
            fitting(&part, suspected(), &mut oracle)
        });
        slip::rank(&mut slips, 0.0);
        if !slips.is_empty() {
            slips.iter_mut().for_each(|slip| slip.needs_another |= stage > 0);
            return slips;
        }
    }
    Vec::new()
}

/// The log in which only some events give facts. All keep their numbers.
fn silenced(log: &Log, counts: &dyn Fn(usize) -> bool) -> Log {
    let mut part = log.clone();
    let nobody = Event::out(log.status().next_to_suggest());
    for number in (1..=log.event_count()).filter(|&number| !counts(number)) {
        part.replace(number, nobody.clone()).expect("a player can be out");
    }
    part
}

/// `suspected` has the slips of each entry. `None` if the work runs out.
fn counted(
    log: &Log,
    suspected: Vec<Vec<Slip>>,
    rate: SlipRate,
    work: &mut usize,
) -> Option<Vec<Slip>> {
    let mut found = Vec::new();
    for slips in suspected {
        let passes: Vec<Slip> = slips.iter().filter(|slip| is_pass(slip)).cloned().collect();
        let mut weighed = RepairScorer::new(log, None, work).weigh(slips)?;
        weighed.retain(|slip| slip.choices.iter().any(|choice| choice.weight > 0.0));
        // Whoever overlooks a card once may well do so again.
        for mut pass in passes {
            if weighed.iter().all(|slip| slip.mistake != pass.mistake) {
                let Ok(mended) = pass.choices[0].known_in(log) else { continue };
                pass.choices[0].weight *= with_another_pass(&mended, rate, work)?;
                weighed.push(Slip { needs_another: true, ..pass });
            }
        }
        found.extend(weighed);
    }
    Some(found)
}

fn is_pass(slip: &Slip) -> bool {
    matches!(slip.mistake, Mistake::Pass { .. })
}

/// The weight of all ways in which one more mistaken pass makes the log possible.
fn with_another_pass(log: &Log, rate: SlipRate, work: &mut usize) -> Option<f64> {
    let mut exact = log.clone();
    exact.trust.is_recorded_exactly = true;
    let mut scorer = RepairScorer::new(log, None, work);
    let mut total = 0.0;
    for number in 1..=log.event_count() {
        let passes = scorer.weigh(suspicion::of_event(&exact, number, rate))?;
        total += passes.iter().map(|pass| pass.choices[0].weight).sum::<f64>();
    }
    Some(total)
}

/// For a game too large to count: the priors of the choices under which some deal fits.
fn fitting(log: &Log, mut suspected: Vec<Vec<Slip>>, oracle: &mut FitChecker) -> Vec<Slip> {
    let of_setup = suspected.pop();
    suspected.truncate(MOST_SUSPECTS_UNCOUNTED);
    let mut slips: Vec<Slip> = suspected.into_iter().chain(of_setup).flatten().collect();
    // The oracle may tire, so the commonest kind goes first.
    sort_by_merit(&mut slips, |slip| is_pass(slip).into());
    for slip in &mut slips {
        slip.choices.retain(|choice| {
            let constraints = choice
                .mend
                .applied_to(log)
                .map(|log| Constraints::from_events(&log.setup, log.events()));
            constraints.is_ok_and(|constraints| matches!(oracle.fit(&constraints), Fit::Deal(_)))
        });
    }
    slips
}

/// The log after taking one of the `slips` and one of its choices, with what that rests on marked.
pub fn guessed(log: &Log, slips: &[Slip], slip: usize, choice: usize) -> Result<Log, InputError> {
    let taken = slips.get(slip).or_fail(CommandFault::NoSuchRepair)?;
    let choice = taken.choices.get(choice).or_fail(CommandFault::NoSuchRepair)?;
    let mut mended = choice.mend.applied_to(log)?;
    let rivals = slips.iter().filter(|slip| slip.chance >= RIVAL_GUESS);
    for slip in rivals.chain([taken]) {
        mended.set_basis(slip.mistake.event(), Some(Basis::Guess));
    }
    Ok(mended)
}

//! Which events are to blame: the first impossible one, and minimal sets that conflict.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::explain::{self, Argument};
use super::{Fit, Reasoner};
use crate::game::{Constraints, Fact, Log};
use crate::logic::Budget;
use crate::odds::{Diagram, PathCounts, TooLarge};

/// Answers many separate "does any deal fit?" questions under one budget.
///
/// Each question gets a fresh solver. That costs about as much as a call with selector literals,
/// and needs no unsatisfiable core, which varisat sometimes gets wrong.
pub struct FitChecker {
    budget: Budget,
    counts_left: usize,
    questions_left: usize,
    /// Whether some question went unanswered.
    pub gave_up: bool,
}

impl Default for FitChecker {
    fn default() -> Self {
        Self {
            budget: Budget::kib(16 << 10),
            counts_left: 200,
            questions_left: 3_000,
            gave_up: false,
        }
    }
}

impl FitChecker {
    /// A question that outlasts this is most likely about hand sizes, which suits the counter.
    const PER_QUESTION: Budget = Budget::kib(256);
    /// A count that fails has used its whole budget, so few are allowed.
    const COST_OF_FAILED_COUNT: usize = 100;

    /// For guesses, where an unanswered question costs nothing.
    pub fn hasty() -> Self {
        Self { budget: Budget::kib(6 << 10), counts_left: 0, ..Self::default() }
    }

    pub fn fit(&mut self, constraints: &Constraints) -> Fit {
        let Some(constraints) = constraints.simplified() else { return Fit::Impossible };
        let mut fit = Fit::Unknown;
        if self.questions_left > 0 {
            self.questions_left -= 1;
            let mut reasoner = Reasoner::from(constraints);
            fit = self.budget.capped(Self::PER_QUESTION, |budget| reasoner.fit(budget));
            if fit == Fit::Unknown {
                fit = self.count(reasoner.constraints());
            }
        }
        self.gave_up |= fit == Fit::Unknown;
        fit
    }

    fn count(&mut self, constraints: &Constraints) -> Fit {
        if self.counts_left == 0 {
            return Fit::Unknown;
        }
        self.counts_left -= 1;
        match Diagram::build(constraints) {
            Ok(Some(diagram)) => {
                Fit::Deal(PathCounts::of(&diagram).sample(&mut ChaCha8Rng::seed_from_u64(0)))
            }
            Ok(None) => Fit::Impossible,
            Err(TooLarge) => {
                self.counts_left = self.counts_left.saturating_sub(Self::COST_OF_FAILED_COUNT);
                Fit::Unknown
            }
        }
    }

    /// The first event that cannot be, given that the first `fitting` events are not known to
    /// conflict and the first `impossible` are.
    pub fn first_impossible(
        &mut self,
        log: &Log,
        mut fitting: usize,
        mut impossible: usize,
    ) -> usize {
        while impossible - fitting > 1 {
            let middle = fitting.midpoint(impossible);
            match self.fit(&Constraints::from_events(&log.setup, log.events().take(middle))) {
                Fit::Impossible => impossible = middle,
                _ => fitting = middle,
            }
        }
        impossible
    }

    /// Those of `candidates` that are needed to contradict `base`, preferring the earlier listed.
    /// All of them together must contradict it. This is Junker's QuickXplain.
    fn needed(
        &mut self,
        log: &Log,
        base: &Constraints,
        base_is_new: bool,
        candidates: &[usize],
    ) -> Vec<usize> {
        if base_is_new && self.fit(base) == Fit::Impossible {
            return Vec::new();
        } else if candidates.len() <= 1 {
            return candidates.to_vec();
        }
        let with = |numbers: &[usize]| {
            let mut constraints = base.clone();
            constraints
                .extend(numbers.iter().flat_map(|&number| log.setup.facts_of(log.event(number))));
            constraints
        };
        let (preferred, others) = candidates.split_at(candidates.len() / 2);
        let from_others = self.needed(log, &with(preferred), true, others);
        let from_preferred =
            self.needed(log, &with(&from_others), !from_others.is_empty(), preferred);
        [from_preferred, from_others].concat()
    }
}

/// Events that cannot all be, or that rule out a supposed fact, and why.
#[derive(Clone, Debug)]
pub struct Conflict {
    pub events: Vec<usize>,
    /// No event can be left out. False only when the work ran out before that was shown.
    pub minimal: bool,
    pub argument: Argument,
}

impl Conflict {
    /// Looks among the first `count` events, which must be impossible, or with a `goal` must
    /// entail it. Of several minimal sets it takes the one that is quickest to tell.
    pub fn find(log: &Log, count: usize, goal: Option<explain::Goal>) -> Self {
        let mut base = Constraints::new(&log.setup);
        base.extend(goal.map(|goal| Fact::cell(goal.holder, goal.card, !goal.held)));
        let mut seen = HashSet::new();
        let distinct: Vec<usize> = (1..=count)
            .filter(|&number| seen.insert(log.setup.facts_of(log.event(number))))
            .collect();
        let latest_first = distinct.iter().rev().copied().collect();
        let by_easy_steps = explain::easy_support(log, &distinct, goal);

        let mut oracle = FitChecker::default();
        let mut found: Vec<Self> = Vec::new();
        for candidates in by_easy_steps.into_iter().chain([distinct, latest_first]) {
            let mut events = oracle.needed(log, &base, true, &candidates);
            events.sort_unstable();
            if found.iter().all(|earlier| earlier.events != events) {
                let argument = Argument::find(log, &events, goal);
                found.push(Self { events, minimal: !oracle.gave_up, argument });
            }
            if oracle.gave_up || found.iter().any(|conflict| conflict.events.len() <= 2) {
                break;
            }
        }
        let effort = |Self { events, minimal, argument }: &Self| {
            (!minimal, argument.is_by_search(), argument.length() + events.len())
        };
        found.into_iter().min_by_key(effort).expect("at least one order was tried")
    }
}

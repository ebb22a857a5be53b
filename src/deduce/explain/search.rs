//! Chaining steps into an argument, with "suppose..." where steps alone do not get there.

use super::Goal;
use super::notepad::{Claim, Derivation, Inference, InferenceId, Notepad, Rule, Technique};
use crate::game::Cells;

/// A person cannot keep more suppositions than this in mind, nor follow more steps.
const DEEPEST: usize = 4;
const LONGEST: usize = 80;

impl Derivation<'_> {
    /// The shortest argument found for the goal, or for a clash.
    pub fn argue(&mut self, mut notepad: Notepad, goal: Option<Goal>) -> Option<InferenceId> {
        let mut found = Vec::new();
        let untouched = notepad.clone();
        found.extend(self.advance(&mut notepad, goal, true));
        if found.is_empty() {
            found.extend(self.close(&mut notepad.clone(), goal, 0));
        }
        // Supposing the opposite of the goal is often shorter than working up to it.
        if let Some(goal) = goal.filter(|&goal| reached(&untouched, Some(goal)).is_none()) {
            let opposite = Goal { held: !goal.held, ..goal };
            let start = if reached(&notepad, Some(goal)).is_none() { notepad } else { untouched };
            let direct = found.first().map(|&last| self.length(last));
            let indirect = match direct {
                Some(0..=4) => None,
                _ => self.refute(&start, opposite, |proof, inside| proof.close(inside, None, 1)),
            };
            found.extend(indirect.map(|refuted| self.record(&mut start.clone(), refuted)));
        }
        found
            .into_iter()
            .min_by_key(|&last| self.length(last))
            .filter(|&last| self.length(last) <= LONGEST)
    }

    /// Takes steps without supposing anything, until the goal or a clash is reached or none is left.
    pub fn advance(
        &mut self,
        notepad: &mut Notepad,
        goal: Option<Goal>,
        with_groups: bool,
    ) -> Option<InferenceId> {
        let round =
            200 + 4 * self.shows.iter().map(Vec::len).sum::<usize>() + self.wrong_accusations.len();
        while reached(notepad, goal).is_none() && self.spend(round) {
            let mut steps = self.direct_steps(notepad);
            steps.retain(|step| step.rule.technique(self.setup) <= self.hardest);
            let may_count = self.hardest >= Technique::CountingHands;
            if steps.is_empty() && may_count {
                steps = self.packing_steps(notepad);
            }
            if steps.is_empty() && may_count && with_groups {
                steps = self.group_steps(notepad);
            }
            // The step that finishes, else the one with least behind it, keeps arguments short.
            let finishes = |step: &Inference| match (step.claim, goal) {
                (Claim::Clash, _) => true,
                (Claim::Has(holder, cards), Some(goal)) => {
                    cards.contains(goal.card) && (holder == goal.holder) == goal.held
                }
                (Claim::Lacks(cells), Some(goal)) => cells[goal.holder].contains(goal.card),
                _ => false,
            };
            self.spend(20 * steps.len());
            let step = steps.into_iter().min_by_key(|step| (!finishes(step), self.effort(step)))?;
            self.record(notepad, step);
        }
        reached(notepad, goal)
    }

    /// Advances, and where that stalls, rules out a supposition and goes on.
    pub fn close(
        &mut self,
        notepad: &mut Notepad,
        goal: Option<Goal>,
        depth: usize,
    ) -> Option<InferenceId> {
        loop {
            if let Some(last) = self.advance(notepad, goal, true) {
                return Some(last);
            } else if depth == DEEPEST || self.work_left == 0 || self.hardest < Technique::Supposing
            {
                return None;
            }
            let refuted = (self.simplest_refutation(notepad, goal, false))
                .or_else(|| self.simplest_refutation(notepad, goal, true))
                .or_else(|| {
                    // Without a goal the notepad is known to be impossible, so any case will fail.
                    let case = self.narrowest_case(notepad).filter(|_| goal.is_none())?;
                    self.refute(notepad, case, |proof, inside| proof.close(inside, None, depth + 1))
                })?;
            self.record(notepad, refuted);
        }
    }

    /// Of the suppositions that plain steps refute, the one that finishes soonest or is shortest.
    fn simplest_refutation(
        &mut self,
        notepad: &Notepad,
        goal: Option<Goal>,
        with_groups: bool,
    ) -> Option<Inference> {
        let open = Cells::everywhere(self.setup.holders(), self.setup.cards())
            .minus(&notepad.has)
            .minus(&notepad.lacks);
        let cases = open
            .iter()
            .flat_map(|(holder, card)| [true, false].map(|held| Goal { holder, card, held }));
        let attempt =
            |proof: &mut Self, inside: &mut Notepad| proof.advance(inside, None, with_groups);
        let start = self.inferences.len();
        let mut best = None;
        for case in cases {
            if let Some(refuted) = self.refute(notepad, case, attempt) {
                let mut after = notepad.clone();
                let lemma = self.record(&mut after, refuted);
                let score = match self.advance(&mut after, goal, false) {
                    Some(last) => (false, self.length(last)),
                    None => (true, self.length(lemma)),
                };
                if best.is_none_or(|(least, _)| score < least) {
                    best = Some((score, case));
                }
            }
            self.inferences.truncate(start);
        }
        self.refute(notepad, best?.1, attempt)
    }

    /// One option of the choice with the fewest left: which card was shown, or where a card is.
    fn narrowest_case(&self, notepad: &Notepad) -> Option<Goal> {
        let shows =
            self.setup.holders().iter().flat_map(|holder| self.unanswered_shows(notepad, holder));
        let shows = shows.filter_map(|show| {
            let left = show.cards - notepad.lacks[show.holder];
            Some((left.len(), show.holder, left.first()?))
        });
        let cards = (self.setup.cards() - notepad.has.cards()).iter().filter_map(|card| {
            let places = self.places(notepad, card);
            Some((places.len(), places.first()?, card))
        });
        let (_, holder, card) = shows.chain(cards).min_by_key(|&(options, ..)| options)?;
        Some(Goal { holder, card, held: true })
    }

    /// Supposes `case`, and if `attempt` reaches a clash from there, infers the opposite.
    fn refute(
        &mut self,
        notepad: &Notepad,
        case: Goal,
        attempt: impl FnOnce(&mut Self, &mut Notepad) -> Option<InferenceId>,
    ) -> Option<Inference> {
        let claim = |held: bool| match held {
            true => Claim::Has(case.holder, case.card.alone()),
            false => Claim::Lacks(Cells::everywhere(case.holder.alone(), case.card.alone())),
        };
        let mut inside = notepad.clone();
        let supposed = self.record(
            &mut inside,
            Inference { rule: Rule::Supposed, premises: Vec::new(), claim: claim(case.held) },
        );
        let clash = attempt(self, &mut inside)?;
        Some(Inference {
            rule: Rule::Refuted { supposed, clash },
            premises: Vec::new(),
            claim: claim(!case.held),
        })
    }
}

fn reached(notepad: &Notepad, goal: Option<Goal>) -> Option<InferenceId> {
    notepad.clash.or_else(|| {
        let Goal { holder, card, held } = goal?;
        let side = if held { &notepad.has } else { &notepad.lacks };
        side[holder].contains(card).then(|| notepad.premise(holder, card).source)
    })
}

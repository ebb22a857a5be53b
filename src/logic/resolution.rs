//! Resolution refutations, from a small clause-learning search that records each step.
//!
//! varisat gives the verdicts, but its proofs do not say which two clauses each step resolves.

use std::collections::BinaryHeap;

use super::normal::{Clause, tidy_clause};
use super::{Lit, Var};

/// The work budget, in literals looked at or written.
const MOST_WORK: usize = 40_000_000;

#[derive(Clone, Debug)]
pub struct ProofLine<Source> {
    pub clause: Clause,
    pub origin: LineOrigin<Source>,
}

#[derive(Clone, Copy, Debug)]
pub enum LineOrigin<Source> {
    Premise(Source),
    /// Two earlier lines, counted from 0, and the variable that they clash on.
    Resolved(usize, usize, Var),
}

struct Prover<Source> {
    lines: Vec<ProofLine<Source>>,
    /// For each literal, the premises and learned clauses that have it.
    uses: Vec<Vec<usize>>,
    /// Lines to look at whatever the trail is: the units, and those just added.
    unchecked: Vec<usize>,
    values: Vec<Option<bool>>,
    /// True literals in order, each with the line that forced it, or none for a decision.
    trail: Vec<(Lit, Option<usize>)>,
    propagated: usize,
    places: Vec<usize>,
    /// Variables by when they last took part in a conflict.
    agenda: BinaryHeap<(usize, usize)>,
    recency: Vec<usize>,
    work_left: usize,
}

/// Derives the empty clause, keeping only the lines used, premises first.
///
/// `broken_by` gives further premises that a model of those so far breaks; that way a large CNF
/// need not be written out. `None` if there are none, or if the work runs out.
pub fn refute<Source: Copy>(
    var_count: usize,
    premises: Vec<(Clause, Source)>,
    mut broken_by: impl FnMut(&[bool]) -> Vec<(Clause, Source)>,
    cost_of_asking: usize,
) -> Option<Vec<ProofLine<Source>>> {
    let mut prover = Prover {
        lines: Vec::new(),
        uses: vec![Vec::new(); 2 * var_count],
        unchecked: Vec::new(),
        values: vec![None; var_count],
        trail: Vec::new(),
        propagated: 0,
        places: vec![0; var_count],
        agenda: (0..var_count).map(|var| (0, var)).collect(),
        recency: vec![0; var_count],
        work_left: MOST_WORK,
    };
    let mut new = premises;
    loop {
        for (clause, source) in new {
            prover.spend(clause.len())?;
            prover.lines.extend(
                tidy_clause(clause)
                    .map(|clause| ProofLine { clause, origin: LineOrigin::Premise(source) }),
            );
            prover.enlist(prover.lines.len().checked_sub(1));
        }
        if let Some(empty) = prover.search()? {
            return Some(prover.used_by(empty));
        }
        prover.spend(cost_of_asking + var_count)?;
        new = Some(broken_by(
            &prover.values.iter().map(|value| *value == Some(true)).collect::<Vec<_>>(),
        ))
        .filter(|new| !new.is_empty())?;
        prover.undo(
            prover
                .trail
                .iter()
                .position(|(_, reason)| reason.is_none())
                .unwrap_or(prover.trail.len()),
        );
    }
}

impl<Source: Copy> Prover<Source> {
    fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work + 1)?;
        Some(())
    }

    fn enlist(&mut self, line: Option<usize>) {
        let Some(line) = line else { return };
        self.lines[line].clause.iter().for_each(|lit| self.uses[lit.code()].push(line));
        self.unchecked.push(line);
    }

    fn assign(&mut self, lit: Lit, reason: Option<usize>) {
        (self.values[lit.index()], self.places[lit.index()]) =
            (Some(lit.is_positive()), self.trail.len());
        self.trail.push((lit, reason));
    }

    fn undo(&mut self, length: usize) {
        for (lit, _) in self.trail.drain(length..) {
            self.values[lit.index()] = None;
            self.agenda.push((self.recency[lit.index()], lit.index()));
        }
        self.propagated = self.propagated.min(length);
    }

    /// Draws what is forced. The inner value is a line that has become false.
    fn propagate(&mut self) -> Option<Option<usize>> {
        let mut lines = std::mem::take(&mut self.unchecked);
        loop {
            for line in lines {
                self.spend(self.lines[line].clause.len())?;
                let mut alive = self.lines[line]
                    .clause
                    .iter()
                    .filter(|lit| self.values[lit.index()] != Some(!lit.is_positive()));
                match (alive.next(), alive.next()) {
                    (None, _) => return Some(Some(line)),
                    (Some(&last), None) if self.values[last.index()].is_none() => {
                        self.assign(last, Some(line))
                    }
                    _ => {}
                }
            }
            let Some(&(lit, _)) = self.trail.get(self.propagated) else { return Some(None) };
            self.propagated += 1;
            lines = self.uses[(!lit).code()].clone();
        }
    }

    /// The inner value is the line of the empty clause, or none if a model was found.
    fn search(&mut self) -> Option<Option<usize>> {
        loop {
            let Some(mut line) = self.propagate()? else {
                let Some((_, var)) = std::iter::from_fn(|| self.agenda.pop())
                    .find(|&(_, var)| self.values[var].is_none())
                else {
                    return Some(None);
                };
                self.assign(Var::from_index(var).negative(), None);
                continue;
            };
            let decision = self.trail.iter().rposition(|(_, reason)| reason.is_none());
            // Resolve away the latest literal, until one is left since the last decision, or with
            // no decision to take back, until none is.
            loop {
                let mut places: Vec<usize> =
                    self.lines[line].clause.iter().map(|lit| self.places[lit.index()]).collect();
                places.sort_unstable();
                let Some(latest) = places.pop() else { return Some(Some(line)) };
                let (lit, reason) = self.trail[latest];
                let asserts = decision
                    .is_some_and(|decision| places.last().is_none_or(|&place| place < decision));
                let Some(reason) = reason.filter(|_| !asserts) else {
                    let kept = places.last().map_or(0, |place| place + 1);
                    let back =
                        (kept..self.trail.len()).find(|&place| self.trail[place].1.is_none());
                    self.spend(self.trail.len() / 4)?;
                    self.undo(back.unwrap_or(latest));
                    self.enlist(Some(line));
                    break;
                };
                self.recency[lit.index()] = self.lines.len();
                let others = self.lines[line]
                    .clause
                    .iter()
                    .chain(&self.lines[reason].clause)
                    .filter(|other| other.var() != lit.var());
                let clause = tidy_clause(others.copied().collect())
                    .expect("all its literals are false, so no two clash");
                self.spend(8 + 2 * clause.len())?;
                self.lines.push(ProofLine {
                    clause,
                    origin: LineOrigin::Resolved(line, reason, lit.var()),
                });
                line = self.lines.len() - 1;
            }
        }
    }

    fn used_by(self, last: usize) -> Vec<ProofLine<Source>> {
        let mut is_used = vec![false; last + 1];
        is_used[last] = true;
        for line in (0..=last).rev() {
            if let (true, LineOrigin::Resolved(first, second, _)) =
                (is_used[line], self.lines[line].origin)
            {
                (is_used[first], is_used[second]) = (true, true);
            }
        }
        let mut order: Vec<usize> = (0..=last).filter(|&line| is_used[line]).collect();
        order.sort_by_key(|&line| matches!(self.lines[line].origin, LineOrigin::Resolved(..)));
        let mut numbers = vec![0; last + 1];
        order.iter().enumerate().for_each(|(number, &line)| numbers[line] = number);
        let renumbered = |line: usize| {
            let origin = match self.lines[line].origin {
                LineOrigin::Resolved(a, b, var) => LineOrigin::Resolved(
                    numbers[a].min(numbers[b]),
                    numbers[a].max(numbers[b]),
                    var,
                ),
                premise => premise,
            };
            ProofLine { clause: self.lines[line].clause.clone(), origin }
        };
        order.into_iter().map(renumbered).collect()
    }
}

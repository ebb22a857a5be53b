//! The formulas `exactly`, `atmost` and `atleast`.

use super::{Formula, cardinality};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Exactly,
    AtMost,
    AtLeast,
}

/// So many of the parts are true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    pub quantity: Quantity,
    pub number: usize,
    pub parts: Vec<Formula>,
}

impl Count {
    pub fn name(&self) -> &'static str {
        match self.quantity {
            Quantity::Exactly => "exactly",
            Quantity::AtMost => "atmost",
            Quantity::AtLeast => "atleast",
        }
    }

    /// It is above `max` if the count cannot be met.
    pub fn min(&self) -> usize {
        if self.quantity == Quantity::AtMost { 0 } else { self.number.min(self.parts.len() + 1) }
    }

    pub fn max(&self) -> usize {
        let all = self.parts.len();
        if self.quantity == Quantity::AtLeast { all } else { self.number.min(all) }
    }

    /// About how many clauses its encoding has.
    pub fn cost(&self) -> usize {
        cardinality::cost(self.parts.len(), self.min(), self.max())
    }

    pub fn holds(&self, model: &[bool]) -> bool {
        let count = self.parts.iter().filter(|part| part.holds(model)).count();
        (self.min()..=self.max()).contains(&count)
    }

    /// As few of the parts as settle its value in `model`.
    pub fn decisive(&self, model: &[bool]) -> Vec<&Formula> {
        let (mut held, mut failed): (Vec<_>, Vec<_>) =
            self.parts.iter().partition(|it| it.holds(model));
        let all = self.parts.len();
        let (true_ones, false_ones) = match held.len() {
            count if count < self.min() => (0, all + 1 - self.min()),
            count if count > self.max() => (self.max() + 1, 0),
            _ => (self.min(), all - self.max()),
        };
        held.truncate(true_ones);
        failed.truncate(false_ones);
        [held, failed].concat()
    }

    /// A formula of "and", "or" and "not" that says that the count has this `value`. `None` if a
    /// bound would take more than `most` symbols.
    pub fn spelled_out(&self, value: bool, most: usize) -> Option<Formula> {
        let all = self.parts.len();
        let at_least = |number: usize| self.in_every((all + 1).saturating_sub(number), true, most);
        let fewer_than = |number: usize| self.in_every(number, false, most);
        Some(if value {
            Formula::join(true, [at_least(self.min())?, fewer_than(self.max() + 1)?].concat())
        } else {
            let ways = [fewer_than(self.min())?, at_least(self.max() + 1)?];
            Formula::join(false, ways.map(|clauses| Formula::join(true, clauses)).into())
        })
    }

    /// Clauses which say that any `size` of the parts have one with this `value` among them.
    fn in_every(&self, size: usize, value: bool, most: usize) -> Option<Vec<Formula>> {
        let all = self.parts.len();
        if size > all {
            return Some(Vec::new());
        }
        let largest = self.parts.iter().map(Formula::size).max().unwrap_or(0) + 1;
        (0..size.min(all - size)).try_fold(size * largest, |total, taken| {
            Some(total.checked_mul(all - taken)? / (taken + 1)).filter(|&it| it <= most)
        })?;
        let part = |&index: &usize| {
            if value { self.parts[index].clone() } else { !self.parts[index].clone() }
        };
        let mut chosen: Vec<usize> = (0..size).collect();
        let mut clauses = Vec::new();
        loop {
            clauses.push(Formula::join(false, chosen.iter().map(part).collect()));
            let Some(last) = (0..size).rfind(|&place| chosen[place] < all - size + place) else {
                return Some(clauses);
            };
            let next = chosen[last] + 1;
            chosen[last..].iter_mut().zip(next..).for_each(|(index, new)| *index = new);
        }
    }
}

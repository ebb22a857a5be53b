//! Counting the deals of a diagram under a few more facts, without building another.

use std::mem::take;

use super::Diagram;
use crate::game::{Card, CardSet, Cells, Fact, Holder, MAX_HOLDERS, Setup};

/// Facts that a deal must meet, or that change its weight.
#[derive(Clone)]
pub struct Conditions {
    open: Cells,
    watches: Vec<Watch>,
}

/// Notes whether one of the cards goes to the holder, or with `elsewhere` to somebody else.
#[derive(Clone, Copy)]
struct Watch {
    holder: Holder,
    cards: CardSet,
    elsewhere: bool,
    /// The deal's weight if that never happens, and if it does.
    weights: [f64; 2],
}

impl Conditions {
    pub fn nothing(setup: &Setup) -> Self {
        Self { open: Cells::everywhere(setup.holders(), setup.cards()), watches: Vec::new() }
    }

    pub fn require(&mut self, fact: Fact) {
        match fact {
            Fact::Has(holder, card) => {
                let others = self.open.holders_of(card).without(holder);
                others.iter().for_each(|other| self.open[other] -= card.alone());
            }
            Fact::Lacks(holder, cards) => self.open[holder] -= cards,
            Fact::OneOf(..) | Fact::NotAll(..) => self.prefer(fact, 0.0),
        }
    }

    /// A deal that breaks the fact counts only `weight`. Each such fact may double the work.
    pub fn prefer(&mut self, fact: Fact, weight: f64) {
        let wanted = [weight, 1.0];
        let (holder, cards, elsewhere, weights) = match fact {
            Fact::Has(holder, card) => (holder, card.alone(), false, wanted),
            Fact::OneOf(holder, cards) => (holder, cards, false, wanted),
            Fact::NotAll(holder, cards) => (holder, cards, true, wanted),
            Fact::Lacks(holder, cards) => (holder, cards, false, [1.0, weight]),
        };
        self.watches.push(Watch { holder, cards, elsewhere, weights });
    }

    /// A bit for each watch that notes this cell; `None` if the cell is closed.
    fn noted(&self, holder: Holder, card: Card) -> Option<usize> {
        let notes = |watch: &Watch| {
            watch.cards.contains(card) && (watch.holder != holder) == watch.elsewhere
        };
        let bits =
            self.watches.iter().enumerate().map(|(bit, watch)| usize::from(notes(watch)) << bit);
        self.open[holder].contains(card).then(|| bits.sum())
    }

    fn weight(&self, noted: usize) -> f64 {
        self.watches
            .iter()
            .enumerate()
            .map(|(bit, watch)| watch.weights[noted >> bit & 1])
            .product()
    }
}

/// Weight that has reached some states of one layer: the state, what was noted, and how much.
type NotedFrontier = Vec<(usize, usize, f64)>;

/// Follows a diagram's paths forward. Its twins must not be merged.
struct ForwardPass<'a> {
    diagram: &'a Diagram,
    given: &'a Conditions,
    /// For each layer and holder.
    noted: Vec<[Option<usize>; MAX_HOLDERS]>,
    /// All zeros between uses.
    scratch: Vec<f64>,
    /// Edges that may still be followed.
    work: &'a mut usize,
}

impl Diagram {
    /// The weight of all deals. `None` if the work runs out.
    pub fn weigh(&self, given: &Conditions, work: &mut usize) -> Option<f64> {
        let mut walk = ForwardPass::new(self, given, work);
        let front = walk.start();
        walk.finish(0, front)
    }

    /// The same for each envelope that has any.
    pub fn weigh_envelopes(
        &self,
        given: &Conditions,
        work: &mut usize,
    ) -> Option<Vec<(CardSet, f64)>> {
        let mut walk = ForwardPass::new(self, given, work);
        let mut pending = vec![(0, walk.start(), self.settled[self.envelope])];
        let mut found = Vec::new();
        while let Some((depth, front, envelope)) = pending.pop() {
            if front.is_empty() {
                continue;
            } else if envelope.len() == self.envelope_size {
                found.push((envelope, walk.finish(depth, front)?));
                continue;
            }
            let inside = walk.advance(depth, &front, |holder| holder == self.envelope)?;
            let outside = walk.advance(depth, &front, |holder| holder != self.envelope)?;
            pending.push((depth + 1, inside, envelope.with(self.order[depth])));
            pending.push((depth + 1, outside, envelope));
        }
        found.retain(|&(_, weight)| weight > 0.0);
        Some(found)
    }
}

impl<'a> ForwardPass<'a> {
    fn new(diagram: &'a Diagram, given: &'a Conditions, work: &'a mut usize) -> Self {
        let of_card = |&card: &Card| {
            std::array::from_fn(|holder| given.noted(Holder::from_index(holder), card))
        };
        let noted = diagram.order.iter().map(of_card).collect();
        Self { diagram, given, noted, scratch: Vec::new(), work }
    }

    fn start(&self) -> NotedFrontier {
        let mut settled = self.diagram.settled.iter();
        let noted =
            settled.try_fold(0, |all, (holder, card)| Some(all | self.given.noted(holder, card)?));
        noted.map(|noted| (0, noted, 1.0)).into_iter().collect()
    }

    fn finish(&mut self, depth: usize, mut front: NotedFrontier) -> Option<f64> {
        for depth in depth..self.diagram.order.len() {
            front = self.advance(depth, &front, |_| true)?;
        }
        Some(
            front
                .iter()
                .fold(0.0, |sum, &(_, noted, weight)| sum + weight * self.given.weight(noted)),
        )
    }

    fn advance(
        &mut self,
        depth: usize,
        front: &NotedFrontier,
        may_take: impl Fn(Holder) -> bool,
    ) -> Option<NotedFrontier> {
        let bits = self.given.watches.len();
        let targets = self.diagram.layer(depth + 1);
        let slot = |state: usize, noted: usize| (state - targets.start) << bits | noted;
        if self.scratch.len() < targets.len() << bits {
            self.scratch.resize(targets.len() << bits, 0.0);
        }
        let mut next = NotedFrontier::with_capacity(front.len());
        for &(state, earlier, weight) in front {
            let edges = self.diagram.edges(state);
            *self.work = self.work.checked_sub(edges.len() + 1)?;
            for edge in edges.iter().filter(|edge| may_take(edge.holder())) {
                let Some(noted) = self.noted[depth][edge.holder().index()] else { continue };
                let sum = &mut self.scratch[slot(edge.target(), earlier | noted)];
                if *sum == 0.0 {
                    next.push((edge.target(), earlier | noted, 0.0));
                }
                *sum += weight;
            }
        }
        for (state, noted, weight) in &mut next {
            *weight = take(&mut self.scratch[slot(*state, *noted)]);
        }
        Some(next)
    }
}

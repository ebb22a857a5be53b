//! Every fitting deal as a path through a layered graph: one layer a card, one edge a holder.

use std::ops::Range;

use super::automaton::Automaton;
use super::interner::Interner;
use super::layer::{Layer, StateKey, field_shifts};
use super::{order, twins};
use crate::game::{Card, CardSet, Cells, Constraints, Holder, HolderSet, Setup};
use crate::work::{Supervisor, WorkStep};

/// The work budget, in edges: a few seconds and well under 1 GiB.
const MOST_EDGES: usize = 80_000_000;
/// Huge decks get less, as they mostly run out however much they get.
const MOST_EDGES_FOR_HUGE_DECKS: usize = 24_000_000;

/// Layers swell and shrink gradually, so a wide one foretells so many edges for each state.
const FORETOLD: usize = 24;

/// So many states' edges are found before their targets are looked up.
const BATCH: usize = 64;
/// The table of a layer up to this wide stays in the processor's cache.
const CACHED_STATES: usize = 10_000;

/// The work budget ran out.
#[derive(Debug)]
pub struct TooLarge;

/// Gives the layer's card to a holder, and leads to a state of the next layer.
#[derive(Clone, Copy)]
pub(super) struct Edge(u32);

impl Edge {
    pub fn holder(self) -> Holder {
        Holder::from_index(self.0 as usize & 15)
    }

    pub fn target(self) -> usize {
        self.0 as usize >> 4
    }
}

/// States are numbered through all layers; the root is 0. A state may be a dead end.
pub struct Diagram {
    /// The cards with only one possible holder, which need no layer.
    pub(super) settled: Cells,
    pub(super) order: Vec<Card>,
    pub(super) envelope: Holder,
    pub(super) envelope_size: usize,
    /// For each layer, the cards that are interchangeable with its card.
    pub(super) alike: Vec<CardSet>,
    /// Classes of holders whose states are merged, so that an edge tells only the class.
    pub(super) twins: Vec<HolderSet>,
    layer_starts: Vec<usize>,
    edge_starts: Vec<u32>,
    edges: Vec<Edge>,
}

impl Diagram {
    /// `None` when no deal fits.
    pub fn build(constraints: &Constraints) -> Result<Option<Self>, TooLarge> {
        Self::build_within(constraints, false, &mut Self::usual_work(constraints.setup()))
    }

    /// In edges.
    pub fn usual_work(setup: &Setup) -> usize {
        if setup.deck().is_huge() { MOST_EDGES_FOR_HUGE_DECKS } else { MOST_EDGES }
    }

    /// As `build`, paid for out of `work`.
    pub fn build_on(constraints: &Constraints, work: &mut usize) -> Result<Option<Self>, TooLarge> {
        /// Making an edge takes about as long as following so many.
        const PER_EDGE: usize = 4;
        /// The automata's cost, which is all there is to a small diagram.
        const PER_DIAGRAM: usize = 6_000;
        let diagram = Self::build_within(constraints, false, &mut (*work / PER_EDGE))?;
        let edges = diagram.as_ref().map_or(0, |diagram| diagram.edges.len());
        *work = work.checked_sub(PER_DIAGRAM + PER_EDGE * edges).ok_or(TooLarge)?;
        Ok(diagram)
    }

    /// Merging twins makes the first turns of a large game far smaller, but the diagram can then
    /// only be counted, not weighted or sampled.
    pub(super) fn build_within(
        constraints: &Constraints,
        merge_twins: bool,
        work: &mut usize,
    ) -> Result<Option<Self>, TooLarge> {
        if !constraints.setup().supervisor().allows(WorkStep::Onward) {
            return Err(TooLarge);
        }
        let Some(constraints) = constraints.simplified() else { return Ok(None) };
        let (setup, open) = (constraints.setup(), *constraints.open());
        let order = order::choose(&constraints, *work);
        let unsettled = Cells::everywhere(setup.holders(), order.iter().copied().collect());
        let active = setup.holders().filter(|holder| open[holder].meets(unsettled[holder]));
        let mut twins = twins::holder_classes(&constraints, active);
        let automata = twins
            .iter()
            .flat_map(|class| class.iter())
            .map(|holder| Automaton::build(&constraints, holder, &order, work));
        let automata = automata.collect::<Result<Vec<_>, _>>()?;
        if automata.iter().any(|automaton| automaton.layers[0].is_empty()) {
            return Ok(None);
        }
        let mut twin_slots = Vec::new();
        let mut slot = 0;
        twins.retain(|class| {
            slot += class.len();
            let merged = merge_twins && class.len() > 1;
            twin_slots.extend(merged.then_some(slot - class.len()..slot));
            merged
        });
        let mut diagram = Self {
            alike: order.iter().map(|&card| twins::cards_like(&constraints, card)).collect(),
            twins,
            settled: open.minus(&unsettled),
            order,
            envelope: setup.envelope(),
            envelope_size: setup.deck().categories.len(),
            layer_starts: vec![0, 1],
            edge_starts: vec![0],
            edges: Vec::new(),
        };
        let dealt = diagram.deal_all(&automata, &twin_slots, *work, setup.supervisor());
        *work = work.saturating_sub(diagram.edges.len());
        dealt?;
        Ok((!diagram.layer(diagram.order.len()).is_empty()).then_some(diagram))
    }

    /// A state is a tuple of automaton nodes, packed into bit fields.
    fn deal_all(
        &mut self,
        automata: &[Automaton],
        twin_slots: &[Range<usize>],
        work: usize,
        supervisor: &Supervisor,
    ) -> Result<(), TooLarge> {
        let (mut states, mut next) = (Interner::new(), Interner::new());
        states.reset(1, 1);
        states.number(&[0]);
        let mut shifts = field_shifts(automata, 0)?;
        for depth in 0..self.order.len() {
            let foretold = self.edges.len() + states.len() * FORETOLD;
            if foretold > work || !supervisor.allows(WorkStep::Growing(foretold)) {
                return Err(TooLarge);
            }
            let next_shifts = field_shifts(automata, depth + 1)?;
            let both = [&shifts[..], &next_shifts];
            if both.iter().all(|shifts| shifts[automata.len()] < u64::BITS) {
                self.deal_one(
                    &Layer::<u64>::new(automata, twin_slots, depth, both),
                    &states,
                    &mut next,
                );
            } else {
                self.deal_one(
                    &Layer::<u128>::new(automata, twin_slots, depth, both),
                    &states,
                    &mut next,
                );
            }
            self.layer_starts.push(self.layer_starts[depth + 1] + next.len());
            std::mem::swap(&mut states, &mut next);
            shifts = next_shifts;
        }
        Ok(())
    }

    fn deal_one<K: StateKey>(&mut self, layer: &Layer<K>, states: &Interner, next: &mut Interner) {
        let first_target = self.layer_starts[layer.depth + 1] as u32;
        let cards_left = (self.order.len() - layer.depth) as u32;
        next.reset(K::WORDS, states.len());
        let mut steps = Vec::new();
        for first in (0..states.len()).step_by(BATCH) {
            steps.clear();
            for number in first..states.len().min(first + BATCH) {
                let key = K::from_words(states.key(number));
                layer.each_step(key, cards_left, |holder, key| steps.push((holder, key.words())));
                self.edge_starts.push((self.edges.len() + steps.len()) as u32);
            }
            if states.len() > CACHED_STATES {
                next.fetch(steps.iter().map(|(_, key)| &key[..K::WORDS]));
            }
            self.edges.extend(steps.iter().map(|(holder, key)| {
                Edge((first_target + next.number(&key[..K::WORDS])) << 4 | holder)
            }));
        }
    }

    pub(super) fn state_count(&self) -> usize {
        self.layer_starts[self.order.len() + 1]
    }

    /// The states in which `depth` cards are dealt. The last layer is the one final state.
    pub(super) fn layer(&self, depth: usize) -> Range<usize> {
        self.layer_starts[depth]..self.layer_starts[depth + 1]
    }

    pub(super) fn edges(&self, state: usize) -> &[Edge] {
        &self.edges[self.edge_starts[state] as usize..self.edge_starts[state + 1] as usize]
    }

    /// Works a value for each state back from 1 at the final state.
    pub(super) fn backward(&self, value: impl Fn(Card, &[Edge], &[f64]) -> f64) -> Vec<f64> {
        let mut values = vec![1.0; self.state_count()];
        for (depth, &card) in self.order.iter().enumerate().rev() {
            for state in self.layer(depth) {
                values[state] = value(card, self.edges(state), &values);
            }
        }
        values
    }
}

//! Every fitting deal as a path through a layered graph: one layer a card, one edge a holder.

use std::ops::Range;

use super::automaton::{Automaton, DEAD};
use super::interner::Interner;
use super::{order, twins};
use crate::game::{Card, CardSet, Cells, Constraints, Holder, HolderSet, MAX_HOLDERS};

/// The work budget, in edges: a few seconds and well under 1 GiB.
const MOST_EDGES: usize = 80_000_000;
/// Huge decks get less, as they mostly run out however much they get.
const MOST_EDGES_FOR_HUGE_DECKS: usize = 24_000_000;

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
        Self::build_with(constraints, false)
    }

    /// Merging twins makes the first turns of a large game far smaller, but the diagram can then
    /// only be counted, not weighted or sampled.
    pub(super) fn build_with(
        constraints: &Constraints,
        merge_twins: bool,
    ) -> Result<Option<Self>, TooLarge> {
        let huge = constraints.setup().edition().is_huge();
        let work = if huge { MOST_EDGES_FOR_HUGE_DECKS } else { MOST_EDGES };
        Self::build_within(constraints, merge_twins, work)
    }

    /// As `build`, paid for out of `work`.
    pub fn build_on(constraints: &Constraints, work: &mut usize) -> Result<Option<Self>, TooLarge> {
        /// Making an edge takes about as long as following so many.
        const PER_EDGE: usize = 4;
        /// The automata's cost, which is all there is to a small diagram.
        const PER_DIAGRAM: usize = 6_000;
        let diagram = Self::build_within(constraints, false, *work / PER_EDGE)?;
        let edges = diagram.as_ref().map_or(0, |diagram| diagram.edges.len());
        *work = work.checked_sub(PER_DIAGRAM + PER_EDGE * edges).ok_or(TooLarge)?;
        Ok(diagram)
    }

    fn build_within(
        constraints: &Constraints,
        merge_twins: bool,
        mut work: usize,
    ) -> Result<Option<Self>, TooLarge> {
        let Some(constraints) = constraints.simplified() else { return Ok(None) };
        let (setup, open) = (constraints.setup(), *constraints.open());
        let order = order::choose(&constraints);
        let unsettled = Cells::everywhere(setup.holders(), order.iter().copied().collect());
        let active = setup.holders().filter(|holder| open[holder].meets(unsettled[holder]));
        let mut twins = twins::holder_classes(&constraints, active);
        let automata = twins
            .iter()
            .flat_map(|class| class.iter())
            .map(|holder| Automaton::build(&constraints, holder, &order, &mut work));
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
            envelope_size: setup.edition().categories.len(),
            layer_starts: vec![0, 1],
            edge_starts: vec![0],
            edges: Vec::new(),
        };
        diagram.deal_all(&automata, &twin_slots, work)?;
        Ok((!diagram.layer(diagram.order.len()).is_empty()).then_some(diagram))
    }

    /// A state is a tuple of automaton nodes, packed into bit fields.
    fn deal_all(
        &mut self,
        automata: &[Automaton],
        twin_slots: &[Range<usize>],
        work: usize,
    ) -> Result<(), TooLarge> {
        let (mut states, mut next) = (Interner::new(), Interner::new());
        states.reset(1, 1);
        states.number(&[0]);
        let mut shifts = field_shifts(automata, 0)?;
        for depth in 0..self.order.len() {
            // Layers swell and shrink gradually, so a wide one foretells several more.
            if self.edges.len() + states.len() * 24 > work {
                return Err(TooLarge);
            }
            let next_shifts = field_shifts(automata, depth + 1)?;
            let layer =
                Layer { automata, twin_slots, depth, shifts: &shifts, next_shifts: &next_shifts };
            if next_shifts[automata.len()] <= 64 {
                self.deal_one(&layer, &states, &mut next, |key| [key as u64]);
            } else {
                self.deal_one(&layer, &states, &mut next, |key| [key as u64, (key >> 64) as u64]);
            }
            self.layer_starts.push(self.layer_starts[depth + 1] + next.len());
            std::mem::swap(&mut states, &mut next);
            shifts = next_shifts;
        }
        Ok(())
    }

    fn deal_one<const WORDS: usize>(
        &mut self,
        layer: &Layer,
        states: &Interner,
        next: &mut Interner,
        words: impl Fn(u128) -> [u64; WORDS],
    ) {
        let &Layer { automata, depth, shifts, next_shifts, .. } = layer;
        let first_target = self.layer_starts[depth + 1] as u32;
        let cards_left = (self.order.len() - depth) as u32;
        next.reset(WORDS, states.len());
        for number in 0..states.len() {
            let key =
                states.key(number).iter().rev().fold(0, |key, &word| key << 64 | u128::from(word));
            let mut nodes = [(0, 0); MAX_HOLDERS];
            let (mut all_skip, mut must_take, mut can_take) = (0u128, 0u32, 0u32);
            let (mut fewest, mut most) = (0, 0);
            for (slot, automaton) in automata.iter().enumerate() {
                let field =
                    (key >> shifts[slot]) as usize & ((1 << (shifts[slot + 1] - shifts[slot])) - 1);
                let node = automaton.layers[depth][field];
                let skip = if node.skip == DEAD { 0 } else { node.skip };
                all_skip |= u128::from(skip) << next_shifts[slot];
                must_take |= u32::from(node.skip == DEAD) << slot;
                can_take |= u32::from(node.take != DEAD) << slot;
                (fewest, most) = (fewest + node.fewest, most + node.most);
                nodes[slot] = (skip, node.take);
            }
            let mut takers = match must_take.count_ones() {
                _ if !(fewest..=most).contains(&cards_left) => 0,
                0 => can_take,
                1 => must_take,
                _ => 0,
            };
            while takers != 0 {
                let slot = takers.trailing_zeros() as usize;
                takers &= takers - 1;
                let (skip, take) = nodes[slot];
                let key = all_skip ^ u128::from(skip ^ take) << next_shifts[slot];
                let target = next.number(&words(layer.with_twins_sorted(key)));
                self.edges.push(Edge(
                    (first_target + target) << 4 | automata[slot].holder.index() as u32,
                ));
            }
            self.edge_starts.push(self.edges.len() as u32);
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

struct Layer<'a> {
    automata: &'a [Automaton],
    twin_slots: &'a [Range<usize>],
    depth: usize,
    shifts: &'a [u32],
    next_shifts: &'a [u32],
}

impl Layer<'_> {
    /// Twins have equal automata, so a next state is the same whichever of them is at which node.
    #[inline(always)]
    fn with_twins_sorted(&self, mut key: u128) -> u128 {
        let shifts = self.next_shifts;
        for slots in self.twin_slots {
            let mask = (1 << (shifts[slots.start + 1] - shifts[slots.start])) - 1;
            for newest in slots.start + 1..slots.end {
                for slot in (slots.start..newest).rev() {
                    let (low, high) = (key >> shifts[slot] & mask, key >> shifts[slot + 1] & mask);
                    if low <= high {
                        break;
                    }
                    key ^= (low ^ high) << shifts[slot] | (low ^ high) << shifts[slot + 1];
                }
            }
        }
        key
    }
}

/// Where each automaton's field starts in a state's key, and where the last one ends.
fn field_shifts(automata: &[Automaton], depth: usize) -> Result<Vec<u32>, TooLarge> {
    let mut shifts = vec![0];
    for (slot, automaton) in automata.iter().enumerate() {
        shifts.push(
            shifts[slot] + automaton.layers[depth].len().next_power_of_two().trailing_zeros(),
        );
    }
    if shifts[automata.len()] < 128 { Ok(shifts) } else { Err(TooLarge) }
}

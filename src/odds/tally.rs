//! Sums over the paths of a diagram: totals, the share of each cell, and sampled deals.

use num_bigint::BigUint;
use rand::{Rng, RngExt};

use super::diagram::Edge;
use super::{CellMap, Diagram};
use crate::game::{Card, Cells};

/// Under this total, a thousand roundings are off by less than 2^63.
const NEAR_ENOUGH: f64 = 1e31;

/// Sums are `f64`. Only positive terms are added, so nothing cancels, a share is right to about
/// 15 digits, and a sum is zero only when it has no terms.
pub struct PathCounts<'a> {
    diagram: &'a Diagram,
    /// A deal weighs the product of its cells' weights.
    weights: CellMap,
    /// For each state, the weight of all ways to finish the deal.
    below: Vec<f64>,
}

impl<'a> PathCounts<'a> {
    /// Counts each deal once.
    pub fn of(diagram: &'a Diagram) -> Self {
        let cards = diagram.settled.cards() | diagram.order.iter().copied().collect();
        Self::weighted(diagram, CellMap::filled(cards, 1.0))
    }

    /// Weights must be above zero. Those of settled cards are left out.
    pub fn weighted(diagram: &'a Diagram, weights: CellMap) -> Self {
        let below = diagram.backward(|card, edges, below| {
            edges
                .iter()
                .fold(0.0, |sum, edge| sum + weights[(edge.holder(), card)] * below[edge.target()])
        });
        Self { diagram, weights, below }
    }

    pub fn total(&self) -> f64 {
        self.below[0]
    }

    /// The number of deals, to the last digit. For a tally made by `of`.
    pub(super) fn exact_total(&self) -> BigUint {
        if self.total() < 2f64.powi(f64::MANTISSA_DIGITS as i32) {
            return BigUint::from(self.total() as u64);
        }
        if self.total() < NEAR_ENOUGH {
            // The float has the high bits, and a count that wraps around has the low ones.
            let rough = self.total() as u128;
            let off = self.recount(1, u64::wrapping_add).wrapping_sub(rough as u64) as i64;
            return rough.wrapping_add_signed(off.into()).into();
        }
        // 15 holders and 64 cards allow fewer than 2^251 deals, so two halves of 128 bits suffice.
        let (high, low) = self.recount((0u128, 1u128), |(high, low), term| {
            let (low, carry) = low.overflowing_add(term.1);
            (high + term.0 + u128::from(carry), low)
        });
        (BigUint::from(high) << 128) + low
    }

    fn recount<T: Copy + Default>(&self, one: T, add: impl Fn(T, T) -> T) -> T {
        let diagram = self.diagram;
        let mut below = vec![one];
        for depth in (0..diagram.order.len()).rev() {
            let first_target = diagram.layer(depth + 1).start;
            let ways = |state: usize| {
                let terms =
                    diagram.edges(state).iter().map(|edge| below[edge.target() - first_target]);
                terms.fold(T::default(), &add)
            };
            below = diagram.layer(depth).map(ways).collect();
        }
        below[0]
    }

    fn through(&self, card: Card, edge: Edge) -> f64 {
        self.weights[(edge.holder(), card)] * self.below[edge.target()]
    }

    pub fn cell_shares(&self) -> CellMap {
        let diagram = self.diagram;
        let mut shares = CellMap(vec![Default::default(); self.weights.0.len()]);
        shares.add(&diagram.settled, 1.0);
        let mut above = vec![0.0; diagram.state_count()];
        above[0] = 1.0;
        for (depth, &card) in diagram.order.iter().enumerate() {
            let (weights, shares) = (&self.weights.0[card.index()], &mut shares.0[card.index()]);
            for state in diagram.layer(depth).filter(|&state| self.below[state] > 0.0) {
                let reaching = above[state];
                for &edge in diagram.edges(state) {
                    let flow = reaching * weights[edge.holder().index()];
                    above[edge.target()] += flow;
                    shares[edge.holder().index()] += flow * self.below[edge.target()];
                }
            }
            for class in &diagram.twins {
                let each =
                    class.iter().map(|twin| shares[twin.index()]).sum::<f64>() / class.len() as f64;
                class.iter().for_each(|twin| shares[twin.index()] = each);
            }
        }
        shares.normalised()
    }

    /// Every fitting deal. Mind `total` first.
    pub fn all_deals(&self) -> Vec<Cells> {
        let mut deals = Vec::with_capacity(self.total() as usize);
        self.list_from(0, 0, &mut { self.diagram.settled }, &mut deals);
        deals
    }

    fn list_from(&self, depth: usize, state: usize, deal: &mut Cells, deals: &mut Vec<Cells>) {
        let Some(&card) = self.diagram.order.get(depth) else { return deals.push(*deal) };
        for edge in self.live_edges(state) {
            deal[edge.holder()] |= card.alone();
            self.list_from(depth + 1, edge.target(), deal, deals);
            deal[edge.holder()] -= card.alone();
        }
    }

    fn live_edges(&self, state: usize) -> impl Iterator<Item = Edge> {
        self.diagram.edges(state).iter().copied().filter(|edge| self.below[edge.target()] > 0.0)
    }

    /// A deal, drawn in proportion to its weight.
    pub fn sample(&self, rng: &mut impl Rng) -> Cells {
        let mut deal = self.diagram.settled;
        let mut state = 0;
        for &card in &self.diagram.order {
            let mut draw = rng.random::<f64>() * self.below[state];
            // Rounding may leave a sliver of the draw; the last live edge then takes it.
            let mut chosen = None;
            for edge in self.live_edges(state) {
                chosen = Some(edge);
                draw -= self.through(card, edge);
                if draw < 0.0 {
                    break;
                }
            }
            let edge = chosen.expect("a state with weight below it has a live edge");
            deal[edge.holder()] |= card.alone();
            state = edge.target();
        }
        deal
    }
}

//! Counting and sampling the deals that fit.

mod automaton;
mod diagram;
mod envelopes;
mod estimate;
mod given;
mod interner;
mod layer;
mod order;
mod tally;
mod twins;
mod width;

use std::ops::{Index, IndexMut};

pub use diagram::{Diagram, TooLarge};
pub use estimate::{SAMPLES_PER_WALK, estimate, wander};
pub use given::Conditions;
pub use interner::Interner;
use num_bigint::BigUint;
pub use tally::PathCounts;
pub use twins::cards_like;

use crate::game::{Card, CardSet, Cells, Constraints, Holder, MAX_HOLDERS};

/// How many whole envelopes are reported.
pub const LIKELIEST: usize = 10;

/// The share of fitting deals in which something holds. Each deal counts once.
#[derive(Clone, Debug)]
pub struct Odds {
    pub cells: CellMap,
    /// Likeliest first.
    pub envelopes: Vec<(CardSet, f64)>,
    pub basis: OddsBasis,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OddsBasis {
    Counted {
        deals: BigUint,
    },
    /// `error` is the widest 95% margin of any cell.
    Estimated {
        error: f64,
    },
}

impl Odds {
    /// `None` when no deal fits.
    pub fn count(constraints: &Constraints) -> Result<Option<Self>, TooLarge> {
        Self::count_on(constraints, &mut Diagram::usual_work(constraints.setup()))
    }

    /// As `count`, paid for out of `work`, in edges.
    pub fn count_on(constraints: &Constraints, work: &mut usize) -> Result<Option<Self>, TooLarge> {
        let Some(diagram) = Diagram::build_within(constraints, true, work)? else {
            return Ok(None);
        };
        let tally = PathCounts::of(&diagram);
        Ok(Some(Self {
            cells: tally.cell_shares(),
            envelopes: envelopes::likeliest(
                &diagram,
                tally.total(),
                constraints.setup().supervisor(),
            )
            .ok_or(TooLarge)?,
            basis: OddsBasis::Counted { deals: tally.exact_total() },
        }))
    }
}

/// How many deals fit, and nothing more.
pub fn deals(constraints: &Constraints) -> Result<f64, TooLarge> {
    let work = &mut Diagram::usual_work(constraints.setup());
    let diagram = Diagram::build_within(constraints, true, work)?;
    Ok(diagram.map_or(0.0, |diagram| PathCounts::of(&diagram).total()))
}

/// A number for each cell of the checklist.
#[derive(Clone, Debug, PartialEq)]
pub struct CellMap(Vec<[f64; MAX_HOLDERS + 1]>);

impl CellMap {
    pub fn filled(cards: CardSet, value: f64) -> Self {
        Self(vec![[value; MAX_HOLDERS + 1]; cards.len()])
    }

    pub fn add(&mut self, cells: &Cells, amount: f64) {
        cells.iter().for_each(|cell| self[cell] += amount);
    }

    /// Scales each card's numbers so that they add up to 1.
    pub fn normalised(mut self) -> Self {
        for row in &mut self.0 {
            let sum: f64 = row.iter().sum();
            row.iter_mut().filter(|value| **value > 0.0).for_each(|value| *value /= sum);
        }
        self
    }

    /// The cells above zero.
    pub fn support(&self) -> Cells {
        let mut cells = Cells::default();
        for (card, row) in self.0.iter().enumerate() {
            for (holder, _) in row.iter().enumerate().filter(|(_, value)| **value > 0.0) {
                cells[Holder::from_index(holder)] |= Card::from_index(card).alone();
            }
        }
        cells
    }
}

impl Index<(Holder, Card)> for CellMap {
    type Output = f64;

    fn index(&self, (holder, card): (Holder, Card)) -> &f64 {
        &self.0[card.index()][holder.index()]
    }
}

impl IndexMut<(Holder, Card)> for CellMap {
    fn index_mut(&mut self, (holder, card): (Holder, Card)) -> &mut f64 {
        &mut self.0[card.index()][holder.index()]
    }
}

/// Likeliest first; equal chances in the order of the cards.
pub fn rank_envelopes(envelopes: &mut [(CardSet, f64)]) {
    envelopes.sort_by(|a, b| b.1.total_cmp(&a.1).then_with(|| a.0.iter().cmp(b.0.iter())));
}

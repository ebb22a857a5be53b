//! Facts as clauses, over one variable for each cell of the checklist.

use crate::game::{Card, CardSet, Cells, Fact, Holder, Log, Quota, Setup};
use crate::logic::{ClauseSink, Cnf, Lit, Var, cardinality};

/// The numbering of the cell variables. They come first, holder by holder.
#[derive(Clone, Copy)]
pub struct Encoding {
    cards: usize,
    holders: usize,
}

impl Encoding {
    pub fn of(setup: &Setup) -> Self {
        Self { cards: setup.cards().len(), holders: setup.holders().len() }
    }

    pub fn cell_count(self) -> usize {
        self.cards * self.holders
    }

    pub fn has(self, holder: Holder, card: Card) -> Lit {
        Var::from_index(holder.index() * self.cards + card.index()).positive()
    }

    /// The cell that a variable stands for; `None` for a helper variable.
    pub fn cell(self, var: Var) -> Option<(Holder, Card)> {
        let index = var.index();
        (index < self.cell_count())
            .then(|| (Holder::from_index(index / self.cards), Card::from_index(index % self.cards)))
    }

    pub fn deal(self, model: &[bool]) -> Cells {
        let mut deal = Cells::default();
        let true_vars = (0..model.len()).filter(|&index| model[index]).map(Var::from_index);
        true_vars
            .filter_map(|var| self.cell(var))
            .for_each(|(holder, card)| deal[holder] |= card.alone());
        deal
    }

    /// Each card is in one place, and each holder meets their quotas.
    pub fn write_rules(self, sink: &mut impl ClauseSink, setup: &Setup) {
        let every_cell = Cells::everywhere(setup.holders(), setup.cards());
        self.write_places(sink, setup.cards(), &every_cell);
        for holder in setup.holders().iter() {
            for &quota in setup.quotas(holder) {
                self.write_quota(sink, holder, quota);
            }
        }
    }

    /// Each of the cards is in just one of its `open` cells.
    pub(super) fn write_places(self, sink: &mut impl ClauseSink, cards: CardSet, open: &Cells) {
        let mut places = Vec::new();
        for card in cards.iter() {
            places.clear();
            places.extend(open.holders_of(card).iter().map(|holder| self.has(holder, card)));
            cardinality::between(sink, &places, 1, 1);
        }
    }

    pub(super) fn write_quota(self, sink: &mut impl ClauseSink, holder: Holder, quota: Quota) {
        let cards: Vec<Lit> = quota.cards.iter().map(|card| self.has(holder, card)).collect();
        cardinality::between(sink, &cards, quota.min, quota.max);
    }

    pub fn write_fact(self, sink: &mut impl ClauseSink, fact: Fact) {
        match fact {
            Fact::Has(holder, card) => sink.add_clause(&[self.has(holder, card)]),
            Fact::Lacks(holder, cards) => {
                cards.iter().for_each(|card| sink.add_clause(&[!self.has(holder, card)]))
            }
            Fact::OneOf(holder, cards) => {
                sink.add_clause(
                    &cards.iter().map(|card| self.has(holder, card)).collect::<Vec<_>>(),
                );
            }
            Fact::NotAll(holder, cards) => {
                sink.add_clause(
                    &cards.iter().map(|card| !self.has(holder, card)).collect::<Vec<_>>(),
                );
            }
        }
    }
}

/// The log's clauses as DIMACS, with a comment that names each cell variable.
impl Log {
    /// Its clauses in DIMACS, for any SAT solver.
    pub fn to_dimacs(&self) -> String {
        let setup = &self.setup;
        let encoding = Encoding::of(setup);
        let every_cell = Cells::everywhere(setup.holders(), setup.cards());
        let mut cnf = Cnf::over(encoding.cell_count());
        encoding.write_rules(&mut cnf, setup);
        for fact in
            setup.facts().into_iter().chain(self.events().flat_map(|event| setup.facts_of(event)))
        {
            encoding.write_fact(&mut cnf, fact);
        }
        let legend = every_cell.iter().map(|(holder, card)| {
            let cell = serde_json::json!([setup.key_of(holder), setup.deck().key_of(card)]);
            let cell = crate::input::printable_json(cell.to_string());
            format!("var {} {cell}", encoding.has(holder, card).to_dimacs())
        });
        let about = format!("Variables above {} count the cards in hands.", encoding.cell_count());
        cnf.to_dimacs(legend.chain([about]))
    }
}

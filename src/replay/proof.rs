//! A mark's resolution proof, over cells alone.

use super::Why;
use crate::deduce::{Encoding, Mark};
use crate::game::{Card, CardSet, Cells, Holder, Setup};
use crate::logic::{Cnf, Lit, ProofLine, cardinality, refute};

/// A longer proof is no use to a reader.
const LONGEST_READABLE: usize = 150;

/// Where a premise comes from.
#[derive(Clone, Copy, Debug)]
pub enum PremiseOrigin {
    /// The opposite of the mark.
    Denial,
    /// An event, or the face-up cards as event 0.
    Event(usize),
    OnePlace(Card),
    HandSize(Holder),
}

impl Why {
    /// `None` for a `maybe`, and if no proof is short enough to read.
    pub(crate) fn proof(&self) -> Option<Vec<ProofLine<PremiseOrigin>>> {
        let log = &self.position.log;
        let (setup, encoding) = (&log.setup, Encoding::of(&log.setup));
        if self.mark == Mark::Maybe {
            return None;
        }
        let mut premises = vec![(
            vec![encoding.has(self.holder, self.card) ^ (self.mark == Mark::Yes)],
            PremiseOrigin::Denial,
        )];
        let mut add = |given: PremiseOrigin, write: &dyn Fn(&mut Cnf)| {
            let mut cnf = Cnf::default();
            write(&mut cnf);
            premises.extend(cnf.clauses.into_iter().map(|clause| (clause, given)));
        };
        for (number, facts) in self
            .events()
            .iter()
            .map(|&number| (number, setup.facts_of(log.event(number))))
            .chain([(0, setup.facts())])
        {
            add(PremiseOrigin::Event(number), &|cnf| {
                facts.iter().for_each(|&fact| encoding.write_fact(cnf, fact))
            });
        }
        for card in setup.cards().iter() {
            let places: Vec<Lit> =
                setup.holders().iter().map(|holder| encoding.has(holder, card)).collect();
            add(PremiseOrigin::OnePlace(card), &|cnf| cardinality::between(cnf, &places, 1, 1));
        }
        // Hand sizes without helper variables take very many clauses, so each is made when needed.
        // Those about the cards in the events come first, or the proof would wander.
        let relevant: CardSet =
            self.events().iter().map(|&number| log.event(number).cards()).collect();
        let broken_by =
            |model: &[bool]| broken_sizes(setup, &encoding.deal(model), relevant.with(self.card));
        refute(encoding.cell_count(), premises, broken_by, 2_000)
            .filter(|proof| proof.len() <= LONGEST_READABLE)
    }
}

/// For each hand that is too large or too small in `deal`, a clause that forbids it.
fn broken_sizes(setup: &Setup, deal: &Cells, relevant: CardSet) -> Vec<(Vec<Lit>, PremiseOrigin)> {
    let (encoding, mut clauses) = (Encoding::of(setup), Vec::new());
    for holder in setup.holders().iter() {
        for quota in setup.quotas(holder) {
            let (held, lacked) = (quota.cards & deal[holder], quota.cards - deal[holder]);
            let (cards, count, is_held) = match held.len() {
                size if size > quota.max => (held, quota.max + 1, true),
                size if size < quota.min => (lacked, quota.cards.len() - quota.min + 1, false),
                _ => continue,
            };
            let chosen = (cards & relevant).iter().chain((cards - relevant).iter()).take(count);
            clauses.push((
                chosen.map(|card| encoding.has(holder, card) ^ is_held).collect(),
                PremiseOrigin::HandSize(holder),
            ));
        }
    }
    clauses
}

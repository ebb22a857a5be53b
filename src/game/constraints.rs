//! All facts so far, without repeats: the question that solver and counter both answer.

use std::sync::Arc;

use super::{CardSet, Cells, Event, Fact, Holder, Setup};

#[derive(Clone, Debug)]
pub struct Constraints {
    setup: Arc<Setup>,
    /// The cells that no fact has closed. A card that is held is closed to everyone else.
    open: Cells,
    /// For each holder, sets of which they hold at least one card.
    one_of: Vec<Vec<CardSet>>,
    /// For each holder, sets of which they lack at least one card.
    not_all: Vec<Vec<CardSet>>,
}

impl Constraints {
    pub fn new(setup: &Arc<Setup>) -> Self {
        let none = vec![Vec::new(); setup.holders().len()];
        let open = Cells::everywhere(setup.holders(), setup.cards());
        let mut constraints =
            Self { setup: setup.clone(), open, one_of: none.clone(), not_all: none };
        constraints.extend(setup.facts());
        constraints
    }

    pub fn from_events<'a>(
        setup: &Arc<Setup>,
        events: impl IntoIterator<Item = &'a Event>,
    ) -> Self {
        let mut constraints = Self::new(setup);
        constraints.extend(events.into_iter().flat_map(|event| setup.facts_of(event)));
        constraints
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    pub fn open(&self) -> &Cells {
        &self.open
    }

    pub fn one_of(&self, holder: Holder) -> &[CardSet] {
        &self.one_of[holder.index()]
    }

    pub fn not_all(&self, holder: Holder) -> &[CardSet] {
        &self.not_all[holder.index()]
    }

    /// Returns false if the fact plainly follows from the others, and so changes nothing.
    pub fn add(&mut self, fact: Fact) -> bool {
        let before = self.open;
        match fact {
            Fact::Has(holder, card) => self.give(holder, card.alone()),
            Fact::Lacks(holder, cards) => self.open[holder] -= cards,
            Fact::OneOf(holder, cards) => {
                let cards = cards & self.open[holder];
                return !cards.meets(self.open.cards_in_one_place())
                    && add_clause(&mut self.one_of[holder.index()], cards);
            }
            Fact::NotAll(holder, cards) => {
                return cards.is_within(self.open[holder])
                    && add_clause(&mut self.not_all[holder.index()], cards);
            }
        }
        self.open != before
    }

    fn give(&mut self, holder: Holder, cards: CardSet) {
        for other in self.setup.holders().without(holder).iter() {
            self.open[other] -= cards;
        }
    }

    /// Facts that say the same as these constraints.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.setup.holders().iter().flat_map(|holder| {
            let lacks = Fact::Lacks(holder, self.setup.cards() - self.open[holder]);
            let one_of = self.one_of(holder).iter().map(move |&cards| Fact::OneOf(holder, cards));
            let not_all =
                self.not_all(holder).iter().map(move |&cards| Fact::NotAll(holder, cards));
            [lacks].into_iter().chain(one_of).chain(not_all)
        })
    }

    /// Whether `holder` could have exactly `hand`, leaving the other holders aside.
    pub fn admits(&self, holder: Holder, hand: CardSet) -> bool {
        hand.is_within(self.open[holder])
            && (self.setup.quotas(holder).iter())
                .all(|quota| (quota.min..=quota.max).contains(&(hand & quota.cards).len()))
            && self.one_of(holder).iter().all(|&cards| hand.meets(cards))
            && self.not_all(holder).iter().all(|&cards| !cards.is_within(hand))
    }

    /// The same deals, after the notepad's easy steps. `None` if those steps show there are none.
    pub fn simplified(&self) -> Option<Self> {
        let mut this = self.clone();
        loop {
            let before = this.open;
            for holder in self.setup.holders().iter() {
                this.simplify_hand(holder)?;
            }
            if this.open == before {
                break;
            }
        }
        for clauses in this.one_of.iter_mut().chain(&mut this.not_all) {
            for clause in std::mem::take(clauses) {
                add_clause(clauses, clause);
            }
        }
        (this.open.cards() == self.setup.cards()).then_some(this)
    }

    fn simplify_hand(&mut self, holder: Holder) -> Option<()> {
        let open = self.open[holder];
        let held = open & self.open.cards_in_one_place();
        let (mut gains, mut losses) = (CardSet::EMPTY, CardSet::EMPTY);
        for quota in self.setup.quotas(holder) {
            let (at_least, at_most) = ((held & quota.cards).len(), (open & quota.cards).len());
            if at_least > quota.max || at_most < quota.min {
                return None;
            } else if at_least == quota.max {
                losses |= quota.cards - held;
            } else if at_most == quota.min {
                gains |= quota.cards & open;
            }
        }
        let one_of = &mut self.one_of[holder.index()];
        one_of.retain(|cards| !cards.meets(held));
        for cards in one_of {
            *cards &= open;
            gains |= forced(*cards)?;
        }
        let not_all = &mut self.not_all[holder.index()];
        not_all.retain(|cards| cards.is_within(open));
        for cards in not_all {
            *cards -= held;
            losses |= forced(*cards)?;
        }
        self.open[holder] -= losses;
        self.give(holder, gains);
        Some(())
    }
}

impl Extend<Fact> for Constraints {
    fn extend<I: IntoIterator<Item = Fact>>(&mut self, facts: I) {
        for fact in facts {
            self.add(fact);
        }
    }
}

/// The card that a clause of one forces; `None` for the empty clause, which cannot be met.
fn forced(clause: CardSet) -> Option<CardSet> {
    match clause.len() {
        0 => None,
        1 => Some(clause),
        _ => Some(CardSet::EMPTY),
    }
}

/// Keeps only the strongest clauses. Returns whether the new one is among them.
fn add_clause(clauses: &mut Vec<CardSet>, new: CardSet) -> bool {
    if clauses.iter().any(|old| old.is_within(new)) {
        return false;
    }
    clauses.retain(|&old| !new.is_within(old));
    clauses.push(new);
    true
}

//! Which suggestions are worth trying.

use super::Advisor;
use crate::game::{Card, CardSet, Constraints, Holder, Log};
use crate::odds;
use crate::ranking::sort_by_merit;

/// Every way to take one card out of each set.
pub fn combinations(sets: impl IntoIterator<Item = CardSet>) -> Vec<CardSet> {
    sets.into_iter().fold(vec![CardSet::EMPTY], |starts, cards| {
        starts
            .into_iter()
            .flat_map(|start| cards.iter().map(move |card| start.with(card)))
            .collect()
    })
}

/// For each card, the first one that would get the same answers. Rivals' choices tell all apart.
pub(super) fn twins(log: &Log, me: Holder, constraints: &Constraints) -> Vec<Card> {
    let cards = log.setup.cards().iter();
    if !log.setup.rules().solo {
        return cards.collect();
    }
    let written: CardSet = log.events().map(|event| event.written_by(me)).collect();
    let first_twin = |card: Card| {
        let alike = odds::cards_like(constraints, card);
        let alike = if written.contains(card) { alike & written } else { alike - written };
        alike.first().unwrap_or(card)
    };
    cards.map(first_twin).collect()
}

impl Advisor {
    /// At most `most`, each with one of `rooms`.
    pub fn candidates(&self, rooms: CardSet, most: usize) -> Vec<CardSet> {
        let categories = self.log.setup.deck().categories.iter().map(|category| category.cards);
        let allowed = |cards: CardSet| if cards.meets(rooms) { cards & rooms } else { cards };
        let mut options: Vec<Vec<Card>> =
            categories.map(|cards| self.worth_naming(allowed(cards))).collect();
        while options.iter().map(Vec::len).product::<usize>() > most {
            options.iter_mut().max_by_key(|cards| cards.len()).and_then(Vec::pop);
        }
        combinations(options.into_iter().map(CardSet::from_iter))
    }

    /// The suspected ones, likeliest first, with some that no rival can show among them.
    fn worth_naming(&self, allowed: CardSet) -> Vec<Card> {
        let setup = &self.log.setup;
        let suspected = allowed & self.checklist.possible[setup.envelope()];
        let mut cards: Vec<Card> = suspected.iter().collect();
        sort_by_merit(&mut cards, |&card| self.posterior.likely(card, suspected));
        // These all get the same answers. They differ only in whether the rivals have heard of them.
        let safe = allowed - suspected - self.with_rivals();
        let fillers = [safe & self.named, safe - self.named].map(CardSet::first);
        for (filler, place) in fillers.into_iter().flatten().zip([1, 4]) {
            cards.insert(place.min(cards.len()), filler);
        }
        if cards.is_empty() { allowed.iter().collect() } else { cards }
    }
}

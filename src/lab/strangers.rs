//! Kinds of player that the advice was not tuned on. All of them deduce completely.

use crate::advice::AdvisorConfig;
use crate::bots::Expert;
use crate::{Card, CardSet, Entrant, Seat, Strategy};

pub fn all() -> Vec<Entrant> {
    let unread = AdvisorConfig { read_rivals: false, gamble: false, ..AdvisorConfig::default() };
    vec![
        Entrant::new("tests one category, with own cards in the others", || Tester { open: 1 }),
        Entrant::new("names own cards once a category is solved", || Tester { open: 3 }),
        Entrant::new("repeats a card until it is ruled out", Stubborn::default),
        Entrant::new("accuses at two envelopes", || Gambler),
        Entrant::new("plays as `expert` does, but by the exact odds alone", move || {
            Expert::with(unread)
        }),
    ]
}

fn pick(seat: &Seat, category: CardSet, rooms: CardSet, preferred: CardSet) -> Option<Card> {
    let allowed = if category.meets(rooms) { rooms } else { category };
    (seat.pick(allowed & preferred))
        .or_else(|| seat.pick(allowed & seat.suspected()))
        .or_else(|| seat.pick(allowed))
}

/// Asks about the first `open` unsolved categories, and fills the rest with its own cards.
struct Tester {
    open: usize,
}

impl Strategy for Tester {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        let unsolved = seat.categories().filter(|&cards| (cards & seat.suspected()).len() > 1);
        let fillers = seat.hand() - unsolved.take(self.open).collect::<CardSet>();
        seat.categories().filter_map(|cards| pick(seat, cards, rooms, fillers)).collect()
    }
}

#[derive(Default)]
struct Stubborn {
    last: CardSet,
}

impl Strategy for Stubborn {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        let kept = self.last & seat.suspected();
        self.last = seat.categories().filter_map(|cards| pick(seat, cards, rooms, kept)).collect();
        self.last
    }
}

struct Gambler;

impl Strategy for Gambler {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        seat.categories().filter_map(|cards| pick(seat, cards, rooms, CardSet::EMPTY)).collect()
    }

    fn accuse(&mut self, seat: &Seat) -> Option<CardSet> {
        let left = || seat.categories().map(|cards| cards & seat.suspected());
        (left().map(CardSet::len).product::<usize>() <= 2)
            .then(|| left().filter_map(|cards| seat.pick(cards)).collect())
    }
}

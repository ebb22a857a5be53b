//! Kinds of player that the advice was not tuned on. All of them deduce completely.

use crate::odds::Odds;
use crate::{Card, CardSet, Entrant, Seat, Strategy};

pub fn named(name: &str) -> Option<Entrant> {
    Some(match name {
        "tester" => Entrant::new(name, || Tester { open: 1 }),
        "filler" => Entrant::new(name, || Tester { open: 3 }),
        "repeater" => Entrant::new(name, Stubborn::default),
        "guesser" => Entrant::new(name, || Gambler),
        "favourite" => Entrant::new(name, || Favourite),
        _ => return None,
    })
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

/// Names the envelope with the best exact odds, and accuses it from two chances in three.
struct Favourite;

impl Favourite {
    fn of(seat: &Seat) -> (CardSet, f64) {
        Odds::count(&seat.constraints()).unwrap().unwrap().envelopes[0]
    }
}

impl Strategy for Favourite {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        let (favourite, _) = Self::of(seat);
        seat.categories().filter_map(|cards| pick(seat, cards, rooms, favourite)).collect()
    }

    fn accuse(&mut self, seat: &Seat) -> Option<CardSet> {
        let (favourite, chance) = Self::of(seat);
        (chance > 0.66 || seat.has_nothing_to_learn()).then_some(favourite)
    }
}

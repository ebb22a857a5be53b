//! Players who are like people: they forget, repeat themselves, bluff and guess.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::baselines::{Logic, NotepadBot, Notes};
use super::{Seat, Strategy};
use crate::game::{Card, CardSet, Holder};

/// How one person plays. Each `f64` is a chance.
#[derive(Clone, Copy, Debug)]
pub struct Traits {
    /// They draw conclusions from the other players' turns.
    pub deduces: bool,
    /// That a card which they were shown slips their mind when they choose what to name.
    pub forgets: f64,
    /// That they name their last card of a category again, while they still suspect it.
    pub repeats: f64,
    /// That they name an own card, in each category.
    pub bluffs: f64,
    /// The same once they know the category's card.
    pub fills_in: f64,
    /// That they name a card that somebody else has just named.
    pub copies: f64,
    /// That they name just any card.
    pub whims: f64,
    /// That they think of showing the same card again.
    pub shows_again: f64,
    /// They guess once no more envelopes than this are left.
    pub nerve: usize,
}

/// Without traits, a different person in every game.
pub struct Person(pub Option<Traits>);

impl Traits {
    const STEADY: Self = Self {
        deduces: false,
        forgets: 0.0,
        repeats: 0.0,
        bluffs: 0.1,
        fills_in: 0.1,
        copies: 0.0,
        whims: 0.05,
        shows_again: 0.7,
        nerve: 1,
    };
    pub const FORGETFUL: Self =
        Self { forgets: 0.5, whims: 0.25, shows_again: 0.1, ..Self::STEADY };
    pub const STUBBORN: Self = Self { repeats: 0.85, ..Self::STEADY };
    pub const GAMBLER: Self = Self { deduces: true, bluffs: 0.3, nerve: 3, ..Self::STEADY };

    /// Some have none of a habit, and the others any amount of it.
    pub fn drawn(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut amount = |share_with_it: f64, most: f64| {
            let amount = rng.random_range(0.0..most);
            if rng.random_bool(share_with_it) { amount } else { 0.0 }
        };
        let bluffs = amount(0.7, 0.5);
        Self {
            deduces: amount(0.5, 1.0) > 0.0,
            forgets: amount(0.5, 0.4),
            repeats: amount(0.8, 0.9),
            bluffs,
            fills_in: amount(0.5, 1.0).max(bluffs),
            copies: amount(0.5, 0.3),
            whims: amount(0.7, 0.2),
            shows_again: amount(0.8, 1.0),
            nerve: 1 + amount(0.4, 4.0) as usize,
        }
    }
}

impl Person {
    /// It follows from the hand, so that a resumed game has the same person.
    pub(crate) fn seed_of(seat: &Seat) -> u64 {
        seat.hand().bits().rotate_left(seat.me().index() as u32)
    }

    fn traits(&self, seat: &Seat) -> Traits {
        self.0.unwrap_or_else(|| Traits::drawn(Self::seed_of(seat)))
    }

    /// The cards that they think may be in the envelope.
    fn suspected(&self, seat: &Seat) -> CardSet {
        if self.traits(seat).deduces { seat.suspected() } else { Notes::of(seat).uncrossed }
    }
}

impl Strategy for Person {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        let traits = self.traits(seat);
        let happens = |chance: f64| seat.rng().random_bool(chance);
        let if_so =
            |chance: f64, cards: CardSet| if happens(chance) { cards } else { CardSet::EMPTY };
        let last_by = |is_me: bool| {
            let made = seat.view().suggestions().filter(|made| (made.by == seat.me()) == is_me);
            made.last().map(|made| made.cards).unwrap_or_default()
        };
        let shown: CardSet = seat.events().map(|event| event.written_by(seat.me())).collect();
        let suspected = self.suspected(seat);
        let in_mind = suspected | (shown - seat.hand()).filter(|_| happens(traits.forgets));
        let choose = |options: CardSet| {
            let is_solved = (options & suspected).len() == 1;
            let preferred = [
                if_so(traits.whims, options),
                if_so(traits.repeats, last_by(true) & (in_mind | seat.hand())),
                if_so(if is_solved { traits.fills_in } else { traits.bluffs }, seat.hand()),
                if_so(traits.copies, last_by(false) & in_mind),
                in_mind,
            ];
            seat.pick_preferring(options, &preferred)
        };
        seat.options(rooms).map(choose).collect()
    }

    fn accuse(&mut self, seat: &Seat) -> Option<CardSet> {
        let traits = self.traits(seat);
        let suspected = self.suspected(seat);
        let left: usize = seat.categories().map(|cards| (cards & suspected).len()).product();
        let guess =
            || seat.categories().map(|cards| seat.pick_preferring(cards, &[suspected])).collect();
        let sure = if traits.deduces { Logic.accuse(seat) } else { NotepadBot.accuse(seat) };
        sure.or_else(|| (left <= traits.nerve).then(guess))
    }

    fn show(&mut self, seat: &Seat, to: Holder, matches: CardSet) -> Card {
        let thinks_of_it = seat.rng().random_bool(self.traits(seat).shows_again);
        if thinks_of_it {
            Logic.show(seat, to, matches)
        } else {
            seat.pick_preferring(matches, &[])
        }
    }

    fn rate_room(&mut self, seat: &Seat, room: Card) -> f64 {
        let traits = self.traits(seat);
        let rating = if traits.deduces {
            Logic.rate_room(seat, room)
        } else {
            NotepadBot.rate_room(seat, room)
        };
        let is_whim = seat.rng().random_bool(traits.whims.max(traits.forgets / 2.0));
        if is_whim { seat.rng().random() } else { rating }
    }
}

//! The simpler strategies, each as strong as its idea allows.

use rand::RngExt;

use super::strategy::room_rating;
use super::{Seat, Strategy};
use crate::game::{Card, CardSet, Event, Looks};

/// What a player knows who ignores the others' turns.
pub(super) struct Notes {
    pub uncrossed: CardSet,
    /// Uncrossed cards that it has not yet named without getting an answer.
    askable: CardSet,
}

impl Notes {
    pub fn of(seat: &Seat) -> Self {
        let (setup, me) = (seat.setup(), seat.me());
        let mut crossed = setup.spec().face_up;
        let mut unanswered = CardSet::EMPTY;
        let mut right = CardSet::EMPTY;
        for event in seat.view().events() {
            crossed |= event.written_by(me);
            match event {
                Event::Suggest(asked) if asked.by == me && asked.showers().next().is_none() => {
                    unanswered |= asked.cards
                }
                Event::Accuse { right: Some(cards), .. } => right |= *cards,
                _ => {}
            }
        }
        if setup.undealt().is_none() && setup.asked_by(me).eq(seat.rivals()) {
            right |= unanswered - crossed;
        }
        let open =
            |cards: CardSet| if cards.meets(right) { cards & right } else { cards - crossed };
        let uncrossed = seat.categories().map(open).collect();
        let undecided: CardSet =
            seat.categories().filter(|&cards| (cards & uncrossed).len() > 1).collect();
        Self { uncrossed, askable: (uncrossed & undecided) - unanswered }
    }

    fn accusation(&self, seat: &Seat) -> Option<CardSet> {
        let sure = self.uncrossed.len() == seat.categories().count();
        let stuck = self.askable.is_empty() && seat.setup().looks() == Looks::Never;
        (sure || stuck).then(|| {
            seat.categories().map(|cards| seat.pick_preferring(cards, &[self.uncrossed])).collect()
        })
    }
}

/// Names any cards, and keeps a notepad only to accuse.
pub struct Random;

impl Strategy for Random {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        seat.options(rooms).map(|cards| seat.pick_preferring(cards, &[])).collect()
    }

    fn accuse(&mut self, seat: &Seat) -> Option<CardSet> {
        Notes::of(seat).accusation(seat)
    }

    fn show(&mut self, seat: &Seat, _: crate::game::Holder, matches: CardSet) -> Card {
        seat.pick_preferring(matches, &[])
    }

    fn rate_room(&mut self, seat: &Seat, _: Card) -> f64 {
        seat.rng().random()
    }
}

/// Crosses off the cards that it is shown, and names the others.
pub struct NotepadBot;

impl Strategy for NotepadBot {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        let notes = Notes::of(seat);
        seat.options(rooms)
            .map(|cards| seat.pick_preferring(cards, &[notes.askable, notes.uncrossed]))
            .collect()
    }

    fn accuse(&mut self, seat: &Seat) -> Option<CardSet> {
        Notes::of(seat).accusation(seat)
    }

    fn rate_room(&mut self, seat: &Seat, room: Card) -> f64 {
        let notes = Notes::of(seat);
        let blocked = !(notes.uncrossed | seat.hand()).contains(room);
        room_rating(seat, room, notes.askable, blocked)
    }
}

/// Names any cards that the solver still suspects.
pub struct Logic;

impl Strategy for Logic {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        let preferred = [seat.askable(), seat.suspected()];
        seat.options(rooms).map(|cards| seat.pick_preferring(cards, &preferred)).collect()
    }
}

/// Names the suspected cards with the fewest possible holders, or else, with the chance `bluffs`
/// in each category, a card of its own.
pub struct Focused {
    pub bluffs: f64,
}

impl Strategy for Focused {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        let (possible, askable) = (seat.suspects().possible, seat.askable());
        let choose = |options: CardSet| {
            let suspected =
                if options.meets(askable) { options & askable } else { options & seat.suspected() };
            let holders = |card: Card| possible.holders_of(card).len();
            let fewest = suspected.iter().map(holders).min();
            let own =
                if seat.rng().random_bool(self.bluffs) { seat.hand() } else { CardSet::EMPTY };
            seat.pick_preferring(
                options,
                &[own, suspected.filter(|card| Some(holders(card)) == fewest)],
            )
        };
        seat.options(rooms).map(choose).collect()
    }
}

//! What it takes to be a player.

use super::Seat;
use crate::advice;
use crate::game::{Card, CardSet, Holder, MoveOptions, PawnMove};
use crate::odds::Odds;

/// A way to play. One value plays one seat of one game.
pub trait Strategy {
    /// One card of each category, with a room out of `rooms`.
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet;

    /// The cards to accuse as the turn ends, if any.
    ///
    /// By default: the proven envelope, or the likeliest once there is nothing left to learn.
    fn accuse(&mut self, seat: &Seat) -> Option<CardSet> {
        seat.solution().or_else(|| {
            seat.has_nothing_to_learn().then_some(())?;
            Some(Odds::count(&seat.constraints()).ok()??.envelopes[0].0)
        })
    }

    /// Which of several `matches` to show `to` a suggester.
    ///
    /// By default: one that they have seen before, else any.
    fn show(&mut self, seat: &Seat, to: Holder, matches: CardSet) -> Card {
        seat.pick_preferring(matches, &[advice::shown_by(seat.view(), seat.me())[to]])
    }

    /// How much a suggestion in `room` is worth, from 0 to 1. On a board, this guides the moves.
    ///
    /// By default: most if a rival might have to show the room, less if it lets the other cards
    /// be tested.
    fn rate_room(&mut self, seat: &Seat, room: Card) -> f64 {
        let blocked = seat.rivals().any(|rival| seat.checklist().possible[rival].contains(room));
        room_rating(seat, room, seat.askable(), blocked)
    }

    /// A way of its own across the board, in place of the shortest one to the best rated room.
    #[doc(hidden)]
    fn step(&mut self, _seat: &Seat, _options: &MoveOptions) -> Option<PawnMove> {
        None
    }
}

/// `blocked` says that a rival may answer with the room, which would teach nothing.
pub(super) fn room_rating(seat: &Seat, room: Card, askable: CardSet, blocked: bool) -> f64 {
    // With nothing left to ask, going unrefuted still earns a look at a face-down card.
    let others_to_test = askable.is_empty() || !askable.is_within(seat.setup().deck().rooms());
    match (askable.contains(room), others_to_test, blocked) {
        (true, ..) => 1.0,
        (false, true, false) => 0.7,
        (false, true, true) => 0.2,
        (false, false, _) => 0.02,
    }
}

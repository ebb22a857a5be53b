//! What the contest forbids beyond the game's own rules.

use crate::bots::Seat;
use crate::game::{Answers, CardSet, Suggestion};

fn own_suggestions(seat: &Seat) -> impl Iterator<Item = &Suggestion> {
    seat.view().suggestions().filter(|suggestion| suggestion.by == seat.me())
}

/// No player may make the same suggestion twice.
pub fn is_repeat(seat: &Seat, cards: CardSet) -> bool {
    own_suggestions(seat).any(|made| made.cards == cards)
}

/// No player may accuse with a card that they hold or were shown.
pub fn may_accuse(seat: &Seat, cards: CardSet) -> bool {
    seat.events().all(|event| !event.written_by(seat.me()).meets(cards))
}

/// An unrefuted suggestion that may be accused must be followed by an accusation.
pub fn accusation_due(seat: &Seat) -> Option<CardSet> {
    let last = own_suggestions(seat).last()?;
    (last.answers == Answers::Unrefuted && may_accuse(seat, last.cards)).then_some(last.cards)
}

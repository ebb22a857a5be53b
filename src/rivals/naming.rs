//! The chance that each style would name a card, and that it would win its next turn.

use super::knowledge::Places;
use super::{ByStyle, Knowledge, Record, RoomChoice, Styles};
use crate::game::{Card, CardSet};

/// No turn is taken for a sure win.
const SUREST_WIN: f32 = 0.995;
/// How often an answer in the room that one gets to is as telling as one in a room of one's choice.
const ANSWERS_ON_A_BOARD: f32 = 0.6;

/// What was named before a suggestion.
#[derive(Clone, Copy, Debug, Default)]
pub struct Occasion {
    /// By the same player: last time, and ever.
    pub own_last: CardSet,
    pub own_ever: CardSet,
    /// By the last of the others.
    pub others_last: CardSet,
}

impl Styles {
    pub(super) fn chance_of_naming(
        &self,
        places: &Places,
        knows: &Knowledge,
        occasion: &Occasion,
        category: CardSet,
        card: Card,
    ) -> ByStyle {
        let one = ByStyle::ONE;
        let held = (category & knows.hand).len();
        let own_rate = match held {
            0 => ByStyle::default(),
            _ => self.own_rate((category & knows.suspected).len()),
        };
        let pull = |card: Card| {
            let is_copy = occasion.others_last.contains(card);
            self.pull(knows.standing(places, card), is_copy, occasion.own_ever.contains(card))
        };
        let mut chance = if knows.hand.contains(card) {
            own_rate * (held as f32).recip()
        } else {
            let outside = (category - knows.hand).iter();
            (one - own_rate) * *pull(card)
                / outside.fold(ByStyle::default(), |total, other| total + *pull(other))
        };
        if let Some(last) = (occasion.own_last & category).first() {
            let repeats = self.leanings.repeats * self.still_tempts(knows, last);
            chance = (one - repeats) * chance + repeats * f32::from(last == card);
        }
        let whim = self.leanings.whim;
        whim * (category.len() as f32).recip() + (one - whim) * chance
    }

    fn still_tempts(&self, knows: &Knowledge, card: Card) -> ByStyle {
        if (knows.suspected | knows.hand).contains(card) {
            ByStyle::ONE
        } else if knows.seen.contains(card) {
            self.leanings.seen
        } else {
            self.leanings.deduced
        }
    }

    /// If `envelope` is the true one. `choice` is that of their next turn on a board.
    pub fn chance_of_winning(
        &self,
        record: &Record,
        knows: &Knowledge,
        occasion: &Occasion,
        choice: Option<&RoomChoice>,
        envelope: CardSet,
    ) -> ByStyle {
        let leanings = &self.leanings;
        let mut names_it = leanings.wins_by_naming;
        for (&category, card) in record.places.categories.iter().zip(envelope.iter()) {
            names_it = names_it
                * match choice.filter(|_| category == record.rooms) {
                    Some(choice) => choice.picks(self, knows, card),
                    None => self.chance_of_naming(&record.places, knows, occasion, category, card),
                };
        }
        let suggests =
            choice.map_or(1.0, |choice| ANSWERS_ON_A_BOARD * choice.reaches(record.rooms));
        let rules_out = match knows.envelopes_left(&record.places) {
            1 => ByStyle::ONE - leanings.overlooks,
            left => leanings.wins_by_ruling_out * (suggests / left as f32),
        };
        let either = |one: f32, other: f32| 1.0 - (1.0 - one.min(1.0)) * (1.0 - other.min(1.0));
        names_it.zip(rules_out, either).map(|chance| chance.min(SUREST_WIN))
    }
}

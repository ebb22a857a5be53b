//! The rooms that a rival could choose among, and the chance that they pick one.

use super::fitted::{OWN_ROOM, RULED_OUT_ROOM};
use super::knowledge::Knowledge;
use super::style::{ByStyle, Style};
use crate::game::{Arrival, Board, Card, CardSet, Dice, Holder, Pawns, RuleSet, Ways};

/// For the throws that reach any room: each set of rooms that they leave open, with its chance.
#[derive(Clone, Debug, Default)]
pub struct RoomChoice(Vec<(CardSet, f64)>);

/// What the player can do in their next turn, unless the log leaves their place in doubt.
pub fn ways_of(player: Holder, pawns: &Pawns, board: &Board, rules: &RuleSet) -> Option<Ways> {
    let standing = pawns.standing(player);
    let from = pawns
        .place(player)
        .filter(|_| standing.doubt.is_none() && standing.arrival != Arrival::JustNow)?;
    Some(Ways::of(
        board,
        from,
        pawns.blocked(player),
        rules.may_stay(standing.arrival == Arrival::Called),
    ))
}

impl RoomChoice {
    pub fn of(board: &Board, ways: &Ways, dice: &Dice) -> Self {
        let mut sets: Vec<(CardSet, f64)> = Vec::new();
        for (thrown, chance) in dice.throws() {
            let rooms = board.rooms(ways.sure().chain(ways.within(thrown)));
            match sets.last_mut() {
                Some(last) if last.0 == rooms => last.1 += chance,
                _ => sets.extend((!rooms.is_empty()).then_some((rooms, chance))),
            }
        }
        Self(sets)
    }

    /// The chance of getting to any of `rooms`.
    pub fn reaches(&self, rooms: CardSet) -> f64 {
        self.0.iter().filter(|set| set.0.meets(rooms)).map(|set| set.1).sum()
    }

    /// For each style, the chance that the turn's suggestion is made in `room`.
    pub fn picks(&self, knows: &Knowledge, room: Card) -> ByStyle {
        let share = |own: CardSet, ruled_out: CardSet| {
            let draw = |rooms: CardSet| {
                let count = |cards: CardSet| (rooms & cards).len() as f32;
                rooms.len() as f32
                    - (1.0 - OWN_ROOM) * count(own)
                    - (1.0 - RULED_OUT_ROOM) * count(ruled_out - own)
            };
            let open = self.0.iter().filter(|set| set.0.contains(room));
            draw(room.alone())
                * open.map(|&(rooms, chance)| chance as f32 / draw(rooms)).sum::<f32>()
        };
        let careless = share(CardSet::EMPTY, CardSet::EMPTY);
        let crossing_off = share(knows.hand, knows.seen);
        let deducing = share(knows.hand, knows.seen | knows.deduced);
        ByStyle::from_fn(|style| match style {
            Style::Careless => careless,
            _ if style.forgets() => (careless + crossing_off) / 2.0,
            _ if style.deduces() => deducing,
            _ => crossing_off,
        })
    }
}

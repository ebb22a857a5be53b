//! The rooms that a rival could choose among, and the chance that they pick one.

use super::{ByStyle, Knowledge, Styles};
use crate::game::{Arrival, Board, Card, CardSet, Dice, Holder, Pawns, RuleSet, Ways};

/// For the throws that reach any room: each set of rooms that they leave open, with its chance.
#[derive(Clone, Debug, Default)]
pub struct RoomChoice(Vec<(CardSet, f32)>);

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
        let mut sets: Vec<(CardSet, f32)> = Vec::new();
        for (thrown, chance) in dice.throws() {
            let chance = chance as f32;
            let rooms = board.rooms(ways.sure().chain(ways.within(thrown)));
            match sets.last_mut() {
                Some(last) if last.0 == rooms => last.1 += chance,
                _ => sets.extend((!rooms.is_empty()).then_some((rooms, chance))),
            }
        }
        Self(sets)
    }

    /// The chance of getting to any of `rooms`.
    pub fn reaches(&self, rooms: CardSet) -> f32 {
        self.0.iter().filter(|set| set.0.meets(rooms)).map(|set| set.1).sum()
    }

    /// For each style, the chance that the turn's suggestion is made in `room`.
    pub(super) fn picks(&self, styles: &Styles, knows: &Knowledge, room: Card) -> ByStyle {
        let [own, seen, deduced] = styles.leanings.rooms;
        let pull = |rooms: CardSet| {
            let count = |cards: CardSet| (rooms & cards).len() as f32;
            ByStyle::all(count(knows.suspected))
                + own * count(knows.hand)
                + seen * count(knows.seen - knows.hand)
                + deduced * count(rooms - knows.suspected - knows.hand - knows.seen)
        };
        let open = self.0.iter().filter(|set| set.0.contains(room));
        let shares = open.map(|&(rooms, chance)| ByStyle::all(chance) / pull(rooms));
        pull(room.alone()) * shares.fold(ByStyle::default(), |sum, share| sum + share)
    }
}

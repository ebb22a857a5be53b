//! What naming a rival's suspect does to their chances, as it moves their pawn.

use super::choice::{RoomChoice, ways_of};
use super::fitted::ANSWERS_ON_A_BOARD;
use super::{Advisor, Rival};
use crate::game::{Board, Card, CardSet, Dice, Holder, Pawns, Place, Ways};

/// Calling a rival to a room, and by how much that lowers their chance to win next turn.
#[derive(Clone, Copy, Debug)]
pub struct Summons {
    pub rival: Holder,
    pub setback: f64,
}

/// Each with its suspect and its room.
pub struct SummonsTable(Vec<(CardSet, Summons)>);

impl SummonsTable {
    pub fn of(advisor: &Advisor) -> Self {
        let rules = advisor.log.setup.rules();
        let board = rules.charted().filter(|_| rules.pulls_suspect() && advisor.config.call_away);
        let Some(board) = board else { return Self(Vec::new()) };
        let pawns = Pawns::of(&advisor.log, Some(board));
        let dice = Dice::new(rules.dice());
        let mut calls = Vec::new();
        for rival in &advisor.posterior.rivals {
            let known =
                pawns.suspect(rival.player).zip(ways_of(rival.player, &pawns, board, rules));
            let Some((suspect, now)) = known else { continue };
            let hazard_now = hazard(rival, board, &now, &dice);
            for room in advisor.log.setup.deck().rooms().iter() {
                let there = Place::At(board.stop_of(room));
                let called = Ways::of(board, there, Vec::new(), rules.may_stay(true));
                let setback = hazard_now - hazard(rival, board, &called, &dice);
                calls.extend((there != now.from && setback > 0.0).then_some((
                    suspect.alone().with(room),
                    Summons { rival: rival.player, setback },
                )));
            }
        }
        Self(calls)
    }

    pub fn by(&self, suggestion: CardSet) -> Option<Summons> {
        self.0.iter().find(|(cards, _)| cards.is_within(suggestion)).map(|&(_, call)| call)
    }

    /// The suspects whose call sets a rival back.
    pub fn suspects(&self, among: CardSet) -> impl Iterator<Item = Card> + use<> {
        (self.0.iter().map(|&(cards, _)| cards).collect::<CardSet>() & among).iter()
    }
}

/// For a rival who makes for the envelope's room.
fn hazard(rival: &Rival, board: &Board, ways: &Ways, dice: &Dice) -> f64 {
    let choice = RoomChoice::of(board, ways, dice);
    let by_naming: f64 =
        rival.wins_in.iter().map(|&(room, wins)| wins * choice.reaches(room.alone())).sum();
    let all_rooms = board.rooms(board.stops());
    by_naming + ANSWERS_ON_A_BOARD * rival.eliminates * choice.reaches(all_rooms)
}

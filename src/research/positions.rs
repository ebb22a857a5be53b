//! The positions of played games, as columns of numbers.

use std::ops::Range;

use super::observation::holders_from;
use super::{Arena, GoOn};
use crate::deduce::Mark;
use crate::error::InputError;
use crate::game::{Card, Event, Holder};
use crate::host::Announcement;
use crate::replay::Replay;

/// A row for each suggestion and accusation, with what its player knew just before. Holders go as
/// in an observation, clockwise from the player.
#[derive(Default)]
pub struct PositionTable {
    /// For each row: the game, the turn, the seat, the entrant, whether it is an accusation, whether
    /// the seat won, and the card that it named of each category.
    pub facts: Vec<i64>,
    /// For each row, holder and card: 1 for "has", -1 for "does not have", and 0 while it is open.
    pub marks: Vec<i8>,
    /// For each row, holder and card.
    pub odds: Vec<f32>,
    /// For each row and card, the place of its true holder. It is -1 for a card that lies face up.
    pub truth: Vec<i8>,
}

impl Arena {
    /// The same games as [`Self::report`] counts.
    pub fn positions(&self, games: Range<u64>, go_on: &GoOn) -> Result<PositionTable, InputError> {
        let mut table = PositionTable::default();
        games.take_while(|_| go_on()).try_for_each(|game| self.add_game(&mut table, game))?;
        Ok(table)
    }

    fn add_game(&self, table: &mut PositionTable, number: u64) -> Result<(), InputError> {
        let mut game = self.tournament.deal(number)?;
        let mut turns = vec![0; game.host().recorded_count()];
        while let (turn, Some(announced)) = (game.host().turns(), game.advance()?) {
            turns.extend(
                announced.iter().filter(|it| matches!(it, Announcement::Event(_))).map(|_| turn),
            );
        }
        let host = game.host();
        let (setup, winner) = (host.setup(), host.status().ending().and_then(|it| it.winner()));
        let mut replays: Vec<Replay> = setup.players().iter().map(|_| Replay::new(setup)).collect();
        for (index, turn) in turns.into_iter().enumerate() {
            let made = match host.seen(index, host.onlooker()) {
                Some(Event::Suggest(made)) => Some((made.by, made.cards, false)),
                Some(Event::Accuse { by, cards, .. }) => Some((by, cards, true)),
                _ => None,
            };
            if let Some((by, named, is_accusation)) = made {
                let known = replays[by.index()]
                    .deduce()
                    .expect("a played game has its own deal, which fits");
                let entrant = self.tournament.entrant_at(by, number);
                let facts = [
                    number as usize,
                    turn as usize + 1,
                    by.index(),
                    entrant,
                    is_accusation.into(),
                    (winner == Some(by)).into(),
                ];
                table.facts.extend(
                    facts.into_iter().chain(named.iter().map(Card::index)).map(|it| it as i64),
                );
                let holders = holders_from(host, by);
                for cell in holders
                    .iter()
                    .flat_map(|&holder| setup.cards().iter().map(move |card| (holder, card)))
                {
                    table.odds.push(known.odds.cells[cell] as f32);
                    table.marks.push(match known.checklist.mark(cell.0, cell.1) {
                        Mark::Yes => 1,
                        Mark::No => -1,
                        Mark::Maybe => 0,
                    });
                }
                let place =
                    |card| holders.iter().position(|&it: &Holder| host.deal()[it].contains(card));
                table
                    .truth
                    .extend(setup.cards().iter().map(|card| place(card).map_or(-1, |it| it as i8)));
            }
            for (player, replay) in setup.players().iter().zip(&mut replays) {
                host.seen(index, player).iter().for_each(|event| replay.push(event));
            }
        }
        Ok(())
    }
}

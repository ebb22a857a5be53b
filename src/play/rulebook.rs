//! A rule set fitted to a deck, which is what a game is played with.

use std::sync::Arc;

use crate::error::{InputError, SetupFault, fail};
use crate::game::{Board, Edition, MAX_PLAYERS, RuleSet};

pub struct Rulebook {
    pub rules: Arc<RuleSet>,
    pub edition: Arc<Edition>,
    pub board: Option<Board>,
}

impl Rulebook {
    pub fn new(rules: Arc<RuleSet>, edition: Arc<Edition>) -> Result<Self, InputError> {
        let rulebook = Self { board: rules.board(&edition)?, rules, edition };
        let is_for_some = (1..=MAX_PLAYERS).any(|size| rulebook.rules.face_down(size).is_some());
        if is_for_some && rulebook.table_sizes().next().is_none() {
            return fail(SetupFault::DeckTooSmall { rules: rulebook.rules.to_string() });
        }
        Ok(rulebook)
    }

    /// Whether pawns move square by square.
    pub fn has_grid(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.grid().is_some())
    }

    /// The numbers of players that may play: where there are suspects, each needs their own.
    pub fn table_sizes(&self) -> impl Iterator<Item = usize> {
        let suspects = Some(self.edition.suspects().len()).filter(|&count| count > 0);
        let to_deal = self.edition.cards().len() - self.edition.categories.len();
        let has_cards = move |aside: usize| aside <= to_deal;
        (1..=MAX_PLAYERS.min(suspects.unwrap_or(MAX_PLAYERS)))
            .filter(move |&players| self.rules.face_down(players).is_some_and(has_cards))
    }

    /// How many cards are set aside, if that many can play.
    pub fn face_down(&self, players: usize) -> Result<usize, InputError> {
        let sizes: Vec<usize> = self.table_sizes().collect();
        match self.rules.face_down(players) {
            Some(count) if sizes.contains(&players) => Ok(count),
            _ => fail(SetupFault::TableSize { rules: self.rules.to_string(), sizes, players }),
        }
    }
}

//! The rooms that a suggestion can be made in this turn.

use crate::error::{CommandFault, EventFault, InputError, OrFail, fail};
use crate::game::{Card, CardSet, RuleSet, Rules, Setup};

/// Where the player can suggest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// In any room.
    #[default]
    Anywhere,
    /// In these rooms.
    Rooms(CardSet),
    /// From this room, wherever so many steps or a secret passage lead.
    Roll(Card, usize),
}

impl Reach {
    pub(crate) fn rooms(self, setup: &Setup) -> Result<CardSet, InputError> {
        let edition = setup.edition();
        match self {
            Self::Anywhere => Ok(edition.rooms()),
            Self::Rooms(rooms) => Ok(rooms & edition.rooms()),
            Self::Roll(from, _) if !edition.rooms().contains(from) => fail(EventFault::Foreign),
            Self::Roll(from, steps) => {
                // Whoever gives a roll stands on a board, whatever the log's rules say.
                let rules = match setup.rules().has_board() {
                    true => setup.plan().rules.clone(),
                    false => RuleSet::named(setup.rules().tables(), Rules::Classic.name())?
                        .fitted(&setup.plan().edition)?,
                };
                let board = rules.board().ok().flatten().or_fail(CommandFault::NoBoardToMeasure)?;
                let from = board.stop_of(from);
                let walked = board.exits(from).iter().filter(|leg| leg.is_within(steps));
                Ok(board.rooms(walked.map(|leg| leg.to).chain(board.passage(from))))
            }
        }
    }
}

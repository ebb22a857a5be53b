//! Actions by their names, as the page and outside programs write them.

use serde::{Deserialize, Serialize};

use super::{Action, Host, Stop};
use crate::error::{InputError, MoveFault, OrFail};

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum PlayAction {
    /// The bot that is to move plays its turn, or up to my answer.
    Wait,
    Roll,
    Go(String),
    Passage,
    Suggest(Vec<String>),
    Accuse(Vec<String>),
    End,
    Show(String),
}

impl PlayAction {
    pub fn of(host: &Host, action: Action) -> Option<Self> {
        let deck = host.setup().deck();
        Some(match action {
            Action::Roll => Self::Roll,
            Action::Go(Stop(to)) => Self::Go(host.rulebook().board.as_ref()?.key_of(to)),
            Action::Passage => Self::Passage,
            Action::Suggest(cards) => Self::Suggest(deck.keys_of(cards)),
            Action::Accuse(cards) => Self::Accuse(deck.keys_of(cards)),
            Action::End => Self::End,
            Action::Show(card) => Self::Show(deck.key_of(card).to_owned()),
        })
    }

    /// `None` for waiting.
    pub fn resolve(&self, host: &Host) -> Result<Option<Action>, InputError> {
        let deck = host.setup().deck();
        Ok(Some(match self {
            Self::Wait => return Ok(None),
            Self::Roll => Action::Roll,
            Self::Go(name) => {
                let board = host.rulebook().board.as_ref().or_fail(MoveFault::NowhereToWalk)?;
                Action::Go(Stop(board.names().find(name)?))
            }
            Self::Passage => Action::Passage,
            Self::Suggest(cards) => Action::Suggest(deck.card_set(cards)?),
            Self::Accuse(cards) => Action::Accuse(deck.card_set(cards)?),
            Self::End => Action::End,
            Self::Show(card) => Action::Show(deck.card(card)?),
        }))
    }
}

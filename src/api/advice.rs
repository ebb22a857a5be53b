//! Advice.

use super::{Position, Text};
use crate::advice::{self, Grounds, Showing};
use crate::error::InputError;
use crate::game::check::check_player;
use crate::game::{Card, CardSet, Holder};
use crate::report::json::{self, AdviceJson, ShowJson};
use crate::report::{Audience, say, terminal};

/// What to suggest, show and accuse. Unlike a mark, it rests on guesses about how people play.
#[derive(Clone, Debug)]
pub struct Advice {
    pub(super) position: Position,
    pub(super) inner: advice::Advice,
    pub(super) showing: Option<Showing>,
}

impl Advice {
    /// Best first. None if no room is in reach, the player is out, or the game is over.
    pub fn suggestions(&self) -> impl Iterator<Item = CardSet> {
        self.inner.suggestions.iter().map(|advised| advised.proposal.cards)
    }

    /// What to accuse, if now is the time. It may be a guess.
    pub fn accusation(&self) -> Option<CardSet> {
        self.inner.accusation_now().map(|accusation| accusation.cards)
    }

    /// Whether there is an accusation, and it is proven.
    pub fn is_proven(&self) -> bool {
        self.inner.accusation_now().is_some_and(|accusation| accusation.grounds == Grounds::Proven)
    }

    /// Adds which card to show `to` a player who has suggested `cards`.
    pub fn answering(self, to: Holder, cards: CardSet) -> Result<Self, InputError> {
        let Position { log, inner } = &self.position;
        check_player(&log.setup, to)?;
        Ok(Self { showing: Some(Showing::for_viewer(log, &inner.checklist, to, cards)?), ..self })
    }

    /// After [`Self::answering`]: the card, unless the player is not known to hold any of them.
    pub fn card_to_show(&self) -> Option<Card> {
        Some(self.showing?.show()?.card)
    }

    /// What `clue advise` prints. After [`Self::answering`], that is just the card to show.
    pub fn to_text(&self) -> Text {
        let position = &self.position.inner;
        Text(match self.showing {
            Some(showing) => {
                terminal::wrap::paragraph(&say::advice::showing(&position.setup, showing))
            }
            None => terminal::advice::full(position, &self.inner, Audience::File),
        })
    }

    /// What `clue advise --json` prints.
    pub fn to_json(&self) -> String {
        let position = &self.position.inner;
        let mut advice = AdviceJson::of(position, &self.inner, Audience::File);
        advice.show =
            self.showing.map(|showing| Some(ShowJson::of(&position.setup, showing.show()?)));
        json::to_string(&advice)
    }
}

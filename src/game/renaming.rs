//! The same game under another language's names. Every classic box has its cards in one order.

use std::sync::Arc;

use super::{Card, Deck, Log, Player, Setup, SetupSpec};
use crate::error::{InputError, SetupFault, fail};

impl Setup {
    /// A player who goes by a suspect's name is renamed too, if `is_renamed` holds for the seat.
    pub(crate) fn renamed(
        &self,
        deck: &Arc<Deck>,
        is_renamed: impl Fn(usize) -> bool,
    ) -> Result<Arc<Self>, InputError> {
        if self.deck().language().and(deck.language()).is_none() {
            return fail(SetupFault::NotClassicCards(deck.name.clone()));
        }
        let player = |(seat, player): (usize, &Player)| {
            let suspect = self.deck().names().exactly(&player.name).map(Card::from_index);
            let name = suspect.map(|card| deck.key_of(card)).filter(|_| is_renamed(seat));
            let name = name.filter(|name| self.names().exactly(name).is_none());
            Player { name: name.unwrap_or(&player.name).to_owned(), ..player.clone() }
        };
        let spec = self.spec();
        let players = spec.players.iter().enumerate().map(player).collect();
        let (deck, rules) = (deck.clone(), spec.rules.fitted(deck)?);
        Self::new(SetupSpec { deck, rules, players, ..spec.clone() }).map(Arc::new)
    }
}

impl Log {
    pub(crate) fn renamed(&self, deck: &Arc<Deck>) -> Result<Self, InputError> {
        let mut log = self.clone();
        log.setup = self.setup.renamed(deck, |_| false)?;
        Ok(log)
    }
}

//! Each phone sees the classic cards under the names of its own language.

use std::borrow::Cow;
use std::sync::Arc;

use super::SharedTable;
use crate::error::InputError;
use crate::game::Deck;
use crate::host::{Host, Rulebook};

impl SharedTable {
    /// As it is shown in a language. Without one, or with other cards, it is as it was opened.
    pub fn seen_in(&self, language: Option<&str>) -> Result<Cow<'_, Self>, InputError> {
        match language.map(Deck::classic_in).zip(self.rulebook.deck.language()) {
            Some((own, opened_in)) if own.language() != Some(opened_in) => {
                self.renamed(&own).map(Cow::Owned)
            }
            _ => Ok(Cow::Borrowed(self)),
        }
    }

    /// Makes a change that names the cards as `seen_in` does. The table keeps its own names.
    pub fn changed_in(
        &self,
        language: Option<&str>,
        change: impl FnOnce(&Self) -> Result<Self, InputError>,
    ) -> Result<Self, InputError> {
        match self.seen_in(language)? {
            Cow::Borrowed(table) => change(table),
            Cow::Owned(table) => change(&table)?.renamed(&self.rulebook.deck),
        }
    }

    fn renamed(&self, deck: &Arc<Deck>) -> Result<Self, InputError> {
        let rulebook = Arc::new(Rulebook::new(self.rulebook.rules.clone(), deck.clone())?);
        let host = |host: &Host| {
            let setup = host.setup.renamed(deck, |seat| self.seats[seat].person.is_none())?;
            Ok::<_, InputError>(Host { rulebook: rulebook.clone(), setup, ..host.clone() })
        };
        let host = self.host.as_ref().map(host).transpose()?;
        Ok(Self { rulebook, host, ..self.clone() })
    }
}

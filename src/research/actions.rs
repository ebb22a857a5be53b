//! Every action of a game, numbered.

use crate::error::{CommandFault, InputError, fail};
use crate::game::CardSet;
use crate::host::{Action, Choice, Host, Stop};

/// Master Detective has 960.
const MOST_SUGGESTIONS: usize = 20_000;

/// The suggestions, the accusations, showing each card, going to each stop, and then the rest.
pub struct Actions {
    pub all: Vec<Action>,
    crimes: usize,
}

impl Actions {
    pub fn of(host: &Host) -> Result<Self, InputError> {
        let deck = host.setup().deck();
        let mut crimes = vec![CardSet::EMPTY];
        for category in &deck.categories {
            if crimes.len() * category.cards.len() > MOST_SUGGESTIONS {
                return fail(CommandFault::TooManyActions(MOST_SUGGESTIONS));
            }
            crimes = crimes
                .iter()
                .flat_map(|&crime| category.cards.iter().map(move |it| crime.with(it)))
                .collect();
        }
        let stops = host.rulebook().board.iter().flat_map(|board| board.stops());
        let mut all: Vec<Action> = crimes.iter().copied().map(Action::Suggest).collect();
        all.extend(crimes.iter().copied().map(Action::Accuse));
        all.extend(deck.cards().iter().map(Action::Show));
        all.extend(stops.map(|stop| Action::Go(Stop(stop))));
        all.extend([Action::Roll, Action::Passage, Action::End]);
        Ok(Self { all, crimes: crimes.len() })
    }

    /// For each action, 1 if the awaited player may take it.
    pub fn mask(&self, host: &Host) -> Vec<u8> {
        let mut mask = vec![0; self.all.len()];
        let (suggestions, rest) = (0..self.crimes, 2 * self.crimes..self.all.len());
        for choice in host.choices() {
            let allows = |action: Action| match (choice, action) {
                (Choice::Suggest(rooms), Action::Suggest(cards)) => cards.meets(rooms),
                (Choice::Show(cards, _), Action::Show(card)) => cards.contains(card),
                (Choice::Go { to, .. }, Action::Go(stop)) => to == stop,
                (Choice::Roll, Action::Roll)
                | (Choice::Passage(_), Action::Passage)
                | (Choice::End, Action::End) => true,
                _ => choice == Choice::Accuse,
            };
            let among = match choice {
                Choice::Suggest(_) => suggestions.clone(),
                Choice::Accuse => suggestions.end..rest.start,
                _ => rest.clone(),
            };
            among.for_each(|index| mask[index] |= u8::from(allows(self.all[index])));
        }
        mask
    }
}

//! Whom a person plays against.

use super::Entrant;
use crate::error::InputError;
use crate::game::Holder;

/// Strategies for the seats after the first. If there are more seats, they repeat.
#[derive(Clone)]
pub struct Bots(Vec<Entrant>);

impl Bots {
    /// Names with commas between.
    pub fn named(list: &str) -> Result<Self, InputError> {
        let bots = list.split(',').map(|name| Entrant::built_in(name.trim()));
        let mut bots: Vec<Entrant> = bots.collect::<Result<_, _>>()?;
        if bots.iter().all(|bot| bot.name() == bots[0].name()) {
            bots.truncate(1);
        }
        Ok(Self(bots))
    }

    pub fn names(&self) -> String {
        self.0.iter().map(Entrant::name).collect::<Vec<_>>().join(",")
    }

    pub fn is_mixed(&self) -> bool {
        self.0.len() > 1
    }

    /// `None` for the person's seat.
    pub fn of(&self, player: Holder) -> Option<&Entrant> {
        player.index().checked_sub(1).map(|rival| &self.0[rival % self.0.len()])
    }
}

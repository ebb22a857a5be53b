//! A game in progress as JSON.
//!
//! It holds the deal and the state, not only the seed, so that it opens whole even if a later
//! release shuffles differently or has other bots.

mod file;
mod read;
#[cfg(test)]
mod tests;
mod write;

use super::{Entrant, Game, Opponents, StrategyPlayer};
use crate::bots::{Expert, catalogue};
use crate::error::{InputError, MoveFault, OrFail};
use crate::game::check::check_player;
use crate::game::{Holder, Setup};
use crate::host::Host;

/// What a person has chosen to play with. It is saved beside the host's own state.
#[derive(Clone)]
pub struct PlaySettings {
    pub person: Holder,
    pub bots: Opponents,
    pub hints: bool,
}

impl Game {
    /// The game as a file that [`resume`](Self::resume), `clue play` and the page go on with. In
    /// the last two, `person` is the seat of whoever opens it. A strategy of your own is saved as
    /// `expert`.
    pub fn save(&self, person: Holder) -> Result<String, InputError> {
        let setup = self.host().setup();
        check_player(setup, person)?;
        self.status().active().contains(person).then_some(()).or_fail(MoveFault::Refused(None))?;
        let is_built_in = |name: &&str| catalogue::names().contains(name);
        let strategy = |rival| self.entrant_at(rival).filter(is_built_in).unwrap_or("expert");
        let strategies: Vec<&str> = setup.after(person).map(strategy).collect();
        let bots = Opponents::named(&strategies.join(","), &[])?;
        Ok(PlaySettings { person, bots, hints: true }.write(self.host()))
    }

    /// Goes on with a saved game. The person's seat gets an `expert`.
    pub fn resume(save: impl AsRef<[u8]>) -> Result<Self, InputError> {
        let (saved, host) = PlaySettings::read(save.as_ref())?;
        saved.seat_all(host, &[])
    }
}

impl PlaySettings {
    /// For a new game, in which the person chooses a character first and so has the first seat.
    pub fn new(bots: Opponents, hints: bool) -> Self {
        Self { person: Holder::from_index(0), bots, hints }
    }

    /// The strategy or program in a seat; `None` for the person's.
    pub fn bot_at(&self, setup: &Setup, player: Holder) -> Option<&str> {
        setup
            .after(self.person)
            .position(|rival| rival == player)
            .map(|place| self.bots.name_at(place))
    }

    /// A game that waits for the person.
    pub fn seat(&self, host: Host, programs: &[Entrant]) -> Result<Game, InputError> {
        let mut game = self.seat_all(host, programs)?;
        game.leave_to_a_person(self.person);
        Ok(game)
    }

    fn seat_all(&self, host: Host, programs: &[Entrant]) -> Result<Game, InputError> {
        let setup = host.setup().clone();
        let mut game = Game::hosted_by(host, |_| StrategyPlayer::boxed(Expert::default()));
        for (place, rival) in setup.after(self.person).enumerate() {
            game.seat(rival, &self.bots.find(self.bots.name_at(place), programs)?)?;
        }
        Ok(game)
    }
}

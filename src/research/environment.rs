//! One game, played by numbered actions.

use std::sync::Arc;

use super::spaces::{Spaces, vector};
use crate::bots::Random;
use crate::error::{FileFault, InputError, MoveFault, OrFail};
use crate::game::{Ending, Holder};
use crate::host::Host;
use crate::play::{Entrant, Game, Opponents, PlaySettings, StrategyPlayer};
use crate::replay::Position;
use crate::terminal::{self, Text};

/// A game in which built-in strategies take some seats. Seats count from 0.
#[derive(Clone)]
pub struct Environment {
    spaces: Arc<Spaces>,
    host: Host,
    bots: Vec<Option<Entrant>>,
    /// For each seat, its last position, and how many things had happened then.
    positions: Vec<Option<(usize, Position)>>,
}

impl Environment {
    /// `bots` has a strategy's name or `None` for each seat that takes turns.
    pub fn new(
        spaces: &Arc<Spaces>,
        bots: &[Option<String>],
        seed: u64,
    ) -> Result<Self, InputError> {
        Self::hosted_by(spaces, bots, spaces.deal(seed)?)?.after_the_bots()
    }

    /// From what [`Self::save`] gave.
    pub fn resume(
        spaces: &Arc<Spaces>,
        bots: &[Option<String>],
        save: &str,
    ) -> Result<Self, InputError> {
        Self::hosted_by(spaces, bots, PlaySettings::read(save.as_bytes())?.1)
    }

    fn hosted_by(
        spaces: &Arc<Spaces>,
        bots: &[Option<String>],
        host: Host,
    ) -> Result<Self, InputError> {
        let entrant = |player: Holder| match bots.get(player.index()) {
            _ if !host.status().active().contains(player) => Entrant::built_in("random").map(Some),
            named => named.and_then(Option::as_deref).map(Entrant::built_in).transpose(),
        };
        let bots: Vec<_> = host.setup().players().iter().map(entrant).collect::<Result<_, _>>()?;
        // Whose move it is would otherwise tell that a player had a choice of cards.
        let host = Host { shows_by_hand: true, ..host };
        Ok(Self { spaces: spaces.clone(), positions: vec![None; bots.len()], host, bots })
    }

    fn after_the_bots(mut self) -> Result<Self, InputError> {
        if self.awaited().is_none_or(|seat| self.bots[seat].is_none()) {
            return Ok(self);
        }
        let mut game = Game::hosted_by(self.host, |_| StrategyPlayer::boxed(Random));
        for (player, bot) in game.players().zip(&self.bots) {
            match bot {
                Some(bot) => game.seat(player, bot)?,
                None => game.leave_to_a_person(player),
            }
        }
        while game.advance()?.is_some() {}
        self.host = game.into_host();
        Ok(self)
    }

    fn holder(&self, seat: usize) -> Result<Holder, InputError> {
        self.host.setup().players().iter().nth(seat).or_fail(FileFault::NotWhole(seat.to_string()))
    }

    /// The seat that must act. `None` once the game is over.
    pub fn awaited(&self) -> Option<usize> {
        self.host.awaited().map(Holder::index)
    }

    /// `None` while the game goes on, and if nobody has won it.
    pub fn winner(&self) -> Option<usize> {
        self.host.status().ending()?.winner().map(Holder::index)
    }

    /// Whether it was stopped, as it led nowhere.
    pub fn is_a_draw(&self) -> bool {
        self.host.status().ending() == Some(Ending::Draw)
    }

    /// Acts for the awaited seat, and lets the bots act after it. A refused action changes nothing.
    pub fn step(&mut self, action: usize) -> Result<(), InputError> {
        let player = self.host.awaited().or_fail(MoveFault::GameIsOver)?;
        let chosen = *self.spaces.actions.all.get(action).or_fail(MoveFault::Refused(None))?;
        (self.mask(player.index())[action] == 1).then_some(()).or_fail(MoveFault::Refused(None))?;
        self.host.act(player, self.host.revision(), chosen)?;
        if self.awaited().is_some_and(|seat| self.bots[seat].is_some()) {
            *self = self.clone().after_the_bots()?;
        }
        Ok(())
    }

    /// For each action, 1 if the seat may take it now.
    pub fn mask(&self, seat: usize) -> Vec<u8> {
        let actions = &self.spaces.actions;
        if self.awaited() == Some(seat) {
            actions.mask(&self.host)
        } else {
            vec![0; actions.all.len()]
        }
    }

    /// All that the seat may see, laid out as [`Spaces::description`] says.
    pub fn observe(&mut self, seat: usize) -> Result<Vec<f32>, InputError> {
        let (me, now) = (self.holder(seat)?, self.host.recorded_count());
        let known = &mut self.positions[seat];
        if known.as_ref().is_none_or(|(then, _)| *then != now) {
            *known = self.spaces.solved(&self.host, me).map(|position| (now, position));
        }
        Ok(vector(&self.host, me, known.as_ref().map(|(_, position)| position)))
    }

    /// The seat's log, as JSON.
    pub fn log(&self, seat: usize) -> Result<String, InputError> {
        Ok(self.host.log(self.holder(seat)?).to_json())
    }

    /// The story and the board, as that seat or an onlooker sees them.
    pub fn render(&self, seat: Option<usize>) -> Result<String, InputError> {
        let log = self.host.log(seat.map_or(Ok(self.host.onlooker()), |seat| self.holder(seat))?);
        let board =
            terminal::board::of_log(&log).ok().filter(|_| self.host.rulebook().board.is_some());
        Ok(Text(terminal::story::history(&log) + &board.unwrap_or_default()).to_string())
    }

    /// A game that looks the same from that seat, with all that it cannot see drawn anew.
    pub fn redealt(&self, seat: usize, seed: u64) -> Result<Self, InputError> {
        let host = self.host.redealt(self.holder(seat)?, seed)?;
        Ok(Self {
            host,
            spaces: self.spaces.clone(),
            bots: self.bots.clone(),
            positions: vec![None; self.bots.len()],
        })
    }

    /// The whole game, hidden cards included, as `clue play` saves it.
    pub fn save(&self) -> String {
        PlaySettings::new(Opponents::default(), true).write(&self.host)
    }
}

//! The moves of people and of bots.

use super::{HelpLevel, SharedTable, TableMove, Visitor};
use crate::bots::Expert;
use crate::error::{InputError, MoveFault, OrFail, TogetherFault, fail};
use crate::game::Holder;
use crate::host::Announcement;
use crate::play::{Entrant, Game, StrategyPlayer};
use crate::work::Supervisor;

/// Several rounds of a full table. A phone that has missed more reads the story.
const NEWS_KEPT: usize = 128;

/// Something that a move brought about.
#[derive(Clone)]
pub struct News {
    /// The one that the move led to.
    pub revision: u64,
    pub mover: Holder,
    pub announcement: Announcement,
}

impl SharedTable {
    pub fn news_since(&self, revision: u64) -> impl Iterator<Item = &News> {
        self.news.iter().filter(move |news| news.revision > revision)
    }

    /// The seat that the game waits for.
    pub fn awaited(&self) -> Option<usize> {
        Some(self.host.as_ref()?.awaited()?.index())
    }

    pub fn awaits_a_bot(&self) -> bool {
        self.awaited().is_some_and(|seat| self.seats[seat].bot.is_some())
    }

    /// Whether the game waits for this visitor in person.
    pub fn awaits(&self, visitor: Visitor) -> bool {
        visitor.seat().is_some() && visitor.seat() == self.awaited() && !self.awaits_a_bot()
    }

    /// A `Game` holds solvers, which cannot go from thread to thread, so it lasts for one move.
    fn in_play(&self, supervisor: &Supervisor) -> Result<Game, InputError> {
        let mut host = self.host()?.clone();
        host.setup = host.setup.supervised(supervisor);
        let mut game = Game::hosted_by(host, |_| StrategyPlayer::boxed(Expert::default()));
        for (player, seat) in game.players().zip(&self.seats) {
            match &seat.bot {
                Some(bot) => game.seat(player, &Entrant::built_in(bot)?)?,
                None => game.leave_to_a_person(player),
            }
        }
        Ok(game)
    }

    fn take(&mut self, game: Game, mover: Holder, announced: Vec<Announcement>) {
        self.host = Some(game.into_host());
        self.revision += 1;
        let revision = self.revision;
        let told = |announcement| News { revision, mover, announcement };
        self.news.extend(announced.into_iter().map(told));
        self.news.drain(..self.news.len().saturating_sub(NEWS_KEPT));
    }

    pub(super) fn play(&mut self, seat: usize, made: &TableMove) -> Result<(), InputError> {
        if made.revision != self.revision {
            return fail(MoveFault::GameHasMovedOn);
        } else if self.seats[seat].bot.is_some() {
            return fail(TogetherFault::StoodInFor);
        }
        let mut game = self.in_play(&Supervisor::default())?;
        let mover = Holder::from_index(seat);
        let action = made.action.resolve(game.host())?.or_fail(MoveFault::Refused(None))?;
        let announced = game.act_and_announce(mover, game.revision(), action)?;
        self.take(game, mover, announced);
        Ok(())
    }

    /// The table after one move of the bot that it waits for.
    pub fn after_a_bots_move(&self) -> Result<Self, InputError> {
        let mut game = self.in_play(&Supervisor::default())?;
        let mover = game.waiting_for().or_fail(MoveFault::GameIsOver)?;
        let announced = game.advance()?.or_fail(MoveFault::Refused(None))?;
        let mut table = self.clone();
        table.take(game, mover, announced);
        Ok(table)
    }

    /// The game, for a hint to whoever it waits for. Anybody else's would tell of their cards.
    pub fn to_advise(&self, visitor: Visitor, supervisor: &Supervisor) -> Result<Game, InputError> {
        let person = visitor.seat().and_then(|seat| self.seats[seat].person.as_ref());
        if person.or_fail(TogetherFault::NotSeated)?.help != HelpLevel::Hints {
            return fail(TogetherFault::NoHints);
        }
        self.awaits(visitor).then_some(()).or_fail(MoveFault::Refused(None))?;
        self.in_play(supervisor)
    }
}

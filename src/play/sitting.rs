//! An engine with a player in each seat, and each seat kept up to date.

use super::{Player, StrategyPlayer};
use crate::bots::{Random, Seat};
use crate::error::{InputError, Location};
use crate::game::{Ending, Holder};
use crate::host::{Action, Announcement, Forfeit, Host, Waiting};
use crate::session::{Snapshot, View};

/// The first purpose of the host's randomness that is a seat's.
const SEATS: u64 = 16;
/// After so many turns without news, a game in which nobody can learn more is a draw. It is long,
/// as a player who does not deduce may be after a card that proves nothing new.
const QUIET_TURNS: u64 = 300;

pub struct Sitting {
    host: Host,
    chairs: Vec<Chair>,
    /// The turn in which some seat last saw anything new.
    last_news: u64,
}

struct Chair {
    seat: Seat,
    player: Box<dyn Player>,
    forfeit: Option<Forfeit>,
}

impl Chair {
    /// A stand-in shows its cards from here on.
    fn forfeit(&mut self, cause: Forfeit) {
        self.player = StrategyPlayer::boxed(Random);
        self.forfeit = Some(cause);
    }
}

impl Sitting {
    /// `player` is asked once for each seat, in order.
    pub fn new(host: Host, mut player: impl FnMut(Holder) -> Box<dyn Player>) -> Self {
        let chair = |holder: Holder| Chair {
            seat: Seat::new(&host.log(holder), host.rng(SEATS)),
            player: player(holder),
            forfeit: None,
        };
        let chairs = host.setup().players().iter().map(chair).collect();
        Self { chairs, last_news: host.turns(), host }
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn seat(&self, player: Holder) -> &Seat {
        &self.chairs[player.index()].seat
    }

    pub fn set_player(&mut self, holder: Holder, player: Box<dyn Player>) {
        self.chairs[holder.index()].player = player;
    }

    pub fn forfeit(&self, player: Holder) -> Option<&Forfeit> {
        self.chairs[player.index()].forfeit.as_ref()
    }

    /// The game as the player sees it, just as a session would give it.
    pub fn view(&self, player: Holder) -> View {
        let now = Snapshot::of(self.seat(player).view().clone());
        View { status: self.host.status(), ..View::new(now, None, None) }
    }

    /// What the awaited player would do. `None` if there is nothing to do, or they forfeit.
    pub fn choice(&mut self) -> Option<Action> {
        self.ask(self.host.awaited()?).ok()?
    }

    fn ask(&mut self, player: Holder) -> Result<Option<Action>, Forfeit> {
        let chair = &mut self.chairs[player.index()];
        *chair.seat.rng() = self.host.rng(SEATS + player.index() as u64);
        chair.seat.set_status(self.host.status());
        chair.player.act(&self.host, &chair.seat)
    }

    pub fn apply(&mut self, action: Action) -> Result<Vec<Announcement>, InputError> {
        let known = self.host.history_len();
        let news = self.host.apply(action)?;
        self.tell_seats(known).map(|()| news)
    }

    /// Of all that happened after the first `known` things.
    fn tell_seats(&mut self, known: usize) -> Result<(), InputError> {
        let status = self.host.status();
        for chair in &mut self.chairs {
            for event in self.host.seen_since(known, chair.seat.me()) {
                if chair.seat.observe(event)? {
                    self.last_news = self.host.turns();
                }
            }
            match chair.player.watch(&self.host, &chair.seat) {
                // A fault after the end changes no result.
                Err(_) if status.ending().is_some() => chair.player = StrategyPlayer::boxed(Random),
                Err(cause) => chair.forfeit(cause),
                Ok(()) => {}
            }
        }
        Ok(())
    }

    /// A player who has forfeited and is not yet out, once no suggestion is going round.
    fn due_to_leave(&self) -> Option<(Holder, Forfeit)> {
        let mut playing = self.host.status().playing().iter();
        let due = playing.find_map(|player| Some((player, self.forfeit(player)?.clone())))?;
        matches!(self.host.waiting(), Waiting::Turn(_)).then_some(due)
    }

    /// Puts out whoever has forfeited. Returns nothing if nobody has.
    pub fn settle_forfeits(&mut self) -> Result<Vec<Announcement>, InputError> {
        let mut news = Vec::new();
        while let Some((player, cause)) = self.due_to_leave() {
            let known = self.host.history_len();
            news.push(Announcement::Forfeited(player, cause));
            news.extend(self.host.put_out(player));
            self.tell_seats(known)?;
        }
        Ok(news)
    }

    /// Lets the awaited player act once. An illegal choice forfeits, or if they are trusted, is an
    /// error.
    pub fn step(&mut self) -> Result<Vec<Announcement>, InputError> {
        let news = self.settle_forfeits()?;
        let Some(player) = self.host.awaited().filter(|_| news.is_empty()) else {
            return Ok(news);
        };
        let cause = match self.ask(player).map(|choice| choice.map(|action| self.apply(action))) {
            Ok(Some(Ok(news))) => return Ok(news),
            Ok(None) => return self.abandon().map(|()| news),
            Ok(Some(Err(error))) if self.chairs[player.index()].player.is_trusted() => {
                let name = self.host.setup().key_of(player).to_owned();
                return Err(error.within(Location::MoveBy(name)));
            }
            Ok(Some(Err(error))) => Forfeit::Illegal(error),
            Err(cause) => cause,
        };
        self.chairs[player.index()].forfeit(cause);
        self.settle_forfeits()
    }

    fn abandon(&mut self) -> Result<(), InputError> {
        self.host.abandon();
        self.tell_seats(self.host.history_len())
    }

    fn has_stalled(&self) -> bool {
        let mut playing = self.host.status().playing().iter();
        self.host.turns() - self.last_news >= QUIET_TURNS
            && playing.all(|player| self.seat(player).has_nothing_to_learn())
    }

    pub fn play_out(&mut self) -> Result<Ending, InputError> {
        self.tell_seats(self.host.history_len())?;
        loop {
            match self.host.status().ending() {
                Some(ending) => return Ok(ending),
                None if self.has_stalled() => self.abandon()?,
                None => drop(self.step()?),
            }
        }
    }
}

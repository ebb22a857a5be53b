//! A host with somebody in each seat, and the one loop that lets them play.

use std::fmt;
use std::sync::Arc;

use super::{Entrant, SeatPlayer, StrategyPlayer};
use crate::bots::{Expert, Random, Seat};
use crate::error::{InputError, Location, MoveFault, OrFail, SetupFault, fail};
use crate::game::check::check_player;
use crate::game::{Ending, GameSetup, Holder, HolderSet, Status};
use crate::host::{
    Action, Announcement, Choice, Forfeit, Host, Lineup, Revision, Rulebook, Stop, Waiting,
};
use crate::session::View;

/// Each seat draws from a stream of the host's randomness, starting with this one.
const FIRST_SEAT_STREAM: u64 = 16;
/// After so many turns without news, a game in which nobody can learn more is a draw. It is long,
/// as a player who does not deduce may be after a card that proves nothing new.
const QUIET_TURNS: u64 = 300;

/// A game that the library deals and referees. Each move is either yours to [`apply`](Self::apply),
/// or left to the seat's strategy by [`step`](Self::step).
///
/// ```
/// use clue::{Deck, Entrant, Game, GameSetup};
///
/// let mut game = Game::new(&GameSetup::new(&Deck::default(), ["Ann", "Bob", "Cat"]), 7)?;
/// for player in game.players() {
///     game.seat(player, &Entrant::built_in("logic")?)?;
/// }
/// while game.waiting_for().is_some() {
///     game.step()?;
/// }
/// assert!(game.status().ending().unwrap().winner().is_some());
/// # Ok::<(), clue::InputError>(())
/// ```
pub struct Game {
    host: Host,
    chairs: Vec<Chair>,
    /// The loop waits for these seats.
    people: HolderSet,
}

struct Chair {
    seat: Seat,
    player: Box<dyn SeatPlayer>,
    /// `None` until `seat` gives it one.
    entrant: Option<String>,
    forfeit: Option<Forfeit>,
}

impl Chair {
    /// A stand-in shows its cards from here on.
    fn give_up(&mut self, cause: Forfeit) {
        self.player = StrategyPlayer::boxed(Random);
        self.forfeit = Some(cause);
    }
}

impl Game {
    /// Deals as the rules say, so the set-up must have no hand sizes and no spare cards. Within one
    /// release, the same seed and the same moves give the same game. Each seat has an `expert`.
    pub fn new(setup: &GameSetup, seed: u64) -> Result<Self, InputError> {
        let spec = &setup.spec;
        let has_sizes = spec.players.iter().any(|player| player.hand_size.is_some());
        if has_sizes || spec.undealt.is_some() || !spec.face_up.is_empty() {
            return fail(SetupFault::DealtByRules);
        }
        let rulebook = Rulebook::new(spec.rules.clone(), spec.deck.clone())?;
        let host = Host::new(Arc::new(rulebook), Lineup::Players(spec.players.clone()), seed)?;
        Ok(Self::hosted_by(host, |_| StrategyPlayer::boxed(Expert::default())))
    }

    /// In seat order. Under rules for one, only the first takes turns.
    pub fn players(&self) -> impl Iterator<Item = Holder> + use<> {
        self.host.setup().players().iter()
    }

    /// Gives a seat another strategy.
    pub fn seat(&mut self, player: Holder, entrant: &Entrant) -> Result<(), InputError> {
        check_player(self.host.setup(), player)?;
        let chair = &mut self.chairs[player.index()];
        chair.player = entrant.player();
        chair.entrant = Some(entrant.name().to_owned());
        Ok(())
    }

    /// Whose turn it is, who is out and who has won.
    pub fn status(&self) -> Status {
        self.host.status()
    }

    /// Who must act now, in turn or to show a card; `None` once the game is over.
    pub fn waiting_for(&self) -> Option<Holder> {
        self.host.awaited()
    }

    /// What that player may do.
    pub fn choices(&self) -> Vec<Choice> {
        self.host.choices()
    }

    /// The name of a stop among the choices.
    pub fn stop_name(&self, stop: Stop) -> String {
        self.host.stop_name(stop)
    }

    /// Acts for that player. A move that breaks a rule is refused, and changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), InputError> {
        let player = self.waiting_for().or_fail(MoveFault::GameIsOver)?;
        self.act(player, self.revision(), action)
    }

    /// The present moment, for [`act`](Self::act).
    pub fn revision(&self) -> Revision {
        self.host.revision()
    }

    /// As `apply`, for a move that may come late or twice. It is refused unless the game waits for
    /// `player`, and is still at `revision`.
    pub fn act(
        &mut self,
        player: Holder,
        revision: Revision,
        action: Action,
    ) -> Result<(), InputError> {
        self.act_and_announce(player, revision, action).map(drop)
    }

    /// Lets that player's strategy act once, or ends a game that has stalled in a draw. It does nothing
    /// once the game is over.
    pub fn step(&mut self) -> Result<(), InputError> {
        self.advance().map(drop)
    }

    /// The game as one player sees it.
    pub fn view(&self, player: Holder) -> Result<View, InputError> {
        check_player(self.host.setup(), player)?;
        Ok(self.host.view(player))
    }
}

/// It keeps the deal to itself.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("status", &self.status()).finish_non_exhaustive()
    }
}

impl Game {
    /// `player` is asked once for each seat, in order.
    pub(crate) fn hosted_by(
        host: Host,
        mut player: impl FnMut(Holder) -> Box<dyn SeatPlayer>,
    ) -> Self {
        let chair = |holder: Holder| Chair {
            seat: Seat::new(&host.log(holder), host.rng(FIRST_SEAT_STREAM)),
            player: player(holder),
            entrant: None,
            forfeit: None,
        };
        let chairs = host.setup().players().iter().map(chair).collect();
        Self { host, chairs, people: HolderSet::EMPTY }
    }

    pub(crate) fn host(&self) -> &Host {
        &self.host
    }

    pub(crate) fn into_host(self) -> Host {
        self.host
    }

    /// Makes `advance` wait for this seat.
    pub(crate) fn leave_to_a_person(&mut self, player: Holder) {
        self.people |= player.alone();
    }

    pub(super) fn entrant_at(&self, player: Holder) -> Option<&str> {
        self.chairs[player.index()].entrant.as_deref()
    }

    pub(crate) fn seat_of(&self, player: Holder) -> &Seat {
        &self.chairs[player.index()].seat
    }

    pub(crate) fn forfeit(&self, player: Holder) -> Option<&Forfeit> {
        self.chairs[player.index()].forfeit.as_ref()
    }

    /// What the awaited player would do. `None` if there is nothing to do, or they forfeit.
    #[cfg(test)]
    pub(crate) fn intended_action(&mut self) -> Option<Action> {
        self.ask(self.host.awaited()?).ok()?
    }

    fn ask(&mut self, player: Holder) -> Result<Option<Action>, Forfeit> {
        let chair = &mut self.chairs[player.index()];
        *chair.seat.rng() = self.host.rng(FIRST_SEAT_STREAM + player.index() as u64);
        chair.seat.set_status(self.host.status());
        chair.player.act(&self.host, &chair.seat)
    }

    /// As `act`, with what the table is then told.
    pub(crate) fn act_and_announce(
        &mut self,
        player: Holder,
        revision: Revision,
        action: Action,
    ) -> Result<Vec<Announcement>, InputError> {
        let known = self.host.recorded_count();
        let announced = self.host.act(player, revision, action)?;
        self.tell_seats(known).map(|()| announced)
    }

    /// Of all that happened after the first `known` things.
    fn tell_seats(&mut self, known: usize) -> Result<(), InputError> {
        let status = self.host.status();
        let mut has_news = false;
        for chair in &mut self.chairs {
            for event in self.host.seen_since(known, chair.seat.me()) {
                has_news |= chair.seat.observe(event)?;
            }
            match chair.player.watch(&self.host, &chair.seat) {
                // A fault after the end changes no result.
                Err(_) if status.ending().is_some() => chair.player = StrategyPlayer::boxed(Random),
                Err(cause) => chair.give_up(cause),
                Ok(()) => {}
            }
        }
        if has_news {
            self.host.last_news = self.host.turns();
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
    fn settle_forfeits(&mut self) -> Result<Vec<Announcement>, InputError> {
        let mut announced = Vec::new();
        while let Some((player, cause)) = self.due_to_leave() {
            let known = self.host.recorded_count();
            announced.push(Announcement::Forfeited(player, cause));
            announced.extend(self.host.put_out(player));
            self.tell_seats(known)?;
        }
        Ok(announced)
    }

    /// One round of the game loop: it puts out whoever has forfeited, ends a stalled game, or lets
    /// the awaited player act. `None` if the game is over, or waits for a person.
    ///
    /// An illegal choice forfeits, or if the player is trusted, is an error.
    pub(crate) fn advance(&mut self) -> Result<Option<Vec<Announcement>>, InputError> {
        let forfeits = self.settle_forfeits()?;
        match self.host.awaited() {
            _ if !forfeits.is_empty() => Ok(Some(forfeits)),
            Some(_) if self.has_stalled() => self.abandon().map(|()| Some(Vec::new())),
            Some(player) if !self.people.contains(player) => self.let_act(player).map(Some),
            _ => Ok(None),
        }
    }

    fn let_act(&mut self, player: Holder) -> Result<Vec<Announcement>, InputError> {
        let revision = self.host.revision();
        let choice = self.ask(player);
        let cause = match choice
            .map(|choice| choice.map(|action| self.act_and_announce(player, revision, action)))
        {
            Ok(Some(Ok(announced))) => return Ok(announced),
            Ok(None) => return self.abandon().map(|()| Vec::new()),
            Ok(Some(Err(error))) if self.chairs[player.index()].player.is_trusted() => {
                let name = self.host.setup().key_of(player).to_owned();
                return Err(error.within(Location::MoveBy(name)));
            }
            Ok(Some(Err(error))) => Forfeit::Illegal(error),
            Err(cause) => cause,
        };
        self.chairs[player.index()].give_up(cause);
        self.settle_forfeits()
    }

    fn abandon(&mut self) -> Result<(), InputError> {
        self.host.abandon();
        self.tell_seats(self.host.recorded_count())
    }

    fn has_stalled(&self) -> bool {
        let mut playing = self.host.status().playing().iter();
        self.host.turns() - self.host.last_news >= QUIET_TURNS
            && playing.all(|player| self.seat_of(player).has_nothing_to_learn())
    }

    /// For a game without people.
    pub(crate) fn play_out(&mut self) -> Result<Ending, InputError> {
        self.tell_seats(self.host.recorded_count())?;
        while self.advance()?.is_some() {}
        Ok(self.status().ending().expect("only a person could keep the game waiting"))
    }
}

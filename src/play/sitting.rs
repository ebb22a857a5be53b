//! An engine with a strategy in each seat, and each seat kept up to date.

use super::{Action, Engine, News, Seat, Strategy, Waiting, next_action};
use crate::error::{InputError, Location};
use crate::game::{Ending, Holder};

use crate::session::{Snapshot, View};

/// The first purpose of the engine's randomness that is a seat's.
const SEATS: u64 = 16;

pub struct Sitting {
    engine: Engine,
    players: Vec<(Seat, Box<dyn Strategy>)>,
}

impl Sitting {
    /// `strategy` is asked once for each seat, in order.
    pub fn new(engine: Engine, mut strategy: impl FnMut(Holder) -> Box<dyn Strategy>) -> Self {
        let sit =
            |player: Holder| (Seat::new(&engine.log(player), engine.rng(SEATS)), strategy(player));
        Self { players: engine.setup().players().iter().map(sit).collect(), engine }
    }

    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    pub fn seat(&self, player: Holder) -> &Seat {
        &self.players[player.index()].0
    }

    pub fn set_strategy(&mut self, player: Holder, strategy: Box<dyn Strategy>) {
        self.players[player.index()].1 = strategy;
    }

    /// The game as the player sees it, just as a session would give it.
    pub fn view(&self, player: Holder) -> View {
        let now = Snapshot::of(self.seat(player).view().clone());
        View { status: self.engine.status(), ..View::new(now, None, None) }
    }

    /// What the strategy of the awaited player would do. `None` if there is nothing to do.
    pub fn choice(&mut self) -> Option<Action> {
        let (player, asked) = match self.engine.waiting() {
            Waiting::Turn(player) => (player, None),
            Waiting::Show { player, to, matches } => (player, Some((to, matches))),
            Waiting::Over(_) => return None,
        };
        let (seat, strategy) = &mut self.players[player.index()];
        *seat.rng() = self.engine.rng(SEATS + player.index() as u64);
        seat.set_moment(self.engine.status(), self.engine.open_suggestion());
        match asked {
            Some((to, matches)) => Some(Action::Show(strategy.show(seat, to, matches))),
            None => next_action(&self.engine, seat, &mut **strategy),
        }
    }

    pub fn apply(&mut self, action: Action) -> Result<Vec<News>, InputError> {
        let known = self.engine.history_len();
        let news = self.engine.apply(action)?;
        self.tell_seats(known).map(|()| news)
    }

    /// Of all that happened after the first `known` things.
    fn tell_seats(&mut self, known: usize) -> Result<(), InputError> {
        for (seat, strategy) in &mut self.players {
            for index in known..self.engine.history_len() {
                self.engine.seen(index, seat.me()).map(|event| seat.observe(event)).transpose()?;
            }
            strategy.watch(seat);
        }
        Ok(())
    }

    pub fn has_forfeited(&self, player: Holder) -> bool {
        self.players[player.index()].1.has_forfeited()
    }

    /// Puts out a player who has forfeited, if there is one and no suggestion is going round.
    fn settle_forfeit(&mut self) -> Option<Result<Vec<News>, InputError>> {
        let Waiting::Turn(_) = self.engine.waiting() else { return None };
        let player =
            self.engine.status().playing().iter().find(|&player| self.has_forfeited(player))?;
        let known = self.engine.history_len();
        let news = self.engine.put_out(player);
        Some(self.tell_seats(known).map(|()| news))
    }

    /// Lets the awaited player's strategy act once. An illegal choice is an error.
    pub fn step(&mut self) -> Result<Vec<News>, InputError> {
        if let Some(settled) = self.settle_forfeit() {
            return settled;
        }
        let choice = self.choice();
        if let Some(settled) = self.settle_forfeit() {
            return settled;
        }
        let Some(action) = choice else {
            self.engine.abandon();
            return Ok(Vec::new());
        };
        let (Waiting::Turn(player) | Waiting::Show { player, .. }) = self.engine.waiting() else {
            return Ok(Vec::new());
        };
        self.apply(action).map_err(|error| {
            error.within(Location::MoveBy(self.engine.setup().key_of(player).to_owned()))
        })
    }

    pub fn play_out(&mut self) -> Result<Ending, InputError> {
        self.tell_seats(self.engine.history_len())?;
        loop {
            if let Waiting::Over(ending) = self.engine.waiting() {
                return Ok(ending);
            }
            self.step()?;
        }
    }
}

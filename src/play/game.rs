//! Playing a game step by step.

use std::fmt;
use std::sync::Arc;

use crate::bots::Expert;
use crate::error::{InputError, SetupFault, fail};
use crate::game::check::check_player;
use crate::game::{GameSetup, Holder, Status};
use crate::host::{Action, Choice, Host, Lineup, Rulebook, Stop};
use crate::play::{Entrant, Sitting, StrategyPlayer};
use crate::session::View;

/// A game that the library deals and referees. Each move is either yours to [`apply`](Self::apply),
/// or left to the seat's strategy by [`step`](Self::step).
pub struct Game(Sitting);

impl Game {
    /// Deals as the rules say, so the set-up must have no hand sizes and no spare cards. Within one
    /// release, the same seed and the same moves give the same game. Each seat has an `expert`.
    pub fn new(setup: &GameSetup, seed: u64) -> Result<Self, InputError> {
        let plan = &setup.plan;
        let has_sizes = plan.players.iter().any(|player| player.hand_size.is_some());
        if has_sizes || plan.undealt.is_some() || !plan.face_up.is_empty() {
            return fail(SetupFault::DealtByRules);
        }
        let rulebook = Rulebook::new(plan.rules.clone(), plan.deck.clone())?;

        let host = Host::new(Arc::new(rulebook), Lineup::Players(plan.players.clone()), seed)?;
        Ok(Self(Sitting::new(host, |_| StrategyPlayer::boxed(Expert::default()))))
    }

    /// In seat order. Under rules for one, only the first takes turns.
    pub fn players(&self) -> impl Iterator<Item = Holder> + use<> {
        self.0.host().setup().players().iter()
    }

    /// Gives a seat another strategy.
    pub fn seat(&mut self, player: Holder, entrant: &Entrant) -> Result<(), InputError> {
        check_player(self.0.host().setup(), player)?;
        self.0.set_player(player, entrant.player());
        Ok(())
    }

    /// Whose turn it is, who is out and who has won.
    pub fn status(&self) -> Status {
        self.0.host().status()
    }

    /// Who must act now, in turn or to show a card; `None` once the game is over.
    pub fn waiting_for(&self) -> Option<Holder> {
        self.0.host().awaited()
    }

    /// What that player may do.
    pub fn choices(&self) -> Vec<Choice> {
        self.0.host().choices()
    }

    /// The name of a stop among the choices.
    pub fn stop_name(&self, stop: Stop) -> String {
        self.0.host().stop_name(stop)
    }

    /// Acts for that player. A move that breaks a rule is refused, and changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), InputError> {
        self.0.apply(action).map(drop)
    }

    /// Lets that player's strategy act once. It does nothing once the game is over.
    pub fn step(&mut self) -> Result<(), InputError> {
        self.0.step().map(drop)
    }

    /// The game as one player sees it.
    pub fn view(&self, player: Holder) -> Result<View, InputError> {
        check_player(self.0.host().setup(), player)?;
        Ok(self.0.view(player))
    }
}

/// It keeps the deal to itself.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("status", &self.status()).finish_non_exhaustive()
    }
}

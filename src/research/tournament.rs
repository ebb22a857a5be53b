//! Tournaments in which a function of observations can take a seat.

use std::ops::Range;
use std::sync::Arc;

use super::GoOn;
use super::spaces::{Spaces, vector};
use crate::arena::Tournament;
use crate::arena::report::{Results, Run};
use crate::bots::Seat;
use crate::error::InputError;
use crate::game::SlipRate;
use crate::host::{Action, Forfeit, Host};
use crate::play::{Entrant, SeatPlayer};

/// What a seat is given to choose by.
pub struct Decision {
    /// As [`Environment::observe`](super::Environment::observe) gives it.
    pub observation: Vec<f32>,
    /// For each action, 1 if it is allowed.
    pub mask: Vec<u8>,
    /// The seat's log, as JSON.
    pub log: String,
}

/// It gives the number of an action. With `None` it gives up the game.
pub type Policy = Arc<dyn Fn(Decision) -> Option<usize> + Send + Sync>;

/// One entrant.
pub struct Competitor {
    /// That of a built-in strategy, unless it has a policy.
    pub name: String,
    /// Its own way to choose.
    pub policy: Option<Policy>,
}

struct PolicyPlayer {
    spaces: Arc<Spaces>,
    policy: Policy,
}

impl SeatPlayer for PolicyPlayer {
    fn act(&mut self, host: &Host, seat: &Seat) -> Result<Option<Action>, Forfeit> {
        let (me, actions) = (seat.me(), &self.spaces.actions);
        let observation = vector(host, me, self.spaces.solved(host, me).as_ref());
        let decision = Decision {
            observation,
            mask: actions.mask(host),
            log: seat.view().to_value().to_string(),
        };
        let chosen = (self.policy)(decision).ok_or(Forfeit::Quit)?;
        actions
            .all
            .get(chosen)
            .copied()
            .map(Some)
            .ok_or_else(|| Forfeit::NotAMove(chosen.to_string()))
    }
}

/// The games of `clue simulate`: the same seed and number give the same game.
pub struct Arena {
    pub(super) spaces: Arc<Spaces>,
    pub(super) tournament: Tournament,
    seed: u64,
}

impl Arena {
    /// With a competitor for each player of `spaces`.
    pub fn new(
        spaces: &Arc<Spaces>,
        competitors: Vec<Competitor>,
        seed: u64,
    ) -> Result<Self, InputError> {
        let entrant = |Competitor { name, policy }| {
            let Some(policy) = policy else { return Entrant::built_in(&name) };
            let spaces = spaces.clone();
            Ok(Entrant::of_players(&name, move || {
                Box::new(PolicyPlayer { spaces: spaces.clone(), policy: policy.clone() })
            }))
        };
        let entrants = competitors.into_iter().map(entrant).collect::<Result<_, InputError>>()?;
        let tournament = Tournament::by_rulebook(spaces.rulebook.clone(), entrants, seed)?;
        Ok(Self { spaces: spaces.clone(), tournament, seed })
    }

    /// What `clue simulate --json` prints.
    pub fn report(&self, games: Range<u64>, go_on: &GoOn) -> Result<String, InputError> {
        let run = Run::new(&self.spaces.rulebook, SlipRate::ZERO, self.seed);
        let mut results = Results::new(run, [self.tournament.names()]);
        for game in games.take_while(|_| go_on()) {
            results.add(0, &self.tournament.play_one(game)?.0);
        }
        Ok(results.as_tournament().json.to_string())
    }
}

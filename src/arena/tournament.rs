//! Many seeded games between strategies, in every order of seats.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::referee::{Deadline, Refereed};
use super::seating::Seating;
use super::{GameResult, Standings};
use crate::bots::Random;
use crate::error::{InputError, Location, SetupFault, fail};
use crate::game::{Deck, GameSetup, RuleSet, Rules, SlipRate};
use crate::host::{Host, Lineup, Rulebook};
use crate::play::{Entrant, Game, SeatPlayer, StrategyPlayer};

/// Seeded games between the same entrants. Games are numbered from 0, and each depends only on
/// the seed and its number, so they can be played in any order and on any thread.
///
/// Every game has a deal of its own, and the entrants take the seats in turn. Players go by their
/// seats' numbers, so no strategy is told whom it plays.
///
/// ```
/// use clue::{Deck, Entrant, GameSetup, Tournament};
///
/// let setup = GameSetup::new(&Deck::built_in("2023")?, ["Ann", "Bob", "Cat"]);
/// let entrants = ["logic", "notepad", "notepad"].map(|name| Entrant::built_in(name).unwrap());
/// let standings = Tournament::under(&setup, entrants.into(), 1)?.play(0..6)?;
/// assert_eq!(standings.games(), 6);
/// # Ok::<(), clue::InputError>(())
/// ```
#[derive(Clone)]
pub struct Tournament {
    rulebook: Arc<Rulebook>,
    entrants: Vec<Entrant>,
    seats: usize,
    seed: u64,
    seating: Seating,
    slip_rate: SlipRate,
    has_forfeits: bool,
    deadline: Option<Deadline>,
}

impl Tournament {
    /// With the classic deck. Under cellar rules there is one entrant.
    pub fn new(rules: Rules, entrants: Vec<Entrant>, seed: u64) -> Result<Self, InputError> {
        Self::by_rulebook(Rulebook::new(RuleSet::built_in(rules), Deck::classic())?, entrants, seed)
    }

    /// With the deck, the rules and the board of `setup`. The entrants take its players' place.
    pub fn under(setup: &GameSetup, entrants: Vec<Entrant>, seed: u64) -> Result<Self, InputError> {
        Self::by_rulebook(
            Rulebook::new(setup.spec.rules.clone(), setup.spec.deck.clone())?,
            entrants,
            seed,
        )
    }

    /// Has every player pass by mistake this often. An answer that a strategy can tell to be
    /// impossible is doubtful in its log.
    pub fn with_slip_rate(self, slip_rate: SlipRate) -> Self {
        Self { slip_rate, ..self }
    }

    /// Has a strategy that breaks a rule or panics forfeit that game, while the others play on.
    pub fn with_forfeits(self) -> Self {
        Self { has_forfeits: true, ..self }
    }

    /// As `with_forfeits`, and a move that takes longer than `limit` forfeits too. The library has
    /// no clock, so pass `Instant::now`. A move that never returns cannot be stopped.
    pub fn with_deadline(self, limit: Duration, clock: fn() -> Instant) -> Self {
        Self { deadline: Some(Deadline { limit, clock }), ..self.with_forfeits() }
    }

    /// Plays these games, one after another. A strategy that breaks a rule is an error, unless
    /// the tournament is one [`with_forfeits`](Self::with_forfeits).
    pub fn play(&self, games: Range<u64>) -> Result<Standings, InputError> {
        let mut standings = Standings::new(self.entrants.len());
        for game in games {
            standings.add(&self.play_one(game)?.0);
        }
        Ok(standings)
    }

    pub(crate) fn by_rulebook(
        rulebook: impl Into<Arc<Rulebook>>,
        entrants: Vec<Entrant>,
        seed: u64,
    ) -> Result<Self, InputError> {
        let rulebook: Arc<Rulebook> = rulebook.into();
        let count = entrants.len();
        if rulebook.rules.solo && count != 1 {
            return fail(SetupFault::OneSeatOnly {
                rules: rulebook.rules.to_string(),
                seats: count,
            });
        }
        let seats =
            if rulebook.rules.solo { rulebook.table_sizes().next().unwrap_or(1) } else { count };
        rulebook.aside(seats)?;
        Ok(Self {
            rulebook,
            entrants,
            seats,
            seed,
            seating: Seating::new(count, seed),
            slip_rate: SlipRate::ZERO,
            has_forfeits: false,
            deadline: None,
        })
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.entrants.iter().map(|entrant| entrant.name().to_owned()).collect()
    }

    /// Where an entrant sits in a game.
    #[cfg(any(test, feature = "lab"))]
    pub(crate) fn seat_of(&self, entrant: usize, game: u64) -> crate::Holder {
        let seat = self.seating.order(game).iter().position(|&other| other == entrant);
        crate::Holder::from_index(seat.expect("it is an entrant"))
    }

    #[cfg(any(test, feature = "research"))]
    pub(crate) fn entrant_at(&self, seat: crate::Holder, game: u64) -> usize {
        self.seating.order(game)[seat.index()]
    }

    /// A game that is dealt and not yet begun.
    pub(crate) fn deal(&self, game: u64) -> Result<Game, InputError> {
        let mut seeds = ChaCha8Rng::seed_from_u64(self.seed);
        seeds.set_stream(game);
        let lineup = Lineup::named((1..=self.seats).map(|seat| format!("Seat {seat}")));
        let mut host = Host::new(self.rulebook.clone(), lineup, seeds.next_u64())?;
        host.slip_rate = self.slip_rate;
        let order = self.seating.order(game);
        Ok(Game::hosted_by(host, |seat| match order.get(seat.index()) {
            Some(&entrant) => self.player(&self.entrants[entrant]),
            None => StrategyPlayer::boxed(Random),
        }))
    }

    fn player(&self, entrant: &Entrant) -> Box<dyn SeatPlayer> {
        if self.has_forfeits {
            Box::new(Refereed::new(entrant, self.deadline))
        } else {
            entrant.player()
        }
    }

    /// Plays a game, and gives it whole too.
    pub(crate) fn play_one(&self, game: u64) -> Result<(GameResult, Game), InputError> {
        let order = self.seating.order(game);
        let mut played = self.deal(game)?;
        let ending = played.play_out().map_err(|mut error| {
            let entrant = played.host().awaited().and_then(|seat| order.get(seat.index()));
            // Whoever runs the tournament knows the entrants, and not their seats.
            if let (Some(Location::MoveBy(name)), Some(&entrant)) =
                (error.locations.last_mut(), entrant)
            {
                *name = format!("{} {}", self.entrants[entrant].name(), entrant + 1);
            }
            error.within(Location::Game(game))
        })?;
        Ok((GameResult::of(game, ending, order, &played), played))
    }
}

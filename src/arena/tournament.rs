//! Many seeded games between strategies, in every order of seats.

use std::ops::Range;
use std::sync::Arc;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::error::{InputError, Location, SetupFault, fail};
use crate::game::{Edition, Ending, Event, Holder, RuleSet, Rules, SlipRate};
use crate::play::{Engine, Entrant, Lineup, Random, Rulebook, Sitting};

/// Seeded games between the same entrants. Games are numbered from 0, and each depends only on
/// the seed and its number, so they can be played in any order and on any thread.
#[derive(Clone)]
pub struct Tournament {
    rulebook: Arc<Rulebook>,
    entrants: Vec<Entrant>,
    seats: usize,
    seed: u64,
    slip_rate: SlipRate,
}

impl Tournament {
    /// With the classic deck. Under cellar rules there is one entrant.
    pub fn new(rules: Rules, entrants: Vec<Entrant>, seed: u64) -> Result<Self, InputError> {
        Self::under(Rulebook::new(RuleSet::built_in(rules), Edition::classic())?, entrants, seed)
    }

    /// Has every player pass by mistake this often. An answer that a strategy can tell to be
    /// impossible is doubtful in its log.
    pub fn with_slip_rate(self, slip_rate: SlipRate) -> Self {
        Self { slip_rate, ..self }
    }

    /// Plays these games, one after another. A strategy that breaks a rule is an error.
    pub fn play(&self, games: Range<u64>) -> Result<Standings, InputError> {
        let mut standings = Standings::new(self.entrants.len());
        games.into_iter().try_for_each(|game| self.play_one(game, &mut standings).map(drop))?;
        Ok(standings)
    }

    #[doc(hidden)]
    pub fn under(
        rulebook: Rulebook,
        entrants: Vec<Entrant>,
        seed: u64,
    ) -> Result<Self, InputError> {
        if rulebook.rules.solo && entrants.len() != 1 {
            return fail(SetupFault::OneSeatOnly {
                rules: rulebook.rules.to_string(),
                seats: entrants.len(),
            });
        }
        let seats = if rulebook.rules.solo {
            rulebook.table_sizes().next().unwrap_or(1)
        } else {
            entrants.len()
        };
        rulebook.aside(seats)?;
        Ok(Self { rulebook: Arc::new(rulebook), entrants, seats, seed, slip_rate: SlipRate::ZERO })
    }

    /// Where an entrant sits in a game. One ring of neighbours takes each seat in turn, then the
    /// next ring does, so that every order comes up equally often.
    #[doc(hidden)]
    pub fn seat_of(&self, entrant: usize, game: u64) -> Holder {
        let count = self.entrants.len();
        let mut ring_number = game / count as u64;
        let mut standing: Vec<usize> = (1..count).collect();
        let mut ring = vec![0];
        while !standing.is_empty() {
            let choices = standing.len() as u64;
            ring.push(standing.remove((ring_number % choices) as usize));
            ring_number /= choices;
        }
        let place = ring.iter().position(|&other| other == entrant).expect("it is an entrant");
        Holder::from_index((place + (game % count as u64) as usize) % count)
    }

    /// A game that is dealt and not yet begun.
    #[doc(hidden)]
    pub fn sitting(&self, game: u64) -> Result<Sitting, InputError> {
        let entrant = |seat: Holder| {
            (0..self.entrants.len()).find(|&entrant| self.seat_of(entrant, game) == seat)
        };
        let name = |seat: usize| match entrant(Holder::from_index(seat)) {
            Some(index) => format!("{} {}", self.entrants[index].name(), index + 1),
            None => format!("character {}", seat + 1),
        };
        let mut seeds = ChaCha8Rng::seed_from_u64(self.seed);
        seeds.set_stream(game);
        let lineup = Lineup::named((0..self.seats).map(name));
        let mut engine = Engine::new(self.rulebook.clone(), lineup, seeds.next_u64())?;
        engine.slip_rate = self.slip_rate;
        Ok(Sitting::new(engine, |seat| {
            entrant(seat)
                .map_or_else(|| Box::new(Random) as _, |index| self.entrants[index].player())
        }))
    }

    /// Plays a game, adds it to the standings, and returns it.
    #[doc(hidden)]
    pub fn play_one(&self, game: u64, standings: &mut Standings) -> Result<Sitting, InputError> {
        let mut sitting = self.sitting(game)?;
        let ending = sitting.play_out().map_err(|error| error.within(Location::Game(game)))?;
        standings.games += 1;
        standings.draws += u64::from(ending == Ending::Draw);
        standings.turns += sitting.engine().turns();
        for (index, totals) in standings.entrants.iter_mut().enumerate() {
            let seat = self.seat_of(index, game);
            let is_miss = |event: &&Event| matches!(**event, Event::Accuse { by, correct: false, .. } if by == seat);
            totals.wins += u64::from(ending.winner() == Some(seat));
            totals.wrong_accusations += sitting.seat(seat).events().filter(is_miss).count() as u64;
            totals.forfeits += u64::from(sitting.has_forfeited(seat));
        }
        Ok(sitting)
    }
}

/// Totals over some games. Entrants are numbered from 0 in the order given; a number past them
/// panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    games: u64,
    draws: u64,
    turns: u64,
    entrants: Vec<Totals>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    wins: u64,
    wrong_accusations: u64,
    forfeits: u64,
}

impl Standings {
    fn new(entrants: usize) -> Self {
        Self { games: 0, draws: 0, turns: 0, entrants: vec![Totals::default(); entrants] }
    }

    /// Adds the totals of other games of the same tournament.
    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.draws += other.draws;
        self.turns += other.turns;
        for (own, theirs) in self.entrants.iter_mut().zip(&other.entrants) {
            own.wins += theirs.wins;
            own.wrong_accusations += theirs.wrong_accusations;
            own.forfeits += theirs.forfeits;
        }
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many reached the cap on moves.
    pub fn draws(&self) -> u64 {
        self.draws
    }

    /// The turns of all players in all games.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// How many games an entrant won.
    pub fn wins(&self, entrant: usize) -> u64 {
        self.entrants[entrant].wins
    }

    /// How many of an entrant's accusations were wrong.
    pub fn wrong_accusations(&self, entrant: usize) -> u64 {
        self.entrants[entrant].wrong_accusations
    }

    pub(crate) fn forfeits(&self, entrant: usize) -> u64 {
        self.entrants[entrant].forfeits
    }

    /// The share of games that an entrant won.
    pub fn rate(&self, entrant: usize) -> f64 {
        self.wins(entrant) as f64 / self.games.max(1) as f64
    }

    /// Wilson's 95% interval for that rate.
    pub fn interval(&self, entrant: usize) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let (games, rate) = (self.games as f64, self.rate(entrant));
        let centre = (rate * games + Z * Z / 2.0) / (games + Z * Z);
        let margin = Z * (rate * (1.0 - rate) * games + Z * Z / 4.0).sqrt() / (games + Z * Z);
        [(centre - margin).clamp(0.0, rate), (centre + margin).clamp(rate, 1.0)]
    }
}

//! Totals over games. They are whole numbers, so any split of the games adds up to the same.

use super::{GameResult, interval};
use crate::game::Ending;
use crate::host::Forfeit;

/// Totals over some games. Entrants are numbered from 0 in the order given, and seats from 0 in
/// the order of play; a number past them panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    games: u64,
    /// Fewer than the games only for rows of version 1, which played each deal several times.
    deals: u64,
    draws: u64,
    turns: u64,
    entrants: Vec<EntrantTotals>,
}

/// How much more often one entrant wins than another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difference {
    /// The first's rate less the second's.
    pub rate: f64,
    /// Its 95% interval.
    pub interval: [f64; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct EntrantTotals {
    by_seat: Vec<SeatTotals>,
    wrong_accusations: u64,
    forfeits: u64,
    /// With the number of its game.
    first_forfeit: Option<(u64, Forfeit)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct SeatTotals {
    games: u64,
    wins: u64,
}

impl EntrantTotals {
    fn note_forfeit(&mut self, game: u64, cause: &Forfeit) {
        if self.first_forfeit.as_ref().is_none_or(|(first, _)| game < *first) {
            self.first_forfeit = Some((game, cause.clone()));
        }
    }
}

impl Standings {
    pub(crate) fn new(entrants: usize) -> Self {
        let totals = EntrantTotals {
            by_seat: vec![SeatTotals::default(); entrants],
            wrong_accusations: 0,
            forfeits: 0,
            first_forfeit: None,
        };
        Self { games: 0, deals: 0, draws: 0, turns: 0, entrants: vec![totals; entrants] }
    }

    pub(crate) fn add(&mut self, outcome: &GameResult) {
        self.deals += 1;
        self.add_on_counted_deal(outcome);
    }

    pub(crate) fn add_on_counted_deal(&mut self, outcome: &GameResult) {
        self.games += 1;
        self.draws += u64::from(outcome.ending == Ending::Draw);
        self.turns += outcome.turns;
        for (seat, part) in outcome.parts.iter().enumerate() {
            let totals = &mut self.entrants[part.entrant];
            totals.by_seat[seat].games += 1;
            totals.by_seat[seat].wins += u64::from(outcome.winning_seat() == Some(seat));
            totals.wrong_accusations += part.wrong_accusations;
            if let Some(cause) = &part.forfeit {
                totals.forfeits += 1;
                totals.note_forfeit(outcome.game, cause);
            }
        }
    }

    /// Adds the totals of other games of the same tournament.
    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.deals += other.deals;
        self.draws += other.draws;
        self.turns += other.turns;
        for (own, theirs) in self.entrants.iter_mut().zip(&other.entrants) {
            for (seat, more) in own.by_seat.iter_mut().zip(&theirs.by_seat) {
                seat.games += more.games;
                seat.wins += more.wins;
            }
            own.wrong_accusations += theirs.wrong_accusations;
            own.forfeits += theirs.forfeits;
            theirs.first_forfeit.iter().for_each(|(game, cause)| own.note_forfeit(*game, cause));
        }
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.games
    }

    pub(crate) fn deals(&self) -> u64 {
        self.deals
    }

    /// How many reached the cap on moves, or stalled with nothing left to learn.
    pub fn draws(&self) -> u64 {
        self.draws
    }

    /// The turns of all players in all games.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// How many games an entrant won.
    pub fn wins(&self, entrant: usize) -> u64 {
        self.entrants[entrant].by_seat.iter().map(|seat| seat.wins).sum()
    }

    /// How many games an entrant played in a seat.
    pub fn games_in_seat(&self, entrant: usize, seat: usize) -> u64 {
        self.entrants[entrant].by_seat[seat].games
    }

    /// How many of those it won.
    pub fn wins_in_seat(&self, entrant: usize, seat: usize) -> u64 {
        self.entrants[entrant].by_seat[seat].wins
    }

    /// How many of an entrant's accusations were wrong.
    pub fn wrong_accusations(&self, entrant: usize) -> u64 {
        self.entrants[entrant].wrong_accusations
    }

    /// How many games an entrant forfeited.
    pub fn forfeits(&self, entrant: usize) -> u64 {
        self.entrants[entrant].forfeits
    }

    pub(crate) fn earliest_forfeit(&self, entrant: usize) -> Option<&(u64, Forfeit)> {
        self.entrants[entrant].first_forfeit.as_ref()
    }

    /// The share of games that an entrant won.
    pub fn rate(&self, entrant: usize) -> f64 {
        self.wins(entrant) as f64 / self.games.max(1) as f64
    }

    /// The 95% interval for that rate.
    pub fn interval(&self, entrant: usize) -> [f64; 2] {
        interval::of_rate(self.rate(entrant), self.deals)
    }

    /// By how much `first` wins more often than `second`. Judge two entrants by this, and not by
    /// whether their own intervals overlap: a game that one wins, the other loses.
    pub fn difference(&self, first: usize, second: usize) -> Difference {
        let (first, second) = (self.rate(first), self.rate(second));
        Difference {
            rate: first - second,
            interval: interval::of_difference(first, second, self.deals),
        }
    }
}

//! Totals over games. They are whole numbers, so any split of the games adds up to the same.

use std::collections::BTreeMap;

use super::margin::Spread;
use super::{Outcome, Seating};
use crate::game::Ending;
use crate::play::Forfeit;

/// Totals over some games. Entrants are numbered from 0 in the order given, and seats from 0 in
/// the order of play; a number past them panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    games: u64,
    draws: u64,
    turns: u64,
    entrants: Vec<Totals>,
    /// Of the deals whose games are all here.
    closed: Moments,
    /// The others, by number.
    open: BTreeMap<u64, Tally>,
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
struct Totals {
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

/// For one deal: each entrant's wins, and then the number of games.
type Tally = Vec<u64>;

/// Sums over deals, from which the spread of any weighted sum of a tally follows.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Moments {
    deals: u64,
    /// Of each two numbers of a tally, row by row.
    products: Vec<u64>,
}

fn add_each(sums: &mut [u64], terms: impl IntoIterator<Item = u64>) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

fn products<T: Copy + std::ops::Mul<Output = T>>(values: &[T]) -> impl Iterator<Item = T> {
    values.iter().flat_map(move |&one| values.iter().map(move |&other| one * other))
}

impl Moments {
    fn add(&mut self, tally: &Tally) {
        self.deals += 1;
        add_each(&mut self.products, products(tally));
    }
}

impl Totals {
    fn note_forfeit(&mut self, game: u64, cause: &Forfeit) {
        if self.first_forfeit.as_ref().is_none_or(|(first, _)| game < *first) {
            self.first_forfeit = Some((game, cause.clone()));
        }
    }
}

impl Standings {
    #[doc(hidden)]
    pub fn new(entrants: usize) -> Self {
        let totals = Totals {
            by_seat: vec![SeatTotals::default(); entrants],
            wrong_accusations: 0,
            forfeits: 0,
            first_forfeit: None,
        };
        Self {
            games: 0,
            draws: 0,
            turns: 0,
            entrants: vec![totals; entrants],
            closed: Moments { deals: 0, products: vec![0; (entrants + 1).pow(2)] },
            open: BTreeMap::new(),
        }
    }

    #[doc(hidden)]
    pub fn add(&mut self, outcome: &Outcome) {
        self.games += 1;
        self.draws += u64::from(outcome.ending == Ending::Draw);
        self.turns += outcome.turns;
        let mut tally = vec![0; self.entrants.len()];
        for (seat, part) in outcome.parts.iter().enumerate() {
            let totals = &mut self.entrants[part.entrant];
            tally[part.entrant] = u64::from(outcome.winning_seat() == Some(seat));
            totals.by_seat[seat].games += 1;
            totals.by_seat[seat].wins += tally[part.entrant];
            totals.wrong_accusations += part.wrong_accusations;
            if let Some(cause) = &part.forfeit {
                totals.forfeits += 1;
                totals.note_forfeit(outcome.game, cause);
            }
        }
        tally.push(1);
        self.add_to_deal(outcome.game / self.games_per_deal(), &tally);
    }

    fn games_per_deal(&self) -> u64 {
        Seating::games_per_deal(self.entrants.len())
    }

    fn add_to_deal(&mut self, deal: u64, more: &Tally) {
        let entrants = self.entrants.len();
        let mut tally = self.open.remove(&deal).unwrap_or_else(|| vec![0; entrants + 1]);
        add_each(&mut tally, more.iter().copied());
        if tally[entrants] >= self.games_per_deal() {
            self.closed.add(&tally);
        } else {
            self.open.insert(deal, tally);
        }
    }

    /// Adds the totals of other games of the same tournament.
    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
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
        self.closed.deals += other.closed.deals;
        add_each(&mut self.closed.products, other.closed.products.iter().copied());
        other.open.iter().for_each(|(&deal, tally)| self.add_to_deal(deal, tally));
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.games
    }

    pub(crate) fn deals(&self) -> u64 {
        self.closed.deals + self.open.len() as u64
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

    /// The 95% interval for that rate. It allows for the games that share a deal.
    pub fn interval(&self, entrant: usize) -> [f64; 2] {
        self.spread(entrant, None).of_rate()
    }

    /// By how much `first` wins more often than `second`. Judge two entrants by this, and not by
    /// whether their own intervals overlap: a game that one wins, the other loses.
    pub fn difference(&self, first: usize, second: usize) -> Difference {
        let spread = self.spread(first, Some(second));
        let interval = spread.of_difference(self.rate(first) + self.rate(second));
        Difference { rate: spread.mean, interval }
    }

    /// Of an entrant's wins, `less` those of another.
    fn spread(&self, entrant: usize, less: Option<usize>) -> Spread {
        let mean = self.rate(entrant) - less.map_or(0.0, |other| self.rate(other));
        let weight = |index: usize| f64::from(index == entrant) - f64::from(Some(index) == less);
        let weights: Vec<f64> = (0..self.entrants.len()).map(weight).chain([-mean]).collect();
        let mut moments = self.closed.clone();
        self.open.values().for_each(|tally| moments.add(tally));
        let terms = products(&weights).zip(&moments.products);
        let squares: f64 = terms.map(|(weight, &product)| weight * product as f64).sum();
        let deals = moments.deals as f64;
        Spread { games: self.games as f64, deals, mean, squares: squares.max(0.0) }
    }
}

//! All against all: each strategy alone at a table of each other one.

use super::Standings;
use crate::error::{FileFault, InputError, fail};
use crate::input::digest;
use crate::ranking::sort_by_merit;

/// The entrants of one tournament, and how they did.
#[derive(Clone)]
pub struct LeagueTable {
    pub names: Vec<String>,
    pub standings: Standings,
}

impl LeagueTable {
    pub fn new(names: Vec<String>) -> Self {
        Self { standings: Standings::new(names.len()), names }
    }

    /// The entrant that is `one`, if all the others are `rest`.
    fn alone(&self, one: &str, rest: &str) -> Option<usize> {
        let others = self.names.iter().filter(|name| *name == rest).count();
        self.names.iter().position(|name| name == one && others + 1 == self.names.len())
    }
}

pub struct League<'a> {
    tables: &'a [LeagueTable],
    /// The best first.
    pub names: Vec<&'a str>,
    pub players: usize,
}

/// How one strategy does against another.
pub struct Meeting {
    pub games: u64,
    pub wins: u64,
    pub rate: f64,
    pub interval: [f64; 2],
}

impl<'a> League<'a> {
    pub const MOST_ENTRANTS: usize = 16;

    /// Who sits at each table. With two seats, one table serves both strategies.
    pub fn lineups<T: Clone>(entrants: &[T], players: usize) -> Vec<Vec<T>> {
        let numbers = 0..entrants.len();
        let pairs = numbers.clone().flat_map(|one| numbers.clone().map(move |rest| (one, rest)));
        let lineup = |(one, rest): (usize, usize)| {
            let rivals = std::iter::repeat_n(entrants[rest].clone(), players - 1);
            [entrants[one].clone()].into_iter().chain(rivals).collect()
        };
        pairs.filter(|&(one, rest)| one < rest || (one > rest && players > 2)).map(lineup).collect()
    }

    /// A program sits at several tables, so they must not share their deals. It goes by the names,
    /// so that the order of the strategies does not matter.
    pub fn seed_of_table(seed: u64, names: &[&str]) -> u64 {
        seed ^ u64::from(digest(&names.join(","))) << u32::BITS
    }

    /// Several tables make a report only as a league.
    pub fn check(tables: &[LeagueTable]) -> Result<(), InputError> {
        let players = tables.first().map_or(0, |table| table.names.len());
        let is_meeting = |table: &LeagueTable| match &table.names[..] {
            [one, rest, ..] => one != rest && table.alone(one, rest).is_some(),
            _ => false,
        };
        let fits = |table: &LeagueTable| table.names.len() == players && is_meeting(table);
        let is_league = tables.len() <= Self::MOST_ENTRANTS.pow(2) && tables.iter().all(fits);
        if tables.len() < 2 || is_league { Ok(()) } else { fail(FileFault::NotALeague) }
    }

    pub fn of(tables: &'a [LeagueTable]) -> Self {
        let players = tables.first().map_or(0, |table| table.names.len());
        let mut names: Vec<&str> =
            tables.iter().flat_map(|table| &table.names).map(String::as_str).collect();
        names.sort_unstable();
        names.dedup();
        let mut league = Self { tables, names: names.clone(), players };
        let mean = |name: &str| league.mean(name).unwrap_or_default();
        sort_by_merit(&mut names, |it| mean(it));
        league.names = names;
        league
    }

    pub fn tables(&self) -> &[LeagueTable] {
        self.tables
    }

    pub fn games(&self) -> u64 {
        self.tables.iter().map(|table| table.standings.games()).sum()
    }

    /// `None` if they have not played.
    pub fn meeting(&self, one: &str, rest: &str) -> Option<Meeting> {
        let mut played =
            self.tables.iter().filter(|table| one != rest && table.standings.games() > 0);
        played.find_map(|table| {
            let entrant = table.alone(one, rest)?;
            let standings = &table.standings;
            Some(Meeting {
                games: standings.games(),
                wins: standings.wins(entrant),
                rate: standings.rate(entrant),
                interval: standings.interval(entrant),
            })
        })
    }

    /// Of its rates against each other strategy.
    pub fn mean(&self, one: &str) -> Option<f64> {
        let meetings = self.names.iter().filter_map(|rest| self.meeting(one, rest));
        let rates: Vec<f64> = meetings.map(|meeting| meeting.rate).collect();
        (!rates.is_empty()).then(|| rates.iter().sum::<f64>() / rates.len() as f64)
    }
}

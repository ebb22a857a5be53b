//! Games gathered into tables, from a run or from the rows of earlier ones.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use serde_json::json;

use super::{Report, Row, Run, league, tournament};
use crate::arena::{GameResult, League, LeagueTable};
use crate::error::{FileFault, InputError, fail};
use crate::game::Ending;
use crate::input::digest;

pub struct Results {
    run: Run,
    tables: Vec<LeagueTable>,
    /// For each table.
    counted: Vec<Games>,
    /// For each table, the deals of the games that came as rows.
    deals: Vec<Games>,
    /// A hash of each row's result, by its table and game, to hold a repeat against.
    results_of_rows: HashMap<(usize, u64), u64>,
    /// How many rows were of games that were already counted.
    pub repeats: u64,
}

/// A set of games, as the first and the last of each unbroken range.
#[derive(Clone, Default)]
struct Games(BTreeMap<u64, u64>);

impl Games {
    fn contains(&self, game: u64) -> bool {
        self.0.range(..=game).next_back().is_some_and(|(_, &last)| game <= last)
    }

    fn count_among(&self, games: &Range<u64>) -> u64 {
        let shared = |(&first, &last): (&u64, &u64)| {
            last.saturating_add(1).min(games.end).saturating_sub(first.max(games.start))
        };
        self.0.iter().map(shared).sum()
    }

    fn insert(&mut self, game: u64) {
        let last = game.checked_add(1).and_then(|next| self.0.remove(&next)).unwrap_or(game);
        let before = self.0.range(..game).next_back().filter(|&(_, &end)| end + 1 == game);
        self.0.insert(before.map_or(game, |(&first, _)| first), last);
    }
}

/// Of all that a report counts.
fn hash_of_result(outcome: &GameResult) -> u64 {
    let mut hasher = DefaultHasher::new();
    (outcome.winning_seat(), outcome.ending == Ending::Draw, outcome.turns).hash(&mut hasher);
    for part in &outcome.parts {
        (part.entrant, part.wrong_accusations, part.forfeit.is_some()).hash(&mut hasher);
    }
    hasher.finish()
}

impl Results {
    /// With a table for each of these lists of names, and no game yet.
    pub fn new(run: Run, lineups: impl IntoIterator<Item = Vec<String>>) -> Self {
        let tables: Vec<LeagueTable> = lineups.into_iter().map(LeagueTable::new).collect();
        let counted = vec![Games::default(); tables.len()];
        Self {
            run,
            tables,
            deals: counted.clone(),
            counted,
            results_of_rows: HashMap::new(),
            repeats: 0,
        }
    }

    /// For rows like this one, which is not yet added.
    pub fn like(row: &Row) -> Result<Self, InputError> {
        Ok(Self::new(row.run()?, []))
    }

    /// Of these games at each table, how many are not yet counted, and each as table and game. The
    /// tables take turns, so that a run that is cut short has some of each.
    pub fn to_play(&self, games: Range<u64>) -> (u64, impl Iterator<Item = (usize, u64)> + use<>) {
        let counted = self.counted.clone();
        let tables = counted.len();
        let had: u64 = counted.iter().map(|counted| counted.count_among(&games)).sum();
        let count = (games.end - games.start) * tables as u64 - had;
        let all = games.flat_map(move |game| (0..tables).map(move |table| (table, game)));
        (count, all.filter(move |&(table, game)| !counted[table].contains(game)))
    }

    /// Whether every table has counted the game.
    pub fn has(&self, game: u64) -> bool {
        self.counted.iter().all(|counted| counted.contains(game))
    }

    /// It is the same for every range of one run, and tells no seed and no strategy.
    pub fn code(&self) -> String {
        let Run { version, seed, rules, setup } = &self.run;
        let names: Vec<&[String]> = self.tables.iter().map(|table| &table.names[..]).collect();
        format!("{:08x}", digest(&json!([version, seed, rules, setup, names]).to_string()))
    }

    pub fn games(&self) -> u64 {
        self.tables.iter().map(|table| table.standings.games()).sum()
    }

    /// How many entrants each table has.
    pub fn seats(&self) -> usize {
        self.tables.first().map_or(0, |table| table.names.len())
    }

    pub fn tables(&self) -> usize {
        self.tables.len()
    }

    /// A game that has just been played.
    pub fn add(&mut self, table: usize, outcome: &GameResult) {
        self.counted[table].insert(outcome.game);
        self.tables[table].standings.add(outcome);
    }

    /// A row with other strategies starts a new table, if there may be `more_tables`.
    pub fn add_row(&mut self, row: &Row, more_tables: bool) -> Result<(), InputError> {
        let run = row.run()?;
        let (names, outcome) = row.outcome()?;
        if run.version != self.run.version {
            return fail(FileFault::RowsOfTwoVersions);
        }
        let known = self.tables.iter().position(|table| table.names == names);
        let differences = [
            (run.seed != self.run.seed, "seed"),
            (run.rules != self.run.rules, "rules"),
            (run.setup != self.run.setup, "deck, house rules, tables or slip rate"),
            (known.is_none() && !more_tables, "strategies"),
        ];
        if let Some((_, what)) = differences.into_iter().find(|&(differs, _)| differs) {
            return fail(FileFault::RowOfAnotherRun(what));
        }
        if known.is_none() {
            self.tables.push(LeagueTable::new(names));
            self.counted.push(Games::default());
            self.deals.push(Games::default());
            League::check(&self.tables)?;
        }
        let table = known.unwrap_or(self.tables.len() - 1);
        let result = hash_of_result(&outcome);
        if let Some(earlier) = self.results_of_rows.insert((table, outcome.game), result) {
            if earlier != result {
                return fail(FileFault::RowsDisagree { game: outcome.game });
            }
            self.repeats += 1;
        } else if self.deals[table].contains(row.deal) {
            self.counted[table].insert(outcome.game);
            self.tables[table].standings.add_on_counted_deal(&outcome);
        } else {
            self.deals[table].insert(row.deal);
            self.add(table, &outcome);
        }
        Ok(())
    }

    fn first_game(&self) -> u64 {
        self.counted.iter().filter_map(|games| games.0.keys().next()).copied().min().unwrap_or(0)
    }

    /// The first game that some table lacks though a later one is there, and how many are lacking.
    pub fn gap(&self) -> Option<(u64, u64)> {
        let start = self.first_game();
        let end = *self.counted.iter().filter_map(|games| games.0.values().next_back()).max()?;
        let first_lacking =
            |games: &Games| games.0.get(&start).map_or(start, |last| last.saturating_add(1));
        let wanted = (end - start).saturating_add(1).saturating_mul(self.tables.len() as u64);
        let first = self.counted.iter().map(first_lacking).min()?;
        (wanted > self.games()).then(|| (first, wanted - self.games()))
    }

    /// Of the one table.
    pub fn as_tournament(&self) -> Report {
        tournament::report(&self.run, &self.tables[0], self.first_game())
    }

    pub fn as_league(&self) -> Report {
        league::report(&self.run, &League::of(&self.tables), self.first_game())
    }
}

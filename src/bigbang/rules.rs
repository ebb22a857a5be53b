//! The tables of a match, joined into one look-up from a round to the next.

use crate::error::{InputError, Noun, TableFault, fail};
use crate::input::names::Names;
use crate::input::printable;
use crate::table::{Lookup, Table, TableSet};

pub const BUILT_IN_TABLES: &str = include_str!("../../seeds/tables/bigbang.json");
const VERSION: u64 = 1;

const BEATS: &str = "beats";
/// Who plays unless others are named. Whoever has their seats goes by their names in the code.
const USUAL_PLAYERS: [&str; 2] = ["sheldon", "leonard"];

/// Sheldon's and Leonard's shapes in one round. It is valid only in the match that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair(u32);

impl Pair {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    Sheldon,
    Leonard,
    Nobody,
}

/// A match of Rock-Paper-Scissors-Lizard-Spock between two players who follow rule tables.
///
/// ```
/// let game = clue::BigBang::built_in();
/// let score = game.score(game.opening("spock", "rock")?, 1_000_000_000_000);
/// assert_eq!(score.sheldon + score.leonard + score.ties, 1_000_000_000_000);
/// # Ok::<(), clue::InputError>(())
/// ```
pub struct BigBang {
    shapes: Names,
    verbs: Lookup<Option<String>>,
    /// By pair.
    rounds: Vec<Round>,
    /// The names of their tables.
    players: [String; 2],
}

/// A player's next shape for each pair, with the player's own shape first in the pair.
pub(super) struct ShapeTable {
    pub name: String,
    next: Vec<usize>,
}

/// What comes of one pair of shapes.
#[derive(Clone, Copy)]
pub(super) struct Round {
    pub winner: Winner,
    pub next: Pair,
}

/// What a strategy's table may say to play next.
#[derive(Clone, Copy)]
enum Next {
    Shape(usize),
    Own,
    Other,
    BeatOwn,
    BeatOther,
}

impl BigBang {
    /// Sheldon against Leonard, by the tables that `clue tables bigbang` prints.
    pub fn built_in() -> Self {
        Self::read(BUILT_IN_TABLES.as_bytes()).expect("the seed is valid")
    }

    /// The same by a file of tables.
    pub fn read(bytes: impl AsRef<[u8]>) -> Result<Self, InputError> {
        Self::between(bytes.as_ref(), USUAL_PLAYERS)
    }

    /// The first round, by the names of its shapes.
    pub fn opening(&self, sheldon: &str, leonard: &str) -> Result<Pair, InputError> {
        Ok(self.pair(self.shape(sheldon)?, self.shape(leonard)?))
    }

    /// Other tables than the players' need not be strategies.
    pub(crate) fn between(bytes: &[u8], [first, second]: [&str; 2]) -> Result<Self, InputError> {
        let book = TableSet::read(bytes, VERSION)?;
        let mut game = Self::of_shapes(&book)?;
        let players = [&game.strategy(&book, first)?, &game.strategy(&book, second)?];
        game.seat(players);
        Ok(game)
    }

    /// With nobody seated.
    pub(super) fn with_every_strategy(bytes: &[u8]) -> Result<(Self, Vec<ShapeTable>), InputError> {
        let book = TableSet::read(bytes, VERSION)?;
        let game = Self::of_shapes(&book)?;
        let mut names: Vec<&str> = book.tables().map(|(name, _)| name).collect();
        names.retain(|&name| name != BEATS);
        if names.is_empty() {
            // This names the table that is missing.
            names.extend(USUAL_PLAYERS);
        }
        let strategies = names.into_iter().map(|name| game.strategy(&book, name));
        let strategies = strategies.collect::<Result<_, _>>()?;
        Ok((game, strategies))
    }

    fn of_shapes(book: &TableSet) -> Result<Self, InputError> {
        let beats = book.table(BEATS, &["shape", "other"])?;
        let shapes = Names::of(Noun::Shape, beats.input(0).all());
        let verbs = beats.text("verb")?;
        let game = Self { shapes, verbs, rounds: Vec::new(), players: Default::default() };
        game.check_shapes(beats)?;
        if let Some(pair) = game.openings().find(|&pair| {
            game.winner(pair) != Winner::Nobody
                && game.winner(pair) == game.winner(game.swapped(pair))
        }) {
            return Err(beats.fault(TableFault::BeatEachOther(game.names_in(pair))));
        }
        Ok(game)
    }

    pub(super) fn seat(&mut self, players: [&ShapeTable; 2]) {
        let [first, second] = players.map(|player| &player.next);
        let round = |pair: Pair| Round {
            winner: self.winner(pair),
            next: self.pair(first[pair.index()], second[self.swapped(pair).index()]),
        };
        self.rounds = self.openings().map(round).collect();
        self.players = players.map(|player| player.name.clone());
    }

    pub(crate) fn players(&self) -> &[String; 2] {
        &self.players
    }

    fn check_shapes(&self, table: &Table) -> Result<(), InputError> {
        if (0..2).any(|input| table.input(input).all() != self.shapes.all()) {
            return Err(table.fault(TableFault::ShapesDiffer));
        }
        Ok(())
    }

    fn strategy(&self, book: &TableSet, name: &str) -> Result<ShapeTable, InputError> {
        let table = book.table(name, &["own", "other", "result"])?;
        self.check_shapes(table)?;
        let results = table.keys(2, ["won", "lost", "tied"])?;
        let next = table.output("next", |value| match (self.shapes.exactly(value), value) {
            (Some(shape), _) => Ok(Next::Shape(shape)),
            (None, "own") => Ok(Next::Own),
            (None, "other") => Ok(Next::Other),
            (None, "beat own") => Ok(Next::BeatOwn),
            (None, "beat other") => Ok(Next::BeatOther),
            _ => fail(TableFault::NotANextShape(value.to_owned())),
        })?;
        let betters: Vec<Option<usize>> =
            (0..self.shape_count()).map(|shape| self.better_against(shape)).collect();
        let better = |shape: usize| {
            betters[shape].ok_or_else(|| table.fault(TableFault::NoBetterShape(self.name(shape))))
        };
        let choose = |pair: Pair| {
            let [own, other] = self.shapes_in(pair);
            match *next.get(&[own, other, results[self.winner(pair) as usize]]) {
                Next::Shape(shape) => Ok(shape),
                Next::Own => Ok(own),
                Next::Other => Ok(other),
                Next::BeatOwn => better(own),
                Next::BeatOther => better(other),
            }
        };
        let next = self.openings().map(choose).collect::<Result<_, _>>()?;
        Ok(ShapeTable { name: printable(name), next })
    }

    /// Of the shapes that beat `shape`, the one that beats the others too.
    fn better_against(&self, shape: usize) -> Option<usize> {
        let beaters = (0..self.shape_count()).filter(|&beater| self.beats(beater, shape));
        beaters
            .clone()
            .find(|&best| beaters.clone().all(|other| other == best || self.beats(best, other)))
    }

    fn beats(&self, shape: usize, other: usize) -> bool {
        self.verbs.get(&[shape, other]).is_some()
    }

    fn swapped(&self, pair: Pair) -> Pair {
        let [sheldon, leonard] = self.shapes_in(pair);
        self.pair(leonard, sheldon)
    }

    pub(super) fn round(&self, pair: Pair) -> Round {
        self.rounds[pair.0 as usize]
    }

    pub(crate) fn shape_count(&self) -> usize {
        self.shapes.all().len()
    }

    pub(crate) fn name(&self, shape: usize) -> String {
        printable(&self.shapes.all()[shape])
    }

    pub(crate) fn shape(&self, text: &str) -> Result<usize, InputError> {
        match self.shapes.spelled(text)[..] {
            [shape] => Ok(shape),
            _ => fail(self.shapes.unknown(text, usize::MAX)),
        }
    }

    pub(crate) fn pair(&self, sheldon: usize, leonard: usize) -> Pair {
        Pair((sheldon * self.shape_count() + leonard) as u32)
    }

    /// Sheldon's, then Leonard's.
    fn shapes_in(&self, pair: Pair) -> [usize; 2] {
        [pair.0 as usize / self.shape_count(), pair.0 as usize % self.shape_count()]
    }

    pub(crate) fn names_in(&self, pair: Pair) -> [String; 2] {
        self.shapes_in(pair).map(|shape| self.name(shape))
    }

    pub(crate) fn openings(&self) -> impl Iterator<Item = Pair> + use<> {
        (0..self.shape_count().pow(2) as u32).map(Pair)
    }

    pub(crate) fn winner(&self, pair: Pair) -> Winner {
        match self.shapes_in(pair) {
            [sheldon, leonard] if self.beats(sheldon, leonard) => Winner::Sheldon,
            [sheldon, leonard] if self.beats(leonard, sheldon) => Winner::Leonard,
            _ => Winner::Nobody,
        }
    }

    /// "Spock vaporizes Rock"; `None` for a tie.
    pub(crate) fn blow(&self, pair: Pair) -> Option<String> {
        [pair, self.swapped(pair)].into_iter().find_map(|pair| {
            let [winner, loser] = self.shapes_in(pair);
            let verb = self.verbs.get(&[winner, loser]).as_ref()?;
            Some(format!("{} {verb} {}", self.name(winner), self.name(loser)))
        })
    }
}

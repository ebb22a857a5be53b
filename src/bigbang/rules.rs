//! The three tables of a match, joined into one look-up from a round to the next.

use crate::error::{InputError, Noun, TableFault, fail};
use crate::input::names::Names;
use crate::input::printable;
use crate::table::{Book, Lookup, Table};

pub const BUILT_IN_TABLES: &str = include_str!("../../seeds/tables/bigbang.json");
const VERSION: u64 = 1;

/// Sheldon's and Leonard's shapes in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    Sheldon,
    Leonard,
    Nobody,
}

pub struct Game {
    shapes: Names,
    verbs: Lookup<Option<String>>,
    /// By pair.
    rounds: Vec<Round>,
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

impl Game {
    pub fn built_in() -> Self {
        Self::read(BUILT_IN_TABLES.as_bytes()).expect("the seed is valid")
    }

    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        let book = Book::read(bytes, VERSION)?;
        let beats = book.table("beats", &["shape", "other"])?;
        let shapes = Names::of(Noun::Shape, beats.input(0).all());
        let mut game = Self { shapes, verbs: beats.text("verb")?, rounds: Vec::new() };
        game.check_shapes(beats)?;
        if let Some(pair) = game.openings().find(|&pair| {
            game.winner(pair) != Winner::Nobody
                && game.winner(pair) == game.winner(game.swapped(pair))
        }) {
            return Err(beats.fault(TableFault::BeatEachOther(game.names_in(pair))));
        }
        let sheldon = game.strategy(&book, "sheldon")?;
        let leonard = game.strategy(&book, "leonard")?;
        let round = |pair: Pair| Round {
            winner: game.winner(pair),
            next: game.pair(sheldon[pair.0 as usize], leonard[game.swapped(pair).0 as usize]),
        };
        game.rounds = game.openings().map(round).collect();
        Ok(game)
    }

    fn check_shapes(&self, table: &Table) -> Result<(), InputError> {
        if (0..2).any(|input| table.input(input).all() != self.shapes.all()) {
            return Err(table.fault(TableFault::ShapesDiffer));
        }
        Ok(())
    }

    /// A player's next shape for each pair, with the player's own shape first in the pair.
    fn strategy(&self, book: &Book, name: &str) -> Result<Vec<usize>, InputError> {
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
        self.openings().map(choose).collect()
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

    pub fn shape_count(&self) -> usize {
        self.shapes.all().len()
    }

    pub fn name(&self, shape: usize) -> String {
        printable(&self.shapes.all()[shape])
    }

    pub fn shape(&self, text: &str) -> Result<usize, InputError> {
        match self.shapes.spelled(text) {
            [shape] => Ok(*shape),
            _ => fail(self.shapes.unknown(text, usize::MAX)),
        }
    }

    pub fn pair(&self, sheldon: usize, leonard: usize) -> Pair {
        Pair((sheldon * self.shape_count() + leonard) as u32)
    }

    /// Sheldon's, then Leonard's.
    pub fn shapes_in(&self, pair: Pair) -> [usize; 2] {
        [pair.0 as usize / self.shape_count(), pair.0 as usize % self.shape_count()]
    }

    pub fn names_in(&self, pair: Pair) -> [String; 2] {
        self.shapes_in(pair).map(|shape| self.name(shape))
    }

    pub fn openings(&self) -> impl Iterator<Item = Pair> + use<> {
        (0..self.shape_count().pow(2) as u32).map(Pair)
    }

    pub fn winner(&self, pair: Pair) -> Winner {
        match self.shapes_in(pair) {
            [sheldon, leonard] if self.beats(sheldon, leonard) => Winner::Sheldon,
            [sheldon, leonard] if self.beats(leonard, sheldon) => Winner::Leonard,
            _ => Winner::Nobody,
        }
    }

    /// "Spock vaporizes Rock"; `None` for a tie.
    pub fn blow(&self, pair: Pair) -> Option<String> {
        [pair, self.swapped(pair)].into_iter().find_map(|pair| {
            let [winner, loser] = self.shapes_in(pair);
            let verb = self.verbs.get(&[winner, loser]).as_ref()?;
            Some(format!("{} {verb} {}", self.name(winner), self.name(loser)))
        })
    }
}

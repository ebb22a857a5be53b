//! The options that say what a game is played with, which `play` and `simulate` share.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::{label, load};
use crate::game::{Deck, House, Map, RuleSet, RuleTables, Switch};
use crate::host::Rulebook;
use crate::input::decode;
use crate::{InputError, Rules};

#[derive(clap::Args)]
pub struct GameOptions {
    /// A built-in edition [default: classic]
    #[arg(long, value_name = "NAME")]
    edition: Option<String>,
    /// Your own deck: a file with its "categories", or a log that has one
    #[arg(long, value_name = "FILE", conflicts_with = "edition")]
    deck: Option<PathBuf>,
    /// Your own rule tables; `clue tables clue` prints a file to start from
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// How many dice [default: the rules']
    #[arg(long, value_name = "N", value_parser = ["1", "2"])]
    dice: Option<String>,
    /// Your own board, as a text map; `clue tables board` prints one to start from
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// Change a rule of the box: look, leftovers, suggest-again, accuse-from, last-player-left or
    /// board, as in --house leftovers=face-up
    #[arg(long, value_name = "RULE=VALUE")]
    house: Vec<String>,
}

/// The files, read.
pub struct LoadedOptions<'a> {
    options: &'a GameOptions,
    deck: Arc<Deck>,
    tables: RuleTables,
    house: House,
}

impl GameOptions {
    pub fn load(&self) -> Outcome<LoadedOptions<'_>> {
        let deck = match (&self.deck, &self.edition) {
            (Some(path), _) => load(path, |bytes| Deck::read(bytes))?.shared(),
            (_, Some(name)) => Deck::named(name)?,
            _ => Deck::classic(),
        };
        let tables = match &self.table {
            Some(path) => load(path, |bytes| RuleTables::read(bytes))?,
            None => RuleTables::default(),
        };
        Ok(LoadedOptions { options: self, deck, tables, house: self.house()? })
    }

    fn house(&self) -> Outcome<House> {
        let mut house = House::default();
        for change in &self.house {
            let (rule, value) = change.split_once('=').unwrap_or((change, ""));
            house.set(Switch::named(rule)?, value)?;
        }
        if let Some(dice) = &self.dice {
            house.set(Switch::DiceCount, dice)?;
        }
        if let Some(path) = &self.board {
            house.set_map(load(path, |bytes| Map::read(&decode(bytes)?))?);
        }
        Ok(house)
    }

    pub fn table(&self) -> Option<&Path> {
        self.table.as_deref()
    }
}

impl LoadedOptions<'_> {
    /// Without `rules`: those that the tables name; else classic for dice or a board; else the
    /// `usual` ones if they suit the deck.
    pub fn rulebook(&self, rules: Option<&str>, usual: Rules) -> Outcome<Rulebook> {
        let under = |name: &str| -> Result<Rulebook, InputError> {
            let rules =
                RuleSet::named(&self.tables, name)?.in_house(&self.deck, self.house.clone())?;
            Rulebook::new(rules, self.deck.clone())
        };
        let rulebook = match rules.or(self.tables.preferred()) {
            Some(name) => under(name),
            None if self.house.has(Switch::DiceCount) || self.house.has(Switch::BoardKind) => {
                under(&Rules::Classic.to_string())
            }
            None if self.options.deck.is_some() => {
                under(&usual.to_string()).or_else(|_| under(&Rules::Speed.to_string()))
            }
            None => under(&usual.to_string()),
        };
        rulebook.map_err(|error| match self.options.table() {
            Some(path) => Failure::Input(format!("{}: {error}", label(path))),
            None => error.into(),
        })
    }

    /// Whether every choice that was given is that of a game under way.
    pub fn matches(&self, rules: Option<&str>, game: &Rulebook) -> bool {
        let GameOptions { edition, deck, table, .. } = self.options;
        let is_in_force = |switch: Switch| {
            self.house.word(switch).is_none_or(|word| game.rules.word(switch) == Some(word))
        };
        let names = game.rules.tables().names();
        let is_same =
            |name: &str| names.find(name).is_ok_and(|id| names.all()[id] == game.rules.key());
        rules.is_none_or(is_same)
            && Switch::ALL.into_iter().all(is_in_force)
            && self.house.map().is_none_or(|map| game.rules.house().map() == Some(map))
            && (edition.is_none() && deck.is_none() || self.deck.to_value() == game.deck.to_value())
            && (table.is_none() || self.tables.file() == game.rules.tables().file())
    }
}

/// Short enough to type again.
pub fn random_seed() -> u64 {
    const SEEDS: u64 = 1_000_000_000;
    RandomState::new().hash_one(0) % SEEDS
}

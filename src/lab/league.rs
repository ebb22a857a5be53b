//! The kinds of player that the advice is fitted to, and those that are held out.

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::maximisers::{Aim, Maximiser};
use super::schemer::Schemer;
use super::{read_seed, strangers};
use crate::advice::AdvisorConfig;
use crate::advice::network::Networks;
use crate::bots::Expert;
use crate::cli::programs::ProgramOptions;
use crate::game::{Deck, RuleSet};
use crate::host::Rulebook;
use crate::rivals::{STYLES, Styles};
use crate::{Entrant, Rules};

/// A kind that is listed twice is met twice as often. Each entry starts one style.
pub const FITTED: [&str; STYLES] = [
    "focused",
    "focused",
    "minimax",
    "minimax",
    "release",
    "release",
    "first",
    "expert",
    "expert",
    "maximiser",
    "honest-maximiser",
    "schemer",
    "exploiter",
    "person",
    "person",
    "person",
    "person",
    "bluffer",
    "logic",
    "notepad",
    "gambler",
    "stubborn",
    "forgetful",
    "random",
];

/// Nothing is fitted to these, or chosen by them.
pub const HELD_OUT: [&str; 7] =
    ["tester", "filler", "repeater", "guesser", "unread", "surveyor", "favourite"];

const PLAYERS: [usize; 12] = [3, 3, 3, 3, 3, 3, 3, 4, 4, 5, 6, 2];
const ON_THE_BOARD: f64 = 0.27;
const ALL_SHOW: f64 = 0.03;

pub struct League {
    /// The expert's, with the numbers that are in the files now.
    pub config: AdvisorConfig,
    programs: Vec<Entrant>,
}

/// One game's rules, and for each rival its place in `FITTED`.
pub struct Table {
    pub rules: Rules,
    pub kinds: Vec<usize>,
}

impl Table {
    /// Half of them have rivals of one kind. With `wanted` kinds, only those are drawn.
    pub fn drawn(rng: &mut ChaCha8Rng, wanted: &[String]) -> Self {
        let place =
            |name: &String| FITTED.iter().position(|kind| kind == name).expect("a fitted kind");
        let kinds: Vec<usize> = if wanted.is_empty() {
            (0..STYLES).collect()
        } else {
            wanted.iter().map(place).collect()
        };
        let rules = match rng.random() {
            ..ON_THE_BOARD => Rules::Classic,
            lot if lot > 1.0 - ALL_SHOW => Rules::AllShow,
            _ => Rules::Speed,
        };
        let only = rng.random::<bool>().then(|| *kinds.choose(rng).unwrap());
        let rivals = 1..*PLAYERS.choose(rng).unwrap();
        Self {
            rules,
            kinds: rivals.map(|_| only.unwrap_or_else(|| *kinds.choose(rng).unwrap())).collect(),
        }
    }
}

impl League {
    pub fn new(options: &ProgramOptions) -> Self {
        let speed = Rulebook::new(RuleSet::built_in(Rules::Speed), Deck::classic()).unwrap();
        let mut config = AdvisorConfig::light();
        config.reading.styles = Box::leak(Styles::new(read_seed("styles")).into());
        config.networks = Box::leak(read_seed::<Networks>("networks").into());
        Self { config, programs: options.entrants(&options.names(), &speed).unwrap() }
    }

    /// Another effort, with the same numbers.
    pub fn at(&self, mut effort: AdvisorConfig) -> AdvisorConfig {
        effort.reading.styles = self.config.reading.styles;
        AdvisorConfig { networks: self.config.networks, ..effort }
    }

    /// Programs play only `speed` games of three or more. Elsewhere `quick` takes their seats.
    pub fn rivals(&self, table: &Table) -> Vec<Entrant> {
        let suits_programs = table.rules == Rules::Speed && table.kinds.len() > 1;
        let rival = |&kind: &usize| match FITTED[kind] {
            name @ ("release" | "first") if !suits_programs || self.program(name).is_none() => {
                self.entrant("quick")
            }
            name => self.entrant(name),
        };
        table.kinds.iter().map(rival).collect()
    }

    fn program(&self, name: &str) -> Option<Entrant> {
        self.programs.iter().find(|program| program.name() == name).cloned()
    }

    pub fn entrant(&self, name: &str) -> Entrant {
        let expert = |change: fn(&mut AdvisorConfig)| {
            let mut config = self.config;
            change(&mut config);
            Entrant::new(name, move || Expert::with(config))
        };
        let at = |effort: AdvisorConfig| {
            let config = self.at(effort);
            Entrant::new(name, move || Expert::with(config))
        };
        let maximiser = |aim: Aim| Entrant::new(name, move || Maximiser(aim));
        match name {
            "expert" => expert(|_| {}),
            "careful" => at(AdvisorConfig::careful()),
            "quick" => at(AdvisorConfig::quick()),
            "no-reading" => expert(|it| it.reading.reads_rivals = false),
            "no-gambles" => expert(|it| it.gambles = false),
            "no-rivals-played" => expert(|it| it.plays_rivals = false),
            "unread" => expert(|it| (it.reading.reads_rivals, it.gambles) = (false, false)),
            "maximiser" => maximiser(Aim::Envelope),
            "honest-maximiser" => maximiser(Aim::EnvelopeWithoutOwnCards),
            "surveyor" => maximiser(Aim::WholeDeal),
            "schemer" => Entrant::new(name, || Schemer(None)),
            "exploiter" => Entrant::new(name, || Schemer(Some(Schemer::BRED))),
            _ => (self.program(name).or_else(|| strangers::named(name)))
                .unwrap_or_else(|| Entrant::built_in(name).unwrap()),
        }
    }
}

//! `clue bigbang`.

use std::path::PathBuf;

use crate::bigbang::{BUILT_IN_TABLES, BigBang, BigBangLeague, parse_rounds};
use crate::cli::failure::Outcome;
use crate::cli::files::{load, note_input};
use crate::cli::output::{print_json, say};
use crate::cli::store;
use crate::error::{Limit, fail};
use crate::input::printable;
use crate::{InputError, terminal, view};

const MOST_TRACED: u64 = 100_000;

/// Play Sheldon against Leonard at Rock-Paper-Scissors-Lizard-Spock
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  clue bigbang spock rock 4
  clue bigbang spock rock 4 --trace
  clue bigbang lizard paper 1e18
  clue bigbang --grid 100
  clue bigbang --league 1e6 --table mine.json"
)]
pub struct Args {
    /// Sheldon's first shape: rock, paper, scissors, lizard or spock
    #[arg(required_unless_present_any = ["grid", "league"])]
    sheldon: Option<String>,
    /// Leonard's first shape
    #[arg(required_unless_present_any = ["grid", "league"])]
    leonard: Option<String>,
    /// From 0 to 2^64-1; 1,000,000, 1_000_000 and 1e18 work too
    #[arg(required_unless_present_any = ["grid", "league"])]
    rounds: Option<String>,
    /// Tell each round (up to 100,000 of them)
    #[arg(long)]
    trace: bool,
    /// Show the result of every opening after this many rounds
    #[arg(long, value_name = "ROUNDS", conflicts_with_all = ["sheldon", "trace"])]
    grid: Option<String>,
    /// Play all of the table's strategies against all, for this many rounds from every opening
    #[arg(long, value_name = "ROUNDS", conflicts_with_all = ["sheldon", "trace", "grid", "players"])]
    league: Option<String>,
    /// Write the league as a heat map
    #[arg(long, value_name = "FILE", requires = "league", conflicts_with_all = ["sheldon", "grid"])]
    svg: Option<PathBuf>,
    /// Two of the table's strategies, for Sheldon's and Leonard's seats
    #[arg(long, value_name = "A,B", value_parser = two_names)]
    players: Option<[String; 2]>,
    /// Your own shapes and strategies; `clue tables bigbang` prints a file to start from
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// The name to print first
    #[arg(long, value_name = "NAME", default_value = env!("CARGO_PKG_AUTHORS"))]
    programmer: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn two_names(text: &str) -> Result<[String; 2], &'static str> {
    let names: Vec<String> = text.split(',').map(|name| name.trim().to_owned()).collect();
    names.try_into().map_err(|_| "expected two names with a comma between")
}

impl Args {
    fn read<T>(&self, read: impl FnOnce(&[u8]) -> Result<T, InputError>) -> Outcome<T> {
        match &self.table {
            Some(path) => load(path, read),
            None => Ok(read(BUILT_IN_TABLES.as_bytes())?),
        }
    }
}

fn league(args: &Args, rounds: u64) -> Outcome {
    args.table.iter().for_each(|path| note_input(path));
    store::check_exports(args.svg.as_deref().into_iter())?;
    let league = args.read(|bytes| BigBangLeague::read(bytes, rounds))?;
    let map = terminal::bigbang::heat_map(&league);
    if let Some(path) = &args.svg {
        store::export(path, &map.svg())?;
    }
    match args.json {
        _ if args.svg.as_ref().is_some_and(|path| path == "-") => Ok(()),
        true => print_json(view::to_string(&view::bigbang::league(&league))),
        false => say(terminal::columns::heat_table(&map)),
    }
}

pub fn run(args: &Args) -> Outcome {
    if let Some(rounds) = &args.league {
        return league(args, parse_rounds(rounds)?);
    }
    let game = args.read(|bytes| match &args.players {
        Some([first, second]) => BigBang::between(bytes, [first, second]),
        None => BigBang::read(bytes),
    })?;
    let (Some(sheldon), Some(leonard), Some(rounds)) = (&args.sheldon, &args.leonard, &args.rounds)
    else {
        let rounds = parse_rounds(args.grid.as_deref().unwrap_or_default())?;
        return match args.json {
            true => print_json(view::to_string(&view::bigbang::grid(&game, rounds))),
            false => say(terminal::bigbang::grid(&game, rounds)),
        };
    };
    let opening = game.pair(game.shape(sheldon)?, game.shape(leonard)?);
    let rounds = parse_rounds(rounds)?;
    let traced = match rounds {
        _ if !args.trace => 0,
        ..=MOST_TRACED => rounds as usize,
        _ => fail(Limit::TracedRounds(MOST_TRACED))?,
    };
    let score = game.score(opening, rounds);
    if !args.json {
        let report = terminal::bigbang::one_match(&game, opening, traced, score);
        return say(format!("{}\n{report}", printable(&args.programmer)));
    }
    let mut result = view::bigbang::score(score);
    if args.trace {
        result["trace"] = view::bigbang::trace(&game, opening, traced);
    }
    print_json(view::to_string(&result))
}

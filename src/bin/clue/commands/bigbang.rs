//! `clue bigbang`.

use std::path::PathBuf;

use clue::internal::bigbang::{Game, parse_rounds};
use clue::internal::error::{Limit, fail};
use clue::internal::input::printable;
use clue::internal::report::{json, terminal};

use crate::failure::Outcome;
use crate::files::{load, print_json, say};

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
  clue bigbang --grid 100"
)]
pub struct Args {
    /// Sheldon's first shape: rock, paper, scissors, lizard or spock
    #[arg(required_unless_present = "grid")]
    sheldon: Option<String>,
    /// Leonard's first shape
    #[arg(required_unless_present = "grid")]
    leonard: Option<String>,
    /// From 0 to 2^64-1; 1,000,000, 1_000_000 and 1e18 work too
    #[arg(required_unless_present = "grid")]
    rounds: Option<String>,
    /// Tell each round (up to 100,000 of them)
    #[arg(long)]
    trace: bool,
    /// Show the result of every opening after this many rounds
    #[arg(long, value_name = "ROUNDS", conflicts_with_all = ["sheldon", "trace"])]
    grid: Option<String>,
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

pub fn run(args: &Args) -> Outcome {
    let game =
        args.table.as_ref().map_or_else(|| Ok(Game::built_in()), |path| load(path, Game::read))?;
    let (Some(sheldon), Some(leonard), Some(rounds)) = (&args.sheldon, &args.leonard, &args.rounds)
    else {
        let rounds = parse_rounds(args.grid.as_deref().unwrap_or_default())?;
        return match args.json {
            true => print_json(json::bigbang::grid(&game, rounds)),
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
    let mut result = json::bigbang::score(score);
    if args.trace {
        result["trace"] = json::bigbang::trace(&game, opening, traced);
    }
    print_json(result)
}

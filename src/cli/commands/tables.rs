//! `clue tables`.

use crate::cli::failure::Outcome;
use crate::cli::output::print;
use crate::{bigbang, game};

/// Print a game's rule tables, to change and pass back with --table
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  clue tables clue > house-rules.json\n  clue play --table house-rules.json"
)]
pub struct Args {
    game: WhichTables,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum WhichTables {
    Clue,
    Bigbang,
    /// The classic board as a text map, for --board
    Board,
}

pub fn run(args: &Args) -> Outcome {
    print(match args.game {
        WhichTables::Clue => game::BUILT_IN_TABLES,
        WhichTables::Board => game::CLASSIC_MAP,
        WhichTables::Bigbang => bigbang::BUILT_IN_TABLES,
    })
}

//! `clue simulate`.

use crate::arena::report::Results;
use crate::cli::arena::{Arena, ArenaJob, Logs};
use crate::cli::failure::Outcome;

/// Play strategies against each other, and report who wins how often
#[derive(clap::Args)]
#[command(after_help = "\
Strategies: random, notepad, logic, focused, minimax, bluffer, expert, quick;
and like people: person, forgetful, stubborn, gambler.

Examples:
  clue simulate --seats expert,focused,focused --games 1000 --seed 1
  clue simulate --seats expert --rules cellar --games 500 --svg wins.svg
  clue simulate --seats logic,notepad --games 500 --rows games.csv
  clue simulate --seats logic,notepad --games 500 --first-game 500    the next 500
  clue simulate --seats mine,logic,logic --program mine='python3 bot.py'")]
pub struct Args {
    /// The strategies; they take the seats in turn, and every game has a deal of its own
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,C")]
    seats: Vec<String>,
    #[command(flatten)]
    arena: Arena,
    #[command(flatten)]
    logs: Logs,
}

pub fn run(args: &Args) -> Outcome {
    args.arena.run(&ArenaJob {
        strategies: &args.seats,
        tables: &|entrants| Ok(vec![entrants]),
        seed: |seed, _| seed,
        logs: &args.logs,
        report: Results::as_tournament,
    })
}

//! The list of commands. Help and shell completions both come from it.

use clap::{Parser, Subcommand};

use crate::commands::{cnf, completions, editions, replay, schema, why};
use crate::failure::Outcome;

/// A reasoning assistant for Clue (Cluedo): every provable fact, exact odds, and the reasons.
#[derive(Parser)]
#[command(
    name = "clue",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  clue replay game.json           the checklist, the odds, and whether to accuse
  clue why game.json rope         the reasons for a mark

Exit codes: 0 done, 1 a failure of the system, 2 bad usage or input, 3 an impossible log."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Replay(replay::Args),
    Why(why::Args),
    Cnf(cnf::Args),
    Editions(editions::Args),
    /// Print the JSON Schema of a game log
    #[command(after_help = "Example:\n  clue schema > clue-log.schema.json")]
    Schema,
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Replay(args) => replay::run(&args),
            Self::Why(args) => why::run(&args),
            Self::Cnf(args) => cnf::run(&args),
            Self::Editions(args) => editions::run(&args),
            Self::Schema => schema::run(),
            Self::Completions(args) => completions::run(&args),
        }
    }
}

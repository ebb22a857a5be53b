//! The list of commands. Help and shell completions both come from it.

use clap::{CommandFactory, Parser, Subcommand};

use crate::cli::commands::{
    advise, assist, audit, bigbang, bot, cnf, completions, editions, league, logic, merge, play,
    puzzle, replay, review, schema, serve, simulate, tables, why,
};
use crate::cli::failure::Outcome;
use crate::input::printable;
use crate::text::language::Language;
use crate::text::say::{And, words::list};

/// A reasoning assistant for Clue (Cluedo): every provable fact, exact odds, and the reasons.
#[derive(Parser)]
#[command(
    name = "clue",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  clue assist game.json           keep track of a game at the table
  clue play                       play a game here
  clue replay game.json           the checklist, the odds, and whether to accuse
  clue why game.json rope         the reasons for a mark

Exit codes: 0 done, 1 a failure of the system, 2 bad usage or input, 3 an impossible log."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Subcommands,
    /// en, fr, de, es, it or nl [default: the system's, or en with --json]
    #[arg(long, global = true, value_name = "CODE", value_parser = language)]
    lang: Option<Language>,
}

fn language(code: &str) -> Result<Language, String> {
    let codes = || list(Language::all().map(Language::code), And);
    Language::from_code(code).ok_or_else(|| format!("the languages are {}", codes()))
}

#[derive(Subcommand)]
pub enum Subcommands {
    Assist(assist::Args),
    Replay(replay::Args),
    Why(why::Args),
    Advise(advise::Args),
    Audit(audit::Args),
    Review(review::Args),
    Serve(serve::Args),
    Play(play::Args),
    Puzzle(puzzle::Args),
    Simulate(simulate::Args),
    League(league::Args),
    Merge(merge::Args),
    Bot(bot::Args),
    Logic(logic::Args),
    Bigbang(bigbang::Args),
    Tables(tables::Args),
    Cnf(cnf::Args),
    Editions(editions::Args),
    /// Print the JSON Schema of a game log
    #[command(after_help = "Example:\n  clue schema > clue-log.schema.json")]
    Schema,
    Completions(completions::Args),
}

impl Cli {
    /// clap quotes the arguments as they are, so its complaint is taken from an escaped copy.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            let escaped = std::env::args_os().map(|word| printable(&word.to_string_lossy()));
            let unquoted = || Self::command().error(error.kind(), "an argument cannot be read");
            Self::try_parse_from(escaped).err().unwrap_or_else(unquoted).exit()
        })
    }

    /// A program that reads JSON gets the same sentences on every machine.
    pub fn language(&self) -> Language {
        use Subcommands::*;
        let is_json = match &self.command {
            Replay(replay::Args { json, .. })
            | Why(why::Args { json, .. })
            | Advise(advise::Args { json, .. })
            | Audit(audit::Args { json, .. })
            | Review(review::Args { json, .. })
            | Editions(editions::Args { json, .. }) => *json,
            Assist(_) | Play(_) | Puzzle(_) => false,
            _ => return Language::ENGLISH,
        };
        let system = || Language::from_code(&sys_locale::get_locale().filter(|_| !is_json)?);
        self.lang.or_else(system).unwrap_or_default()
    }
}

impl Subcommands {
    pub fn run(self) -> Outcome {
        match self {
            Self::Replay(args) => replay::run(&args),
            Self::Why(args) => why::run(&args),
            Self::Assist(args) => assist::run(&args),
            Self::Advise(args) => advise::run(&args),
            Self::Audit(args) => audit::run(&args),
            Self::Review(args) => review::run(&args),
            Self::Serve(args) => serve::run(&args),
            Self::Logic(args) => logic::run(&args),
            Self::Play(args) => play::run(&args),
            Self::Puzzle(args) => puzzle::run(&args),
            Self::Simulate(args) => simulate::run(&args),
            Self::League(args) => league::run(&args),
            Self::Merge(args) => merge::run(&args),
            Self::Bot(args) => bot::run(&args),
            Self::Bigbang(args) => bigbang::run(&args),
            Self::Tables(args) => tables::run(&args),
            Self::Cnf(args) => cnf::run(&args),
            Self::Editions(args) => editions::run(&args),
            Self::Schema => schema::run(),
            Self::Completions(args) => completions::run(&args, Cli::command()),
        }
    }
}

//! What the commands that read a log share: its options, and the treatment of an impossible one.

use std::path::{Path, PathBuf};

use clue::{Contradiction, ErrorKind, InputError, Log, RuleTables, SlipRate};

use crate::failure::{Failure, Outcome};
use crate::files::{label, load, log_beside, print_json, read, show};

#[derive(clap::Args)]
pub struct Tables {
    /// The rule tables that the game is played under, if they are your own
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Source {
    /// The game log, or - for standard input
    pub log: PathBuf,
    /// Use only the first N events
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    #[command(flatten)]
    tables: Tables,
}

#[derive(clap::Args)]
pub struct Slips {
    /// How often a player who holds a named card passes by mistake, as 0.05 or 5%
    /// [default: the log's, or 2%]
    #[arg(long, value_name = "R")]
    slip_rate: Option<SlipRate>,
}

impl Slips {
    pub fn applied_to(&self, log: Log) -> Log {
        self.slip_rate.into_iter().fold(log, Log::assuming)
    }
}

impl Tables {
    pub fn load(&self) -> Outcome<RuleTables> {
        match &self.table {
            Some(path) => load(path, |bytes| RuleTables::read(bytes)),
            None => Ok(RuleTables::default()),
        }
    }
}

impl Source {
    pub fn load(&self) -> Outcome<Log> {
        let tables = self.tables.load()?;
        let log = read_log(&self.log, &read(&self.log)?, &tables)?;
        log.first(self.at.unwrap_or(log.event_count())).map_err(|error| in_file(&self.log, &error))
    }
}

pub fn read_log(path: &Path, bytes: &[u8], tables: &RuleTables) -> Outcome<Log> {
    Log::read_with(bytes, tables).map_err(|error| in_file(path, &error))
}

fn in_file(path: &Path, error: &InputError) -> Failure {
    let hint = match error.kind() {
        ErrorKind::SavedGame => format!("; its log is {}", label(&log_beside(path))),
        ErrorKind::UnknownRules => " (for a rule set of your own, add --table FILE)".to_owned(),
        _ => String::new(),
    };
    Failure::Input(format!("{}: {error}{hint}", label(path)))
}

/// Prints the contradiction, and gives the failure to exit with.
pub fn impossible(found: &Contradiction, as_json: bool) -> Failure {
    let printed = if as_json { print_json(found.to_json()) } else { show(&found.to_text()) };
    match printed {
        Ok(()) | Err(Failure::ClosedPipe) => Failure::Impossible(found.to_string()),
        Err(failure) => failure,
    }
}

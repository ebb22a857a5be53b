//! What the commands that read a log share: its options, and the treatment of an impossible one.

use std::path::{Path, PathBuf};

use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::{label, load, log_beside, read};
use crate::cli::output::{print_json, show};
use crate::cli::remarks::remark;
use crate::{Contradiction, ErrorKind, History, InputError, Log, RuleTables, SlipRate};

#[derive(clap::Args)]
pub struct TablesOption {
    /// The rule tables that the game is played under, if they are your own
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct LogOptions {
    /// The game log, or - for standard input
    pub log: PathBuf,
    /// Use only the first N events
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    #[command(flatten)]
    tables: TablesOption,
}

#[derive(clap::Args)]
pub struct SlipOptions {
    /// How often a player who holds a named card passes by mistake, as 0.05 or 5%
    /// [default: the log's, or 2%]
    #[arg(long, value_name = "R")]
    slip_rate: Option<SlipRate>,
}

#[derive(clap::Args)]
pub struct HistoryOptions {
    /// An earlier game with these players, or a folder of them; give it once for each, oldest first
    #[arg(long, value_name = "PATH")]
    history: Vec<PathBuf>,
}

impl HistoryOptions {
    /// `own` is the log of the game in hand, which a folder may hold too.
    pub fn load(&self, own: &Path, tables: &RuleTables) -> Outcome<History> {
        let mut logs = Vec::new();
        for path in &self.history {
            let is_folder = path.is_dir();
            let files = if is_folder { logs_in(path)? } else { vec![path.clone()] };
            for file in files.iter().filter(|file| {
                file.canonicalize().ok() != own.canonicalize().ok() || !file.exists()
            }) {
                match Log::read_with(read(file)?, tables) {
                    Ok(log) => logs.push(log),
                    Err(error) if is_folder && error.kind() == ErrorKind::SavedGame => {}
                    Err(error) => return Err(in_file(file, &error)),
                }
            }
        }
        Ok(History::of(&logs))
    }
}

/// In the order of their names.
fn logs_in(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let listed =
        folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = listed.map_err(|error| {
        Failure::system(msg!("terminal-read-file", file = label(folder)), error)
    })?;
    files.retain(|file| file.extension().is_some_and(|end| end.eq_ignore_ascii_case("json")));
    files.sort();
    Ok(files)
}

impl SlipOptions {
    pub fn applied_to(&self, log: Log) -> Log {
        self.slip_rate.into_iter().fold(log, Log::assuming)
    }
}

impl TablesOption {
    pub fn load(&self) -> Outcome<RuleTables> {
        match &self.table {
            Some(path) => load(path, |bytes| RuleTables::read(bytes)),
            None => Ok(RuleTables::default()),
        }
    }
}

impl LogOptions {
    pub fn load_knowing(&self, earlier: &HistoryOptions) -> Outcome<Log> {
        let log = self.load()?;
        let history = earlier.load(&self.log, &self.tables.load()?)?;
        if !earlier.history.is_empty() && !log.holders().any(|name| history.knows(name)) {
            remark(label!("terminal-no-history"));
        }
        Ok(log.knowing(&history))
    }

    pub fn load(&self) -> Outcome<Log> {
        self.load_from(&self.log)
    }

    /// Another log, with the same options.
    pub fn load_from(&self, path: &Path) -> Outcome<Log> {
        let log = read_log(path, &read(path)?, &self.tables.load()?)?;
        log.first(self.at.unwrap_or(log.event_count())).map_err(|error| in_file(path, &error))
    }
}

pub fn read_log(path: &Path, bytes: &[u8], tables: &RuleTables) -> Outcome<Log> {
    Log::read_with(bytes, tables).map_err(|error| in_file(path, &error))
}

fn in_file(path: &Path, error: &InputError) -> Failure {
    let hint = match error.kind() {
        ErrorKind::SavedGame => msg!("terminal-its-log", file = label(&log_beside(path))),
        ErrorKind::UnknownRules => msg!("terminal-add-table"),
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

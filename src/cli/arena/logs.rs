//! Writing the games of a tournament as logs. A folder holds the games of one run.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::arena::GameResult;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::{self, label};
use crate::cli::store::{self, Store};
use crate::game::Log;
use crate::input::json;
use crate::lock::locked;
use crate::play::Game;
use crate::text::say;

const TRUTH: &str = "truth.json";

#[derive(clap::Args, Default)]
pub struct Logs {
    /// Write each game there, as the first strategy saw it
    #[arg(long, value_name = "DIR")]
    logs: Option<PathBuf>,
    /// Write a folder for each game there, with the true deal and every seat's view
    #[arg(long, value_name = "DIR")]
    full_logs: Option<PathBuf>,
}

pub struct LogWriter<'a> {
    folders: &'a Logs,
    /// Each log has it as its note, by which a later run knows its own.
    note: String,
    resumes: bool,
    claims: Mutex<Vec<FolderLock>>,
}

/// Other runs wait for it, until the folder's first log shows whose it is.
struct FolderLock {
    path: PathBuf,
    lock: File,
}

impl FolderLock {
    /// `None` where the file system has no locks.
    fn on(folder: PathBuf) -> Option<Self> {
        let path = folder.join(".clue-claim");
        let claim = Self { lock: File::create(&path).ok()?, path };
        claim.lock.lock().is_ok().then_some(claim)
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

impl Logs {
    /// Makes the folders, and tries them.
    pub fn writer(&self, note: String, resumes: bool) -> Outcome<LogWriter<'_>> {
        for folder in [&self.logs, &self.full_logs].into_iter().flatten() {
            store::make_folder(folder)?;
            store::check_writable(&folder.join(TRUTH))?;
        }
        Ok(LogWriter { folders: self, note, resumes, claims: Mutex::default() })
    }
}

impl LogWriter<'_> {
    /// Refuses a folder that has the games of another run, or one that `is_to_play`.
    pub fn check(&self, is_to_play: impl Fn(u64) -> bool) -> Outcome {
        let folders = [&self.folders.logs, &self.folders.full_logs].into_iter().flatten();
        let folders: BTreeSet<PathBuf> = folders.flat_map(|folder| folder.canonicalize()).collect();
        locked(&self.claims).extend(folders.into_iter().filter_map(FolderLock::on));
        let truth = |(game, folder): (u64, PathBuf)| (game, folder.join(TRUTH));
        let logs: Vec<_> = games_in(&self.folders.logs, ".json").collect();
        let truths = games_in(&self.folders.full_logs, "").map(truth);
        for found in [logs, truths.filter(|(_, path)| path.exists()).collect()] {
            // A run that was cut short may have written a log, and not yet its row.
            let is_in_the_way = |(game, path): &&(u64, PathBuf)| {
                is_to_play(*game) && !(self.resumes && self.is_own(path))
            };
            let is_own_folder = found.iter().any(|(_, path)| self.is_own(path));
            let (path, cause) = match (found.iter().filter(is_in_the_way).min(), found.iter().min())
            {
                (Some((_, path)), _) => (path, "is there already"),
                (None, Some((_, path))) if !is_own_folder => (path, "is a game of another run"),
                _ => continue,
            };
            return Err(Failure::Input(format!("{} {cause}; name another folder", label(path))));
        }
        Ok(())
    }

    fn is_own(&self, path: &Path) -> bool {
        let file = files::read(path).ok().and_then(|bytes| json::parse(&bytes).ok());
        file.is_some_and(|file| {
            file.value["note"].as_str().is_some_and(|it| it.contains(&self.note))
        })
    }

    /// `names` are the entrants'.
    pub fn write(&self, names: &[String], outcome: &GameResult, played: &Game) -> Outcome {
        self.write_files(names, outcome, played)?;
        locked(&self.claims).clear();
        Ok(())
    }

    fn write_files(&self, names: &[String], outcome: &GameResult, played: &Game) -> Outcome {
        let game = format!("game-{:06}", outcome.game);
        let host = played.host();
        let seats = || host.setup().players().iter();
        if let Some(folder) = &self.folders.logs {
            for (seat, _) in seats().zip(&outcome.parts).filter(|(_, part)| part.entrant == 0) {
                self.save(
                    &folder.join(format!("{game}.json")),
                    played.seat_of(seat).view().clone(),
                )?;
            }
        }
        let Some(folder) = self.folders.full_logs.as_ref().map(|folder| folder.join(game)) else {
            return Ok(());
        };
        store::make_folder(&folder)?;
        let mut truth = host.true_log();
        // The log opens with each seat's hand.
        for (part, event) in outcome.parts.iter().zip(1..) {
            let note = say::tournament::hand_note(&names[part.entrant], part.forfeit.as_ref());
            truth.annotate(event, &note);
        }
        self.save(&folder.join(TRUTH), truth)?;
        seats().try_for_each(|seat| {
            let path = folder.join(format!("seat-{}.json", seat.index() + 1));
            self.save(&path, played.seat_of(seat).view().clone())
        })
    }

    /// A program may play a game in another way when it is resumed, so the first try is backed up.
    fn save(&self, path: &Path, mut log: Log) -> Outcome {
        log.note = Some(self.note.as_str().into());
        let text = log.to_json();
        let mut store = Store::open(path)?;
        if store.contents().is_some_and(|earlier| earlier != text.as_bytes()) {
            store.back_up()?;
        }
        store.save(&text)
    }
}

/// What the folder has under the names of games, with their numbers.
fn games_in(folder: &Option<PathBuf>, ending: &str) -> impl Iterator<Item = (u64, PathBuf)> {
    let numbered = move |entry: fs::DirEntry| {
        let name = entry.file_name();
        let number = name.to_str()?.strip_prefix("game-")?.strip_suffix(ending)?;
        Some((number.parse().ok()?, entry.path()))
    };
    folder.iter().flat_map(fs::read_dir).flatten().flatten().filter_map(numbered)
}

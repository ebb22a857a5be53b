//! Replacing a file in one step, with writers taking turns.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::places;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::label;
use crate::lock::locked;

// The name of a file that is still being written. Nothing else would use it.
const DRAFT_START: &str = ".draft-";
const DRAFT_ENDING: &str = ".clue-tmp";
/// A write takes milliseconds; whoever holds the lock for two seconds is not a writer.
const LOCK_TRIES: usize = 400;
const BETWEEN_TRIES: Duration = Duration::from_millis(5);
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A tournament writes a folder for each game, and never comes back to an early one.
const MOST_REMEMBERED: usize = 64;

/// The folders that this command has cleared of drafts.
static SWEPT: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// One writer's turn at a file. Where nothing can be locked, the check for outside changes stands.
pub struct WriteLock<'a> {
    path: &'a Path,
    _lock: Option<File>,
}

impl<'a> WriteLock<'a> {
    pub fn take(path: &'a Path) -> Self {
        let folder = folder_of(&target(path));
        let lock = lock(&folder);
        if lock.is_some() {
            sweep(folder);
        }
        Self { path, _lock: lock }
    }

    /// Writes the turn's file or a backup of it, with the permissions of the first.
    pub fn replace(&self, path: &Path, bytes: &[u8]) -> Outcome {
        with_draft(path, |target, draft| {
            let Some(mut draft) = draft else { return fs::write(path, bytes) };
            if let Ok(old) = fs::metadata(self.path) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            draft.write_all(bytes)?;
            draft.as_file().sync_all()?;
            draft.persist(target)?;
            // Not every system can sync a folder; the rename is atomic regardless.
            let _ = File::open(folder_of(target)).and_then(|folder| folder.sync_all());
            Ok(())
        })
    }

    /// Fails as `replace` would, and changes nothing.
    pub fn rehearse(&self) -> Outcome {
        with_draft(self.path, |_, _| Ok(()))
    }
}

/// `write` gets the real file, and its draft. A device or a named pipe has no draft.
fn with_draft(
    path: &Path,
    write: impl FnOnce(&Path, Option<NamedTempFile>) -> io::Result<()>,
) -> Outcome {
    let target = target(path);
    let written = match fs::metadata(path) {
        Ok(existing) if existing.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(existing) if !existing.is_file() => write(&target, None),
        Ok(existing) if existing.permissions().readonly() => {
            Err(ErrorKind::PermissionDenied.into())
        }
        _ => (tempfile::Builder::new().prefix(DRAFT_START).suffix(DRAFT_ENDING))
            .make_in(folder_of(&target), |path| File::create_new(path))
            .and_then(|draft| write(&target, Some(draft))),
    };
    written.map_err(|error| match error.kind() {
        ErrorKind::NotFound => Failure::system(
            msg!("terminal-write-file", file = label(path)),
            label!("terminal-folder-missing"),
        ),
        _ => Failure::system(msg!("terminal-write-file", file = label(path)), error),
    })
}

/// Through any symbolic link, so that the link stays one. The file need not be there yet.
pub fn target(path: &Path) -> PathBuf {
    let followed = |path: &PathBuf| Some(folder_of(path).join(fs::read_link(path).ok()?));
    let end = std::iter::successors(Some(path.to_owned()), followed).take(MOST_LINKS).last();
    let end = end.unwrap_or_default();
    let in_its_folder = || Some(fs::canonicalize(folder_of(&end)).ok()?.join(end.file_name()?));
    fs::canonicalize(&end).ok().or_else(in_its_folder).unwrap_or(end)
}

fn folder_of(path: &Path) -> PathBuf {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new(".")).to_owned()
}

/// The file itself is replaced on each write, so writers lock its folder. Windows cannot, so there
/// they lock one file of the user's.
fn lock(folder: &Path) -> Option<File> {
    let file = if cfg!(windows) { places::lock_file() } else { File::open(folder) }.ok()?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Ok(()) => return Some(file),
            Err(TryLockError::WouldBlock) => std::thread::sleep(BETWEEN_TRIES),
            Err(TryLockError::Error(_)) => break,
        }
    }
    None
}

/// While the lock is held nobody writes, so any draft was left by a writer that was killed.
fn sweep(folder: PathBuf) {
    let mut swept = locked(&SWEPT);
    if swept.contains(&folder) {
        return;
    }
    let is_draft = |name: &str| name.starts_with(DRAFT_START) && name.ends_with(DRAFT_ENDING);
    for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft) {
            let _ = fs::remove_file(entry.path());
        }
    }
    swept.truncate(MOST_REMEMBERED);
    swept.insert(0, folder);
}

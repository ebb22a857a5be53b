//! Writing files so that a crash, a full disk or another writer loses nothing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::failure::{Failure, Outcome};
use crate::files::{self, label};

/// A file that one session keeps up to date.
pub struct Store {
    path: PathBuf,
    /// The file as this session last read or wrote it.
    known: Option<Vec<u8>>,
}

impl Store {
    pub fn open(path: &Path) -> Outcome<Self> {
        if path == "-" {
            return Err(Failure::Input(
                "this needs a file to save to; standard input is for the lines you type".to_owned(),
            ));
        }
        Ok(Self { path: path.to_owned(), known: on_disk(path)? })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// `None` if there is no such file yet.
    pub fn contents(&self) -> Option<&[u8]> {
        self.known.as_deref()
    }

    /// The store afresh, if something else has changed the file.
    pub fn changed(&self) -> Outcome<Option<Self>> {
        Self::open(&self.path).map(|now| Some(now).filter(|now| now.known != self.known))
    }

    /// Refuses to write over a change that this session has not read.
    pub fn save(&mut self, text: &str) -> Outcome {
        let _lock = lock_folder(&self.path);
        if self.changed()?.is_some() {
            return Err(Failure::System(format!(
                "{} was changed by something else, so it was not overwritten",
                label(&self.path)
            )));
        }
        replace(&self.path, text.as_bytes(), &self.path)?;
        self.known = Some(text.as_bytes().to_vec());
        Ok(())
    }

    /// Keeps the file's present contents under a name that is not taken, and returns that name.
    pub fn back_up(&self) -> Outcome<PathBuf> {
        let _lock = lock_folder(&self.path);
        let numbered = |number: u32| self.path.with_added_extension(format!("{number}.bak"));
        let usable = |path: &PathBuf| !path.exists() || fs::read(path).ok() == self.known;
        let backup = (1..).map(numbered).find(usable).expect("some name is free");
        replace(&backup, self.contents().unwrap_or_default(), &self.path).map(|()| backup)
    }
}

fn on_disk(path: &Path) -> Outcome<Option<Vec<u8>>> {
    if path.exists() { files::read(path).map(Some) } else { Ok(None) }
}

/// Writes a whole file at once, or to standard output for `-`.
pub fn write(path: &Path, text: &str) -> Outcome {
    if path == "-" {
        return files::print(text);
    }
    let _lock = lock_folder(path);
    replace(path, text.as_bytes(), path)
}

/// Refuses an output that would replace the input.
pub fn check_apart(output: &Path, input: &Path) -> Outcome {
    if output != "-" && target(output) == target(input) {
        return Err(Failure::Input(format!(
            "{} is the input, so it will not be overwritten",
            label(output)
        )));
    }
    Ok(())
}

/// Refuses outputs of which one would replace another.
pub fn check_all_apart<'a>(outputs: impl IntoIterator<Item = &'a Path>) -> Outcome {
    let mut taken = std::collections::HashSet::new();
    let is_replaced = |path: &&Path| fs::metadata(path).ok().is_none_or(|found| found.is_file());
    let mut files = outputs.into_iter().filter(|path| *path != "-").filter(is_replaced);
    match files.find(|path| !taken.insert(target(path))) {
        Some(path) => Err(Failure::Input(format!("{} is named for two outputs", label(path)))),
        None => Ok(()),
    }
}

/// Through any symbolic link, so that the link stays one. The file need not be there yet.
fn target(path: &Path) -> PathBuf {
    let in_its_folder = || {
        let whole = std::path::absolute(path).ok()?;
        Some(fs::canonicalize(whole.parent()?).ok()?.join(whole.file_name()?))
    };
    fs::canonicalize(path).ok().or_else(in_its_folder).unwrap_or_else(|| path.to_owned())
}

fn open_folder(path: &Path) -> io::Result<File> {
    File::open(target(path).parent().filter(|folder| *folder != "").unwrap_or(Path::new(".")))
}

/// The file itself is replaced on each write, so writers take turns by locking its folder.
/// Where folders cannot be locked, the check for outside changes still stands.
fn lock_folder(path: &Path) -> Option<File> {
    let folder = open_folder(path).ok()?;
    // A write takes milliseconds; whoever holds the lock for longer is not a writer.
    for _ in 0..400 {
        match folder.try_lock() {
            Err(fs::TryLockError::WouldBlock) => {
                std::thread::sleep(std::time::Duration::from_millis(5))
            }
            _ => break,
        }
    }
    Some(folder)
}

/// The new file gets the permissions of `model`, if that exists.
fn replace(path: &Path, bytes: &[u8], model: &Path) -> Outcome {
    let (target, existing) = (target(path), fs::metadata(path).ok());
    let draft = target.with_added_extension(format!("{}.tmp", std::process::id()));
    let attempt = || match &existing {
        // A device or a named pipe cannot be replaced.
        Some(existing) if !existing.is_file() => fs::write(path, bytes),
        Some(existing) if existing.permissions().readonly() => {
            Err(ErrorKind::PermissionDenied.into())
        }
        _ => {
            let mut file = File::create(&draft)?;
            fs::metadata(model)
                .iter()
                .try_for_each(|model| file.set_permissions(model.permissions()))?;
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::rename(&draft, &target)?;
            // Not every system can sync a folder; the rename is atomic regardless.
            let _ = open_folder(path).and_then(|folder| folder.sync_all());
            Ok(())
        }
    };
    attempt().map_err(|error| {
        let _ = fs::remove_file(&draft);
        Failure::system(format_args!("write {}", label(path)), error)
    })
}

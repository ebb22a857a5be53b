//! Writing files so that a crash, a full disk or another writer loses nothing.

mod atomic;
mod outputs;
mod places;

use std::fs;
use std::path::{Path, PathBuf};

use atomic::WriteLock;
pub use outputs::{check_exports, check_outputs, export};
pub use places::{default_save, tables_folder};

use crate::Log;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::{self, label};

/// A file that one session keeps up to date.
pub struct Store {
    path: PathBuf,
    /// The file as this session last read or wrote it.
    known: Option<Vec<u8>>,
}

impl Store {
    pub fn open(path: &Path) -> Outcome<Self> {
        if path == "-" {
            return Err(Failure::Input(msg!("terminal-needs-a-file")));
        }
        Ok(Self {
            path: path.to_owned(),
            known: path.exists().then(|| files::read(path)).transpose()?,
        })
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

    /// Refuses to write over a change that this session has not read, and to write a file that
    /// could not be opened again.
    pub fn save(&mut self, text: &str) -> Outcome {
        if text.len() > Log::MAX_BYTES {
            let most = Log::MAX_BYTES >> 20;
            return Err(Failure::Input(msg!("terminal-too-large", most, file = label(&self.path))));
        }
        let turn = WriteLock::take(&self.path);
        if self.changed()?.is_some() {
            return Err(Failure::System(msg!("terminal-changed", file = label(&self.path))));
        }
        turn.replace(&self.path, text.as_bytes())?;
        self.known = Some(text.as_bytes().to_vec());
        Ok(())
    }

    /// Keeps the file's present contents under a name that is not taken, and returns that name.
    pub fn back_up(&self) -> Outcome<PathBuf> {
        let turn = WriteLock::take(&self.path);
        let numbered = |number: u32| self.path.with_added_extension(format!("{number}.bak"));
        let is_copy = |path: &Path| path.is_file() && fs::read(path).ok() == self.known;
        let is_usable = |path: &PathBuf| path.symlink_metadata().is_err() || is_copy(path);
        let backup = (1..).map(numbered).find(is_usable).expect("some name is free");
        turn.replace(&backup, self.contents().unwrap_or_default()).map(|()| backup)
    }
}

/// To be asked before any work or typing that would then be lost.
pub fn check_writable(path: &Path) -> Outcome {
    WriteLock::take(path).rehearse()
}

pub fn make_folder(folder: &Path) -> Outcome {
    fs::create_dir_all(folder).map_err(|error| {
        Failure::system(msg!("terminal-make-folder", folder = label(folder)), error)
    })
}

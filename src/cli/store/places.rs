//! Where each system keeps a program's own files.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::label;

const SAVE: &str = "game.json";

fn asked_for() -> Option<PathBuf> {
    std::env::var_os("XDG_STATE_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

fn state_folder() -> PathBuf {
    asked_for()
        .or_else(dirs::state_dir)
        .or_else(dirs::data_local_dir)
        .unwrap_or_default()
        .join("clue")
}

pub fn default_save() -> Outcome<PathBuf> {
    // The first release used the folder of Linux on every system.
    let first = std::env::home_dir().map(|home| home.join(".local/state/clue").join(SAVE));
    if let Some(save) = first.filter(|save| asked_for().is_none() && save.exists()) {
        return Ok(save);
    }
    let folder = state_folder();
    fs::create_dir_all(&folder).map_err(|error| {
        Failure::system(msg!("terminal-make-state-folder", folder = label(&folder)), error)
    })?;
    Ok(folder.join(SAVE))
}

pub fn tables_folder() -> PathBuf {
    state_folder().join("tables")
}

pub fn lock_file() -> io::Result<File> {
    let folder = state_folder();
    fs::create_dir_all(&folder)?;
    File::options().create(true).write(true).truncate(false).open(folder.join("write.lock"))
}

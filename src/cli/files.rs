//! Reading files, and naming them in messages.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::cli::failure::{Failure, Outcome};
use crate::lock::locked;
use crate::{InputError, Log, Text};

/// How messages name a path.
pub fn label(path: &Path) -> String {
    if path == "-" {
        msg!("terminal-standard-input")
    } else {
        Text::escaped(&path.to_string_lossy()).to_string()
    }
}

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> Outcome<Box<dyn Read>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| unreadable(path, error))?))
}

/// It stops just past the size limit, so that the reader can refuse an endless input at once.
pub fn read(path: &Path) -> Outcome<Vec<u8>> {
    note_input(path);
    let mut bytes = Vec::new();
    let mut source = open(path)?.take(Log::MAX_BYTES as u64 + 1);
    source.read_to_end(&mut bytes).map_err(|error| unreadable(path, error))?;
    Ok(bytes)
}

pub fn unreadable(path: &Path, error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
            Failure::Input(msg!("terminal-no-such-file", file = label(path)))
        }
        io::ErrorKind::IsADirectory => {
            Failure::Input(msg!("terminal-is-a-folder", file = label(path)))
        }
        _ => Failure::system(msg!("terminal-read-file", file = label(path)), error),
    }
}

/// Reads a file and parses it, naming the file in any error.
pub fn load<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, InputError>) -> Outcome<T> {
    parse(&read(path)?).map_err(|error| Failure::Input(format!("{}: {error}", label(path))))
}

/// Where `clue play` keeps the log of a saved game.
pub fn log_beside(save: &Path) -> PathBuf {
    save.with_extension("log.json")
}

/// Every file that this command has read.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn note_input(path: &Path) {
    // Where the shell has put a file there, this link leads to it.
    let path = if path == "-" { Path::new("/dev/stdin") } else { path };
    let mut inputs = locked(&INPUTS);
    if inputs.last().is_none_or(|last| last != path) {
        inputs.push(path.to_owned());
    }
}

pub fn inputs() -> Vec<PathBuf> {
    locked(&INPUTS).clone()
}

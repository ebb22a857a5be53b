//! Reading files and writing to standard output.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::cli::failure::{Failure, Outcome, WARNING};
use crate::{InputError, Log, Text};

/// How messages name a path.
pub fn label(path: &Path) -> String {
    if path == "-" {
        "standard input".to_owned()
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
    crate::cli::store::note_input(path);
    let mut bytes = Vec::new();
    let mut source = open(path)?.take(Log::MAX_BYTES as u64 + 1);
    source.read_to_end(&mut bytes).map_err(|error| unreadable(path, error))?;
    Ok(bytes)
}

pub fn unreadable(path: &Path, error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
            Failure::Input(format!("{}: there is no such file", label(path)))
        }
        io::ErrorKind::IsADirectory => {
            Failure::Input(format!("{}: this is a folder, not a file", label(path)))
        }
        _ => Failure::system(format_args!("read {}", label(path)), error),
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

/// Prints text for people; its colours are dropped where they are not wanted.
pub fn say(text: impl AsRef<str>) -> Outcome {
    emit(anstream::stdout(), text.as_ref())
}

/// Prints a line on standard error. No work depends on its being read.
pub fn remark(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn warn(text: impl Display) {
    remark(format_args!("{WARNING}warning:{WARNING:#} {text}"));
}

/// As `say`, for the library's text.
pub fn show(text: &Text) -> Outcome {
    say(text.coloured())
}

/// Prints text for programs, byte for byte.
pub fn print(text: impl AsRef<str>) -> Outcome {
    emit(io::stdout(), text.as_ref())
}

pub fn print_json(value: impl Display) -> Outcome {
    print(format!("{value}\n"))
}

fn emit(mut stream: impl Write, text: &str) -> Outcome {
    stream.write_all(text.as_bytes()).and_then(|()| stream.flush()).map_err(|error| {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::system("write the output", error),
        }
    })
}

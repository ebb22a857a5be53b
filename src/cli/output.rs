//! Writing to standard output.

use std::fmt::Display;
use std::io::{self, Write};

use super::failure::{Failure, Outcome};
use crate::Text;

/// Prints text for people; its colours are dropped where they are not wanted.
pub fn say(text: impl AsRef<str>) -> Outcome {
    emit(anstream::stdout(), text.as_ref())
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
            _ => Failure::system(label!("terminal-write-output"), error),
        }
    })
}

//! `clue schema`.

use clue::internal::game::file::schema;

use crate::failure::Outcome;
use crate::files::print;

pub fn run() -> Outcome {
    print(format!("{:#}\n", schema()))
}

//! `clue schema`.

use crate::cli::failure::Outcome;
use crate::cli::output::print;
use crate::game::file::schema;

pub fn run() -> Outcome {
    print(format!("{:#}\n", schema()))
}

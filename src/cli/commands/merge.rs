//! `clue merge`.

use std::path::PathBuf;

use crate::arena::report::Results;
use crate::cli::arena::{Output, rows};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::note_input;
use crate::cli::remarks::remark;
use crate::cli::{files, store};
use crate::text::say::tournament as words;

/// Make one report from the rows of several runs of `simulate` or `league`
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  clue simulate --seats logic,notepad --games 500 --rows a.csv
  clue simulate --seats logic,notepad --games 500 --rows b.csv --first-game 500
  clue merge a.csv b.csv")]
pub struct Args {
    /// What --rows wrote, as CSV or JSON lines; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args) -> Outcome {
    args.files.iter().for_each(|path| note_input(path));
    store::check_exports(args.output.paths())?;
    let mut gathered: Option<Results> = None;
    for path in &args.files {
        rows::read(path, files::open(path)?, |row| {
            let results = gathered.take().map_or_else(|| Results::like(row), Ok)?;
            gathered.insert(results).add_row(row, true)
        })?;
    }
    let results =
        gathered.ok_or_else(|| Failure::Input("there are no rows to merge".to_owned()))?;
    if results.repeats > 0 {
        remark(words::repeats(results.repeats));
    }
    if let Some((first, count)) = results.gap() {
        remark(words::gap(first, count));
    }
    let report = if results.tables() > 1 { results.as_league() } else { results.as_tournament() };
    args.output.write(&report, false)
}

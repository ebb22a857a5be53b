//! `clue review`.

use std::path::PathBuf;

use clue::internal::report::json::ReviewJson;
use clue::internal::report::{export, terminal};
use clue::internal::review::Review;

use super::replay::impossible;
use crate::failure::Outcome;
use crate::files::{load_log, print_json, say};
use crate::store;

/// Look back on a game: what was provable when, and which suggestions taught most
#[derive(clap::Args)]
#[command(after_help = "\
A FILE of - prints that export instead of the review.

Examples:
  clue review game.json
  clue review game.json --svg odds.svg --csv checklist.csv
  clue review game.json --markdown -")]
pub struct Args {
    /// The game log, or - for standard input
    log: PathBuf,
    /// Write a chart of the envelope's odds over the game
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Write the final checklist as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write the final checklist as a Markdown table
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
    /// Use only the first N events
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let log = load_log(&args.log, args.at)?;
    let exports = [&args.svg, &args.csv, &args.markdown];
    exports.into_iter().flatten().try_for_each(|path| store::check_apart(path, &args.log))?;
    let review = Review::of(&log).map_err(|found| impossible(&log, &found, args.json))?;
    for (path, text) in exports.into_iter().zip([
        export::odds_chart(&review),
        export::csv(&review.last),
        export::markdown(&review.last),
    ]) {
        path.iter().try_for_each(|path| store::write(path, &text))?;
    }
    match exports.into_iter().flatten().any(|path| path == "-") {
        true => Ok(()),
        false if args.json => print_json(serde_json::json!(ReviewJson::of(&review))),
        false => say(terminal::review::full(&review)),
    }
}

//! `clue review`.

use std::path::PathBuf;

use super::source::{Source, impossible};
use crate::failure::Outcome;
use crate::files::{print_json, show};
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
    #[command(flatten)]
    source: Source,
    /// Write a chart of the envelope's odds over the game
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Write the final checklist as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write the final checklist as a Markdown table
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let log = args.source.load()?;
    let paths = [&args.svg, &args.csv, &args.markdown];
    paths.into_iter().flatten().try_for_each(|path| store::check_apart(path, &args.source.log))?;
    let review = log.review().map_err(|found| impossible(&found, args.json))?;
    let exports = [review.to_svg(), review.position().to_csv(), review.position().to_markdown()];
    for (path, text) in paths.into_iter().zip(exports) {
        path.iter().try_for_each(|path| store::write(path, &text))?;
    }
    match paths.into_iter().flatten().any(|path| path == "-") {
        true => Ok(()),
        false if args.json => print_json(review.to_json()),
        false => show(&review.to_text()),
    }
}

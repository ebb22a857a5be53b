//! `clue review`.

use std::path::PathBuf;

use super::source::{LogOptions, impossible};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::label;
use crate::cli::output::{print_json, show};
use crate::cli::progress::Progress;
use crate::cli::store;
use crate::{CardSet, Contradiction, Findings, InputError, Log, Review, Reviews};

/// Look back on a game: your chance to win, the turns that cost most, and what you gave away
#[derive(clap::Args)]
#[command(after_help = "\
A FILE of - prints that export instead of the review.

Examples:
  clue review game.json
  clue review game.json --svg odds.svg --csv checklist.csv
  clue review game.json --markdown -
  clue review game.json --envelope plum,rope,hall --hand bob=green,knife,study
  clue review games/*.json")]
pub struct Args {
    #[command(flatten)]
    source: LogOptions,
    /// Further logs, to sum them all up
    #[arg(conflicts_with_all = ["svg", "csv", "markdown", "envelope", "hand", "at"])]
    more: Vec<PathBuf>,
    /// The true envelope, to find the slips by
    #[arg(long, value_name = "CARDS")]
    envelope: Option<String>,
    /// A player's true hand, for the same; give it once for each
    #[arg(long, value_name = "PLAYER=CARDS", value_parser = named_hand)]
    hand: Vec<(String, String)>,
    /// Write a chart of the envelope's odds and your chance to win over the game
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Write the final checklist as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write the final checklist as a Markdown table
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
    /// Add each of your suggestions, what you gave away, and the rivals
    #[arg(long)]
    details: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

fn named_hand(text: &str) -> Result<(String, String), &'static str> {
    let (player, cards) = text.rsplit_once('=').ok_or("expected PLAYER=CARDS")?;
    Ok((player.to_owned(), cards.to_owned()))
}

/// `None` unless some true cards were given.
fn findings(args: &Args, log: &Log) -> Result<Option<Findings>, InputError> {
    let envelope =
        args.envelope.as_ref().map_or(Ok(CardSet::default()), |cards| log.typed_cards(cards))?;
    let hand = |(player, cards): &(String, String)| {
        Ok((log.typed_player(player)?, log.typed_cards(cards)?))
    };
    let hands = args.hand.iter().map(hand).collect::<Result<Vec<_>, InputError>>()?;
    let is_asked = args.envelope.is_some() || !hands.is_empty();
    is_asked.then(|| Findings::of(log, envelope, &hands)).transpose()
}

fn reviewed(log: &Log) -> Result<Review, Contradiction> {
    let (progress, log) = Progress::over_events(log);
    let review = log.review();
    progress.finish();
    review
}

fn sum_up(args: &Args) -> Outcome {
    let review = |path: &PathBuf| match reviewed(&args.source.load_from(path)?) {
        Ok(review) => Ok((label(path), review)),
        Err(found) => Err(Failure::Impossible(format!("{}: {found}", label(path)))),
    };
    let paths = [&args.source.log].into_iter().chain(&args.more);
    let reviews = Reviews::of(paths.map(review).collect::<Outcome<Vec<_>>>()?);
    if args.json { print_json(reviews.to_json()) } else { show(&reviews.to_text()) }
}

pub fn run(args: &Args) -> Outcome {
    if !args.more.is_empty() {
        return sum_up(args);
    }
    let log = args.source.load()?;
    let paths = [&args.svg, &args.csv, &args.markdown];
    store::check_exports(paths.into_iter().flatten().map(PathBuf::as_path))?;
    let review = match (reviewed(&log), findings(args, &log)?) {
        (Ok(review), Some(findings)) => review.with_findings(findings),
        (Ok(review), None) => review,
        (Err(found), None) => return Err(impossible(&found, args.json)),
        (Err(found), Some(findings)) => {
            if args.json {
                print_json(findings.to_json())?
            } else {
                show(&findings.to_text())?
            }
            return Err(Failure::Impossible(found.to_string()));
        }
    };
    let review = if args.details { review.with_details() } else { review };
    let exports = [review.to_svg(), review.position().to_csv(), review.position().to_markdown()];
    for (path, text) in paths.into_iter().zip(exports) {
        path.iter().try_for_each(|path| store::export(path, &text))?;
    }
    match paths.into_iter().flatten().any(|path| path == "-") {
        true => Ok(()),
        false if args.json => print_json(review.to_json()),
        false => show(&review.to_text()),
    }
}

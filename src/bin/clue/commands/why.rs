//! `clue why`.

use std::path::PathBuf;

use clue::internal::deduce::Why;

use super::replay::position_of;
use crate::failure::Outcome;
use crate::files::{load_log, print_json, say};
use crate::text;

/// Explain a mark on the checklist, step by step
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  clue why game.json rope           who has the Rope, and how that is known
  clue why game.json rope bob       why Bob does, does not, or may have it")]
pub struct Args {
    /// The game log, or - for standard input
    log: PathBuf,
    /// A card: its name, or one distinctive word of it
    card: String,
    /// A player, envelope, undealt or face_up [default: the card's holder if known, else envelope]
    holder: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Use only the first N events
    #[arg(long, value_name = "N")]
    at: Option<usize>,
}

pub fn run(args: &Args) -> Outcome {
    let log = load_log(&args.log, args.at)?;
    let setup = log.setup();
    let card = setup.edition().card(&args.card)?;
    let holder = args.holder.as_deref().map(|name| setup.holder(name)).transpose()?;
    let position = position_of(&log, args.json)?;
    let why = Why::of(&log, &position.checklist, card, holder);
    if args.json {
        print_json(&why.to_json(setup))
    } else {
        say(text::reasons::why(&position, &why))
    }
}

//! `clue why`.

use std::path::PathBuf;

use clue::internal::deduce::Why;

use super::replay::position_of;
use crate::failure::{Failure, Outcome};
use crate::files::{load_log, print_json, say};
use clue::internal::notation::typed;
use clue::internal::report::json::{ProofLineJson, WhyJson};
use clue::internal::report::terminal as text;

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
    /// Add the resolution proof, where it is short enough to read
    #[arg(long)]
    proof: bool,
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
    let (card, holder) = match (setup.edition().card(&args.card), args.holder.as_deref()) {
        (Err(_), _) if setup.holder(&args.card).is_ok() => {
            return Err(Failure::Input(typed::CARD_FIRST.to_owned()));
        }
        (card, None) => (card?, None),
        (card, Some(name)) if typed::is_keyword(setup, name, &["me"]) && setup.me().is_some() => {
            (card?, setup.me())
        }
        // The second word of a card whose name was not put in quotes.
        (card, Some(name)) => {
            match (setup.holder(name), setup.edition().card(&format!("{} {name}", args.card))) {
                (Err(_), Ok(whole)) => (whole, None),
                (holder, _) => (card?, Some(holder?)),
            }
        }
    };
    let position = position_of(&log, args.json)?;
    let why = Why::of(&log, &position.checklist, card, holder);
    let proof = args.proof.then(|| why.proof(&log));
    if args.json {
        let mut result = WhyJson::of(&log, &why);
        result.proof = proof.map(|proof| proof.map(|proof| ProofLineJson::all(&proof, &**setup)));
        return print_json(serde_json::json!(result));
    }
    let proof = proof.map(|proof| text::reasons::resolution(setup, &why, proof.as_deref()));
    say(text::reasons::why(&log, &position, &why) + &proof.unwrap_or_default())
}

//! `clue why`.

use std::path::PathBuf;

use clue::Mark;
use clue::internal::deduce::{Encoding, Given, Why};
use clue::internal::game::Setup;
use clue::internal::logic::Lit;
use clue::internal::words::printable;

use super::replay::position_of;
use crate::failure::Outcome;
use crate::files::{load_log, print_json, say};
use crate::text;
use crate::text::proof::Naming;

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
    let card = setup.edition().card(&args.card)?;
    let holder = args.holder.as_deref().map(|name| setup.holder(name)).transpose()?;
    let position = position_of(&log, args.json)?;
    let why = Why::of(&log, &position.checklist, card, holder);
    let proof = args.proof.then(|| why.proof(&log));
    let naming =
        Naming { lit: &|lit| cell_name(setup, lit), source: &|given| source(setup, given) };
    if args.json {
        let mut result = why.to_json(setup);
        if let Some(proof) = proof {
            result["proof"] = proof.map(|proof| naming.json(&proof)).into();
        }
        return print_json(&result);
    }
    say(text::reasons::why(&position, &why)
        + &match proof {
            None => String::new(),
            Some(Some(proof)) => format!(
                "\nBy resolution, where holder:card means that the holder has the card:\n{}",
                naming.text(&proof)
            ),
            Some(None) if why.mark == Mark::Maybe => {
                "\nThe cell is open, so there is nothing to prove.\n".to_owned()
            }
            Some(None) => {
                "\nNo resolution proof that is short enough to read was found.\n".to_owned()
            }
        })
}

/// "Bob:Rope" or "~Bob:Rope".
fn cell_name(setup: &Setup, lit: Lit) -> String {
    let (holder, card) =
        Encoding::of(setup).cell(lit.var()).expect("the proof has no helper variables");
    format!(
        "{}{}:{}",
        if lit.is_positive() { "" } else { "~" },
        printable(setup.key_of(holder)),
        setup.edition().name_of(card)
    )
}

fn source(setup: &Setup, given: Given) -> String {
    match given {
        Given::Denial => "suppose the opposite".to_owned(),
        Given::Event(0) => "the face-up cards".to_owned(),
        Given::Event(number) => format!("event {number}"),
        Given::OnePlace(card) => format!("{} is in just one place", setup.edition().name_of(card)),
        Given::HandSize(holder) => format!("how many cards {} holds", setup.name_of(holder)),
    }
}

//! `clue why`.

use std::path::PathBuf;

use clue::Mark;
use clue::internal::deduce::{Encoding, Given, Why};
use clue::internal::game::Setup;
use clue::internal::input::printable;
use clue::internal::logic::Lit;

use super::replay::position_of;
use crate::failure::{Failure, Outcome};
use crate::files::{load_log, print_json, say};
use clue::internal::notation::typed;
use clue::internal::report::terminal as text;
use clue::internal::report::terminal::proof::Naming;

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

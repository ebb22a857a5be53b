//! `clue why`.

use super::source::{LogOptions, impossible};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::output::{print_json, show};
use crate::{Card, Holder, Log};

/// Explain a mark on the checklist, step by step
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  clue why game.json rope           who has the Rope, and how that is known
  clue why game.json rope bob       why Bob does, does not, or may have it
  clue why game.json rope --likely  why the advice believes in the Rope")]
pub struct Args {
    #[command(flatten)]
    source: LogOptions,
    /// A card: its name, or one distinctive word of it
    card: String,
    /// A player, envelope, undealt or face_up [default: the card's holder if known, else envelope]
    holder: Option<String>,
    /// Add the resolution proof, where it is short enough to read
    #[arg(long)]
    proof: bool,
    /// Say which of the rivals' choices make the card likelier, or less likely, to be in the envelope
    #[arg(long, conflicts_with = "proof")]
    likely: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let log = args.source.load()?;
    let (card, holder) = cell(&log, &args.card, args.holder.as_deref())?;
    let position = log.replay().map_err(|found| impossible(&found, args.json))?;
    if args.likely {
        if holder.is_some_and(|holder| holder != log.setup.envelope()) {
            return Err(Failure::Input(msg!("terminal-likely-has-no-holder")));
        }
        let why = position.why_likely(card)?;
        return if args.json { print_json(why.to_json()) } else { show(&why.to_text()) };
    }
    let mut why = position.explain(card, holder)?;
    if args.proof {
        why = why.with_proof();
    }
    if args.json { print_json(why.to_json()) } else { show(&why.to_text()) }
}

fn cell(log: &Log, card: &str, holder: Option<&str>) -> Outcome<(Card, Option<Holder>)> {
    if log.card(card).is_err() && log.holder(card).is_ok() {
        return Err(Failure::Input(msg!("terminal-card-first")));
    }
    let Some(name) = holder else { return Ok((log.card(card)?, None)) };
    let me = log.me().filter(|_| name.eq_ignore_ascii_case("me"));
    match (log.holder(name).or_else(|error| me.ok_or(error)), log.card(&format!("{card} {name}"))) {
        // The second word of a card whose name was not put in quotes.
        (Err(_), Ok(whole)) => Ok((whole, None)),
        (holder, _) => Ok((log.card(card)?, Some(holder?))),
    }
}

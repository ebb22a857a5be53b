//! `clue audit`.

use super::source::{LogOptions, SlipOptions, impossible};
use crate::cli::failure::Outcome;
use crate::cli::output::{print_json, show};

/// Allow for slips: what a proof rests on, and which entries to check
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  clue audit game.json
  clue audit game.json --slip-rate 5%    for a careless table")]
pub struct Args {
    #[command(flatten)]
    source: LogOptions,
    #[command(flatten)]
    slips: SlipOptions,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let log = args.slips.applied_to(args.source.load()?);
    let audit = log.replay().map_err(|found| impossible(&found, args.json))?.audit()?;
    if args.json { print_json(audit.to_json()) } else { show(&audit.to_text()) }
}

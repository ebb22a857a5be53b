//! `clue replay`.

use super::source::{LogOptions, SlipOptions, impossible};
use crate::cli::failure::Outcome;
use crate::cli::output::{print_json, show};
use crate::cli::progress::Progress;
use crate::{Contradiction, Log, Position};

/// Show all that a game log proves, the odds of the rest, and whether to accuse
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  clue replay game.json
  clue replay game.json --at 5      as things stood after five events
  clue replay game.json --every     what each event proved

A short log:
  {\"players\": [\"Ann\", \"Bob\", \"Cat\"], \"me\": \"Ann\", \"events\": [
    {\"type\": \"hand\", \"player\": \"Ann\",
     \"cards\": [\"white\", \"green\", \"rope\", \"hall\", \"library\", \"study\"]},
    {\"type\": \"suggest\", \"by\": \"Ann\", \"cards\": [\"plum\", \"knife\", \"lounge\"],
     \"refuted_by\": \"Cat\", \"shown\": \"knife\"}]}")]
pub struct Args {
    #[command(flatten)]
    source: LogOptions,
    #[command(flatten)]
    slips: SlipOptions,
    /// Print JSON; with --every, a line for each event
    #[arg(long)]
    pub json: bool,
    /// Tell the game event by event
    #[arg(long)]
    every: bool,
}

pub fn run(args: &Args) -> Outcome {
    let log = args.slips.applied_to(args.source.load()?);
    let fault = |found: Contradiction| impossible(&found, args.json);
    match (args.every, args.json) {
        (false, false) => show(&log.replay().map_err(fault)?.to_text()),
        (false, true) => print_json(log.replay().map_err(fault)?.to_json()),
        (true, false) => tell_every_event(&log),
        (true, true) => each_event(&log, |after| print_json(after.map_err(fault)?.to_json())),
    }
}

fn tell_every_event(log: &Log) -> Outcome {
    let fault = |found: Contradiction| impossible(&found, false);
    let mut last = log.first(0)?.replay().map_err(fault)?;
    each_event(log, |after| {
        let after = after.map_err(fault)?;
        show(&after.news_since(&std::mem::replace(&mut last, after.clone())))
    })?;
    show(&last.to_text())
}

fn each_event(
    log: &Log,
    mut tell: impl FnMut(Result<Position, Contradiction>) -> Outcome,
) -> Outcome {
    let (progress, log) = Progress::over_events(log);
    let told = log.replay_each().try_for_each(|after| progress.aside(|| tell(after)));
    progress.finish();
    told
}

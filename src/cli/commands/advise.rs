//! `clue advise`.

use super::source::{HistoryOptions, LogOptions, SlipOptions, impossible};
use crate::cli::failure::Outcome;
use crate::cli::output::{print_json, show};
use crate::{Log, Origin, Reach};

/// Say what to do now: where to go, what to suggest or show, or whether to accuse
#[derive(clap::Args)]
#[command(after_help = "\
The advice is for the log's \"me\".

Examples:
  clue advise game.json
  clue advise game.json --details
  clue advise game.json --rooms hall,study
  clue advise game.json --roll 8
  clue advise game.json --from 7,12 --roll 8
  clue advise game.json --show plum,rope,hall --to bob")]
pub struct Args {
    #[command(flatten)]
    source: LogOptions,
    #[command(flatten)]
    slips: SlipOptions,
    #[command(flatten)]
    earlier: HistoryOptions,
    /// Suggest only in these rooms
    #[arg(long, value_name = "A,B", conflicts_with_all = ["from", "roll"])]
    rooms: Option<String>,
    /// Suggest in any room, wherever you stand
    #[arg(long, conflicts_with_all = ["rooms", "from", "roll"])]
    anywhere: bool,
    /// Where you stand: a room, start, or ROW,COLUMN [default: where the log puts your pawn]
    #[arg(long, value_name = "PLACE")]
    from: Option<String>,
    /// What you rolled; without it, the advice is for before the roll
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    roll: Option<u8>,
    /// The cards of a suggestion that you must answer
    #[arg(long, value_name = "CARDS", requires = "to")]
    show: Option<String>,
    /// Who made that suggestion
    #[arg(long, value_name = "PLAYER", requires = "show")]
    to: Option<String>,
    /// Add the other choices and the figures
    #[arg(long)]
    details: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let log = args.slips.applied_to(args.source.load_knowing(&args.earlier)?);
    let reach = reach(args, &log)?;
    let asked = match (&args.to, &args.show) {
        (Some(to), Some(cards)) => Some((log.typed_player(to)?, log.typed_cards(cards)?)),
        _ => None,
    };
    let position = log.replay().map_err(|found| impossible(&found, args.json))?;
    let mut advice = position.advice(reach)?;
    if let Some((to, cards)) = asked {
        advice = advice.answering(to, cards)?;
    }
    if args.details {
        advice = advice.with_details();
    }
    if args.json { print_json(advice.to_json()) } else { show(&advice.to_text()) }
}

fn reach(args: &Args, log: &Log) -> Outcome<Reach> {
    let origin = args.from.as_ref().map_or(Ok(Origin::Logged), |from| log.typed_origin(from))?;
    Ok(match &args.rooms {
        Some(rooms) => Reach::Rooms(log.typed_rooms(rooms)?),
        None if args.anywhere => Reach::Anywhere,
        None => Reach::Turn(origin, args.roll.map(usize::from)),
    })
}

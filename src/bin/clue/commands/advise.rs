//! `clue advise`.

use clue::{Log, Reach};

use super::source::{Slips, Source, impossible};
use crate::failure::{Failure, Outcome};
use crate::files::{print_json, show};

/// Advise what to suggest, which card to show, and whether to accuse
#[derive(clap::Args)]
#[command(after_help = "\
The advice is for the log's \"me\".

Examples:
  clue advise game.json
  clue advise game.json --rooms hall,study
  clue advise game.json --from lounge --roll 8
  clue advise game.json --show plum,rope,hall --to bob")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    slips: Slips,
    /// Suggest only in these rooms
    #[arg(long, value_name = "A,B", conflicts_with_all = ["from", "roll"])]
    rooms: Option<String>,
    /// Suggest only in rooms that --roll or a secret passage reaches from here
    #[arg(long, value_name = "ROOM", requires = "roll")]
    from: Option<String>,
    /// The steps thrown, with any carried over from earlier turns
    #[arg(long, value_name = "N", requires = "from", value_parser = clap::value_parser!(u8).range(1..))]
    roll: Option<u8>,
    /// The cards of a suggestion that you must answer
    #[arg(long, value_name = "CARDS", requires = "to")]
    show: Option<String>,
    /// Who made that suggestion
    #[arg(long, value_name = "PLAYER", requires = "show")]
    to: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let log = args.slips.applied_to(args.source.load()?);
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
    if args.json { print_json(advice.to_json()) } else { show(&advice.to_text()) }
}

fn reach(args: &Args, log: &Log) -> Outcome<Reach> {
    match (&args.rooms, &args.from, args.roll) {
        (Some(rooms), ..) => Ok(Reach::Rooms(log.typed_rooms(rooms)?)),
        (_, Some(from), Some(roll)) => match log.typed_rooms(from)?.only() {
            Some(room) => Ok(Reach::Roll(room, roll.into())),
            None => Err(Failure::Input("--from takes just one room".to_owned())),
        },
        _ => Ok(Reach::Anywhere),
    }
}

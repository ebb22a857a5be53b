//! `clue advise`.

use clue::internal::report::say::{self};
use std::path::PathBuf;

use clue::InputError;
use clue::internal::advice::{Advisor, Showing};
use clue::internal::error::fail;
use clue::internal::game::{CardSet, Log, RuleSet};
use clue::internal::report::json::{AdviceJson, ShowJson};
use serde_json::json;

use super::replay::position_of;
use crate::failure::{Failure, Outcome};
use crate::files::{load_log, print_json, say};
use clue::internal::notation::typed;
use clue::internal::report::terminal as text;

/// Advise what to suggest, which card to show, and whether to accuse
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  clue advise game.json
  clue advise game.json --rooms hall,study
  clue advise game.json --from lounge --roll 8
  clue advise game.json --show plum,rope,hall --to bob")]
pub struct Args {
    /// The game log, or - for standard input; its \"me\" is who gets the advice
    log: PathBuf,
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
    /// Use only the first N events
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let log = load_log(&args.log, args.at)?;
    let (setup, edition) = (log.setup(), log.setup().edition());
    let me = setup.me().ok_or_else(|| {
        Failure::Input("advice is for a player: name yours under \"me\" in the log".to_owned())
    })?;
    let rooms = match (&args.rooms, &args.from, args.roll) {
        (Some(rooms), ..) => typed::rooms(edition, rooms)?,
        (_, Some(from), Some(roll)) => within_reach(&log, from, roll.into())?,
        _ => edition.rooms(),
    };
    let asked = args.show.as_ref().zip(args.to.as_ref());
    let asked = asked
        .map(|(cards, to)| {
            Ok::<_, InputError>((typed::cards(edition, cards)?, typed::holder(setup, to, true)?))
        })
        .transpose()?;
    if asked.is_some_and(|(_, to)| to == me) {
        return Err(Failure::Input("--to names the player who suggested, not you".to_owned()));
    }
    let position = position_of(&log, args.json)?;
    let showing = asked.map(|(cards, to)| Showing::of(&log, &position.checklist, me, to, cards));
    if let Some(showing) = showing.filter(|_| !args.json) {
        return say(text::wrap::paragraph(&say::advice::showing(setup, showing)));
    }
    let advice = Advisor::of(&log, me, position.checklist).advice(&position, rooms);
    if !args.json {
        return say(text::advice::full(&position, &advice));
    }
    let mut result = AdviceJson::of(&position, &advice);
    result.show = showing.map(|showing| showing.show().map(|show| ShowJson::of(setup, show)));
    print_json(json!(result))
}

/// The rooms that a roll reaches on the board of the log's rules, or else on the classic one.
pub fn within_reach(log: &Log, from: &str, roll: usize) -> Result<CardSet, InputError> {
    let plan = log.setup().plan();
    let Some(from) = typed::rooms(&plan.edition, from)?.only() else {
        return fail("start from just one room");
    };
    let classic = RuleSet::named(plan.rules.tables(), "classic")?;
    match if plan.rules.has_board() { &plan.rules } else { &classic }.board(&plan.edition) {
        Ok(Some(board)) => Ok(board.within_reach(from, roll)),
        _ => fail("this edition has no board; name the rooms that you can reach instead"),
    }
}

//! `clue replay`, and the treatment of an impossible log that other commands share.

use std::path::PathBuf;

use clue::internal::game::Log;
use clue::internal::replay::{Contradiction, Position, Replay};
use clue::internal::report::json::{ImpossibleJson, PositionJson};
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::files::{load_log, print_json, say};
use clue::internal::report::terminal as text;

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
    /// The game log, or - for standard input
    log: PathBuf,
    /// Print JSON; with --every, a line for each event
    #[arg(long)]
    json: bool,
    /// Stop after the first N events
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    /// Tell the game event by event
    #[arg(long)]
    every: bool,
}

pub fn run(args: &Args) -> Outcome {
    let log = load_log(&args.log, args.at)?;
    let mut replay = Replay::new(log.setup());
    let mut advance = |count: usize| {
        replay.advance(&log, count).map_err(|found| impossible(&log, &found, args.json))
    };
    if args.every && args.json {
        return (1..=log.len())
            .try_for_each(|count| print_json(json!(PositionJson::of(&advance(count)?))));
    } else if args.every {
        let mut before = advance(0)?;
        for count in 1..=log.len() {
            let after = advance(count)?;
            say(text::story::event(&log, count) + &text::story::news(&before, &after) + "\n")?;
            if before.solution().is_none() && after.solution().is_some() {
                say(text::position::verdict(&after) + "\n")?;
            }
            before = after;
        }
    }
    let position = advance(log.len())?;
    if args.json {
        print_json(json!(PositionJson::of(&position)))
    } else {
        say(text::position::full(&position))
    }
}

/// The position after the whole log. An impossible log is reported here.
pub fn position_of(log: &Log, json: bool) -> Outcome<Position> {
    Position::of(log).map_err(|found| impossible(log, &found, json))
}

/// Prints the contradiction, and gives the failure to exit with.
pub fn impossible(log: &Log, contradiction: &Contradiction, json: bool) -> Failure {
    let printed = if json {
        print_json(json!(ImpossibleJson::of(log, contradiction)))
    } else {
        let before = Replay::new(log.setup()).advance(log, contradiction.at - 1);
        let checklist = before.map(|position| text::position::checklist(&position) + "\n");
        say(checklist.unwrap_or_default() + &text::reasons::contradiction(log, contradiction))
    };
    match printed {
        Ok(()) | Err(Failure::ClosedPipe) => Failure::Impossible(contradiction.to_string()),
        Err(failure) => failure,
    }
}

//! `clue puzzle`.

use super::game_options::random_seed;
use crate::CardSet;
use crate::cli::failure::Outcome;
use crate::cli::output::{print, say};
use crate::cli::prompt::Prompt;
use crate::notation::names;
use crate::puzzle::{Grade, Puzzle};
use crate::terminal::puzzle as screen;
use crate::terminal::wrap::{complaint, paragraph};
use crate::text::say::puzzle as words;
use crate::text::say::typed;

/// Solve a short position whose envelope can be proven
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  clue puzzle
  clue puzzle --grade 3 --seed 7            the same puzzle for everybody
  clue puzzle --seed 7 --log > puzzle.json  for clue replay and clue why")]
pub struct Args {
    /// The hardest step that it needs: 1 crossing off, 2 following shows, 3 counting hands,
    /// 4 supposing
    #[arg(long, value_name = "N", default_value = "1", value_parser = grade)]
    grade: Grade,
    /// [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Name the cards as another classic box does, such as french
    #[arg(long, value_name = "NAME")]
    edition: Option<String>,
    /// Print it as a game log, and ask nothing
    #[arg(long)]
    log: bool,
}

fn grade(text: &str) -> Result<Grade, String> {
    let most = Grade::all().count();
    text.parse().ok().and_then(Grade::new).ok_or_else(|| format!("the grades are 1 to {most}"))
}

pub fn run(args: &Args) -> Outcome {
    let puzzle = Puzzle::new(args.grade, args.seed.unwrap_or_else(random_seed));
    let puzzle = puzzle.in_edition(args.edition.as_deref())?;
    if args.log {
        return print(puzzle.log.to_json());
    }
    say(screen::task(&puzzle) + &paragraph(label!("puzzle-how-to-answer")))?;
    let deck = puzzle.log.setup.deck();
    let mut terminal = Prompt::open();
    let cards = deck.names().all().iter().map(String::as_str);
    terminal.complete_with(cards.chain(["hint", "solution", "quit"].map(typed::shown)));
    let hints = screen::hints(&puzzle);
    let mut given = 0;
    while let Some(line) = terminal.read(label!("puzzle-prompt"))? {
        match typed::in_english(&line).as_str() {
            "quit" | "exit" => break,
            "" | "help" | "?" => say(paragraph(label!("puzzle-how-to-answer")))?,
            "hint" if given == hints.len() => say(paragraph(label!("puzzle-no-more-hints")))?,
            "hint" => {
                say(&hints[given])?;
                given += 1;
            }
            "solution" => return say(hints[given..].concat() + &paragraph(&words::answer(&puzzle))),
            _ => match names::at_most_one_of_each(deck, &line, CardSet::EMPTY)
                .and_then(|cards| deck.check_one_of_each(cards).map(|()| cards))
            {
                Ok(cards) if cards == puzzle.answer => {
                    return say(paragraph(&words::solved(given)));
                }
                Ok(_) => say(paragraph(label!("puzzle-not-it")))?,
                Err(error) => say(complaint(&error))?,
            },
        }
    }
    Ok(())
}

//! `clue logic experiment`.

use super::{Options, Printed};
use crate::classroom::experiment::{DetectiveResult, DetectivesTest, Experiment};
use crate::cli::failure::Outcome;
use crate::terminal::columns::columns;
use crate::terminal::wrap::{hanging, paragraph};
use crate::view::to_string;
use crate::work::Supervisor;

/// Compare three detectives: one is only told, one deduces, and one also learns from examples
#[derive(clap::Args)]
pub struct Args {
    /// The strategy of the rivals in the example games
    #[arg(long, default_value = "focused", value_name = "NAME")]
    teachers: String,
    /// How many example games the learner sees
    #[arg(long, default_value_t = 100, value_name = "N")]
    examples: usize,
    /// The strategy of the other rivals that the detectives are tested against
    #[arg(long, default_value = "bluffer", value_name = "NAME")]
    strangers: String,
    /// How many games each of the two tests has
    #[arg(long, default_value_t = 50, value_name = "N")]
    games: usize,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

fn table(test: &DetectivesTest) -> String {
    let row = |it: &DetectiveResult| {
        let rounds = it.mean_rounds.map_or("-".to_owned(), |mean| format!("{mean:.1}"));
        let right = it.right_by_round.last().copied().unwrap_or(0);
        vec![it.name.to_owned(), rounds, right.to_string(), it.sure_and_wrong.to_string()]
    };
    let headings = ["Detective", "Rounds until sure", "Sure and right", "Sure and wrong"];
    format!("\nIn {} games against {}:\n", test.games, test.rivals)
        + &columns(headings, test.detectives.iter().map(row))
}

pub(super) fn run(args: &Args, options: Options) -> Outcome<Printed> {
    let Args { examples, games, seed, .. } = *args;
    let (teachers, strangers) = (args.teachers.clone(), args.strangers.clone());
    let result =
        Experiment { teachers, examples, strangers, games, seed }.run(&Supervisor::default())?;
    if options.json {
        return Ok(Printed::json(to_string(&result)));
    }
    let rules = result.rules.iter().map(|it| paragraph(it.rule) + &hanging("  ", &it.fate));
    Ok(Printed::ForPeople(rules.chain(result.tests.iter().map(table)).collect()))
}

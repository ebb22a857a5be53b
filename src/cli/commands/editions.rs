//! `clue editions`.

use crate::cli::failure::Outcome;
use crate::cli::files::{print_json, say};
use crate::game::Edition;
use crate::report::json::{self, EditionJson};
use crate::report::terminal;

/// List the built-in editions and their cards
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  clue editions\n  clue editions master-detective --json")]
pub struct Args {
    /// Show only this edition
    name: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let editions = match &args.name {
        Some(name) => vec![Edition::named(name)?],
        None => Edition::all_built_in().collect(),
    };
    if args.json {
        return print_json(json::to_string(
            &editions.iter().filter_map(|edition| EditionJson::of(edition)).collect::<Vec<_>>(),
        ));
    }
    say(editions
        .iter()
        .map(|edition| terminal::story::edition(edition))
        .collect::<Vec<_>>()
        .join("\n"))
}

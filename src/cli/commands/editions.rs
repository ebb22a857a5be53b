//! `clue editions`.

use crate::cli::failure::Outcome;
use crate::cli::output::{print_json, say};
use crate::game::Deck;
use crate::view::EditionJson;
use crate::{terminal, view};

/// List the built-in editions and their cards
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  clue editions\n  clue editions master-detective --json")]
pub struct Args {
    /// Show only this edition
    name: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let editions = match &args.name {
        Some(name) => vec![Deck::named(name)?],
        None => Deck::all_built_in().collect(),
    };
    if args.json {
        return print_json(view::to_string(
            &editions.iter().filter_map(|deck| EditionJson::of(deck)).collect::<Vec<_>>(),
        ));
    }
    say(editions.iter().map(|deck| terminal::story::deck(deck)).collect::<Vec<_>>().join("\n"))
}

//! `clue editions`.

use clue::internal::game::Edition;
use serde_json::Value;

use crate::failure::Outcome;
use crate::files::{print_json, say};
use clue::internal::report::terminal::style::{BOLD, paint};
use clue::internal::report::terminal::wrap::hanging;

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
        None => Edition::built_in().to_vec(),
    };
    if args.json {
        return print_json(&editions.iter().map(|edition| edition.to_json()).collect::<Value>());
    }
    say(editions.iter().map(|edition| describe(edition)).collect::<Vec<_>>().join("\n"))
}

fn describe(edition: &Edition) -> String {
    let title = edition.title.as_deref().unwrap_or_default();
    let mut text = format!("{}: {title} ({} rules)\n", paint(BOLD, &edition.name), edition.rules);
    for category in &edition.categories {
        text += &hanging(&format!("  {:<10}", category.name), &edition.commas(category.cards));
    }
    text
}

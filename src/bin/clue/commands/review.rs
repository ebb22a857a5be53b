//! `clue review`.

use std::path::PathBuf;

use clue::internal::advice::Proposal;
use clue::internal::game::{Card, Category, Log};
use clue::internal::report::chart::{self, Panel, Series};
use clue::internal::report::english::words::{capitalised, counted};
use clue::internal::review::{Lesson, Review};
use serde_json::{Value, json};

use super::replay::impossible;
use crate::failure::Outcome;
use crate::files::{load_log, print_json, say};
use crate::store;
use clue::internal::report::terminal::export;
use clue::internal::report::terminal::style::{BOLD, paint};
use clue::internal::report::terminal::wrap::{hanging, paragraph};

/// Look back on a game: what was provable when, and which suggestions taught most
#[derive(clap::Args)]
#[command(after_help = "\
A FILE of - prints that export instead of the review.

Examples:
  clue review game.json
  clue review game.json --svg odds.svg --csv checklist.csv
  clue review game.json --markdown -")]
pub struct Args {
    /// The game log, or - for standard input
    log: PathBuf,
    /// Write a chart of the envelope's odds over the game
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Write the final checklist as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write the final checklist as a Markdown table
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
    /// Use only the first N events
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let log = load_log(&args.log, args.at)?;
    let exports = [&args.svg, &args.csv, &args.markdown];
    exports.into_iter().flatten().try_for_each(|path| store::check_apart(path, &args.log))?;
    let review = Review::of(&log).map_err(|found| impossible(&log, &found, args.json))?;
    for (path, text) in exports.into_iter().zip([
        svg(&log, &review),
        export::csv(&review.last),
        export::markdown(&review.last),
    ]) {
        path.iter().try_for_each(|path| store::write(path, &text))?;
    }
    match exports.into_iter().flatten().any(|path| path == "-") {
        true => Ok(()),
        false if args.json => print_json(&to_json(&log, &review)),
        false => say(report(&log, &review)),
    }
}

fn report(log: &Log, review: &Review) -> String {
    let edition = log.setup().edition();
    let mut text = paint(BOLD, "When the envelope became provable") + "\n";
    for category in &edition.categories {
        let finding = match review.proven.iter().find(|(card, _)| category.cards.contains(*card)) {
            Some(&(card, 0)) => format!("{}, from the start", edition.name_of(card)),
            Some(&(card, number)) => format!("{}, at event {number}", edition.name_of(card)),
            None => "never".to_owned(),
        };
        text += &hanging("  ", &format!("{}: {finding}", capitalised(&category.name)));
    }
    if log.setup().me().is_none() {
        return text + "\nThis is a spectator's log, so there are no turns of yours to judge.\n";
    }
    text += &format!("\n{}", paragraph(&timing(review)));
    let most = review
        .lessons
        .iter()
        .max_by(|a, b| a.learned.total_cmp(&b.learned))
        .map(|lesson| lesson.event);
    if most.is_some() {
        text += &format!(
            "\n{} (one bit halves the doubt about the envelope)\n",
            paint(BOLD, "Your suggestions")
        );
    }
    for Lesson { event, learned, made, better } in &review.lessons {
        let best = if Some(*event) == most { ", the most" } else { "" };
        text += &hanging(
            &format!("{event:>3}. "),
            &format!("{} taught {:.1} bits{best}.", edition.commas(made.cards), learned.max(0.0)),
        );
        text += &hanging(
            "     ",
            &match better {
                Some(better) => format!(
                    "It promised about {:.1}; {} promised {:.1}.",
                    made.bits,
                    edition.commas(better.cards),
                    better.bits
                ),
                None => format!(
                    "It promised about {:.1}, and nothing promised clearly more.",
                    made.bits
                ),
            },
        );
    }
    text
}

fn timing(review: &Review) -> String {
    let late = counted(review.turns_late, "turn");
    match (review.accusation, review.solved_at) {
        (Some((at, true)), Some(solved)) if solved < at && review.turns_late == 0 => {
            format!("You accused at event {at}, at your first chance.")
        }
        (Some((at, true)), Some(solved)) if solved < at => {
            format!("You accused at event {at}, {late} late: it was proven at event {solved}.")
        }
        (Some((at, false)), Some(solved)) if solved < at => {
            format!("You accused wrongly at event {at}, though it was proven at event {solved}.")
        }
        (Some((at, right)), _) => format!(
            "You accused at event {at} without proof, and were {}.",
            if right { "right" } else { "wrong" }
        ),
        (None, _) if review.turns_late > 0 => {
            format!("You never accused, and let {late} go by after it was proven.")
        }
        (None, _) => {
            "You did not accuse, and no turn of yours went by with the envelope proven.".to_owned()
        }
    }
}

fn to_json(log: &Log, review: &Review) -> Value {
    let edition = log.setup().edition();
    let better = |better: Proposal| json!({"cards": edition.keys_of(better.cards), "expected_bits": better.bits});
    let lesson = |lesson: &Lesson| json!({"event": lesson.event, "cards": edition.keys_of(lesson.made.cards), "bits": lesson.learned, "expected_bits": lesson.made.bits, "better": lesson.better.map(better)});
    json!({
        "proven": review.proven.iter().map(|&(card, event)| json!({"card": edition.key_of(card), "event": event})).collect::<Value>(),
        "solved_at": review.solved_at,
        "accusation": review.accusation.map(|(event, correct)| json!({"event": event, "correct": correct})),
        "turns_late": review.turns_late,
        "suggestions": review.lessons.iter().map(lesson).collect::<Value>(),
    })
}

fn svg(log: &Log, review: &Review) -> String {
    let panel = |category: &Category| {
        let odds = |card: Card| review.envelope_odds.iter().map(move |odds| odds[card.index()]);
        // The card that is likeliest at the end leads, then those that were likely for longest.
        let rank =
            |card: Card| odds(card).next_back().unwrap_or(0.0) * 1e6 + odds(card).sum::<f64>();
        let mut cards: Vec<Card> = category.cards.iter().collect();
        cards.sort_by(|&a, &b| rank(b).total_cmp(&rank(a)));
        let series = |card: Card| Series {
            label: log.setup().edition().name_of(card).to_owned(),
            points: (0..).map(f64::from).zip(odds(card)).collect(),
        };
        Panel {
            title: capitalised(&category.name),
            series: cards.into_iter().map(series).collect(),
        }
    };
    let panels: Vec<Panel> = log.setup().edition().categories.iter().map(panel).collect();
    chart::lines("The odds of being in the envelope", "Events", log.len(), 120.0, &panels)
}

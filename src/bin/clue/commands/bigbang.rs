//! `clue bigbang`.

use std::cmp::Ordering;
use std::path::PathBuf;

use clue::internal::bigbang::{Game, Pair, Score, Winner, parse_rounds};
use clue::internal::input::printable;
use clue::internal::report::english::words::grouped;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::failure::{Failure, Outcome};
use crate::files::{load, print_json, say};
use clue::internal::report::terminal::wrap::{pad_left, pad_right};

const MOST_TRACED: u64 = 100_000;

/// Play Sheldon against Leonard at Rock-Paper-Scissors-Lizard-Spock
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  clue bigbang spock rock 4
  clue bigbang spock rock 4 --trace
  clue bigbang lizard paper 1e18
  clue bigbang --grid 100"
)]
pub struct Args {
    /// Sheldon's first shape: rock, paper, scissors, lizard or spock
    #[arg(required_unless_present = "grid")]
    sheldon: Option<String>,
    /// Leonard's first shape
    #[arg(required_unless_present = "grid")]
    leonard: Option<String>,
    /// From 0 to 2^64-1; 1,000,000, 1_000_000 and 1e18 work too
    #[arg(required_unless_present = "grid")]
    rounds: Option<String>,
    /// Tell each round (up to 100,000 of them)
    #[arg(long)]
    trace: bool,
    /// Show the result of every opening after this many rounds
    #[arg(long, value_name = "ROUNDS", conflicts_with_all = ["sheldon", "trace"])]
    grid: Option<String>,
    /// Your own shapes and strategies; `clue tables bigbang` prints a file to start from
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// The name to print first
    #[arg(long, value_name = "NAME", default_value = env!("CARGO_PKG_AUTHORS"))]
    programmer: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let game =
        args.table.as_ref().map_or_else(|| Ok(Game::built_in()), |path| load(path, Game::read))?;
    let (Some(sheldon), Some(leonard), Some(rounds)) = (&args.sheldon, &args.leonard, &args.rounds)
    else {
        return grid(&game, parse_rounds(args.grid.as_deref().unwrap_or_default())?, args.json);
    };
    let (opening, rounds) =
        (game.pair(game.shape(sheldon)?, game.shape(leonard)?), parse_rounds(rounds)?);
    if args.trace && rounds > MOST_TRACED {
        return Err(Failure::Input(format!(
            "--trace has a limit of {} rounds",
            grouped(MOST_TRACED)
        )));
    }
    let traced = game.rounds(opening).take(if args.trace { rounds as usize } else { 0 });
    let score = game.score(opening, rounds);
    if args.json {
        let mut result = score_json(score);
        if args.trace {
            result["trace"] = traced
                .map(|pair| json!({"shapes": names(&game, pair), "blow": game.blow(pair)}))
                .collect();
        }
        return print_json(&result);
    }
    let title: Vec<String> = (0..game.shape_count()).map(|shape| game.name(shape)).collect();
    let [sheldon, leonard] = names(&game, opening);
    let trace: String = traced.zip(1..).map(|(pair, number)| round(&game, pair, number)).collect();
    say(format!(
        "{}\n{}\n\nSheldon's initial move: {sheldon}\nLeonard's initial move: {leonard}\n\n{trace}{}{}\n",
        printable(&args.programmer),
        title.join("-"),
        if trace.is_empty() { "" } else { "\n" },
        result(score)
    ))
}

fn names(game: &Game, pair: Pair) -> [String; 2] {
    game.shapes_in(pair).map(|shape| game.name(shape))
}

fn round(game: &Game, pair: Pair, number: u64) -> String {
    let [sheldon, leonard] = names(game, pair);
    let blow = game.blow(pair).unwrap_or_default();
    let outcome = match game.winner(pair) {
        Winner::Sheldon => format!("{blow}: Sheldon wins."),
        Winner::Leonard => format!("{blow}: Leonard wins."),
        Winner::Nobody => "A tie.".to_owned(),
    };
    format!("{number}. Sheldon {sheldon}, Leonard {leonard}. {outcome}\n")
}

fn result(Score { sheldon, leonard, ties }: Score) -> String {
    let tally = format!(
        "Sheldon won {sheldon} game(s), Leonard won {leonard} game(s), and they tied {ties} game(s)"
    );
    match sheldon.cmp(&leonard) {
        Ordering::Greater => format!("Sheldon wins!\n{tally}"),
        Ordering::Less => format!("Leonard wins!\n{tally}"),
        Ordering::Equal => format!(
            "Tie Game!\nSheldon and Leonard each won {sheldon} game(s) and tied {ties} game(s)"
        ),
    }
}

fn score_json(score: Score) -> Value {
    json!({"sheldon": score.sheldon.to_string(), "leonard": score.leonard.to_string(), "ties": score.ties.to_string()})
}

fn grid(game: &Game, rounds: u64, as_json: bool) -> Outcome {
    let scores = game.openings().map(|opening| (opening, game.score(opening, rounds)));
    if as_json {
        let entry = |(opening, score): (Pair, Score)| json!({"opening": names(game, opening), "score": score_json(score)});
        return print_json(&scores.map(entry).collect());
    }
    let cell = |(_, Score { sheldon, leonard, ties }): (Pair, Score)| {
        format!(
            "{} {sheldon}-{leonard}-{ties}",
            ["L", "=", "S"][(sheldon.cmp(&leonard) as i8 + 1) as usize]
        )
    };
    let cells: Vec<String> = scores.map(cell).collect();
    let shapes: Vec<String> = (0..game.shape_count()).map(|shape| game.name(shape)).collect();
    let widest = |texts: &[String]| texts.iter().map(|text| text.width()).max().unwrap_or(0);
    let (label_width, width) = (widest(&shapes), widest(&cells).max(widest(&shapes)) + 2);
    let line = |label: &str, cells: &[String]| {
        pad_right(label, label_width)
            + &cells.iter().map(|cell| pad_left(cell, width)).collect::<String>()
            + "\n"
    };
    let rows: String = shapes
        .iter()
        .zip(cells.chunks(shapes.len()))
        .map(|(shape, row)| line(shape, row))
        .collect();
    say(format!(
        "Sheldon opens with the row's shape, Leonard with the column's.\n\
         Each cell: who wins (S, L or =), then Sheldon's wins-Leonard's wins-ties.\n\n{}{rows}",
        line("", &shapes)
    ))
}

//! `clue simulate`.

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use clue::internal::report::tournament::Results;
use clue::{Rules, SlipRate, Standings, Tournament};
use indicatif::{ProgressBar, ProgressStyle};

use super::equipment::Equipment;
use crate::failure::{Failure, Outcome};
use crate::files::{label, print_json, say};
use crate::guests::Contest;
use crate::store;

/// Up to here, every count is exact in JSON.
const MOST_GAMES: u64 = 1_000_000_000_000;

/// Play strategies against each other, and report who wins how often
#[derive(clap::Args)]
#[command(after_help = "\
Strategies: random, notepad, logic, focused, minimax, bluffer, expert;
and like people: person, forgetful, stubborn, gambler.

Examples:
  clue simulate --seats expert,focused,focused --games 1000 --seed 1
  clue simulate --seats expert --rules cellar --games 500 --svg wins.svg
  clue simulate --seats logic,notepad --games 500 --first-game 500    the next 500
  clue simulate --seats expert,mine,mine --contest mine='python3 bot.py'")]
pub struct Args {
    /// The strategies; every order of seats is played in turn
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,C")]
    seats: Vec<String>,
    #[arg(long, default_value_t = 1_000, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 0, value_name = "S")]
    seed: u64,
    /// speed, classic, all-show, cellar (which takes one seat), or one that --table names
    /// [default: speed]
    #[arg(long, value_name = "R")]
    rules: Option<String>,
    #[command(flatten)]
    equipment: Equipment,
    #[command(flatten)]
    contest: Contest,
    /// How often a player who holds a named card passes by mistake, as 0.05 or 5%
    #[arg(long, default_value = "0", value_name = "R")]
    slip_rate: SlipRate,
    /// Start at this game of the seed, counted from 0; separate ranges add up to the whole run
    #[arg(long, default_value_t = 0, value_name = "N", value_parser = clap::value_parser!(u64).range(..=MOST_GAMES))]
    first_game: u64,
    /// It does not change the result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Write each game there, as the first strategy saw it
    #[arg(long, value_name = "DIR")]
    logs: Option<PathBuf>,
    /// Write the table as CSV; - prints it instead of the report
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a chart of the win rates
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let rulebook = args.equipment.load()?.rulebook(args.rules.as_deref(), Rules::Speed)?;
    let entrants = args.contest.entrants(&args.seats, &rulebook)?;
    let rules = rulebook.rules.clone();
    let tournament =
        Tournament::under(rulebook, entrants.clone(), args.seed)?.with_slip_rate(args.slip_rate);
    if let Some(folder) = &args.logs {
        fs::create_dir_all(folder)
            .map_err(|error| Failure::system(format_args!("make {}", label(folder)), error))?;
    }
    let standings = play(&tournament, args)?;

    let results = Results {
        entrants: &entrants,
        standings: &standings,
        rules: &rules,
        seed: args.seed,
        first_game: args.first_game,
    };
    let files = [(&args.csv, results.csv()), (&args.svg, results.svg())];
    // The report comes first, so that a file that cannot be written does not lose a long run.
    if files.iter().all(|(path, _)| path.as_ref().is_none_or(|path| path != "-")) {
        if args.json { print_json(results.json())? } else { say(results.text())? }
    }
    files
        .iter()
        .try_for_each(|(path, text)| path.as_ref().map_or(Ok(()), |path| store::write(path, text)))
}

/// Threads take the next game as they come free. Totals are whole numbers, so order is no matter.
fn play(tournament: &Tournament, args: &Args) -> Outcome<Standings> {
    let (next, end) = (AtomicU64::new(args.first_game), args.first_game + args.games);
    let style =
        ProgressStyle::with_template("{bar:40} {human_pos} of {human_len} games, {eta} left")
            .expect("a valid template");
    let progress = ProgressBar::new(args.games).with_style(style);
    let work = || -> Outcome<Standings> {
        let mut standings = tournament.play(0..0)?;
        while let Some(game) = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&game| game < end)
        {
            let sitting = tournament.play_one(game, &mut standings)?;
            if let Some(folder) = &args.logs {
                let log = sitting.seat(tournament.seat_of(0, game)).log();
                store::write(&folder.join(format!("game-{game:06}.json")), &log.to_json())?;
            }
            progress.inc(1);
        }
        Ok(standings)
    };
    let threads = args.threads.map_or_else(
        || std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
        usize::from,
    );
    let mut total = tournament.play(0..0)?;
    let outcome = std::thread::scope(|scope| {
        let stop_on_failure = || work().inspect_err(|_| next.store(end, Ordering::Relaxed));
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(stop_on_failure)).collect();
        workers.into_iter().try_for_each(|worker| {
            worker.join().expect("a game does not panic").map(|part| total.merge(&part))
        })
    });
    progress.finish_and_clear();
    outcome.map(|()| total)
}

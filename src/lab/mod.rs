//! Fits the advice to simulated games, and measures the parts that the public types hide.
//!
//! Run it from the project's root: `cargo run --release --features lab --bin clue-lab -- --help`.

mod calibration;
mod league;
mod learner;
mod maximisers;
mod networks;
mod schemer;
mod slips;
mod strangers;
mod strength;
mod styles;
mod updates;
mod watched;

use std::ops::Range;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};

use clap::Parser;
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::league::League;
use crate::Rules;
use crate::cli::programs::{self, ProgramOptions};

/// Fit the advice, or measure it. The studies read and write the files in seeds/advice.
#[derive(Parser)]
struct Args {
    study: Study,
    /// The kinds of rival [default: the league for fitting, and else those that were held out]
    kinds: Vec<String>,
    #[arg(long, default_value_t = 2_000)]
    games: u64,
    /// Nothing is fitted on seeds from 1000
    #[arg(long, default_value_t = 1_000)]
    seed: u64,
    /// For rates: who plays against those kinds
    #[arg(long, default_value = "expert", value_delimiter = ',')]
    players: Vec<String>,
    #[arg(long, default_value_t = 2)]
    rivals: usize,
    /// Play every game under classic rules
    #[arg(long)]
    board: bool,
    /// The league has two seats for programs: release and first
    #[command(flatten)]
    programs: ProgramOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Study {
    /// Fit the styles of rivals to games of the league
    FitStyles,
    /// Add games of a learner in the league to target/learner.bin
    Play,
    /// Fit the networks to those games
    FitNetworks,
    /// Breed a rival that does well against the expert
    Breed,
    /// Win rates
    Rates,
    /// How true the chance of winning and the threat are
    Chances,
    /// How true the likely odds are
    Odds,
    /// The same after earlier games with the same people
    Friends,
    /// How far the chances move when the cards are relabelled
    Steadiness,
    /// The time of one event's update
    Updates,
    /// The time of long logs and huge decks
    Logs,
    /// How true the audit's risk is, and how many false proofs outlast its questions
    Risk,
    /// How well an impossible log's slip is guessed
    Repairs,
    /// How often clean games get a warning or a question
    Warnings,
}

/// Runs the study that the process's arguments name.
pub fn run() -> ExitCode {
    let args = Args::parse();
    let league = League::new(&args.programs);
    match args.study {
        Study::FitStyles => styles::fit(&league, &args),
        Study::Play => learner::play(&league, &args),
        Study::FitNetworks => networks::fit(&args),
        Study::Breed => schemer::breed(&league, &args),
        Study::Rates => strength::rates(&league, &args),
        Study::Chances => strength::chances(&league, &args),
        Study::Odds => calibration::odds(&league, &args),
        Study::Friends => calibration::friends(&args),
        Study::Steadiness => calibration::steadiness(&league, &args),
        Study::Updates => updates::one_event(),
        Study::Logs => updates::whole_logs(),
        Study::Risk => slips::risk(&args),
        Study::Repairs => slips::repairs(args.seed),
        Study::Warnings => slips::warnings(&args),
    }
    programs::end_all();
    ExitCode::SUCCESS
}

impl Args {
    fn rules(&self) -> Rules {
        if self.board { Rules::Classic } else { Rules::Speed }
    }

    fn kinds(&self) -> Vec<&str> {
        match self.kinds.is_empty() {
            true => league::HELD_OUT.into(),
            false => self.kinds.iter().map(String::as_str).collect(),
        }
    }
}

/// From the file, so that a study need not wait for a build after each fit.
fn read_seed<T: DeserializeOwned>(name: &str) -> T {
    let text = std::fs::read_to_string(format!("seeds/advice/{name}.json"));
    serde_json::from_str(&text.expect("the lab runs in the project's root")).unwrap()
}

/// With each list of numbers on a line.
fn write_seed(name: &str, value: &impl Serialize) {
    let text = serde_json::to_string(value).unwrap().replace("],", "],\n").replace("},", "},\n");
    std::fs::write(format!("seeds/advice/{name}.json"), text + "\n").unwrap();
}

/// On all cores, with the results in order.
fn in_parallel<T: Send>(numbers: Range<u64>, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(numbers.start);
    let share = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        taken.take_while(|&it| it < numbers.end).map(|it| (it, work(it))).collect::<Vec<_>>()
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut results: Vec<(u64, T)> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(share)).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    results.sort_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}

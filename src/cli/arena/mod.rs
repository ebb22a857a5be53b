//! Running tournaments: what `simulate`, `league` and `merge` share.

mod in_order;
mod logs;
mod output;
pub mod rows;

use std::collections::HashSet;
use std::mem::discriminant;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use logs::LogWriter;
pub use logs::Logs;
pub use output::Output;
use rows::RowFile;

use super::commands::game_options::GameOptions;
use super::programs::ProgramOptions;
use super::remarks::remark;
use crate::arena::report::{Report, Results, Row, Run};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::label;
use crate::cli::progress::Progress;
use crate::cli::{interrupt, store};
use crate::host::Rulebook;
use crate::play::Entrant;
use crate::terminal::wrap::paragraph;
use crate::text::say;
use crate::{Rules, SlipRate, Tournament};

/// Up to here, every count is exact in JSON.
const MOST_GAMES: u64 = 1_000_000_000_000;

#[derive(clap::Args)]
pub struct Arena {
    /// How many games, at each table
    #[arg(long, default_value_t = 1_000, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// Within one release, the same seed gives the same games
    #[arg(long, default_value_t = 0, value_name = "S")]
    seed: u64,
    /// speed, classic, all-show, cellar (which takes one seat), or one that --table names
    /// [default: speed]
    #[arg(long, value_name = "R")]
    rules: Option<String>,
    #[command(flatten)]
    options: GameOptions,
    #[command(flatten)]
    programs: ProgramOptions,
    /// How often a player who holds a named card passes by mistake, as 0.05 or 5%
    #[arg(long, default_value = "0", value_name = "R")]
    slip_rate: SlipRate,
    /// Start at this game of the seed, counted from 0; separate ranges add up to the whole run
    #[arg(long, default_value_t = 0, value_name = "N", value_parser = clap::value_parser!(u64).range(..=MOST_GAMES))]
    first_game: u64,
    /// It does not change the result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Add a row to this new file as each game ends: CSV for *.csv, else JSON lines; - prints them
    #[arg(long, value_name = "FILE")]
    rows: Option<PathBuf>,
    /// Count the games that --rows FILE already has, and play only the others
    #[arg(long, requires = "rows")]
    resume: bool,
    #[command(flatten)]
    output: Output,
}

/// What a command has the arena do.
pub struct ArenaJob<'a> {
    pub strategies: &'a [String],
    /// From the strategies to the entrants of each table.
    pub tables: &'a dyn Fn(Vec<Entrant>) -> Outcome<Vec<Vec<Entrant>>>,
    /// From the run's seed and a table's names to that table's seed.
    pub seed: fn(u64, &[&str]) -> u64,
    pub logs: &'a Logs,
    pub report: fn(&Results) -> Report,
}

impl Arena {
    pub fn run(&self, job: &ArenaJob) -> Outcome {
        let rulebook = self.options.load()?.rulebook(self.rules.as_deref(), Rules::Speed)?;
        self.programs.note_inputs();
        store::check_outputs(self.output.paths().chain(self.rows.as_deref()))?;
        let run = Run::new(&rulebook, self.slip_rate, self.seed);
        interrupt::watch(true);
        let tournaments = self.tournaments(rulebook.into(), job)?;
        let mut results = Results::new(run.clone(), tournaments.iter().map(Tournament::names));
        let note = say::tournament::run_note(&results.code());
        let logs = job.logs.writer(note, self.resume)?;
        // An export may go into a folder that has just been made for the logs.
        store::check_exports(self.output.paths())?;
        let open = |path: &PathBuf| RowFile::open(path, self.resume, &mut results);
        let rows = self.rows.as_ref().map(open).transpose()?;
        logs.check(|game| self.range().contains(&game) && !results.has(game))?;
        self.play(&tournaments, &run, &logs, rows, &mut results)?;
        if results.games() > 0 {
            let has_printed = self.rows.as_ref().is_some_and(|path| path == "-");
            self.output.write(&(job.report)(&results), has_printed)?;
        }
        if !interrupt::has_come() {
            return Ok(());
        }
        let kept = self.rows.as_ref().filter(|path| *path != "-").map(|path| {
            format!(
                "; they are kept in {}, and the same command with --resume goes on",
                label(path)
            )
        });
        let games = say::tournament::games(results.games());
        Err(Failure::Interrupted(format!("interrupted after {games}{}", kept.unwrap_or_default())))
    }

    fn tournaments(&self, rulebook: Arc<Rulebook>, job: &ArenaJob) -> Outcome<Vec<Tournament>> {
        if !rulebook.rules.is_answered_as_usual() {
            remark(paragraph(label!("advice-unusual-answers")));
        }
        let tournament = |entrants: Vec<Entrant>| {
            let names: Vec<&str> = entrants.iter().map(Entrant::name).collect();
            let seed = (job.seed)(self.seed, &names);
            Ok(Tournament::by_rulebook(rulebook.clone(), entrants, seed)?
                .with_slip_rate(self.slip_rate))
        };
        let entrants = self.programs.entrants(job.strategies, &rulebook)?;
        (job.tables)(entrants)?.into_iter().map(tournament).collect()
    }

    fn play(
        &self,
        tournaments: &[Tournament],
        run: &Run,
        logs: &LogWriter,
        mut rows: Option<RowFile>,
        results: &mut Results,
    ) -> Outcome {
        let names: Vec<Vec<String>> = tournaments.iter().map(Tournament::names).collect();
        let (count, jobs) = results.to_play(self.range());
        let work = |(table, game): (usize, u64)| {
            let (outcome, played) = tournaments[table].play_one(game)?;
            if !interrupt::has_come() {
                logs.write(&names[table], &outcome, &played)?;
            }
            let row =
                self.rows.as_ref().map(|_| Row::new(run, &names[table], &outcome, played.host()));
            Ok((table, outcome, row))
        };
        let progress = Progress::new(count, "games");
        let mut told = HashSet::new();
        in_order::run(jobs, self.threads(), work, |played| {
            progress.advance(played.is_some().into());
            let Some((table, outcome, row)) = played else { return Ok(()) };
            results.add(table, &outcome);
            for part in &outcome.parts {
                let name = &names[table][part.entrant];
                // Each kind of cause is told once, and the rows have them all.
                let is_new = |cause: &&_| told.insert((name, discriminant(*cause)));
                if let Some(cause) = part.forfeit.as_ref().filter(is_new) {
                    progress.aside(|| {
                        remark(say::tournament::first_forfeit(name, outcome.game, cause))
                    });
                }
            }
            rows.as_mut().zip(row).map_or(Ok(()), |(rows, row)| rows.add(&row))
        })
    }

    fn range(&self) -> std::ops::Range<u64> {
        self.first_game..self.first_game + self.games
    }

    fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

//! `clue logic`.

mod cnf;
mod entails;
mod experiment;
mod input;
mod judging;
mod marking;
mod models;

use std::sync::OnceLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::classroom::STACK_BYTES;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::output::{print, say};
use crate::logic::Effort;

/// The work budgets give the same answer on every machine, but misjudge some inputs. So after this
/// long the solver stops too, and what it has found is told.
const SOLVING_TIME: Duration = Duration::from_secs(7);
/// For an input on which even that takes too long.
const TIME_LIMIT: Duration = Duration::from_millis(9_500);

static SOLVING_ENDS: OnceLock<Instant> = OnceLock::new();

/// Propositional logic: CNF, models, entailment with proofs, and checking a student's work
#[derive(clap::Args)]
#[command(after_help = "\
A FILE has formulas, on lines or with ; between, or is DIMACS. Tightest first:
  ~ ! - not ¬    & && and ∧      | || or v ∨     => -> implies →      <=> <-> iff ↔ xor
Arrows group to the right. The constants are true and false. # starts a comment.
LaTeX, And(A, B), labels such as R1: and names such as P[1,2] are read too, and so is this:
  set N = 1..4
  for r in N: exactly(1, Queen[r,c] for c in N)

Examples:
  clue logic check \"(A => B) | (B => A)\"
  clue logic models puzzle.txt
  clue logic ask puzzle.txt \"Cook & ~Butler\"
  clue logic entails \"Rain => Wet, Rain |= Wet\"
  clue logic equiv \"~(A & B)\" \"~A | ~B\"")]
pub struct Args {
    #[command(subcommand)]
    question: LogicCommand,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, clap::Args)]
struct Options {
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
    /// Show every variable of a large model, and long lists in full
    #[arg(long, global = true)]
    all: bool,
    /// Allow so many times the usual work, and so many times 10 seconds
    #[arg(long, global = true, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1_000))]
    effort: u16,
}

#[derive(clap::Subcommand)]
enum LogicCommand {
    Check(models::CheckArgs),
    Models(models::Args),
    /// Say whether a query is true, false or unknown, with a proof or two models
    Ask(entails::Args),
    /// Decide whether a query follows, with a resolution proof or a counterexample
    Entails(entails::Args),
    Equiv(entails::EquivArgs),
    Cnf(cnf::Args),
    Dnf(cnf::DnfArgs),
    Verify(judging::VerifyArgs),
    Encode(judging::EncodeArgs),
    Experiment(experiment::Args),
    Handout(marking::HandoutArgs),
    Mark(marking::MarkArgs),
}

enum Printed {
    ForPeople(String),
    ForPrograms(String),
}

impl Printed {
    fn json(value: impl std::fmt::Display) -> Self {
        Self::ForPrograms(format!("{value}\n"))
    }
}

pub fn run(args: &Args) -> Outcome {
    let options = args.options;
    let answer = match &args.question {
        LogicCommand::Check(question) => models::check(question, options),
        LogicCommand::Models(question) => models::run(question, options),
        LogicCommand::Ask(question) => entails::ask(question, options),
        LogicCommand::Entails(question) => entails::run(question, options),
        LogicCommand::Equiv(question) => entails::equiv(question, options),
        LogicCommand::Cnf(question) => cnf::run(question, options),
        LogicCommand::Dnf(question) => cnf::dnf(question, options),
        LogicCommand::Verify(question) => judging::verify(question, options),
        LogicCommand::Encode(question) => judging::encode(question, options),
        LogicCommand::Experiment(question) => experiment::run(question, options),
        LogicCommand::Handout(question) => marking::handout(question),
        LogicCommand::Mark(question) => marking::mark(question),
    };
    match answer? {
        Printed::ForPeople(text) => say(text),
        Printed::ForPrograms(text) => print(text),
    }
}

impl Options {
    fn effort(self) -> Effort {
        let is_late = || SOLVING_ENDS.get().is_some_and(|end| Instant::now() > *end);
        Effort { times: self.effort.into(), is_late }
    }

    /// Work that runs late is left behind, and ends with the process.
    fn in_time(self, work: impl FnOnce() -> Outcome<Printed> + Send + 'static) -> Outcome<Printed> {
        SOLVING_ENDS.get_or_init(|| Instant::now() + SOLVING_TIME * self.effort.into());
        let (done, answer) = mpsc::channel();
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        thread
            .spawn(move || done.send(work()).is_ok())
            .map_err(|it| Failure::system("start a thread", it))?;
        answer.recv_timeout(TIME_LIMIT * self.effort.into()).map_err(|error| match error {
            RecvTimeoutError::Timeout => Failure::Input(
                "this is past the time limit, so there is no answer; --effort 10 allows ten times as long".to_owned(),
            ),
            RecvTimeoutError::Disconnected => Failure::system("finish the work", error),
        })?
    }
}

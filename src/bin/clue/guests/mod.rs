//! Speed Clue programs as entrants of a tournament.

mod contest;

use std::collections::HashSet;
use std::io::Write;
use std::mem::{Discriminant, discriminant};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use clue::Entrant;
use clue::internal::play::{Forfeit, Guest, Line, Rulebook, STRATEGY_NAMES};
use clue::internal::report::say;
pub use contest::LONGEST_MESSAGE;
use contest::{Process, Program};

use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Contest {
    /// Enter a Speed Clue program under NAME, for use in --seats; COMMAND gets an identifier and a
    /// port appended
    #[arg(long = "contest", value_name = "NAME=COMMAND", value_parser = Entry::parse)]
    entries: Vec<Entry>,
    /// How long such a program may take to start, and to answer
    #[arg(long, default_value_t = 10, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=3_600))]
    deadline: u64,
}

#[derive(Clone)]
struct Entry {
    name: String,
    command: Vec<String>,
}

/// The processes of one entry. A game takes one for each of its seats, and gives it back.
struct Pool {
    entry: Entry,
    deadline: Duration,
    /// Started to see that the command runs, and not yet used.
    first: Mutex<Option<Process>>,
    idle: Mutex<Vec<Program>>,
    /// Each kind of forfeit is told once.
    told: Mutex<HashSet<Discriminant<Forfeit>>>,
}

/// One seat's hold on a process for one game.
struct Lease {
    pool: Arc<Pool>,
    program: Option<Program>,
}

impl Entry {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let (name, command) = text.split_once('=').ok_or("expected NAME=COMMAND")?;
        let command = shlex::split(command).ok_or("the command has a quote that is not closed")?;
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        if !name.starts_with(|c: char| c.is_ascii_alphanumeric()) || !name.chars().all(is_plain) {
            Err("the name must start with an ASCII letter or digit, and have only those, - _ and .")
        } else if STRATEGY_NAMES.iter().any(|taken| taken.eq_ignore_ascii_case(name)) {
            Err("that is the name of a built-in strategy")
        } else if command.is_empty() {
            Err("the command is empty")
        } else {
            Ok(Self { name: name.to_owned(), command })
        }
    }
}

impl Contest {
    /// Seats of one name share its processes.
    pub fn entrants(&self, seats: &[String], rulebook: &Rulebook) -> Outcome<Vec<Entrant>> {
        let mut entrants: Vec<Entrant> = Vec::new();
        for name in seats {
            let known =
                entrants.iter().find(|known| known.name().eq_ignore_ascii_case(name)).cloned();
            entrants.push(known.map_or_else(|| self.entrant(name, rulebook), Ok)?);
        }
        Ok(entrants)
    }

    /// An entered program, or else a built-in strategy.
    fn entrant(&self, name: &str, rulebook: &Rulebook) -> Outcome<Entrant> {
        let mut named = self.entries.iter().filter(|entry| entry.name.eq_ignore_ascii_case(name));
        let Some(entry) = named.next() else { return Ok(Entrant::built_in(name)?) };
        let refuse = |cause: &str| Failure::Input(format!("--contest {name}: {cause}"));
        if named.next().is_some() {
            return Err(refuse("that name is entered twice"));
        } else if !rulebook.is_contest() {
            return Err(refuse(
                "the protocol knows only the classic deck under unchanged speed rules",
            ));
        }
        let first = Process::start(&entry.command, &entry.name).map_err(|error| {
            refuse(&format!("cannot run {}: {error}", say::words::quoted(&entry.command[0])))
        })?;
        let pool = Arc::new(Pool {
            entry: entry.clone(),
            deadline: Duration::from_secs(self.deadline),
            first: Mutex::new(Some(first)),
            idle: Mutex::default(),
            told: Mutex::default(),
        });
        Ok(Entrant::new(&entry.name, move || {
            Guest::new(Lease { pool: pool.clone(), program: None })
        }))
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Pool {
    fn take(&self) -> Result<Program, Forfeit> {
        if let Some(program) = locked(&self.idle).pop() {
            return Ok(program);
        }
        let first = locked(&self.first).take();
        let process =
            first.map_or_else(|| Process::start(&self.entry.command, &self.entry.name), Ok);
        process.map_err(|error| Forfeit::DidNotStart(error.to_string()))?.greeted(self.deadline)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        locked(&self.idle).drain(..).for_each(Program::dismiss);
    }
}

impl Line for Lease {
    fn ask(&mut self, message: &str) -> Result<String, Forfeit> {
        let program = self.program.take().map_or_else(|| self.pool.take(), Ok)?;
        self.program.insert(program).ask(message)
    }

    /// The next game gets a fresh process, as this one may be stuck or out of step.
    fn forfeited(&mut self, cause: &Forfeit) {
        self.program = None;
        if locked(&self.pool.told).insert(discriminant(cause)) {
            let told = say::tournament::forfeit(&self.pool.entry.name, cause);
            // The count is in the report, even if this cannot be written.
            let _ = writeln!(anstream::stderr(), "{told}");
        }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        locked(&self.pool.idle).extend(self.program.take());
    }
}

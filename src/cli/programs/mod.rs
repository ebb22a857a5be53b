//! Outside programs as players.

mod command;
mod contest;
mod pipes;
mod pool;
mod process;

use std::path::Path;
use std::time::Duration;

use command::ProgramCommand;
pub use contest::LONGEST_MESSAGE;
use contest::Socket;
use pipes::Pipes;
use pool::Pool;
pub use process::end_all;

use super::failure::Outcome;
use super::files::note_input;
use super::remarks::remark;
use crate::Entrant;
use crate::host::Rulebook;
use crate::protocol::Program;
use crate::protocol::contest::ContestPlayer;

#[derive(clap::Args)]
pub struct ProgramOptions {
    /// Enter a program under NAME, for use as a strategy; it reads and writes JSON lines
    #[arg(long, value_name = "NAME=COMMAND", value_parser = ProgramCommand::parse)]
    program: Vec<ProgramCommand>,
    /// The same for a Speed Clue program; COMMAND gets an identifier and a port appended
    #[arg(long, value_name = "NAME=COMMAND", value_parser = ProgramCommand::parse)]
    contest: Vec<ProgramCommand>,
    /// How long such a program may take to start, and to answer
    #[arg(long, default_value_t = 10, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=3_600))]
    deadline: u64,
}

impl ProgramOptions {
    pub fn names(&self) -> Vec<String> {
        self.program.iter().chain(&self.contest).map(|entry| entry.name.clone()).collect()
    }

    /// Any word of a command may be the program's own file.
    pub fn note_inputs(&self) {
        let words = self.program.iter().chain(&self.contest).flat_map(|entry| &entry.command);
        words.map(Path::new).filter(|path| path.is_file()).for_each(note_input);
    }

    /// Seats of one name share its processes.
    pub fn entrants(&self, names: &[String], rulebook: &Rulebook) -> Outcome<Vec<Entrant>> {
        let mut found: Vec<Entrant> = Vec::new();
        for name in names.iter().map(|name| name.trim()) {
            let known = found.iter().find(|known| known.name().eq_ignore_ascii_case(name)).cloned();
            let entered = known.map_or_else(|| self.entered(name, rulebook), |it| Ok(Some(it)))?;
            found.push(entered.map_or_else(|| Entrant::built_in(name), Ok)?);
        }
        for name in self.names() {
            if !found.iter().any(|entrant| entrant.name() == name) {
                remark(format_args!("The program {name} is entered, but has no seat."));
            }
        }
        Ok(found)
    }

    /// `None` if no program has the name.
    pub fn entered(&self, name: &str, rulebook: &Rulebook) -> Outcome<Option<Entrant>> {
        let has_name = |entry: &&ProgramCommand| entry.name.eq_ignore_ascii_case(name);
        let mut named = self.program.iter().chain(&self.contest).filter(has_name);
        let Some(entry) = named.next() else { return Ok(None) };
        let deadline = Duration::from_secs(self.deadline);
        if named.next().is_some() {
            Err(entry.refusal("that name is entered twice"))
        } else if self.program.iter().any(|entry| has_name(&entry)) {
            let pool = Pool::<Pipes>::new(entry, deadline).map_err(|it| entry.cannot_run(&it))?;
            Ok(Some(Entrant::of_players(&entry.name, move || Box::new(Program::new(pool.lease())))))
        } else if rulebook.is_contest() {
            let pool = Pool::<Socket>::new(entry, deadline).map_err(|it| entry.cannot_run(&it))?;
            Ok(Some(Entrant::of_players(&entry.name, move || {
                Box::new(ContestPlayer::new(pool.lease()))
            })))
        } else {
            Err(entry
                .refusal("its protocol knows only the classic deck under unchanged speed rules"))
        }
    }
}

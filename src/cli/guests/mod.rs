//! Outside programs as players.

mod contest;
mod pipes;
mod pool;
mod process;

use std::io;
use std::path::Path;
use std::time::Duration;

pub use contest::LONGEST_MESSAGE;
use contest::Socket;
use pipes::Pipes;
use pool::Pool;
pub use process::end_all;

use crate::Entrant;
use crate::bots::catalogue;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::remark;
use crate::cli::store;
use crate::host::Rulebook;
use crate::protocol::Program;
use crate::protocol::contest::Guest;
use crate::text::say::words::quoted;

#[derive(clap::Args)]
pub struct Guests {
    /// Enter a program under NAME, for use as a strategy; it reads and writes JSON lines
    #[arg(long, value_name = "NAME=COMMAND", value_parser = Entry::parse)]
    program: Vec<Entry>,
    /// The same for a Speed Clue program; COMMAND gets an identifier and a port appended
    #[arg(long, value_name = "NAME=COMMAND", value_parser = Entry::parse)]
    contest: Vec<Entry>,
    /// How long such a program may take to start, and to answer
    #[arg(long, default_value_t = 10, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=3_600))]
    deadline: u64,
}

#[derive(Clone)]
struct Entry {
    name: String,
    /// At least one word.
    command: Vec<String>,
}

impl Entry {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let (name, command) = text.split_once('=').ok_or("expected NAME=COMMAND")?;
        let command = words_of(command).ok_or("the command has a quote that is not closed")?;
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        if !name.starts_with(|c: char| c.is_ascii_alphanumeric()) || !name.chars().all(is_plain) {
            Err("the name must start with an ASCII letter or digit, and have only those, - _ and .")
        } else if catalogue::names().iter().any(|taken| taken.eq_ignore_ascii_case(name)) {
            Err("that is the name of a built-in strategy")
        } else if command.is_empty() {
            Err("the command is empty")
        } else {
            Ok(Self { name: name.to_owned(), command })
        }
    }

    fn refusal(&self, cause: &str) -> Failure {
        Failure::Input(format!("the program {}: {cause}", self.name))
    }

    fn cannot_run(&self, error: &io::Error) -> Failure {
        self.refusal(&format!("cannot run {}: {error}", quoted(&self.command[0])))
    }
}

/// As a shell splits them, but the backslashes of a Windows path stay.
fn words_of(command: &str) -> Option<Vec<String>> {
    // No argument can hold a NUL, so it stands in for the backslashes that escape nothing.
    let mut shielded = String::new();
    let mut signs = command.chars().peekable();
    while let Some(sign) = signs.next() {
        match sign {
            '\\' if cfg!(windows) || signs.peek().is_some_and(|next| next.is_alphanumeric()) => {
                shielded.push('\0');
            }
            '\\' => shielded.extend([sign].into_iter().chain(signs.next())),
            _ => shielded.push(sign),
        }
    }
    Some(shlex::split(&shielded)?.iter().map(|word| word.replace('\0', "\\")).collect())
}

impl Guests {
    pub fn names(&self) -> Vec<String> {
        self.program.iter().chain(&self.contest).map(|entry| entry.name.clone()).collect()
    }

    /// Any word of a command may be the program's own file.
    pub fn note_inputs(&self) {
        let words = self.program.iter().chain(&self.contest).flat_map(|entry| &entry.command);
        words.map(Path::new).filter(|path| path.is_file()).for_each(store::note_input);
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
        let has_name = |entry: &&Entry| entry.name.eq_ignore_ascii_case(name);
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
            Ok(Some(Entrant::of_players(&entry.name, move || Box::new(Guest::new(pool.lease())))))
        } else {
            Err(entry
                .refusal("its protocol knows only the classic deck under unchanged speed rules"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = words_of(r#"C:\bots\mine.exe "C:\My Bots\2.py" 'a\b'"#).unwrap();
        assert_eq!(words, [r"C:\bots\mine.exe", r"C:\My Bots\2.py", r"a\b"]);
    }

    #[test]
    fn elsewhere_a_backslash_still_escapes() {
        let words = words_of(r"\\server\_bot my\ bot").unwrap();
        let expected: &[&str] = match cfg!(windows) {
            true => &[r"\\server\_bot", r"my\", "bot"],
            false => &[r"\server_bot", "my bot"],
        };
        assert_eq!(words, expected);
    }
}

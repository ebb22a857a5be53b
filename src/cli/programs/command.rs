//! A program as it is entered on the command line: NAME=COMMAND.

use std::io;

use crate::bots::catalogue;
use crate::cli::failure::Failure;
use crate::text::say::words::quoted;

#[derive(Clone)]
pub struct ProgramCommand {
    pub name: String,
    /// At least one word.
    pub command: Vec<String>,
}

impl ProgramCommand {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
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

    pub fn refusal(&self, cause: &str) -> Failure {
        Failure::Input(format!("the program {}: {cause}", self.name))
    }

    pub fn cannot_run(&self, error: &io::Error) -> Failure {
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

//! Reading lines, from a person at a terminal or from a pipe.

use std::io::{self, BufRead, IsTerminal, Read};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use super::failure::{Failure, Outcome};
use super::output::say;
use crate::Text;

const LONGEST_LINE: usize = 4_096;

pub struct Prompt {
    /// `None` for a pipe.
    editor: Option<Editor<Vocabulary, DefaultHistory>>,
    forgives_interrupt: bool,
    /// A line that was read too early.
    waiting: Option<String>,
}

impl Prompt {
    pub fn open() -> Self {
        let config =
            Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self {
            editor: is_terminal.then(|| Editor::with_config(config).ok()).flatten(),
            forgives_interrupt: false,
            waiting: None,
        }
    }

    /// Makes Ctrl-C clear the line, and leave only when pressed twice in a row.
    pub fn forgive_one_interrupt(&mut self) {
        self.forgives_interrupt = true;
    }

    /// Lets Tab complete each word of these names.
    pub fn complete_with<S: AsRef<str>>(&mut self, names: impl IntoIterator<Item = S>) {
        let mut words = Vec::new();
        for name in names {
            let name = Text::escaped(name.as_ref()).to_string().to_lowercase();
            words.extend(name.split_whitespace().map(|word| word.trim_matches('.').to_owned()));
        }
        words.sort();
        words.dedup();
        self.editor
            .iter_mut()
            .for_each(|editor| editor.set_helper(Some(Vocabulary(words.clone()))));
    }

    /// Makes it the next line again.
    pub fn put_back(&mut self, line: String) {
        self.waiting = Some(line);
    }

    /// The next line, trimmed. `None` at the end of input or on Ctrl-C.
    pub fn read(&mut self, prompt: &str) -> Outcome<Option<String>> {
        if let Some(line) = self.waiting.take() {
            return Ok(Some(line));
        }
        let mut forgives = self.forgives_interrupt;
        loop {
            let bytes = match &mut self.editor {
                None => read_piped(prompt)?,
                Some(editor) => match editor.readline(&format!("{prompt}> ")) {
                    Ok(line) => Some(line.into_bytes()),
                    Err(ReadlineError::Interrupted) if std::mem::take(&mut forgives) => {
                        say(msg!("terminal-ctrl-c") + "\n")?;
                        continue;
                    }
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => None,
                    Err(error) => {
                        return Err(Failure::system(label!("terminal-read-terminal"), error));
                    }
                },
            };
            let Some(bytes) = bytes else { return Ok(None) };
            match Text::decode(&bytes) {
                _ if bytes.len() > LONGEST_LINE => {
                    say(msg!("terminal-line-too-long", most = LONGEST_LINE) + "\n")?
                }
                Ok(line) => return Ok(Some(line.trim().to_owned())),
                Err(_) => say(msg!("terminal-line-not-utf8") + "\n")?,
            }
        }
    }
}

/// Echoes the line after its prompt, so that the output reads like the typed session.
fn read_piped(prompt: &str) -> Outcome<Option<Vec<u8>>> {
    say(format!("{prompt}> "))?;
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let unreadable = |error| Failure::system(label!("terminal-read-input"), error);
    input
        .by_ref()
        .take(LONGEST_LINE as u64 + 1)
        .read_until(b'\n', &mut bytes)
        .map_err(unreadable)?;
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').map_err(unreadable)?;
    }
    if !io::stdin().is_terminal() {
        say(format!("{}\n", Text::escaped(String::from_utf8_lossy(&bytes).trim())))?;
    }
    Ok((!bytes.is_empty()).then_some(bytes))
}

struct Vocabulary(Vec<String>);

impl Completer for Vocabulary {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let begun = line[..cursor].rsplit([' ', ',', ':', '>']).next().unwrap_or_default();
        let lower = begun.to_lowercase();
        Ok((
            cursor - begun.len(),
            self.0
                .iter()
                .filter(|word| word.starts_with(&lower))
                .map(|word| format!("{word} "))
                .collect(),
        ))
    }
}

impl rustyline::hint::Hinter for Vocabulary {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Vocabulary {}
impl rustyline::validate::Validator for Vocabulary {}
impl rustyline::Helper for Vocabulary {}

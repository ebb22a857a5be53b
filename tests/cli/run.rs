//! Running the binary.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clue"));
    command.args(args).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    // The system's language must not reach the tests.
    command.env("LANGUAGE", "en");
    command
}

pub fn clue(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(command(args), input)
}

pub fn finish(command: Command, input: impl AsRef<[u8]>) -> Ran {
    let output =
        assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.code, 0, "{}", self.err);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|_| panic!("no JSON: {}{}", self.out, self.err))
    }

    /// Asserts that the output has these phrases in this order, however its lines are wrapped.
    #[track_caller]
    pub fn says(self, phrases: &[&str]) -> Self {
        let flat = self.out.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut rest = flat.as_str();
        for phrase in phrases {
            rest = rest
                .split_once(phrase)
                .unwrap_or_else(|| panic!("no {phrase:?} in:\n{}{}", self.out, self.err))
                .1;
        }
        self
    }

    #[track_caller]
    pub fn refuses(&self, phrases: &[&str]) {
        assert_eq!(self.code, 2, "{}{}", self.out, self.err);
        assert!(
            phrases.iter().all(|phrase| self.err.contains(phrase)),
            "{phrases:?} not in: {}",
            self.err
        );
    }
}

/// A scratch folder.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    pub fn write(&self, name: &str, text: &str) -> String {
        std::fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }
}

/// A running program that is answered prompt by prompt.
pub struct Dialogue {
    pub child: Child,
    output: BufReader<ChildStdout>,
}

impl Dialogue {
    /// Also returns what it printed up to its first prompt.
    pub fn start(args: &[&str]) -> (Self, String) {
        let mut child = command(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut dialogue = Self { output: BufReader::new(child.stdout.take().unwrap()), child };
        let opening = dialogue.until_prompt();
        (dialogue, opening)
    }

    fn until_prompt(&mut self) -> String {
        let mut bytes = Vec::new();
        let at_prompt = |bytes: &[u8]| matches!(bytes, [.., last, b'>', b' '] if *last != b' ');
        while !at_prompt(&bytes)
            && self.output.by_ref().take(1).read_to_end(&mut bytes).unwrap() > 0
        {}
        String::from_utf8(bytes).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Types a line, and returns the reply with single spaces, up to the next prompt or the end.
    pub fn say(&mut self, line: &str) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.output.skip_until(b'\n').unwrap();
        self.until_prompt()
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }
}

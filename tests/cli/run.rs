//! Running the binary.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clue"));
    command.args(args).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

pub fn clue(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(command(args), input)
}

pub fn finish(mut command: Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may rightly stop reading early.
    let writer = std::thread::spawn(move || drop(stdin.write_all(&input)));
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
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

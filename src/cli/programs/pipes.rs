//! A running program that is spoken to on its standard input and output, a line at a time.
//!
//! Pipes have no timeouts, so a thread waits on each.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread::Builder;
use std::time::Duration;

use super::pool::Connection;
use super::process::Process;
use crate::host::Forfeit;

const LONGEST_LINE: usize = 65_536;

type Received = Result<String, Forfeit>;

pub struct Pipes {
    process: Process,
    input: Sender<String>,
    output: Receiver<Received>,
    deadline: Duration,
}

impl Connection for Pipes {
    fn open(mut command: Command, name: &str, deadline: Duration) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let process = Process::start(command, name)?;
        let mut stdin = process.child().stdin().take().expect("it is piped");
        let stdout = process.child().stdout().take().expect("it is piped");
        let (input, waiting) = mpsc::channel::<String>();
        // No line is read before the one before is taken, so a flood fills no memory.
        let (heard, output) = mpsc::sync_channel(0);
        Builder::new()
            .spawn(move || waiting.iter().try_for_each(|it| stdin.write_all(it.as_bytes())))?;
        Builder::new().spawn(move || listen(stdout, &heard))?;
        Ok(Self { process, input, output, deadline })
    }

    /// A program that has stopped reading is found out by its next reply.
    fn send(&mut self, message: &str) -> Result<(), Forfeit> {
        let _ = self.input.send(format!("{message}\n"));
        Ok(())
    }

    fn receive(&mut self) -> Received {
        self.output.recv_timeout(self.deadline).map_err(|error| match error {
            RecvTimeoutError::Timeout if !self.process.has_ended() => Forfeit::Late,
            _ => Forfeit::Quit,
        })?
    }

    fn dismiss(self) {
        drop(self.input);
        self.process.dismiss();
    }
}

fn listen(stdout: ChildStdout, heard: &SyncSender<Received>) {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        let reply = match stdout.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)
        {
            Ok(0) | Err(_) => return,
            Ok(length) if length > LONGEST_LINE => Err(Forfeit::Flooded(LONGEST_LINE)),
            Ok(_) => Ok(String::from_utf8_lossy(&line).trim().to_owned()),
        };
        if heard.send(reply).is_err() {
            return;
        }
    }
}

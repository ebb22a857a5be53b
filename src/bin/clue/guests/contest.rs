//! One running Speed Clue program, and its connection.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use clue::internal::play::Forfeit;

/// The contest takes one read of up to so many bytes for a message.
pub const LONGEST_MESSAGE: usize = 512;
const POLL: Duration = Duration::from_millis(2);
/// For a program to end by itself once it has said "dead".
const LAST_WORDS: Duration = Duration::from_secs(1);

pub struct Program {
    stream: TcpStream,
    process: Process,
}

/// It is ended when dropped.
pub struct Process {
    child: Child,
    listener: TcpListener,
    id: String,
}

impl Process {
    /// `command` has at least one word. Each process gets a port of its own.
    pub fn start(command: &[String], id: &str) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let port = listener.local_addr()?.port().to_string();
        let child = Command::new(&command[0])
            .args(&command[1..])
            .args([id, &port])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .spawn()?;
        Ok(Self { child, listener, id: id.to_owned() })
    }

    fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// Waits for it to connect and say that it is alive.
    pub fn greeted(mut self, deadline: Duration) -> Result<Program, Forfeit> {
        let start = Instant::now();
        let stream = loop {
            match self.listener.accept() {
                Ok((stream, _)) => break stream,
                Err(_) if self.has_ended() => return Err(Forfeit::Quit),
                Err(_) if start.elapsed() > deadline => return Err(Forfeit::Late),
                Err(_) => std::thread::sleep(POLL),
            }
        };
        stream
            .set_nonblocking(false)
            .and_then(|()| stream.set_nodelay(true))
            .and_then(|()| stream.set_read_timeout(Some(deadline)))
            .and_then(|()| stream.set_write_timeout(Some(deadline)))
            .map_err(forfeit)?;
        let mut program = Program { stream, process: self };
        let reply = program.receive()?;
        let greeting = reply.trim_matches(|c: char| c == '\0' || c.is_whitespace());
        match greeting.eq_ignore_ascii_case(&format!("{} alive", program.process.id)) {
            true => Ok(program),
            false => Err(Forfeit::Malformed { message: String::new(), reply }),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Program {
    pub fn ask(&mut self, message: &str) -> Result<String, Forfeit> {
        self.stream.write_all(message.as_bytes()).map_err(forfeit)?;
        self.receive()
    }

    fn receive(&mut self) -> Result<String, Forfeit> {
        let mut buffer = [0; LONGEST_MESSAGE];
        match self.stream.read(&mut buffer).map_err(forfeit)? {
            0 => Err(Forfeit::Quit),
            length => Ok(String::from_utf8_lossy(&buffer[..length]).into_owned()),
        }
    }

    pub fn dismiss(mut self) {
        if self.ask("done").is_ok() {
            let start = Instant::now();
            while !self.process.has_ended() && start.elapsed() < LAST_WORDS {
                std::thread::sleep(POLL);
            }
        }
    }
}

fn forfeit(error: io::Error) -> Forfeit {
    let is_late = matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut);
    if is_late { Forfeit::Late } else { Forfeit::Quit }
}

//! A running Speed Clue program, and its connection.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::pool::Connection;
use super::process::{POLL, Process};
use crate::host::Forfeit;

/// The contest takes one read of up to so many bytes for a message.
pub const LONGEST_MESSAGE: usize = 512;

pub struct Socket {
    process: Process,
    listener: TcpListener,
    id: String,
    deadline: Duration,
    /// `None` until the program has connected.
    stream: Option<TcpStream>,
}

impl Socket {
    /// Waits for it to connect and say that it is alive.
    fn greeted(&self) -> Result<TcpStream, Forfeit> {
        let start = Instant::now();
        let mut stream = loop {
            match self.listener.accept() {
                Ok((stream, _)) => break stream,
                Err(_) if self.process.has_ended() => return Err(Forfeit::Quit),
                Err(_) if start.elapsed() > self.deadline => return Err(Forfeit::Late),
                Err(_) => std::thread::sleep(POLL),
            }
        };
        stream
            .set_nonblocking(false)
            .and_then(|()| stream.set_nodelay(true))
            .and_then(|()| stream.set_read_timeout(Some(self.deadline)))
            .and_then(|()| stream.set_write_timeout(Some(self.deadline)))
            .map_err(forfeit)?;
        let reply = message(&mut stream)?;
        let greeting = reply.trim_matches(|c: char| c == '\0' || c.is_whitespace());
        match greeting.eq_ignore_ascii_case(&format!("{} alive", self.id)) {
            true => Ok(stream),
            false => Err(Forfeit::Malformed { message: String::new(), reply }),
        }
    }

    fn stream(&mut self) -> Result<&mut TcpStream, Forfeit> {
        let stream = self.stream.take().map_or_else(|| self.greeted(), Ok)?;
        Ok(self.stream.insert(stream))
    }
}

impl Connection for Socket {
    /// Each process gets a port of its own.
    fn open(mut command: Command, name: &str, deadline: Duration) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let port = listener.local_addr()?.port().to_string();
        command.args([name, &port]).stdin(Stdio::null()).stdout(Stdio::null());
        let process = Process::start(command, name)?;
        Ok(Self { process, listener, id: name.to_owned(), deadline, stream: None })
    }

    fn send(&mut self, message: &str) -> Result<(), Forfeit> {
        self.stream()?.write_all(message.as_bytes()).map_err(forfeit)
    }

    fn receive(&mut self) -> Result<String, Forfeit> {
        message(self.stream()?)
    }

    fn dismiss(mut self) {
        if self.stream.is_some() && self.send("done").and_then(|()| self.receive()).is_ok() {
            self.process.dismiss();
        }
    }
}

fn message(stream: &mut TcpStream) -> Result<String, Forfeit> {
    let mut buffer = [0; LONGEST_MESSAGE];
    match stream.read(&mut buffer).map_err(forfeit)? {
        0 => Err(Forfeit::Quit),
        length => Ok(String::from_utf8_lossy(&buffer[..length]).into_owned()),
    }
}

fn forfeit(error: io::Error) -> Forfeit {
    let is_late = matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut);
    if is_late { Forfeit::Late } else { Forfeit::Quit }
}

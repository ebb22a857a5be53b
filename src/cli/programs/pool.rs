//! The processes of one entered program. A game takes one for each of its seats, and gives it back.

use std::io;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::command::ProgramCommand;
use crate::host::Forfeit;
use crate::lock::locked;
use crate::protocol::Channel;

/// A running program. Dropping it ends the program at once.
pub trait Connection: Sized + Send + 'static {
    /// `deadline` is for each reply.
    fn open(command: Command, name: &str, deadline: Duration) -> io::Result<Self>;

    fn send(&mut self, message: &str) -> Result<(), Forfeit>;

    fn receive(&mut self) -> Result<String, Forfeit>;

    /// Tells it that no game is to come.
    fn dismiss(self);
}

pub struct Pool<C: Connection> {
    entry: ProgramCommand,
    deadline: Duration,
    idle: Mutex<Vec<C>>,
}

/// One seat's hold on a process for one game.
pub struct Lease<C: Connection> {
    pool: Arc<Pool<C>>,
    connection: Option<C>,
}

impl<C: Connection> Pool<C> {
    /// It starts one process, to see that the command runs.
    pub fn new(entry: &ProgramCommand, deadline: Duration) -> io::Result<Arc<Self>> {
        let pool = Self { entry: entry.clone(), deadline, idle: Mutex::default() };
        locked(&pool.idle).push(pool.open()?);
        Ok(Arc::new(pool))
    }

    fn open(&self) -> io::Result<C> {
        let mut command = Command::new(&self.entry.command[0]);
        command.args(&self.entry.command[1..]);
        C::open(command, &self.entry.name, self.deadline)
    }

    pub fn lease(self: &Arc<Self>) -> Lease<C> {
        Lease { pool: self.clone(), connection: None }
    }
}

impl<C: Connection> Drop for Pool<C> {
    fn drop(&mut self) {
        locked(&self.idle).drain(..).for_each(C::dismiss);
    }
}

impl<C: Connection> Lease<C> {
    fn connection(&mut self) -> Result<&mut C, Forfeit> {
        let ready = self.connection.take().or_else(|| locked(&self.pool.idle).pop());
        let connection = ready.map_or_else(|| self.pool.open(), Ok);
        Ok(self.connection.insert(connection.map_err(|it| Forfeit::DidNotStart(it.to_string()))?))
    }
}

impl<C: Connection> Channel for Lease<C> {
    fn tell(&mut self, message: &str) -> Result<(), Forfeit> {
        self.connection()?.send(message)
    }

    fn ask(&mut self, message: &str) -> Result<String, Forfeit> {
        self.tell(message)?;
        self.connection()?.receive()
    }

    fn release(&mut self) {
        locked(&self.pool.idle).extend(self.connection.take());
    }
}

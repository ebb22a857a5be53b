//! Doing jobs on several threads, and taking their results in the jobs' order.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::cli::failure::{Failure, Outcome};
use crate::cli::interrupt;

const TICK: Duration = Duration::from_millis(250);
/// Results that may wait to be taken, which holds the threads back for a slow reader.
const MOST_WAITING: usize = 256;

/// `take` also gets `None` while it waits. After an interrupt it gets no more, as that may have
/// cut a job short.
pub fn run<J, T: Send>(
    jobs: impl Iterator<Item = J> + Send,
    threads: usize,
    work: impl Fn(J) -> Outcome<T> + Sync,
    mut take: impl FnMut(Option<T>) -> Outcome,
) -> Outcome {
    let jobs = Mutex::new(jobs.zip(0u64..));
    let next_job = || jobs.lock().ok()?.next().filter(|_| !interrupt::has_come());
    std::thread::scope(|scope| {
        let (finished, results) = mpsc::sync_channel(MOST_WAITING);
        for finished in vec![finished; threads] {
            let done = std::iter::from_fn(&next_job).map(|(job, number)| (number, work(job)));
            let worker =
                move || done.into_iter().try_for_each(|it| finished.send(it).map_err(drop));
            let started = std::thread::Builder::new().spawn_scoped(scope, worker);
            started.map_err(|error| Failure::system("start a thread", error))?;
        }
        let mut early = BTreeMap::new();
        let mut next = 0;
        loop {
            match results.recv_timeout(TICK) {
                _ if interrupt::has_come() => return Ok(()),
                Ok((number, result)) => drop(early.insert(number, result)),
                Err(RecvTimeoutError::Timeout) => take(None)?,
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            while let Some(result) = early.remove(&next) {
                take(Some(result?))?;
                next += 1;
            }
        }
    })
}

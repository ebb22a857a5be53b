//! Running the library for a request, within bounds on memory, and only while somebody waits.

use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::reply::Refusal;
use crate::work::{Supervisor, WorkStep};

/// Requests that are queued or being solved. More are told to come back later.
const MOST_ADMITTED: usize = 48;
/// Each solves on a thread of its own, so a slow one does not hold up the others.
const MOST_SOLVING: usize = 16;
/// A diagram of more edges takes over some 10 MB, so only a few are built at once.
const HEAVY_EDGES: usize = 1_000_000;
const MOST_HEAVY: usize = 2;
/// With those that wait to be. The other threads stay free for light requests.
const MOST_WOULD_BE_HEAVY: usize = 10;
const POLL: Duration = Duration::from_millis(10);

/// The allocator keeps freed memory for each thread, so large bodies all go to the same one.
static LARGE_THREAD: LazyLock<Option<Runtime>> =
    LazyLock::new(|| Builder::new_current_thread().max_blocking_threads(1).build().ok());

pub struct Solvers {
    admitted: Arc<Semaphore>,
    solving: Arc<Semaphore>,
    would_be_heavy: Arc<Semaphore>,
    heavy: Arc<Semaphore>,
    /// Parsing a large body takes many times its size, so it is done for one at a time.
    large: Arc<Semaphore>,
}

impl Solvers {
    pub fn new() -> Arc<Self> {
        let permits = |count: usize| Arc::new(Semaphore::new(count));
        Arc::new(Self {
            admitted: permits(MOST_ADMITTED),
            solving: permits(MOST_SOLVING),
            would_be_heavy: permits(MOST_WOULD_BE_HEAVY),
            heavy: permits(MOST_HEAVY),
            large: permits(1),
        })
    }

    /// The work ends soon after this future is dropped, as it is when the client hangs up.
    pub async fn solve(
        self: Arc<Self>,
        has_large_body: bool,
        work: impl FnOnce(&Supervisor) -> Result<String, Refusal> + Send + 'static,
    ) -> Result<String, Refusal> {
        let admission = self.admitted.clone().try_acquire_owned().map_err(|_| Refusal::Busy)?;
        let lane =
            if has_large_body { self.large.clone().acquire_owned().await.ok() } else { None };
        let turn = self.solving.clone().acquire_owned().await;
        let client = Arc::new(());
        let waiting = Arc::downgrade(&client);
        let threads = LARGE_THREAD.as_ref().filter(|_| has_large_body);
        let threads = threads.map_or_else(Handle::current, |runtime| runtime.handle().clone());
        let solved = threads.spawn_blocking(move || {
            let _held = (admission, lane, turn);
            let supervisor = self.supervisor(move || waiting.strong_count() > 0);
            let answer = work(&supervisor);
            if supervisor.has_stopped() { Err(Refusal::Busy) } else { answer }
        });
        solved.await.unwrap_or(Err(Refusal::Failed))
    }

    fn supervisor(
        self: Arc<Self>,
        is_wanted: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Supervisor {
        let permits = OnceLock::new();
        Supervisor::new(move |step| {
            let is_heavy = matches!(step, WorkStep::Growing(edges) if edges > HEAVY_EDGES);
            is_wanted()
                && (!is_heavy
                    || permits.get_or_init(|| self.wait_to_be_heavy(&is_wanted)).is_some())
        })
    }

    fn wait_to_be_heavy(&self, is_wanted: impl Fn() -> bool) -> Option<[OwnedSemaphorePermit; 2]> {
        let place = self.would_be_heavy.clone().try_acquire_owned().ok()?;
        while is_wanted() {
            if let Ok(turn) = self.heavy.clone().try_acquire_owned() {
                return Some([place, turn]);
            }
            std::thread::sleep(POLL);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::page;

    #[test]
    fn work_ends_once_nobody_waits_for_it() {
        let log = include_bytes!("../../examples/six-players.json");
        let is_counted = |is_wanted: bool| {
            let supervisor = Solvers::new().supervisor(move || is_wanted);
            let answer = page::respond(&supervisor, "replay", log).unwrap();
            assert_eq!(supervisor.has_stopped(), !is_wanted);
            answer.contains(r#""exact":true"#)
        };
        assert!(is_counted(true) && !is_counted(false));
    }

    #[test]
    fn heavy_work_takes_turns_and_light_work_does_not() {
        let solvers = Solvers::new();
        let heavy = WorkStep::Growing(HEAVY_EDGES + 1);
        let mut first: Vec<_> =
            (0..MOST_HEAVY).map(|_| solvers.clone().supervisor(|| true)).collect();
        assert!(first.iter().all(|supervisor| supervisor.allows(heavy)));
        // It gives up after a few looks.
        let impatient = || {
            let looks = AtomicUsize::new(0);
            solvers.clone().supervisor(move || looks.fetch_add(1, Ordering::Relaxed) < 3)
        };
        assert!(impatient().allows(WorkStep::Growing(HEAVY_EDGES)) && !impatient().allows(heavy));
        first.pop();
        assert!(impatient().allows(heavy));
    }

    #[test]
    fn a_request_past_those_admitted_is_turned_away() {
        let solvers = Solvers::new();
        let _all = solvers.admitted.clone().try_acquire_many_owned(MOST_ADMITTED as u32).unwrap();
        let runtime = Builder::new_current_thread().build().unwrap();
        let answer = runtime.block_on(solvers.solve(false, |_| Ok(String::new())));
        assert!(matches!(answer, Err(Refusal::Busy)));
    }
}

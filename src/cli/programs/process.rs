//! Starting a program, and ending it with all that it started.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{ChildStderr, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, Weak};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::Text;
use crate::cli::remarks::remark;
use crate::lock::locked;

pub const POLL: Duration = Duration::from_millis(2);
/// For a program to end by itself once it is dismissed.
const LAST_WORDS: Duration = Duration::from_secs(1);
/// For what an ended program wrote on standard error to be passed on.
const LAST_REMARKS: Duration = Duration::from_millis(200);
/// Of all hosted programs' standard error, so many lines are passed on, each of so many bytes.
const MOST_REMARKS: usize = 10_000;
const LONGEST_REMARK: u64 = 1_000;

type Child = Mutex<Box<dyn ChildWrapper>>;

/// `None` once all are ended, after which none may start.
static RUNNING: Mutex<Option<Vec<Weak<Child>>>> = Mutex::new(Some(Vec::new()));
static REMARKS: AtomicUsize = AtomicUsize::new(0);

/// It is ended when dropped.
pub struct Process {
    child: Arc<Child>,
    /// Closes once its standard error has been read to the end.
    remarks_done: Receiver<()>,
}

impl Process {
    /// What it writes on standard error is passed on under its `name`.
    pub fn start(mut command: Command, name: &str) -> io::Result<Self> {
        command.stderr(Stdio::piped());
        let mut running = locked(&RUNNING);
        let running = running.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let child = Arc::new(Mutex::new(spawned(command)?));
        running.retain(|child| child.strong_count() > 0);
        running.push(Arc::downgrade(&child));

        let (done, remarks_done) = mpsc::channel();
        let process = Self { child, remarks_done };
        let stream = process.child().stderr().take().expect("it is piped");
        let name = name.to_owned();
        std::thread::Builder::new().spawn(move || pass_on(stream, &name, done))?;
        Ok(process)
    }

    pub fn child(&self) -> MutexGuard<'_, Box<dyn ChildWrapper>> {
        locked(&self.child)
    }

    pub fn has_ended(&self) -> bool {
        !matches!(self.child().try_wait(), Ok(None))
    }

    /// Gives it a moment to end by itself.
    pub fn dismiss(self) {
        let start = Instant::now();
        while !self.has_ended() && start.elapsed() < LAST_WORDS {
            std::thread::sleep(POLL);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        end(&self.child);
        let _ = self.remarks_done.recv_timeout(LAST_REMARKS);
    }
}

fn end(child: &Child) {
    let mut child = locked(child);
    // Both fail only if it is gone already.
    let _ = child.start_kill();
    let _ = child.wait();
}

pub fn end_all() {
    let running = locked(&RUNNING).take().unwrap_or_default();
    running.iter().filter_map(Weak::upgrade).for_each(|child| end(&child));
}

/// Linux ends a program when the thread that started it ends, even by `kill -9`. So one thread,
/// which lasts as long as the command, starts them all.
fn spawned(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    type Order = (Command, Sender<io::Result<Box<dyn ChildWrapper>>>);
    static STARTER: LazyLock<Sender<Order>> = LazyLock::new(|| {
        let (orders, waiting) = mpsc::channel::<Order>();
        std::thread::spawn(move || {
            for (command, started) in waiting {
                let _ = started.send(in_own_group(command).spawn());
            }
        });
        orders
    });
    let (started, child) = mpsc::channel();
    let _ = STARTER.send((command, started));
    child.recv().map_err(io::Error::other)?
}

/// So that its own children can be ended with it.
fn in_own_group(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(target_os = "linux")]
    command.wrap(process_wrap::std::PropagateThreadDeath::default());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command
}

/// It reads on past the limit, so that the program is not held up.
fn pass_on(stream: ChildStderr, name: &str, _done: Sender<()>) {
    let mut stream = BufReader::new(stream);
    let mut line = Vec::new();
    while stream.by_ref().take(LONGEST_REMARK).read_until(b'\n', &mut line).is_ok_and(|it| it > 0) {
        let text = Text::escaped(String::from_utf8_lossy(&line).trim_end());
        match REMARKS.fetch_add(1, Ordering::Relaxed) {
            ..MOST_REMARKS => remark(format_args!("{name}: {text}")),
            MOST_REMARKS => remark("Further output of the programs is not shown."),
            _ => {}
        }
        line.clear();
    }
}

//! Accepting connections. When there are too many, the one that has been idle longest makes way.

use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::{Extension, Router};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::AbortHandle;
use tower_layer::Layer;

use crate::lock::locked;

/// Streams are counted apart, and never make way.
const MOST_CONNECTIONS: usize = 256;
/// A connection that sends no request for this long is closed.
const IDLE: Duration = Duration::from_secs(15);
/// Any connection is closed after this long.
const LIFETIME: Duration = Duration::from_secs(600);
/// For a request's head, and for what is read ahead of its body.
const BUFFER_BYTES: usize = 64 << 10;
const AFTER_AN_ERROR: Duration = Duration::from_millis(10);

/// What one connection is doing.
pub struct Activity {
    latest: Mutex<Instant>,
    awaits_solver: AtomicBool,
    is_streaming: AtomicBool,
    pub peer: IpAddr,
}

/// The connection carries a stream while this lasts.
pub struct Streaming(Arc<Activity>);

impl Drop for Streaming {
    fn drop(&mut self) {
        self.0.is_streaming.store(false, Ordering::Relaxed);
    }
}

/// The connection is not closed for another while this lasts.
pub struct Busy(Arc<Activity>);

impl Activity {
    pub fn note(&self) {
        *locked(&self.latest) = Instant::now();
    }

    pub fn busy(self: &Arc<Self>) -> Busy {
        self.awaits_solver.store(true, Ordering::Relaxed);
        Busy(self.clone())
    }

    pub fn streaming(self: &Arc<Self>) -> Streaming {
        self.is_streaming.store(true, Ordering::Relaxed);
        Streaming(self.clone())
    }

    /// The least goes first.
    fn claim(&self) -> (bool, Instant) {
        (self.awaits_solver.load(Ordering::Relaxed), *locked(&self.latest))
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.note();
        self.0.awaits_solver.store(false, Ordering::Relaxed);
    }
}

struct OpenConnection {
    activity: Arc<Activity>,
    task: AbortHandle,
}

pub async fn accept_all(listener: TcpListener, app: Router) -> ! {
    let mut open: Vec<OpenConnection> = Vec::new();
    loop {
        let accepted = listener.accept().await;
        open.retain(|connection| !connection.task.is_finished());
        let is_plain = |&index: &usize| !open[index].activity.is_streaming.load(Ordering::Relaxed);
        let plain = (0..open.len()).filter(is_plain);
        // An error most likely means that there are no file handles left.
        if accepted.is_err() || plain.clone().count() >= MOST_CONNECTIONS {
            let idlest = plain.min_by_key(|&index| open[index].activity.claim());
            idlest.into_iter().for_each(|index| open.swap_remove(index).task.abort());
        }
        match accepted {
            Ok((stream, peer)) => open.push(OpenConnection::start(stream, peer.ip(), app.clone())),
            Err(_) => tokio::time::sleep(AFTER_AN_ERROR).await,
        }
    }
}

impl OpenConnection {
    fn start(stream: TcpStream, peer: IpAddr, app: Router) -> Self {
        let _ = stream.set_nodelay(true);
        let activity = Arc::new(Activity {
            latest: Instant::now().into(),
            awaits_solver: false.into(),
            is_streaming: false.into(),
            peer,
        });
        let service = TowerToHyperService::new(Extension(activity.clone()).layer(app));
        let serving = hyper::server::conn::http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(IDLE)
            .max_buf_size(BUFFER_BYTES)
            .serve_connection(TokioIo::new(stream), service);
        Self {
            activity,
            task: tokio::spawn(tokio::time::timeout(LIFETIME, serving)).abort_handle(),
        }
    }
}

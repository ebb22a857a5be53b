//! The classroom's one function, on threads that have the stack for it.

use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use tokio::sync::Semaphore;

use super::Server;
use super::connections::Activity;
use super::reply::{Refusal, respond};
use super::upload::Upload;
use crate::classroom::{STACK_BYTES, page};

/// One hard formula can take some hundred megabytes. More requests wait for their turn.
static TURNS: Semaphore = Semaphore::const_new(3);

pub async fn route(
    State(server): State<Arc<Server>>,
    Extension(activity): Extension<Arc<Activity>>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let answered = async {
        if !server.hosts.admit(&headers) {
            return Err(Refusal::OtherSite);
        }
        let upload = Upload::read_small(body, &activity).await?;
        let turn = TURNS.acquire().await;
        let _busy = activity.busy();
        let solved = server.solvers.clone().solve(false, move |supervisor| {
            let _held = turn;
            std::thread::scope(|scope| {
                let work = || page::respond(supervisor, upload.bytes()).map_err(Refusal::Worded);
                let thread =
                    std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
                thread.ok().and_then(|thread| thread.join().ok()).unwrap_or(Err(Refusal::Failed))
            })
        });
        solved.await
    };
    respond(answered.await)
}

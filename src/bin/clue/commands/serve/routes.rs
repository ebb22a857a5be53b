//! The embedded page, and the library's one function behind bounded requests.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS, X_FRAME_OPTIONS};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use clue::internal::input::MAX_FILE_BYTES;
use clue::internal::page;
use serde_json::json;
use tokio::sync::Semaphore;

/// Requests being read, queued or solved. More are told to come back later.
const MOST_ADMITTED: usize = 48;
/// Each solves on a thread of its own, so a slow one does not hold up the others.
const MOST_SOLVING: usize = 8;
const UPLOAD_TIME: Duration = Duration::from_secs(30);

macro_rules! embed {
    ($($name:literal),*) => {
        &[$(($name, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/", $name)))),*]
    };
}

const ASSETS: &[(&str, &[u8])] = embed![
    "accusing.js",
    "addresses.js",
    "advice.js",
    "app.js",
    "art.js",
    "audit.js",
    "backend.js",
    "base.css",
    "board.css",
    "board.js",
    "chart.js",
    "chips.js",
    "choosing.js",
    "columns.js",
    "config.js",
    "conflict.js",
    "deck.js",
    "dock.js",
    "dom.js",
    "draft.js",
    "drafts.js",
    "ending.js",
    "entry.js",
    "entryform.js",
    "extras.js",
    "files.js",
    "floor.js",
    "foresight.js",
    "frame.css",
    "games.js",
    "grid.css",
    "grid.js",
    "headings.js",
    "history.js",
    "house.js",
    "icon.png",
    "icon.svg",
    "index.html",
    "lobby.js",
    "log.js",
    "manifest.json",
    "moves.js",
    "notices.js",
    "outcome.js",
    "pencil.js",
    "pieces.css",
    "plan.js",
    "play.css",
    "played.js",
    "playing.js",
    "plays.js",
    "puzzle.js",
    "records.js",
    "review.js",
    "route.js",
    "scene.js",
    "screens.js",
    "seats.js",
    "session.js",
    "setup.js",
    "share.js",
    "sheet.css",
    "sheet.js",
    "shelf.js",
    "stage.js",
    "status.js",
    "storage.js",
    "taps.js",
    "text.js",
    "timeline.js",
    "timing.js",
    "whatif.js",
    "why.js"
];

struct Limits {
    admitted: Arc<Semaphore>,
    solving: Arc<Semaphore>,
}

pub fn app() -> Router {
    let limits = Limits {
        admitted: Arc::new(Semaphore::new(MOST_ADMITTED)),
        solving: Arc::new(Semaphore::new(MOST_SOLVING)),
    };
    Router::new()
        .route("/", get(async || asset("index.html")))
        .route("/{name}", get(async |Path(name): Path<String>| asset(&name)))
        .route("/api/{route}", post(api))
        .with_state(Arc::new(limits))
}

fn reply(status: StatusCode, kind: &'static str, body: impl Into<Body>) -> Response {
    let headers = [
        (CONTENT_TYPE, kind),
        (CACHE_CONTROL, "no-cache"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (X_FRAME_OPTIONS, "DENY"),
    ];
    (status, headers, body.into()).into_response()
}

fn refusal(status: StatusCode, message: &str) -> Response {
    reply(status, "application/json", format!("{}\n", json!({"error": message})))
}

fn asset(name: &str) -> Response {
    let Some(&(_, bytes)) = ASSETS.iter().find(|(known, _)| *known == name) else {
        return refusal(StatusCode::NOT_FOUND, "there is no such page");
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => "application/json",
    };
    reply(StatusCode::OK, kind, bytes)
}

async fn api(State(limits): State<Arc<Limits>>, Path(route): Path<String>, body: Body) -> Response {
    let Ok(admission) = limits.admitted.clone().try_acquire_owned() else {
        return refusal(
            StatusCode::SERVICE_UNAVAILABLE,
            "the server is busy; try again in a moment",
        );
    };
    let body = match tokio::time::timeout(UPLOAD_TIME, to_bytes(body, MAX_FILE_BYTES)).await {
        Ok(Ok(body)) => body,
        Ok(Err(_)) => {
            return refusal(
                StatusCode::PAYLOAD_TOO_LARGE,
                "the input is larger than the limit of 8 MiB",
            );
        }
        Err(_) => {
            return refusal(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive");
        }
    };
    let turn = limits.solving.clone().acquire_owned().await;
    // The permits go with the work, which outlives a client that hangs up.
    let solved = tokio::task::spawn_blocking(move || {
        let _held = (admission, turn);
        page::respond(&route, &body)
    });
    match solved.await {
        Ok(Ok(answer)) => reply(StatusCode::OK, "application/json", answer + "\n"),
        Ok(Err(refusal)) => reply(StatusCode::BAD_REQUEST, "application/json", refusal + "\n"),
        Err(_) => refusal(StatusCode::INTERNAL_SERVER_ERROR, "the solver failed"),
    }
}

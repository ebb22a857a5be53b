//! The embedded page, and the library's one function behind bounded requests.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_ALLOW_ORIGIN,
    CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS, X_FRAME_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use serde_json::json;
use tokio::sync::Semaphore;

use super::assets;
use super::connections::Activity;
use super::origin::Hosts;
use super::solving::{Solvers, Unsolved};
use super::upload::{BadUpload, MOST_LARGE, Upload};
use crate::error::Limit;
use crate::input::MAX_FILE_BYTES;
use crate::text::say;

/// They tell a browser that any site may call a route, also on the visitor's own computer.
const OPEN_TO_ALL: [(HeaderName, &str); 4] = [
    (ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    (ACCESS_CONTROL_ALLOW_METHODS, "POST"),
    (ACCESS_CONTROL_ALLOW_HEADERS, "content-type"),
    (HeaderName::from_static("access-control-allow-private-network"), "true"),
];
const JSON: &str = "application/json";

struct Server {
    hosts: Hosts,
    rooms: Arc<Semaphore>,
    solvers: Arc<Solvers>,
}

pub fn app(hosts: Hosts) -> Router {
    let server =
        Server { hosts, rooms: Semaphore::new(MOST_LARGE).into(), solvers: Solvers::new() };
    Router::new()
        .route("/", get(async || asset("index.html")))
        .route("/{*name}", get(async |Path(name): Path<String>| asset(&name)))
        .route("/api/replay", post(replay).options(async || (StatusCode::NO_CONTENT, OPEN_TO_ALL)))
        .route("/api/{*route}", post(own_route))
        .with_state(Arc::new(server))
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
    reply(status, JSON, format!("{}\n", json!({"error": message})))
}

fn asset(name: &str) -> Response {
    match assets::find(name) {
        Some((kind, bytes)) => reply(StatusCode::OK, kind, bytes),
        None => refusal(StatusCode::NOT_FOUND, "there is no such page"),
    }
}

async fn replay(
    State(server): State<Arc<Server>>,
    Extension(activity): Extension<Arc<Activity>>,
    body: Body,
) -> impl IntoResponse {
    (OPEN_TO_ALL, answer(&server, &activity, "replay".to_owned(), body).await)
}

/// One that only the page itself may call.
async fn own_route(
    State(server): State<Arc<Server>>,
    Extension(activity): Extension<Arc<Activity>>,
    Path(route): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    if !server.hosts.admit(&headers) {
        let message =
            "the request comes from another site; clue serve --host NAME allows a name of yours";
        return refusal(StatusCode::FORBIDDEN, message);
    }
    answer(&server, &activity, route, body).await
}

async fn answer(server: &Server, activity: &Arc<Activity>, route: String, body: Body) -> Response {
    let upload = match Upload::read(body, &server.rooms, activity).await {
        Ok(upload) => upload,
        Err(fault) => return refused_upload(&fault),
    };
    let _busy = activity.busy();
    match server.solvers.clone().solve(route, upload).await {
        Ok(answer) => reply(StatusCode::OK, JSON, answer + "\n"),
        Err(Unsolved::Refused(answer)) => reply(StatusCode::BAD_REQUEST, JSON, answer + "\n"),
        Err(Unsolved::Busy) => {
            refusal(StatusCode::SERVICE_UNAVAILABLE, "the server is busy; try again in a moment")
        }
        Err(Unsolved::Failed) => refusal(StatusCode::INTERNAL_SERVER_ERROR, "the solver failed"),
    }
}

fn refused_upload(fault: &BadUpload) -> Response {
    match fault {
        BadUpload::TooLarge => refusal(
            StatusCode::PAYLOAD_TOO_LARGE,
            &say::errors::limit(&Limit::FileBytes(MAX_FILE_BYTES)),
        ),
        BadUpload::Malformed => {
            refusal(StatusCode::BAD_REQUEST, "the request's body is malformed or cut short")
        }
        BadUpload::TooSlow => {
            refusal(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive")
        }
    }
}

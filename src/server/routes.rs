//! The embedded page, and the library's one function behind bounded requests.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_ALLOW_ORIGIN,
};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};

use super::connections::Activity;
use super::reply::{Refusal, reply, respond};
use super::upload::Upload;
use super::{Server, assets, classroom, tables};
use crate::page;
use crate::text::language::Language;

/// They tell a browser that any site may call a route, also on the visitor's own computer.
const OPEN_TO_ALL: [(HeaderName, &str); 4] = [
    (ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    (ACCESS_CONTROL_ALLOW_METHODS, "POST"),
    (ACCESS_CONTROL_ALLOW_HEADERS, "content-type"),
    (HeaderName::from_static("access-control-allow-private-network"), "true"),
];

pub fn app(server: Arc<Server>) -> Router {
    Router::new()
        .route("/", get(async || asset("index.html")))
        .route("/{*name}", get(async |Path(name): Path<String>| asset(&name)))
        .route("/api/replay", post(replay).options(async || (StatusCode::NO_CONTENT, OPEN_TO_ALL)))
        .route("/api/learn", post(classroom::route))
        .route("/api/{*route}", post(own_route))
        .merge(tables::routes())
        .with_state(server)
}

fn asset(name: &str) -> Response {
    match assets::find(name) {
        Some((kind, bytes)) => reply(StatusCode::OK, kind, bytes),
        None => respond(Err(Refusal::NoSuchPage)),
    }
}

async fn replay(
    State(server): State<Arc<Server>>,
    Extension(activity): Extension<Arc<Activity>>,
    body: Body,
) -> impl IntoResponse {
    (OPEN_TO_ALL, respond(answer(&server, &activity, "replay".to_owned(), body).await))
}

/// One that only the page itself may call.
async fn own_route(
    State(server): State<Arc<Server>>,
    Extension(activity): Extension<Arc<Activity>>,
    Path(route): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let language = Language::of_route(&route).0;
    let answer = match server.hosts.admit(&headers) {
        true => answer(&server, &activity, route, body).await,
        false => Err(Refusal::OtherSite),
    };
    language.speak(|| respond(answer))
}

async fn answer(
    server: &Server,
    activity: &Arc<Activity>,
    route: String,
    body: Body,
) -> Result<String, Refusal> {
    let upload = Upload::read(body, &server.large_uploads, activity).await?;
    let _busy = activity.busy();
    let solved = server.solvers.clone().solve(upload.is_large(), move |supervisor| {
        page::respond(supervisor, &route, upload.bytes()).map_err(Refusal::Worded)
    });
    solved.await
}

//! Pushing a table to a phone, as server-sent events.
//!
//! Each event is the whole of what the visitor may see. So a slow phone skips to the latest, and
//! nothing is queued for it.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use serde_json::json;
use tokio::sync::{OwnedSemaphorePermit, watch};

use super::Tables;
use super::live::{Attendance, LiveTable, Moment};
use crate::server::connections::{Activity, Streaming};
use crate::server::reply::Refusal;
use crate::text::language::Language;
use crate::together::Visitor;
use crate::view::page::SeatScene;

pub const MOST_STREAMS: usize = 2_000;
/// A phone that hears nothing for much longer connects again.
const HEARTBEAT: Duration = Duration::from_secs(5);

pub struct Follower {
    pub token: String,
    pub language: Option<Language>,
    /// The revision that it has seen, if any.
    pub since: Option<u64>,
}

struct Stream {
    follower: Follower,
    moments: watch::Receiver<Moment>,
    _held: (Attendance, OwnedSemaphorePermit, Streaming),
}

impl Stream {
    /// `None` once the token opens the table no more.
    async fn next(mut self) -> Option<(Result<Event, Infallible>, Self)> {
        self.moments.changed().await.ok()?;
        let Moment { stored, present } = self.moments.borrow_and_update().clone();
        let visitor = stored.keys.visitor(&self.follower.token)?;
        let revision = stored.table.revision();
        let since = self.follower.since.replace(revision).unwrap_or(revision);
        let language = self.follower.language;
        let table = stored.table.seen_in(language.map(Language::code)).ok()?;
        let scene = language.unwrap_or_default().speak(|| SeatScene::of(&table, visitor, since));
        let present: Vec<usize> = present.into_iter().filter_map(Visitor::seat).collect();
        let data = json!({"scene": scene, "present": present}).to_string();
        Some((Ok(Event::default().data(data)), self))
    }
}

pub fn follow(
    tables: &Tables,
    table: &Arc<LiveTable>,
    follower: Follower,
    activity: &Arc<Activity>,
) -> Result<Response, Refusal> {
    let visitor = table.now().keys.visitor(&follower.token).ok_or(Refusal::NoToken)?;
    let permit = tables.streams.clone().try_acquire_owned().map_err(|_| Refusal::TooManyStreams)?;
    // Attending is a change, so it brings the first event.
    let moments = table.watch();
    let _held = (table.attend(visitor)?, permit, activity.streaming());
    let events = futures_util::stream::unfold(Stream { follower, moments, _held }, Stream::next);
    let events = Sse::new(events).keep_alive(KeepAlive::new().interval(HEARTBEAT));
    // It tells nginx not to hold events back.
    Ok(([("x-accel-buffering", "no")], events).into_response())
}

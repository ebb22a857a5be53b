//! Taking in a request's body, within bounds on its size, its time, and all bodies' memory.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use hyper::body::Frame;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::connections::Activity;
use super::reply::Refusal;
use crate::input::MAX_FILE_BYTES;

/// Several times the log of a long game. Only a few larger bodies are taken in at once.
pub const SMALL_BYTES: usize = 128 << 10;
pub const MOST_LARGE: usize = 4;
const UPLOAD_TIME: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Upload {
    bytes: Vec<u8>,
    room: Option<OwnedSemaphorePermit>,
}

impl Upload {
    /// `rooms` has a permit for each large body that may be in memory.
    pub async fn read(
        body: Body,
        rooms: &Arc<Semaphore>,
        activity: &Activity,
    ) -> Result<Self, Refusal> {
        if body.size_hint().lower() > MAX_FILE_BYTES as u64 {
            tokio::spawn(tokio::time::timeout(UPLOAD_TIME, discard(body)));
            return Err(Refusal::TooLarge);
        }
        let read = tokio::time::timeout(UPLOAD_TIME, Self::read_whole(body, rooms, activity));
        read.await.unwrap_or(Err(Refusal::TooSlow))
    }

    pub async fn read_small(body: Body, activity: &Activity) -> Result<Self, Refusal> {
        activity.note();
        match tokio::time::timeout(UPLOAD_TIME, axum::body::to_bytes(body, SMALL_BYTES)).await {
            Ok(Ok(bytes)) => Ok(Self { bytes: bytes.into(), room: None }),
            Ok(Err(_)) => Err(Refusal::NotSmall),
            Err(_) => Err(Refusal::TooSlow),
        }
    }

    async fn read_whole(
        mut body: Body,
        rooms: &Arc<Semaphore>,
        activity: &Activity,
    ) -> Result<Self, Refusal> {
        let mut upload = Self::default();
        while let Some(frame) = next_frame(&mut body).await {
            activity.note();
            let data = frame.map_err(|_| Refusal::Malformed)?.into_data().unwrap_or_default();
            let length = upload.bytes.len() + data.len();
            if length > MAX_FILE_BYTES {
                return Err(Refusal::TooLarge);
            } else if length > SMALL_BYTES && !upload.is_large() {
                upload.room = rooms.clone().acquire_owned().await.ok();
            }
            upload.bytes.extend_from_slice(&data);
        }
        Ok(upload)
    }

    pub fn is_large(&self) -> bool {
        self.room.is_some()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

async fn next_frame(body: &mut Body) -> Option<Result<Frame<Bytes>, axum::Error>> {
    poll_fn(|context| Pin::new(&mut *body).poll_frame(context)).await
}

/// A client that sends all before it reads would lose the refusal if the connection were closed.
async fn discard(mut body: Body) {
    while let Some(Ok(_)) = next_frame(&mut body).await {}
}

//! Answers and refusals, as HTTP.

use axum::body::Body;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS, X_FRAME_OPTIONS};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::error::{Cause, InputError, Limit, MoveFault};
use crate::input::MAX_FILE_BYTES;
use crate::text::{Audience, say};
use crate::view::page::PageRefusal;
use crate::view::to_string;

const JSON: &str = "application/json";

pub enum Refusal {
    /// The library's.
    Input(InputError),
    /// The library's, as JSON.
    Worded(String),
    NoSuchPage,
    OtherSite,
    TooLarge,
    NotSmall,
    Malformed,
    TooSlow,
    Busy,
    Failed,
    NoToken,
    NoSuchTable,
    TooManyGuesses,
    TooManyTables,
    TooManyOwnTables,
    TooManyStreams,
    OnAnotherServer,
    /// The disk has failed.
    NotKept(std::io::Error),
}

impl From<InputError> for Refusal {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Self {
        Self::NotKept(error)
    }
}

pub fn reply(status: StatusCode, kind: &'static str, body: impl Into<Body>) -> Response {
    // A picture is drawn again and again, and one of an older release does no harm.
    let keeping = if kind.starts_with("image/") { "max-age=86400" } else { "no-store" };
    let headers = [
        (CONTENT_TYPE, kind),
        (CACHE_CONTROL, keeping),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (X_FRAME_OPTIONS, "DENY"),
    ];
    (status, headers, body.into()).into_response()
}

/// In the language that is spoken.
pub fn respond(answer: Result<String, Refusal>) -> Response {
    let (status, json) = answer.map_or_else(Refusal::worded, |json| (StatusCode::OK, json));
    reply(status, JSON, json + "\n")
}

impl Refusal {
    pub fn worded(self) -> (StatusCode, String) {
        use StatusCode as Code;
        let (status, message) = match self {
            Self::Input(error) => {
                let is_stale = *error.cause == Cause::Move(MoveFault::GameHasMovedOn);
                let status = if is_stale { Code::CONFLICT } else { Code::BAD_REQUEST };
                return (status, to_string(&PageRefusal::of(&error, Audience::Page)));
            }
            Self::Worded(json) => return (Code::BAD_REQUEST, json),
            Self::NoSuchPage => (Code::NOT_FOUND, msg!("server-no-such-page")),
            Self::OtherSite => (Code::FORBIDDEN, msg!("server-other-site")),
            Self::TooLarge => {
                (Code::PAYLOAD_TOO_LARGE, say::errors::limit(&Limit::FileBytes(MAX_FILE_BYTES)))
            }
            Self::NotSmall => (
                Code::PAYLOAD_TOO_LARGE,
                msg!("server-not-small", size = super::upload::SMALL_BYTES >> 10),
            ),
            Self::Malformed => (Code::BAD_REQUEST, msg!("server-malformed")),
            Self::TooSlow => (Code::REQUEST_TIMEOUT, msg!("server-too-slow")),
            Self::Busy => (Code::SERVICE_UNAVAILABLE, msg!("server-busy")),
            Self::Failed => (Code::INTERNAL_SERVER_ERROR, msg!("server-failed")),
            Self::NoToken => (Code::UNAUTHORIZED, msg!("server-no-token")),
            Self::NoSuchTable => (Code::NOT_FOUND, msg!("server-no-such-table")),
            Self::TooManyGuesses => (Code::TOO_MANY_REQUESTS, msg!("server-too-many-guesses")),
            Self::TooManyTables => (Code::TOO_MANY_REQUESTS, msg!("server-too-many-tables")),
            Self::TooManyOwnTables => (Code::TOO_MANY_REQUESTS, msg!("server-too-many-own-tables")),
            Self::TooManyStreams => (Code::TOO_MANY_REQUESTS, msg!("server-too-many-streams")),
            Self::OnAnotherServer => (Code::LOCKED, msg!("server-elsewhere")),
            Self::NotKept(error) => (
                Code::INSUFFICIENT_STORAGE,
                msg!("server-not-kept", cause = error.kind().to_string()),
            ),
        };
        (status, json!({"message": say::words::sentence(&message), "error": message}).to_string())
    }
}

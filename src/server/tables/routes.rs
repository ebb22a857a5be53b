//! The routes under `/api/tables`.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::header::AUTHORIZATION;
use axum::http::{HeaderMap, Method};
use axum::response::Response;
use axum::routing::any;
use axum::{Extension, Router};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::invitation::Invitation;
use super::keys::{SeatKey, Token, random};
use super::live::LiveTable;
use super::storage::StoredTable;
use super::stream::{self, Follower};
use super::{blocking, bots};
use crate::error::InputError;
use crate::input::{json, typed};
use crate::server::Server;
use crate::server::connections::Activity;
use crate::server::reply::{Refusal, respond};
use crate::server::upload::Upload;
use crate::text::language::Language;
use crate::together::{HelpLevel, Newcomer, SharedTable, TableCommand, Visitor};
use crate::view::page::{PageHint, PageKnew};
use crate::view::protocol::SeatJson;
use crate::view::to_string;
use crate::work::Supervisor;

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/api/tables", any(handle))
        .route("/api/tables/{code}", any(handle))
        .route("/api/tables/{code}/{part}", any(handle))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Place {
    code: String,
    part: String,
}

#[derive(Deserialize)]
struct Options {
    lang: Option<String>,
    since: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SeatWish {
    name: String,
    suspect: Option<String>,
    help: Option<HelpLevel>,
    attempt: Option<Token>,
}

struct Call {
    server: Arc<Server>,
    activity: Arc<Activity>,
    client: IpAddr,
    code: String,
    token: String,
    /// Only a request that names one has the cards renamed.
    language: Option<Language>,
    upload: Upload,
}

async fn handle(
    State(server): State<Arc<Server>>,
    Extension(activity): Extension<Arc<Activity>>,
    Path(Place { code, part }): Path<Place>,
    Query(options): Query<Options>,
    method: Method,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let language = options.lang.as_deref().and_then(Language::from_code);
    let answered = async {
        if !server.hosts.admit(&headers) {
            return Err(Refusal::OtherSite);
        }
        let upload = Upload::read_small(body, &activity).await?;
        let _busy = activity.busy();
        let client = server.hosts.client(activity.peer, &headers);
        let token = bearer(&headers).unwrap_or_default().to_owned();
        let call = Call { server, activity, client, code, token, language, upload };
        let json = match (method.as_str(), part.as_str()) {
            ("POST", "") if call.code.is_empty() => call.open().await,
            ("POST", "seats") => call.take_a_seat().await,
            ("POST", "onlookers") => call.look_on().await,
            ("GET", "") => call.look().await,
            ("GET", "stream") => return call.follow(options.since).await,
            ("POST", "moves") => call.carry_out(|call| call.body().map(TableCommand::Move)).await,
            ("POST", "commands") => call.carry_out(Call::body).await,
            ("POST", "hint") => call.work_out(hint).await,
            ("POST", "knew") => call.work_out(knew).await,
            ("POST", "link") => call.link().await,
            _ => Err(Refusal::NoSuchPage),
        };
        json.map(|json| respond(Ok(json)))
    };
    answered
        .await
        .unwrap_or_else(|refusal| language.unwrap_or_default().speak(|| respond(Err(refusal))))
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

fn hint(table: &SharedTable, visitor: Visitor, work: &Supervisor) -> Result<String, InputError> {
    Ok(to_string(&PageHint::of(table.to_advise(visitor, work)?)?))
}

fn knew(table: &SharedTable, visitor: Visitor, work: &Supervisor) -> Result<String, InputError> {
    let host = table.host()?;
    Ok(to_string(&PageKnew::of(host, visitor.viewer(host), work)?))
}

impl Call {
    fn body<T: DeserializeOwned>(&self) -> Result<T, InputError> {
        typed(&json::parse(self.upload.bytes())?.value)
    }

    fn language_code(&self) -> Option<&'static str> {
        self.language.map(Language::code)
    }

    fn view(&self, table: &SharedTable, visitor: Visitor) -> Result<String, Refusal> {
        let table = table.seen_in(self.language_code())?;
        Ok(self.language.unwrap_or_default().speak(|| to_string(&SeatJson::of(&table, visitor))))
    }

    /// For a client that has only the code.
    async fn table_by_code(&self) -> Result<Arc<LiveTable>, Refusal> {
        let tables = &self.server.tables;
        if !tables.guesses.admit(self.client) {
            return Err(Refusal::TooManyGuesses);
        }
        let table = tables.find(&self.code).await?;
        tables.guesses.was_right(self.client);
        Ok(table)
    }

    /// A wrong code gets the answer of a wrong token, so these routes are no way to try codes.
    async fn table_by_token(&self) -> Result<(Arc<LiveTable>, Visitor), Refusal> {
        let table = match self.server.tables.find(&self.code).await {
            Err(Refusal::NoSuchTable) => return Err(Refusal::NoToken),
            found => found?,
        };
        let visitor = table.now().keys.visitor(&self.token).ok_or(Refusal::NoToken)?;
        Ok((table, visitor))
    }

    async fn open(self) -> Result<String, Refusal> {
        blocking(move || {
            let table = self.server.tables.open(SharedTable::open(&self.body()?)?, self.client)?;
            Ok(json!({"code": table.code().to_string(), "host": table.now().keys.opener})
                .to_string())
        })
        .await
    }

    async fn look_on(self) -> Result<String, Refusal> {
        Ok(json!({"token": self.table_by_code().await?.now().keys.onlooker}).to_string())
    }

    async fn take_a_seat(self) -> Result<String, Refusal> {
        let table = self.table_by_code().await?;
        let SeatWish { name, suspect, help, attempt } = self.body()?;
        blocking(move || {
            let mut token = Token::random();
            table.change(|stored| {
                let mut next = StoredTable::clone(stored);
                if let Some(key) = attempt.as_ref().and_then(|it| stored.keys.seat_taken_by(it)) {
                    token = key.token.clone();
                    return Ok(next);
                }
                let mut seat = 0;
                next.table = stored.table.changed_in(self.language_code(), |table| {
                    let joined;
                    (joined, seat) =
                        table.joined_by(&Newcomer { name, suspect, help }, random())?;
                    Ok(joined)
                })?;
                next.keys.seats[seat] = Some(SeatKey { token: token.clone(), attempt });
                Ok(next)
            })?;
            bots::wake(&self.server.tables, &table);
            Ok(json!({"token": token}).to_string())
        })
        .await
    }

    async fn look(self) -> Result<String, Refusal> {
        let (table, visitor) = self.table_by_token().await?;
        let stored = table.now();
        blocking(move || table.note_visit()).await?;
        self.view(&stored.table, visitor)
    }

    async fn follow(self, since: Option<u64>) -> Result<Response, Refusal> {
        let (table, _) = self.table_by_token().await?;
        let visited = table.clone();
        blocking(move || visited.note_visit()).await?;
        let follower = Follower { token: self.token, language: self.language, since };
        stream::follow(&self.server.tables, &table, follower, &self.activity)
    }

    async fn carry_out(
        self,
        read: fn(&Self) -> Result<TableCommand, InputError>,
    ) -> Result<String, Refusal> {
        let (table, visitor) = self.table_by_token().await?;
        let command = read(&self)?;
        blocking(move || {
            let stored = table.change(|stored| {
                // The seat may have gone to somebody else while this waited for its turn.
                let visitor = stored.keys.visitor(&self.token).ok_or(Refusal::NoToken)?;
                let table = stored.table.changed_in(self.language_code(), |table| {
                    table.after(visitor, &command, random())
                })?;
                Ok(StoredTable { table, keys: stored.keys.clone(), visited: stored.visited })
            })?;
            bots::wake(&self.server.tables, &table);
            self.view(&stored.table, visitor)
        })
        .await
    }

    /// On a copy of the table, so that a long one holds up nobody.
    async fn work_out(
        self,
        work: fn(&SharedTable, Visitor, &Supervisor) -> Result<String, InputError>,
    ) -> Result<String, Refusal> {
        let (table, visitor) = self.table_by_token().await?;
        let (stored, language) = (table.now(), self.language.unwrap_or_default());
        let code = self.language_code();
        let solved = self.server.solvers.clone().solve(false, move |supervisor| {
            Ok(language.speak(|| work(&*stored.table.seen_in(code)?, visitor, supervisor))?)
        });
        solved.await
    }

    async fn link(self) -> Result<String, Refusal> {
        self.table_by_token().await?;
        Ok(to_string(&Invitation::of(self.body()?, &self.server.hosts)?))
    }
}

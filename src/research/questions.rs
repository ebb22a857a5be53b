//! The commands that read a log, by name.

use serde::Deserialize;
use serde_json::Value;

use super::{GoOn, supervisor};
use crate::advice::{Origin, Reach};
use crate::error::InputError;
use crate::game::{Log, RuleSet, RuleTables, SlipRate};
use crate::input::{json, typed};
use crate::replay::{Contradiction, Position};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    question: Command,
    at: Option<usize>,
    slip_rate: Option<f64>,
    tables: Option<Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
enum Command {
    Replay,
    Why { card: String, holder: Option<String>, proof: bool },
    Advise { rooms: Option<String>, place: Option<String>, roll: Option<u8> },
    Audit,
    Review,
}

impl Command {
    /// Its names are looked up first, as the commands do, so bad input comes before an impossible log.
    fn answer(&self, log: &Log) -> Result<Result<String, Contradiction>, InputError> {
        let then = |answer: &dyn Fn(Position) -> Result<String, InputError>| match log.replay() {
            Ok(position) => answer(position).map(Ok),
            Err(found) => Ok(Err(found)),
        };
        match self {
            Self::Replay => then(&|position| Ok(position.to_json())),
            Self::Audit => then(&|position| Ok(position.audit()?.to_json())),
            Self::Review => Ok(log.review().map(|review| review.to_json())),
            Self::Why { card, holder, proof } => {
                let (card, holder) =
                    (log.card(card)?, holder.as_ref().map(|it| log.holder(it)).transpose()?);
                then(&|position| {
                    let why = position.explain(card, holder)?;
                    Ok(if *proof { why.with_proof() } else { why }.to_json())
                })
            }
            Self::Advise { rooms, place, roll } => {
                let origin =
                    place.as_ref().map_or(Ok(Origin::Logged), |it| log.typed_origin(it))?;
                let rooms = rooms.as_ref().map(|it| log.typed_rooms(it)).transpose()?;
                let reach = rooms.map_or(Reach::Turn(origin, roll.map(usize::from)), Reach::Rooms);
                then(&|position| Ok(position.advice(reach)?.to_json()))
            }
        }
    }
}

/// One of the commands that read a log, with its options.
pub struct Question {
    request: Request,
    tables: RuleTables,
}

impl Question {
    /// From JSON with the `question`, and `at`, `slip_rate` and `tables` as the commands have them.
    pub fn read(request: &str) -> Result<Self, InputError> {
        let request: Request = typed(&json::parse_dense(request.as_bytes())?.value)?;
        let tables = request.tables.as_ref().map(RuleSet::read_tables).transpose()?;
        Ok(Self { request, tables: tables.unwrap_or_default() })
    }

    /// Under the question's tables.
    pub fn read_log(&self, log: &[u8]) -> Result<Log, InputError> {
        Log::read_with(log, &self.tables)
    }

    /// What the command prints with `--json`, also for an impossible log.
    pub fn answer(&self, log: Log, go_on: &GoOn) -> Result<String, InputError> {
        let Request { question, at, slip_rate, .. } = &self.request;
        let log = log.supervised(&supervisor(go_on));
        let log = log.first(at.unwrap_or(log.event_count()))?;
        let log = slip_rate.map(SlipRate::new).transpose()?.into_iter().fold(log, Log::assuming);
        Ok(question.answer(&log)?.unwrap_or_else(|found| found.to_json()))
    }
}

//! A shared table on one phone that goes round. Each request brings the whole table.

use serde::{Deserialize, Serialize};

use crate::error::{InputError, OrFail, TogetherFault};
use crate::input::{json, typed};
use crate::together::{Newcomer, SharedTable, TableCommand, TablePlan, Visitor};
use crate::view::page::{PageHint, PageKnew, SeatScene};
use crate::work::Supervisor;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum PassRequest {
    /// Each seed is in decimal.
    Open {
        plan: TablePlan,
        people: Vec<Newcomer>,
        seed: String,
    },
    Look {
        save: String,
    },
    Command {
        save: String,
        seat: usize,
        command: TableCommand,
        seed: String,
    },
    /// The bot that the game waits for makes one move.
    Bot {
        save: String,
    },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PassQuestion {
    save: String,
    seat: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PassedTable {
    save: String,
    /// For each seat that has a person. The page shows only that of whoever holds the phone.
    scenes: Vec<Option<SeatScene>>,
    /// What may be shown while the phone is handed on.
    public: SeatScene,
}

fn read(save: &str) -> Result<SharedTable, InputError> {
    SharedTable::from_value(&json::parse(save.as_bytes())?.value)
}

fn visitor(table: &SharedTable, seat: usize) -> Result<Visitor, InputError> {
    let person = table.seats().get(seat).and_then(|seat| seat.person.as_ref());
    person.map(|_| Visitor::Seat(seat)).or_fail(TogetherFault::NoSuchSeat)
}

pub fn pass(request: &PassRequest) -> Result<PassedTable, InputError> {
    let number = |seed: &str| typed::<u64>(&seed.into());
    let table = match request {
        PassRequest::Open { plan, people, seed } => {
            let seed = number(seed)?;
            let join = |table: SharedTable, person| table.joined_by(person, seed).map(|it| it.0);
            people.iter().try_fold(SharedTable::open(plan)?, join)?
        }
        PassRequest::Look { save } => read(save)?,
        PassRequest::Command { save, seat, command, seed } => {
            let table = read(save)?;
            table.after(visitor(&table, *seat)?, command, number(seed)?)?
        }
        PassRequest::Bot { save } => read(save)?.after_a_bots_move()?,
    };
    let scene = |visitor| SeatScene::of(&table, visitor, 0);
    Ok(PassedTable {
        save: table.to_value().to_string(),
        scenes: (0..table.seats().len())
            .map(|seat| visitor(&table, seat).ok().map(scene))
            .collect(),
        public: scene(Visitor::Onlooker),
    })
}

pub fn hint(question: &PassQuestion, supervisor: &Supervisor) -> Result<PageHint, InputError> {
    let table = read(&question.save)?;
    PageHint::of(table.to_advise(visitor(&table, question.seat)?, supervisor)?)
}

pub fn knew(question: &PassQuestion, supervisor: &Supervisor) -> Result<PageKnew, InputError> {
    let table = read(&question.save)?;
    let host = table.host()?;
    PageKnew::of(host, visitor(&table, question.seat)?.viewer(host), supervisor)
}

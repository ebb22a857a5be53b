//! Errors in words.

mod classroom;
mod file;
mod game;
mod line;
mod logic;
mod map;
mod together;

pub use self::file::limit;
pub(super) use self::game::impossible;
use super::words::{quoted, sentence};
use crate::error::{Cause, InputError, Location};
use crate::input::printable;
use crate::text::Audience;

/// The place and the cause, as a clause.
pub fn error(error: &InputError, audience: Audience) -> String {
    // Only somebody who wrote a file knows its keys.
    let is_told = |at: &&Location| audience == Audience::File || !matches!(at, Location::Key(_));
    let places: Vec<String> = error.locations.iter().rev().filter(is_told).map(location).collect();
    let separator = if places.is_empty() { "" } else { ": " };
    let cause = cause(&error.cause, audience);
    let message = printable(&format!("{}{separator}{cause}", places.join(", ")));
    match &error.picture {
        Some(picture) => format!("{message}\n{picture}"),
        None => message,
    }
}

/// Without its place, for a caller that knows a better one.
pub fn cause_of(error: &InputError) -> String {
    printable(&cause(&error.cause, Audience::File))
}

/// The place and the cause, as a sentence of its own.
pub fn complaint(fault: &InputError, audience: Audience) -> String {
    sentence(&error(fault, audience))
}

fn cause(cause: &Cause, audience: Audience) -> String {
    match cause {
        Cause::File(fault) => file::file(fault),
        Cause::Limit(limit) => file::limit(limit),
        Cause::Name(fault) => file::name(fault, audience),
        Cause::Table(fault) => file::table(fault),
        Cause::Map(fault) => map::map(fault),
        Cause::Setup(fault) => game::setup(fault, audience),
        Cause::Event(fault) => game::event(fault, audience),
        Cause::Command(fault) => game::command(fault, audience),
        Cause::Move(fault) => game::bad_move(fault),
        Cause::Together(fault) => together::together(fault),
        Cause::Line(fault) => line::line(fault),
        Cause::Classroom(fault) => classroom::classroom(fault),
        Cause::Logic(fault) => logic::logic(fault),
    }
}

fn location(location: &Location) -> String {
    match location {
        Location::Line(number) => msg!("error-line", number),
        Location::Column(number) => msg!("error-column", number),
        Location::Key(key) => quoted(key),
        Location::Entry(number) => msg!("error-entry", number),
        Location::Event(number) => msg!("error-event", number),
        Location::Player(number) => msg!("error-player", number),
        Location::Response(number) => msg!("error-response", number),
        Location::Category(number) => msg!("error-category", number),
        Location::Card(number) => msg!("error-card", number),
        Location::Table(name) => msg!("error-table", name = quoted(name)),
        Location::Row(number) => msg!("error-row", number),
        Location::Game(number) => msg!("error-game", number),
        Location::MoveBy(name) => msg!("error-move-by", name),
        Location::RefereesMessage(text) => msg!("error-referees-message", text = quoted(text)),
        Location::Exercise(number) => format!("exercise {number}"),
        Location::Query => msg!("error-query"),
        Location::FirstFormula => msg!("error-first-formula"),
        Location::SecondFormula => msg!("error-second-formula"),
    }
}

//! A game told event by event.

use super::style::{BOLD, FAINT, paint};
use super::wrap::{INDENT, hanging, numbered};
use crate::game::{Deck, Log};
use crate::input::printable;
use crate::replay::{MarkChanges, Position};
use crate::text::say;

/// The numbered event, with its note.
pub fn event(log: &Log, number: usize) -> String {
    let entry = &log.entries()[number - 1];
    let mut text = numbered(number, &say::events::event(&log.setup, &entry.event));
    if let Some(note) = &entry.note {
        text += &hanging(&format!("{INDENT}{}", label!("events-note")), &printable(note));
    }
    text
}

pub fn history(log: &Log) -> String {
    (1..=log.event_count()).map(|number| event(log, number)).collect()
}

/// What the events between two positions proved.
pub fn news(before: &Position, after: &Position) -> String {
    let setup = after.setup();
    let MarkChanges { gained, lost } = after.progress_since(before);
    let mut text = String::new();
    for finding in gained {
        text += &hanging(&format!("{INDENT}+ "), &say::position::finding(setup, finding));
    }
    for finding in lost {
        text += &hanging(&format!("{INDENT}- "), &say::position::no_longer(setup, finding));
    }
    let deals = say::position::deals(after);
    let summary = match text.is_empty() {
        true => format!("{INDENT}{} {deals}.\n", label!("position-nothing-new")),
        false => format!("{INDENT}{deals}.\n"),
    };
    text + &paint(FAINT, summary)
}

pub fn deck(deck: &Deck) -> String {
    let Some(listing) = deck.listing else { return String::new() };
    let mut text = format!("{}: {}\n", paint(BOLD, &deck.name), say::events::edition(deck));
    for category in &deck.categories {
        text += &hanging(&format!("  {:<10}", category.name), &deck.commas(category.cards));
    }
    text + &paint(FAINT, hanging("  ", &say::events::deck(deck, listing)))
}

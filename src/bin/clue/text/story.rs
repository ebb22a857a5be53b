//! A game told event by event.

use clue::internal::game::Log;
use clue::internal::replay::Position;
use clue::internal::words::{capitalised, printable};

use super::style::{FAINT, paint};
use super::wrap::hanging;

/// The numbered event, with its note.
pub fn event(log: &Log, number: usize) -> String {
    let entry = &log.entries()[number - 1];
    let note = entry.note.iter().map(|note| hanging("     Note: ", &printable(note)));
    hanging(&format!("{number:>3}. "), &entry.event.describe(log.setup()))
        + &note.collect::<String>()
}

/// What the events between two positions proved.
pub fn news(before: &Position, after: &Position) -> String {
    let news = after.checklist.news(&before.checklist, &after.setup);
    let mut text: String = news.iter().map(|line| hanging("     + ", line)).collect();
    let lost = before.checklist.news(&after.checklist, &after.setup);
    text.extend(lost.iter().map(|line| hanging("     - ", &format!("No longer proven: {line}"))));
    let nothing = if text.is_empty() { "Nothing new is proven. " } else { "" };
    text += &paint(FAINT, format!("     {nothing}{}.\n", capitalised(&after.deals_fit())));
    text
}

pub fn history(log: &Log) -> String {
    (1..=log.len()).map(|number| event(log, number)).collect()
}

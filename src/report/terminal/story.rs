//! A game told event by event.

use crate::deduce::Checklist;
use crate::game::{Cells, Holder, Log, Setup};
use crate::input::printable;
use crate::replay::Position;
use crate::report::english::words::capitalised;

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
    let earlier = reseated(before, &after.setup);
    let news = after.checklist.news(&earlier, &after.setup);
    let mut text: String = news.iter().map(|line| hanging("     + ", line)).collect();
    // "Ann has nothing else" may be said of both an old and a corrected hand.
    let mut lost = earlier.news(&after.checklist, &after.setup);
    lost.retain(|line| !news.contains(line));
    text.extend(lost.iter().map(|line| hanging("     - ", &format!("No longer proven: {line}"))));
    let nothing = if text.is_empty() { "Nothing new is proven. " } else { "" };
    text += &paint(FAINT, format!("     {nothing}{}.\n", capitalised(&after.deals_fit())));
    text
}

/// The position's marks with the holders numbered as in `setup`, which may be a corrected one.
fn reseated(position: &Position, setup: &Setup) -> Checklist {
    let (mut possible, old) = (Cells::default(), &position.setup);
    for holder in setup.holders().iter() {
        let by_name = old.names().exactly(setup.key_of(holder)).map(Holder::from_index);
        let renamed = setup.players().contains(holder).then_some(holder);
        possible[holder] =
            by_name.or(renamed).map(|was| position.checklist.possible[was]).unwrap_or_default();
    }
    Checklist { possible, ..position.checklist }
}

pub fn history(log: &Log) -> String {
    (1..=log.len()).map(|number| event(log, number)).collect()
}

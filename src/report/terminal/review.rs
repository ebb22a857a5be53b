//! A game in hindsight.

use super::style::{BOLD, heading, paint};
use super::wrap::{INDENT, hanging, numbered, paragraph};
use crate::report::say;
use crate::review::Review;

pub fn full(review: &Review) -> String {
    let setup = &review.last.setup;
    let mut text = heading(say::review::WHEN_PROVABLE);
    for category in &setup.edition().categories {
        text += &hanging("  ", &say::review::when_proven(setup.edition(), review, category));
    }
    text += "\n";
    text.extend(
        review.last.status.ending().map(|ending| paragraph(&say::position::ending(setup, ending))),
    );
    match setup.me() {
        Some(_) => text + &paragraph(&say::review::timing(review)) + &lessons(review),
        None => text + &paragraph(say::review::SPECTATOR),
    }
}

fn lessons(review: &Review) -> String {
    let edition = review.last.setup.edition();
    let Some(best) = review.lessons.iter().max_by(|a, b| a.learned.total_cmp(&b.learned)) else {
        return String::new();
    };
    let title = paint(BOLD, say::review::YOUR_SUGGESTIONS);
    let mut text = format!("\n{title} {}\n", say::review::WHAT_A_BIT_IS);
    for lesson in &review.lessons {
        text += &numbered(
            lesson.event,
            &say::review::taught(edition, lesson, lesson.event == best.event),
        );
        text += &hanging(INDENT, &say::review::promised(edition, lesson));
    }
    text
}

//! A game in hindsight.

use super::words::{capitalised, counted};
use crate::game::{Category, Edition};
use crate::review::{Lesson, Review, Timing};

pub const WHEN_PROVABLE: &str = "When the envelope became provable";
pub const SPECTATOR: &str = "This is a spectator's log, so there are no turns of yours to judge.";
pub const YOUR_SUGGESTIONS: &str = "Your suggestions";
pub const WHAT_A_BIT_IS: &str = "(one bit halves the doubt about the envelope)";
pub const CHART_TITLE: &str = "The odds of being in the envelope";
pub const CHART_AXIS: &str = "Events";
pub const OTHER_LINES: &str = "the others";

pub fn when_proven(edition: &Edition, review: &Review, category: &Category) -> String {
    let finding = match review.proven.iter().find(|proven| category.cards.contains(proven.card)) {
        Some(proven) if proven.event == 0 => {
            format!("{}, from the start", edition.name_of(proven.card))
        }
        Some(proven) => format!("{}, at event {}", edition.name_of(proven.card), proven.event),
        None => "never".to_owned(),
    };
    format!("{}: {finding}", capitalised(&category.name))
}

pub fn timing(review: &Review) -> String {
    let late = counted(review.turns_late, "turn");
    match (review.accusation, review.solved_at) {
        (Some(Timing { event, correct }), Some(solved)) if solved < event => match correct {
            true if review.turns_late == 0 => {
                format!("You accused at event {event}, at your first chance.")
            }
            true => format!(
                "You accused at event {event}, {late} late: it was proven at event {solved}."
            ),
            false => format!(
                "You accused wrongly at event {event}, though it was proven at event {solved}."
            ),
        },
        (Some(Timing { event, correct }), _) => {
            let outcome = if correct { "right" } else { "wrong" };
            format!("You accused at event {event} without proof, and were {outcome}.")
        }
        (None, _) if review.turns_late > 0 => {
            format!("You never accused, and let {late} go by after it was proven.")
        }
        (None, _) => {
            "You did not accuse, and no turn of yours went by with the envelope proven.".to_owned()
        }
    }
}

pub fn taught(edition: &Edition, lesson: &Lesson, is_best: bool) -> String {
    let cards = edition.commas(lesson.made.cards);
    let most = if is_best { ", the most" } else { "" };
    format!("{cards} taught {:.1} bits{most}.", lesson.learned.max(0.0))
}

pub fn promised(edition: &Edition, lesson: &Lesson) -> String {
    let made = format!("It promised about {:.1}", lesson.made.bits);
    match lesson.better {
        Some(better) => {
            format!("{made}; {} promised {:.1}.", edition.commas(better.cards), better.bits)
        }
        None => format!("{made}, and nothing promised clearly more."),
    }
}

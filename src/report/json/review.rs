//! What `review` prints.

use serde::Serialize;

use super::StatusJson;
use crate::advice::Proposal;
use crate::review::{Lesson, Proven, Review, Timing};

#[derive(Serialize)]
pub struct ReviewJson {
    proven: Vec<ProvenJson>,
    solved_at: Option<usize>,
    accusation: Option<AccusationJson>,
    turns_late: usize,
    suggestions: Vec<LessonJson>,
    status: StatusJson,
}

#[derive(Serialize)]
struct ProvenJson {
    card: String,
    event: usize,
}

#[derive(Serialize)]
struct AccusationJson {
    event: usize,
    correct: bool,
}

#[derive(Serialize)]
struct LessonJson {
    event: usize,
    cards: Vec<String>,
    bits: f64,
    expected_bits: f64,
    better: Option<BetterJson>,
}

#[derive(Serialize)]
struct BetterJson {
    cards: Vec<String>,
    expected_bits: f64,
}

impl ReviewJson {
    pub fn of(review: &Review) -> Self {
        let setup = &review.last.setup;
        let edition = setup.edition();
        let proven = |&Proven { card, event }: &Proven| ProvenJson {
            card: edition.key_of(card).to_owned(),
            event,
        };
        let better = |better: Proposal| BetterJson {
            cards: edition.keys_of(better.cards),
            expected_bits: better.bits,
        };
        let lesson = |lesson: &Lesson| LessonJson {
            event: lesson.event,
            cards: edition.keys_of(lesson.made.cards),
            bits: lesson.learned,
            expected_bits: lesson.made.bits,
            better: lesson.better.map(better),
        };
        Self {
            proven: review.proven.iter().map(proven).collect(),
            solved_at: review.solved_at,
            accusation: review
                .accusation
                .map(|Timing { event, correct }| AccusationJson { event, correct }),
            turns_late: review.turns_late,
            suggestions: review.lessons.iter().map(lesson).collect(),
            status: StatusJson::of(setup, review.last.status),
        }
    }
}

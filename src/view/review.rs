//! What `review` prints.

use indexmap::IndexMap;
use serde::Serialize;

use super::{FindingsJson, StatusJson, to_string};
use crate::advice::{Proposal, Rival};
use crate::review::{Lesson, Loss, LossKind, ProvenCard, Review, ReviewTotals, Reviews, Timing};
use crate::text::say;

#[derive(Serialize)]
pub struct ReviewJson {
    proven: Vec<ProvenJson>,
    solved_at: Option<usize>,
    accusation: Option<AccusationJson>,
    turns_late: usize,
    unjudged: usize,
    suggestions: Vec<LessonJson>,
    status: StatusJson,
    unprovable: bool,
    losses: Vec<LossJson>,
    shown: IndexMap<String, Vec<String>>,
    needless_shows: Vec<usize>,
    rivals: Vec<ReviewedRivalJson>,
    #[serde(flatten)]
    pub findings: Option<FindingsJson>,
}

#[derive(Serialize)]
pub struct ReviewsJson {
    games: Vec<GameJson>,
    finished: usize,
    won: usize,
    wrong_accusations: usize,
    turns_late: usize,
    needless_shows: usize,
    suggestions: usize,
    bettered: usize,
}

#[derive(Serialize)]
struct GameJson {
    log: String,
    #[serde(flatten)]
    review: ReviewJson,
}

#[derive(Serialize)]
struct LossJson {
    event: usize,
    kind: &'static str,
    wins: f64,
    better_wins: f64,
    text: String,
}

#[derive(Serialize)]
struct ReviewedRivalJson {
    player: String,
    envelopes: f64,
    wins_next_turn: f64,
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
    wins: Option<f64>,
    wins_after: Option<f64>,
    better: Option<BetterJson>,
}

#[derive(Serialize)]
struct BetterJson {
    cards: Vec<String>,
    expected_bits: f64,
    wins: Option<f64>,
}

impl ReviewsJson {
    pub fn of(reviews: &[(String, Review)]) -> Self {
        let game = |(name, review): &(String, Review)| GameJson {
            log: name.clone(),
            review: ReviewJson::of(review),
        };
        let totals = ReviewTotals::of(reviews.iter().map(|(_, review)| review));
        Self {
            games: reviews.iter().map(game).collect(),
            finished: totals.finished,
            won: totals.won,
            wrong_accusations: totals.wrong_accusations,
            turns_late: totals.turns_late,
            needless_shows: totals.needless_shows,
            suggestions: totals.suggestions,
            bettered: totals.bettered,
        }
    }
}

impl LossJson {
    fn of(review: &Review, loss: &Loss) -> Self {
        Self {
            event: loss.event,
            kind: match loss.kind {
                LossKind::Suggested { .. } => "suggested",
                LossKind::Rolled { .. } => "rolled",
                LossKind::Waited { .. } => "waited",
                LossKind::Accused { .. } => "accused",
            },
            wins: loss.had,
            better_wins: loss.could_have,
            text: say::review::loss(review.last.setup().deck(), loss),
        }
    }
}

impl ReviewJson {
    pub fn of(review: &Review) -> Self {
        let setup = review.last.setup();
        let deck = setup.deck();
        let proven = |&ProvenCard { card, event, .. }: &ProvenCard| ProvenJson {
            card: deck.key_of(card).to_owned(),
            event,
        };
        let better = |better: Proposal| BetterJson {
            cards: deck.keys_of(better.cards),
            expected_bits: better.bits,
            wins: better.wins,
        };
        let lesson = |lesson: &Lesson| LessonJson {
            event: lesson.event,
            cards: deck.keys_of(lesson.made.cards),
            bits: lesson.learned,
            expected_bits: lesson.made.bits,
            wins: lesson.made.wins,
            wins_after: lesson.chance_after,
            better: lesson.better.map(better),
        };
        let rival = |rival: &Rival| ReviewedRivalJson {
            player: setup.key_of(rival.player).to_owned(),
            envelopes: rival.envelopes,
            wins_next_turn: rival.hazard,
        };
        let shown = review
            .seen
            .iter()
            .map(|seen| (setup.key_of(seen.player).to_owned(), deck.keys_of(seen.cards)));
        Self {
            proven: review.proven.iter().map(proven).collect(),
            solved_at: review.solved_at,
            accusation: review
                .accusation
                .map(|Timing { event, correct }| AccusationJson { event, correct }),
            turns_late: review.turns_late,
            unjudged: review.unjudged,
            suggestions: review.lessons.iter().map(lesson).collect(),
            status: StatusJson::of(setup, review.last.status),
            unprovable: review.was_unprovable(),
            losses: review.losses.iter().map(|loss| LossJson::of(review, loss)).collect(),
            shown: shown.collect(),
            needless_shows: review.needless_shows.iter().map(|show| show.event).collect(),
            rivals: review.rivals.iter().map(rival).collect(),
            findings: None,
        }
    }
}

impl Review {
    /// What `clue review --json` prints.
    pub fn to_json(&self) -> String {
        let mut review = ReviewJson::of(self);
        review.findings =
            self.findings.as_ref().map(|found| FindingsJson::of(&found.log, &found.check));
        to_string(&review)
    }
}

impl Reviews {
    /// The same with `--json`.
    pub fn to_json(&self) -> String {
        to_string(&ReviewsJson::of(&self.0))
    }
}

//! What a review says, and in which order, for any front end.

use serde::Serialize;

use super::say;
use crate::game::Setup;
use crate::review::{Lesson, NoteCheck, Review};

const TURNS_SHOWN: usize = 3;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ReviewSection"))]
pub struct Section {
    pub title: Option<&'static str>,
    /// What follows the title, to explain a term.
    pub aside: Option<&'static str>,
    pub lines: Vec<SectionLine>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ReviewLine"))]
pub struct SectionLine {
    /// The event that it is about.
    pub event: Option<usize>,
    pub text: String,
    pub detail: Option<String>,
}

impl Section {
    fn untitled(sentences: Vec<String>) -> Self {
        Self {
            title: None,
            aside: None,
            lines: sentences.into_iter().map(SectionLine::plain).collect(),
        }
    }

    fn new(title: &'static str, lines: impl IntoIterator<Item = SectionLine>) -> Self {
        Self { title: Some(title), aside: None, lines: lines.into_iter().collect() }
    }
}

impl SectionLine {
    fn plain(text: String) -> Self {
        Self { event: None, text, detail: None }
    }
}

/// Only those that have something to say. The turns that mattered come first.
pub fn sections(review: &Review) -> Vec<Section> {
    let mut sections = vec![turns_that_mattered(review), outcome(review)];
    if review.has_details || review.last.setup().me().is_none() {
        sections.extend([
            when_provable(review),
            lessons(review),
            given_away(review),
            rivals(review),
        ]);
    }
    sections.retain(|section| !section.lines.is_empty());
    sections
}

fn when_provable(review: &Review) -> Section {
    let deck = review.last.setup().deck();
    let told = |category| SectionLine::plain(say::review::when_proven(deck, review, category));
    Section::new(label!("review-when-provable"), deck.categories.iter().map(told))
}

fn outcome(review: &Review) -> Section {
    let mut sentences = vec![say::review::outcome(review)];
    sentences.extend(review.was_unprovable().then(|| msg!("review-unprovable")));
    sentences.push(match review.last.setup().me() {
        Some(_) => say::review::timing(review),
        None => msg!("review-spectator"),
    });
    sentences.extend((review.unjudged > 0).then(|| say::review::unjudged(review.unjudged)));
    Section::untitled(sentences)
}

fn lessons(review: &Review) -> Section {
    let deck = review.last.setup().deck();
    let best = review.lessons.iter().max_by(|a, b| a.learned.total_cmp(&b.learned));
    let best = best.filter(|_| review.lessons.len() > 1).map(|lesson| lesson.event);
    let told = |lesson: &Lesson| SectionLine {
        event: Some(lesson.event),
        text: say::review::taught(deck, lesson, best == Some(lesson.event)),
        detail: Some(say::review::promised(deck, lesson)),
    };
    let section = Section::new(label!("review-your-suggestions"), review.lessons.iter().map(told));
    Section { aside: Some(label!("review-what-a-bit-is")), ..section }
}

fn turns_that_mattered(review: &Review) -> Section {
    let deck = review.last.setup().deck();
    let losses = review.losses.iter().map(|it| (it.event, say::review::loss(deck, it)));
    let best =
        review.best_turn().and_then(|it| Some((it.event, say::review::best_turn(deck, it)?)));
    let line = |(event, text)| SectionLine { event: Some(event), text, detail: None };
    let mut lines: Vec<SectionLine> = losses.chain(best).take(TURNS_SHOWN).map(line).collect();
    if review.losses.is_empty() && review.lessons.iter().any(|it| it.made.wins.is_some()) {
        lines.push(SectionLine::plain(msg!("review-no-loss")));
    }
    Section::new(label!("review-mattered"), lines)
}

fn given_away(review: &Review) -> Section {
    let setup = review.last.setup();
    let seen = review.seen.iter().map(|seen| say::advice::seen(setup, seen));
    let shows = review.needless_shows.iter().map(|show| say::review::needless_show(setup, show));
    let sentences = seen.chain(shows).chain(review.tip_offs().map(say::review::tip_off));
    Section::new(label!("review-given-away"), sentences.map(SectionLine::plain))
}

fn rivals(review: &Review) -> Section {
    let told = |rival| SectionLine::plain(say::review::rival(review.last.setup(), rival));
    Section::new(label!("review-rivals"), review.rivals.iter().map(told))
}

/// Of what the marks have missed, only so many findings are `told`.
pub fn of_notes(setup: &Setup, check: &NoteCheck, told: usize) -> Vec<Section> {
    let NoteCheck { wrong, unproven, missed } = check;
    let praise = match (wrong.len(), unproven.len() + missed.len()) {
        (0, 0) => Some(msg!("puzzle-notes-are-perfect")),
        (0, _) => Some(msg!("puzzle-no-wrong-mark")),
        _ => None,
    };
    let more = (missed.len() > told).then(|| msg!("puzzle-more-to-prove"));
    let wrong = wrong.iter().map(|&mark| say::puzzle::truly(setup, mark));
    let unproven = unproven.iter().map(|&mark| say::puzzle::marked(setup, mark));
    let missed = missed.iter().take(told).map(|&finding| say::position::finding(setup, finding));
    let mut sections = vec![
        Section::untitled(praise.into_iter().chain(more).collect()),
        Section::new(label!("puzzle-wrong-marks"), wrong.map(SectionLine::plain)),
        Section::new(label!("puzzle-unproven-marks"), unproven.map(SectionLine::plain)),
        Section::new(label!("puzzle-missed-marks"), missed.map(SectionLine::plain)),
    ];
    sections.retain(|section| !section.lines.is_empty());
    sections
}

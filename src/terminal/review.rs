//! A game in hindsight.

use super::Text;
use super::style::{BOLD, FAINT, heading, paint};
use super::wrap::{INDENT, hanging, numbered, paragraph};
use crate::game::Log;
use crate::input::printable;
use crate::review::{Findings, Review, ReviewTotals, Reviews, TruthCheck};
use crate::text::review_sections::{Section, SectionLine, sections};
use crate::text::say;

pub fn full(review: &Review) -> String {
    sections(review).iter().map(section).collect::<Vec<_>>().join("\n")
}

fn section(Section { title, aside, lines }: &Section) -> String {
    let head = match (title, aside) {
        (Some(title), Some(aside)) => format!("{} {aside}\n", paint(BOLD, title)),
        (Some(title), None) => heading(title),
        (None, _) => return lines.iter().map(|line| paragraph(&line.text)).collect(),
    };
    head + &lines.iter().map(line).collect::<String>()
}

fn line(SectionLine { event, text, detail }: &SectionLine) -> String {
    let first = event.map_or_else(|| hanging("  ", text), |event| numbered(event, text));
    first + &detail.as_ref().map(|detail| hanging(INDENT, detail)).unwrap_or_default()
}

pub fn findings(log: &Log, findings: &TruthCheck) -> String {
    let body: String = match findings {
        TruthCheck::AllFits => hanging("  ", label!("review-all-fits")),
        TruthCheck::Wrong(all) => all
            .iter()
            .map(|wrong| numbered(wrong.event, &say::review::falsehood(log, wrong)))
            .collect(),
        TruthCheck::Unplaced(slips) => {
            let guesses =
                slips.iter().map(|slip| hanging("  - ", &say::audit::slip(&log.setup, slip)));
            hanging("  ", label!("review-unplaced")) + &guesses.collect::<String>()
        }
    };
    heading(label!("review-slips")) + &body
}

/// Each with the name that it goes by.
pub fn several(reviews: &[(String, Review)]) -> String {
    let game = |(name, review): &(String, Review)| {
        heading(&printable(name)) + &hanging("  ", &say::review::in_short(review))
    };
    let totals = ReviewTotals::of(reviews.iter().map(|(_, review)| review));
    let mut text = reviews.iter().map(game).collect::<String>() + "\n";
    text += &heading(&say::review::all_games(&totals));
    text.extend(say::review::totals(&totals).iter().map(|sentence| hanging("  ", sentence)));
    text
}

impl Review {
    /// What `clue review` prints.
    pub fn to_text(&self) -> Text {
        let mut text = full(self);
        if !self.has_details && !self.lessons.is_empty() {
            text += &paint(FAINT, paragraph(label!("review-more")));
        }
        text.extend(self.findings.iter().map(|findings| format!("\n{}", findings.to_text().0)));
        Text(text)
    }
}

impl Reviews {
    /// What `clue review` prints for several logs.
    pub fn to_text(&self) -> Text {
        Text(several(&self.0))
    }
}

impl Findings {
    /// That part of a review.
    pub fn to_text(&self) -> Text {
        Text(findings(&self.log, &self.check))
    }
}

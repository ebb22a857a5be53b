//! A position: the grid, the likeliest envelopes and the verdict.

use super::grid::grid;
use super::style::{BOLD, PROVEN, heading, paint};
use super::wrap::{hanging, paragraph};
use super::{Text, audit, story};
use crate::audit::{Audit, AuditBudget};
use crate::replay::{Position, Verdict};
use crate::text::say;

const ENVELOPES_SHOWN: usize = 5;
/// Chances that differ by less than this share are the same but for rounding.
const TIE: f64 = 1e-9;

pub fn full(position: &Position) -> String {
    format!("{}\n{}{}", checklist(position), envelopes(position), verdict(position))
}

/// Without a verdict, as before a contradiction, where any event may be the faulty one.
pub fn checklist(position: &Position) -> String {
    let mut text = paragraph(&say::position::heading(position));
    text.extend(say::position::caveats(position).iter().map(|caveat| paragraph(caveat)));
    text + "\n" + &grid(position)
}

/// Nothing once the envelope is proven.
pub fn envelopes(position: &Position) -> String {
    if position.solution().is_some() {
        return String::new();
    }
    let all = &position.odds.envelopes;
    let mut text = heading(if position.is_exact() {
        label!("position-top-envelopes")
    } else {
        label!("position-top-estimates")
    });
    for &(cards, p) in all.iter().take(ENVELOPES_SHOWN) {
        let chance = format!("{:>6}  ", say::position::chance(position, p));
        text += &hanging(&chance, &position.setup().deck().commas(cards));
    }
    if let Some([(_, last), (_, next)]) = all.get(ENVELOPES_SHOWN - 1..=ENVELOPES_SHOWN) {
        let is_tie = *next >= last * (1.0 - TIE);
        text += &hanging(
            "        ",
            if is_tie { label!("position-more-tied") } else { label!("position-more-behind") },
        );
    }
    text + "\n"
}

pub fn verdict(position: &Position) -> String {
    as_verdict(position, paragraph(&say::position::verdict(position)))
}

/// Paints `lines` in the style of the verdict.
pub fn as_verdict(position: &Position, lines: String) -> String {
    let style = if matches!(position.verdict(), Verdict::Proven(_)) { PROVEN } else { BOLD };
    paint(style, lines)
}

impl Position {
    /// What `clue replay` prints.
    pub fn to_text(&self) -> Text {
        let mut text = full(self);
        if let Verdict::Proven(cards) = self.verdict() {
            let audit = Audit::of(&self.log, Some(cards), AuditBudget::Full);
            text += &audit::rests_on(self.setup(), audit.as_ref());
        }
        Text(text)
    }

    /// The last event, and what it has proven since the position `before` it in the same game.
    pub fn news_since(&self, before: &Self) -> Text {
        let mut text = String::new();
        if self.event_count() > 0 {
            text += &story::event(&self.log, self.event_count());
        }
        text += &(story::news(before, self) + "\n");
        if self.verdict() != before.verdict() && self.verdict() != Verdict::Open {
            text += &(verdict(self) + "\n");
        }
        Text(text)
    }
}

//! A game in hindsight.

use super::style::{BOLD, heading, paint};
use super::wrap::{INDENT, hanging, numbered, paragraph};
use crate::game::Log;
use crate::input::printable;
use crate::report::say;
use crate::review::{Findings, Review, Totals};

const LOSSES_SHOWN: usize = 3;

pub fn full(review: &Review) -> String {
    let setup = &review.last.setup;
    let mut text = heading(say::review::WHEN_PROVABLE);
    for category in &setup.edition().categories {
        text += &hanging("  ", &say::review::when_proven(setup.edition(), review, category));
    }
    text += "\n";
    text += &paragraph(&say::review::outcome(review));
    if review.was_unprovable() {
        text += &paragraph(say::review::UNPROVABLE);
    }
    if setup.me().is_none() {
        return text + &paragraph(say::review::SPECTATOR);
    }
    let rivals = review.rivals.iter().map(|rival| say::review::rival(setup, rival));
    text + &paragraph(&say::review::timing(review))
        + &lessons(review)
        + &losses(review)
        + &section(say::review::GIVEN_AWAY, given_away(review))
        + &section(say::review::RIVALS, rivals)
}

/// Nothing if it has no sentences.
fn section(title: &str, sentences: impl IntoIterator<Item = String>) -> String {
    let body: String = sentences.into_iter().map(|sentence| hanging("  ", &sentence)).collect();
    if body.is_empty() { body } else { format!("\n{}{body}", heading(title)) }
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
            &say::review::taught(
                edition,
                lesson,
                lesson.event == best.event && review.lessons.len() > 1,
            ),
        );
        text += &hanging(INDENT, &say::review::promised(edition, lesson));
    }
    text
}

fn losses(review: &Review) -> String {
    if review.losses.is_empty() {
        let was_judged = review.lessons.iter().any(|lesson| lesson.made.wins.is_some());
        return section(
            say::review::COSTLIEST,
            was_judged.then(|| say::review::NO_LOSS.to_owned()),
        );
    }
    let edition = review.last.setup.edition();
    let worst = review.losses.iter().take(LOSSES_SHOWN);
    let lines: String =
        worst.map(|loss| numbered(loss.event, &say::review::loss(edition, loss))).collect();
    format!("\n{}{lines}", heading(say::review::COSTLIEST))
}

fn given_away(review: &Review) -> impl Iterator<Item = String> {
    let setup = &review.last.setup;
    let seen = review.seen.iter().map(|seen| say::advice::seen(setup, seen));
    let shows = review.needless_shows.iter().map(|show| say::review::needless_show(setup, show));
    seen.chain(shows).chain(review.tip_offs().map(say::review::tip_off))
}

pub fn findings(log: &Log, findings: &Findings) -> String {
    let body: String = match findings {
        Findings::AllFits => hanging("  ", say::review::ALL_FITS),
        Findings::Wrong(all) => all
            .iter()
            .map(|wrong| numbered(wrong.event, &say::review::falsehood(log, wrong)))
            .collect(),
        Findings::Unplaced(slips) => {
            let guesses =
                slips.iter().map(|slip| hanging("  - ", &say::audit::slip(log.setup(), slip)));
            hanging("  ", say::review::UNPLACED) + &guesses.collect::<String>()
        }
    };
    heading(say::review::SLIPS) + &body
}

/// Each with the name that it goes by.
pub fn several(reviews: &[(String, Review)]) -> String {
    let game = |(name, review): &(String, Review)| {
        heading(&printable(name)) + &hanging("  ", &say::review::in_short(review))
    };
    let totals = Totals::of(reviews.iter().map(|(_, review)| review));
    reviews.iter().map(game).collect::<String>()
        + &section(&say::review::all_games(&totals), say::review::totals(&totals))
}

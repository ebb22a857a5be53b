//! A position for people: the grid, the likeliest envelopes and the verdict.

use crate::replay::Position;
use crate::report::english::words::counted;

use super::grid::grid;
use super::style::{BOLD, PROVEN, paint};
use super::wrap::{hanging, paragraph};

const ENVELOPES_SHOWN: usize = 5;

pub fn full(position: &Position) -> String {
    format!(
        "{}\n{}\n{}{}",
        heading(position),
        grid(position),
        envelopes(position),
        verdict(position)
    )
}

/// Without a verdict, since one of the events that it rests on may be the faulty one.
pub fn before_contradiction(position: &Position) -> String {
    format!("{}\n{}", heading(position), grid(position))
}

fn heading(position: &Position) -> String {
    let setup = &position.setup;
    let view =
        setup.me().map_or("a spectator's".to_owned(), |me| format!("{}'s", setup.name_of(me)));
    let mut text = paragraph(&format!(
        "After {}, from {view} seat: {}.",
        counted(position.events, "event"),
        position.deals_fit()
    ));
    text.extend(position.caveats().iter().map(|caveat| paragraph(caveat)));
    text
}

/// Nothing once the envelope is proven.
pub fn envelopes(position: &Position) -> String {
    if position.solution().is_some() {
        return String::new();
    }
    let all = &position.odds.envelopes;
    let mut text = paint(BOLD, "Likeliest envelopes") + "\n";
    for &(cards, p) in all.iter().take(ENVELOPES_SHOWN) {
        text += &hanging(
            &format!("{:>6}  ", position.chance(p)),
            &position.setup.edition().commas(cards),
        );
    }
    if all
        .get(ENVELOPES_SHOWN)
        .is_some_and(|next| next.1 >= all[ENVELOPES_SHOWN - 1].1 * (1.0 - 1e-9))
    {
        text += "        and more as likely as the last\n";
    }
    text + "\n"
}

pub fn verdict(position: &Position) -> String {
    paint(if position.solution().is_some() { PROVEN } else { BOLD }, paragraph(&position.verdict()))
}

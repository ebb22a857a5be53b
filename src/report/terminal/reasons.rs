//! Explanations and contradictions for people.

use crate::Mark;
use crate::deduce::{Step, Why};
use crate::game::{Cells, Log, Setup};
use crate::replay::{Contradiction, Position};
use crate::report::english::words::{capitalised, numbered};

use super::story;
use super::style::{BOLD, ERROR, paint};
use super::wrap::{hanging, paragraph};

const NOT_MINIMAL: &str = "The work ran out before it was shown that each of them is needed.";

pub fn why(position: &Position, why: &Why) -> String {
    let setup = &*position.setup;
    let (name, card) = (setup.subject(why.holder), setup.edition().name_of(why.card));
    let verb = match why.mark {
        Mark::Yes => "has",
        Mark::No => "does not have",
        Mark::Maybe => return open_cell(position, why),
    };
    let basis = if why.events.is_empty() {
        "the set-up alone".to_owned()
    } else {
        numbered("event", &why.events)
    };
    let caveat = if why.minimal { String::new() } else { paragraph(NOT_MINIMAL) };
    paint(BOLD, paragraph(&format!("{name} {verb} {card}. This follows from {basis}.")))
        + &caveat
        + "\n"
        + &steps(&why.steps)
}

fn open_cell(position: &Position, why: &Why) -> String {
    let setup = &*position.setup;
    let (name, card) = (setup.name_of(why.holder), setup.edition().name_of(why.card));
    let odds = position.chance(position.odds.cells[(why.holder, why.card)]);
    let mut text = paint(
        BOLD,
        paragraph(&format!(
            "It is open whether {name} has {card}: that is so in {odds} of the deals that fit."
        )),
    );
    for ((deal, step), verb) in why.deals.iter().zip(&why.steps).zip(["has", "does not have"]) {
        text += "\n";
        text += &match deal {
            Some(deal) => {
                paragraph(&format!("A deal that fits, in which {name} {verb} it:"))
                    + &hands(setup, deal)
            }
            None => paragraph(&step.text),
        };
    }
    text
}

/// A line for each holder who has cards.
pub fn hands(setup: &Setup, deal: &Cells) -> String {
    let holders = setup.holders().iter().filter(|&holder| !deal[holder].is_empty());
    holders
        .map(|holder| {
            hanging(
                "  ",
                &format!("{}: {}", setup.subject(holder), setup.edition().commas(deal[holder])),
            )
        })
        .collect()
}

fn steps(steps: &[Step]) -> String {
    let lead =
        |index: usize, step: &Step| format!("{:>3}. {}", index + 1, "   ".repeat(step.depth));
    steps.iter().enumerate().map(|(index, step)| hanging(&lead(index, step), &step.text)).collect()
}

pub fn contradiction(log: &Log, found: &Contradiction) -> String {
    let mut text = paint(ERROR, paragraph(&format!("{}.", capitalised(&found.to_string()))));
    if !found.conflict.minimal {
        text += &paragraph(NOT_MINIMAL);
    }
    text += "\n";
    text.extend(found.conflict.events.iter().map(|&number| story::event(log, number)));
    text += &format!(
        "\n{}\n{}",
        paint(BOLD, "Why they cannot all be true"),
        steps(&found.conflict.steps)
    );
    if !found.slips.is_empty() {
        text += &format!(
            "\n{}\n",
            paint(BOLD, "Likely slips (guesses: any one of them would remove the conflict)")
        );
        text.extend(
            found
                .slips
                .iter()
                .zip('a'..)
                .map(|(slip, letter)| hanging(&format!("  {letter}. "), &slip.text)),
        );
    }
    text
}

//! What frames an argument: the question of a `why`, a contradiction, and guesses at its slip.

use super::argument::{self, state};
use super::words::{capitalised, counted, list, numbered};
use super::{TableProse, errors, position};
use crate::audit::{Mistake, Slip, Truth};
use crate::deduce::{Example, Given, Goal, Mark, Support, Why};
use crate::game::{Cells, Log, Setup};
use crate::replay::{Contradiction, Position};
use crate::report::Step;

pub const NOT_MINIMAL: &str = "The work ran out before it was shown that each of them is needed.";
pub const WHY_NOT_ALL: &str = "Why they cannot all be true";
pub const LIKELY_SLIPS: &str = "Likely slips (guesses: any one of them would remove the conflict)";
pub const BY_RESOLUTION: &str =
    "By resolution, where holder:card means that the holder has the card:";
pub const NOTHING_TO_PROVE: &str = "The cell is open, so there is nothing to prove.";
pub const NO_SHORT_PROOF: &str = "No resolution proof that is short enough to read was found.";

const MOST_CHOICES_NAMED: usize = 5;

/// "Cat has Wrench", "The envelope may have Rope".
pub fn claim(setup: &Setup, why: &Why) -> String {
    let verb = match why.mark {
        Mark::Yes => "has",
        Mark::No => "does not have",
        Mark::Maybe => "may have",
    };
    format!("{} {verb} {}", setup.subject(why.holder), setup.edition().name_of(why.card))
}

pub fn answer(position: &Position, why: &Why) -> String {
    let setup = &position.setup;
    match why.events() {
        _ if why.mark == Mark::Maybe => format!(
            "It is open whether {}: that is so in {} of the deals that fit.",
            state(setup, Goal { holder: why.holder, card: why.card, held: true }),
            position::chance(position, position.odds.cells[(why.holder, why.card)])
        ),
        [] => format!("{}. This follows from the set-up alone.", claim(setup, why)),
        events => {
            format!("{}. This follows from {}.", claim(setup, why), numbered("event", events))
        }
    }
}

/// For a `maybe`, each example is a step.
pub fn steps(log: &Log, why: &Why) -> Vec<Step> {
    let setup = log.setup();
    let told = |example: &Example| match &example.deal {
        Some(deal) => {
            let hands: String = hands(setup, deal).map(|hand| format!(" {hand}.")).collect();
            format!("This deal fits every event, and in it {}.{hands}", cell(setup, why, example))
        }
        None => example_heading(setup, why, example),
    };
    match &why.support {
        Support::Proof(conflict) => argument::steps(log, conflict),
        Support::Examples(examples) => examples.iter().map(told).map(Step::plain).collect(),
    }
}

fn cell(setup: &Setup, why: &Why, example: &Example) -> String {
    state(setup, Goal { holder: why.holder, card: why.card, held: example.held })
}

pub fn example_heading(setup: &Setup, why: &Why, example: &Example) -> String {
    let verb = if example.held { "has" } else { "does not have" };
    match example.deal {
        Some(_) => format!("A deal that fits, in which {} {verb} it:", setup.name_of(why.holder)),
        None => format!(
            "The work ran out before a deal was found in which {}.",
            cell(setup, why, example)
        ),
    }
}

/// A line for each holder who has cards.
pub fn hands(setup: &Setup, deal: &Cells) -> impl Iterator<Item = String> {
    let holders = setup.holders().filter(|holder| !deal[holder].is_empty());
    holders.iter().map(|holder| {
        format!("{}: {}", setup.subject(holder), setup.edition().commas(deal[holder]))
    })
}

/// Where a premise of a resolution proof comes from.
pub fn given(setup: &Setup, given: Given) -> String {
    match given {
        Given::Denial => "suppose the opposite".to_owned(),
        Given::Event(0) => "the face-up cards".to_owned(),
        Given::Event(number) => format!("event {number}"),
        Given::OnePlace(card) => format!("{} is in just one place", setup.edition().name_of(card)),
        Given::HandSize(holder) => format!("how many cards {} holds", setup.name_of(holder)),
    }
}

/// "3 and 5, on Rope": two lines of a proof, and the variable that they clash on.
pub fn resolved(first: usize, second: usize, variable: &str) -> String {
    format!("{first} and {second}, on {variable}")
}

/// As a clause.
pub fn impossible(found: &Contradiction) -> String {
    errors::impossible(found.at, found.others())
}

/// As a sentence.
pub fn contradiction(found: &Contradiction) -> String {
    capitalised(&impossible(found)) + "."
}

pub fn slip(setup: &Setup, slip: &Slip) -> String {
    let mut labels: Vec<String> =
        slip.choices.iter().map(|choice| truth(setup, choice.truth)).collect();
    if labels.len() > MOST_CHOICES_NAMED {
        labels.splice(2.., ["another".to_owned()]);
    }
    let right = list(labels, "or");
    let name = |holder| setup.name_of(holder);
    let card_name = |card| setup.edition().name_of(card);
    let what = match slip.mistake {
        Mistake::Pass { player, .. } => format!("{} passed by mistake", name(player)),
        Mistake::Refuter { player, .. } => {
            format!("The card was shown by {right}, not by {},", name(player))
        }
        Mistake::NobodyShowed { .. } => "Nobody showed a card".to_owned(),
        Mistake::DidNotShow { player, .. } => format!("{} did not show a card", name(player)),
        Mistake::ShownCard { player, card, .. } => {
            format!("{} showed {right}, not {},", name(player), card_name(card))
        }
        Mistake::NamedCard { card, .. } => {
            format!("{} was entered instead of {right}", card_name(card))
        }
        Mistake::SeenWith { holder, card, .. } => {
            format!("{} was seen with {right}, not with {},", card_name(card), name(holder))
        }
        Mistake::Outcome { correct: true, .. } => "The accusation was wrong".to_owned(),
        Mistake::Outcome { correct: false, .. } => "The accusation was right".to_owned(),
        Mistake::HandSize { player, size } => {
            format!(
                "A hand size is wrong: {} holds {}, with {right}",
                name(player),
                counted(size, "card")
            )
        }
        Mistake::Seats { player, next } => {
            format!("The seat order is wrong: {} sits before {}", name(next), name(player))
        }
    };
    match slip.mistake.event() {
        Some(event) => format!("{what} at event {event}."),
        None => what + ".",
    }
}

/// The label of one way to mend a slip.
pub fn truth(setup: &Setup, truth: Truth) -> String {
    match truth {
        Truth::AsSaid => "apply".to_owned(),
        Truth::Holder(holder) => setup.name_of(holder).to_owned(),
        Truth::Card(card) => setup.edition().name_of(card).to_owned(),
        Truth::OtherSizesOpen => "the others' sizes left open".to_owned(),
        Truth::OneFewer(player) => format!("{} one fewer", setup.name_of(player)),
    }
}

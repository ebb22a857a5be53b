//! What frames an argument: the question of a `why`, a contradiction, and guesses at its slip.

use super::argument::{self, state};
use super::words::{capitalised, numbered};
use super::{TableProse, audit, errors, events, position};
use crate::deduce::{Goal, Mark};
use crate::game::{Cells, Setup};
use crate::replay::{Bearing, Contradiction, Position, PremiseOrigin, Support, Why};
use crate::text::ArgumentStep;

pub const NOT_MINIMAL: &str = "The work ran out before it was shown that each of them is needed.";
pub const WHY_NOT_ALL: &str = "Why they cannot all be true";
pub const BY_RESOLUTION: &str =
    "By resolution, where holder:card means that the holder has the card:";
pub const NOTHING_TO_PROVE: &str = "The cell is open, so there is nothing to prove.";
const NO_BEARING: &str = "No event has told much about it yet.";
pub const NO_SHORT_PROOF: &str = "No resolution proof that is short enough to read was found.";

/// "Cat has Wrench", "The envelope may have Rope".
pub fn claim(setup: &Setup, why: &Why) -> String {
    let verb = match why.mark {
        Mark::Yes => "has",
        Mark::No => "does not have",
        Mark::Maybe => "may have",
    };
    format!("{} {verb} {}", setup.subject(why.holder), setup.deck().name_of(why.card))
}

pub fn answer(why: &Why) -> String {
    let caveat = audit::rests_on_a_guess(why);
    grounds(&why.position, why) + &caveat.map(|caveat| format!(" {caveat}")).unwrap_or_default()
}

fn grounds(position: &Position, why: &Why) -> String {
    let setup = position.setup();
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

/// For a `maybe`, each event that bears on it is a step.
pub fn steps(why: &Why) -> Vec<ArgumentStep> {
    let position = &why.position;
    let told = |&Bearing { event, chances }: &Bearing| {
        let shift = chances.map(|chances| {
            let [before, after] = chances.map(|chance| position::chance(position, chance));
            format!(" That took the chance from {before} to {after}.")
        });
        let happened = events::event(position.setup(), position.log.event(event));
        format!("Event {event}: {happened}{}", shift.unwrap_or_default())
    };
    match &why.support {
        Support::Proof(conflict) => argument::steps(&position.log, conflict),
        Support::Open(bearing) if bearing.is_empty() => {
            vec![ArgumentStep::plain(NO_BEARING.to_owned())]
        }
        Support::Open(bearing) => bearing.iter().map(told).map(ArgumentStep::plain).collect(),
    }
}

/// A line for each holder who has cards.
pub fn hands(setup: &Setup, deal: &Cells) -> impl Iterator<Item = String> {
    let holders = setup.holders().filter(|holder| !deal[holder].is_empty());
    holders
        .iter()
        .map(|holder| format!("{}: {}", setup.subject(holder), setup.deck().commas(deal[holder])))
}

/// Where a premise of a resolution proof comes from.
pub fn given(setup: &Setup, given: PremiseOrigin) -> String {
    match given {
        PremiseOrigin::Denial => "suppose the opposite".to_owned(),
        PremiseOrigin::Event(0) => "the face-up cards".to_owned(),
        PremiseOrigin::Event(number) => format!("event {number}"),
        PremiseOrigin::OnePlace(card) => {
            format!("{} is in just one place", setup.deck().name_of(card))
        }
        PremiseOrigin::HandSize(holder) => {
            format!("how many cards {} holds", setup.name_of(holder))
        }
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

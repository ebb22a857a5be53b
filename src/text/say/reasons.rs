//! What frames an argument: the question of a `why`, a contradiction, and guesses at its slip.

use super::argument::{self, state};
use super::words::{self, capitalised};
use super::{TableProse, audit, errors, position};
use crate::deduce::{Goal, Mark};
use crate::game::{Cells, Setup};
use crate::replay::{Bearing, Contradiction, Position, PremiseOrigin, Support, Why};
use crate::text::ArgumentStep;

/// "Cat has Wrench", "The envelope may have Rope".
pub fn claim(setup: &Setup, why: &Why) -> String {
    let name = setup.subject(why.holder);
    let card = setup.deck().name_of(why.card);
    match why.mark {
        Mark::Yes => msg!("reasons-has", name, card),
        Mark::No => msg!("reasons-does-not-have", name, card),
        Mark::Maybe => msg!("reasons-may-have", name, card),
    }
}

pub fn answer(why: &Why) -> String {
    sentences![grounds(&why.position, why), audit::rests_on_a_guess(why)]
}

fn grounds(position: &Position, why: &Why) -> String {
    let setup = position.setup();
    let claim = claim(setup, why);
    match why.events() {
        _ if why.mark == Mark::Maybe => msg!(
            "reasons-open",
            fact = state(setup, Goal { holder: why.holder, card: why.card, held: true }),
            chance = position::chance(position, position.odds.cells[(why.holder, why.card)])
        ),
        [] => msg!("reasons-from-setup", claim),
        events => msg!("reasons-from-events", claim, events = words::events(events)),
    }
}

/// For a `maybe`, each event that bears on it is a step.
pub fn steps(why: &Why) -> Vec<ArgumentStep> {
    let position = &why.position;
    let told = |&Bearing { event, chances }: &Bearing| {
        let shift = chances.map(|chances| {
            let [before, after] = chances.map(|chance| position::chance(position, chance));
            msg!("reasons-shift", before, after)
        });
        sentences![argument::numbered_event(&position.log, event), shift]
    };
    match &why.support {
        Support::Proof(conflict) => argument::steps(&position.log, conflict),
        Support::Open(bearing) if bearing.is_empty() => {
            vec![ArgumentStep::plain(msg!("reasons-no-bearing"))]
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
        PremiseOrigin::Denial => msg!("reasons-given-denial"),
        PremiseOrigin::Event(0) => msg!("reasons-given-face-up"),
        PremiseOrigin::Event(number) => words::events(&[number]),
        PremiseOrigin::OnePlace(card) => {
            msg!("reasons-given-one-place", card = setup.deck().name_of(card))
        }
        PremiseOrigin::HandSize(holder) => {
            msg!("reasons-given-hand-size", name = setup.name_of(holder))
        }
    }
}

/// "3 and 5, on Rope": two lines of a proof, and the variable that they clash on.
pub fn resolved(first: usize, second: usize, variable: &str) -> String {
    msg!("reasons-resolved", first, second, variable)
}

/// As a clause.
pub fn impossible(found: &Contradiction) -> String {
    errors::impossible(found.at, found.others())
}

/// As a sentence.
pub fn contradiction(found: &Contradiction) -> String {
    capitalised(&impossible(found)) + "."
}

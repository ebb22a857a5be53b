//! What only the page says.

use super::words::open_percent;
use super::{TableProse, events, position};
use crate::advice::Candidate;
use crate::deduce::{Mark, Why};
use crate::game::{Holder, HolderKind, Rules, Setup};
use crate::replay::Position;
use crate::session::NextStep;

pub fn holder(setup: &Setup, holder: Holder) -> &str {
    match setup.kind_of(holder) {
        HolderKind::Undealt => "Face down",
        _ => events::holder(setup, holder),
    }
}

pub fn short_holder(setup: &Setup, holder: Holder) -> &str {
    match setup.kind_of(holder) {
        HolderKind::Envelope => "Env",
        HolderKind::Undealt => "Pile",
        _ => events::holder(setup, holder),
    }
}

pub fn next_step(setup: &Setup, step: NextStep) -> String {
    match step {
        NextStep::Hand(_) => "Enter my hand".to_owned(),
        NextStep::Suggestion(player) => format!("{} suggests…", setup.name_of(player)),
        NextStep::NewGame => "New game".to_owned(),
    }
}

pub fn rules(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "Classic: with a board",
        Rules::Speed => "Speed: without a board",
        Rules::AllShow => "All show: all who can, show",
        Rules::Cellar => "Cellar: one of each a hand",
    }
}

pub fn both_chances(position: &Position, candidate: &Candidate) -> String {
    format!(
        "exact {}\nlikely {}",
        position::chance(position, candidate.exact),
        open_percent(candidate.likely)
    )
}

pub fn certainty(position: &Position, why: &Why) -> String {
    let chance = position::chance(position, position.odds.cells[(why.holder, why.card)]);
    match why.mark {
        Mark::Maybe => format!("It is so in {chance} of the deals that fit."),
        Mark::Yes | Mark::No => "This is proven.".to_owned(),
    }
}

//! What only the page says.

use super::words::open_percent;
use super::{TableProse, events, position, session};
use crate::advice::Candidate;
use crate::deduce::Mark;
use crate::game::{Holder, HolderKind, Log, Rules, Setup};
use crate::replay::{Position, Why};
use crate::session::{LogDifference, NextStep};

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

/// In one line, which also names the change when it is undone.
pub fn change(old: &Log, new: &Log) -> String {
    let differences = LogDifference::between(old, new);
    // What stands now says more than what is gone.
    let entered = differences.iter().find_map(|difference| match *difference {
        LogDifference::EventNew(number) => Some(session::numbered_event(new, number)),
        _ => None,
    });
    match (entered, differences.first()) {
        (_, Some(LogDifference::SetUp)) => format!("Set-up changed. {}", events::table(&new.setup)),
        (Some(event), _) if new.event_count() > old.event_count() => event,
        (Some(event), _) => format!("Changed: {event}"),
        (None, Some(&difference)) => session::difference(old, new, difference),
        (None, None) => session::event_count(new),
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

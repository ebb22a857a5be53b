//! What only the page says.

use super::{TableProse, position, session};
use crate::deduce::Mark;
use crate::game::{Habit, Log, Rules, Setup, Switch};
use crate::replay::{Position, Why};
use crate::session::{LogDifference, NextStep, View};

pub fn next_step(setup: &Setup, step: NextStep) -> String {
    match step {
        NextStep::Hand(_) => msg!("page-enter-hand"),
        NextStep::Suggestion(player) => msg!("page-enter-suggestion", name = setup.name_of(player)),
        NextStep::NewGame => msg!("page-new-game"),
    }
}

/// In one line, which also names the change when it is undone.
pub fn change(old: &Log, new: &Log) -> String {
    let differences = LogDifference::between(old, new);
    // What stands now says more than what is gone, and a correction ends with what it has found.
    let entered = differences.iter().rev().find_map(|difference| match *difference {
        LogDifference::EventNew(number) => Some(session::numbered_event(new, number)),
        _ => None,
    });
    match (entered, differences.first()) {
        (_, Some(LogDifference::SetUp)) => msg!("page-setup-changed"),
        (Some(event), _) if new.event_count() > old.event_count() => event,
        (Some(event), _) => msg!("page-event-changed", event),
        (None, Some(&difference)) => session::difference(old, new, difference),
        (None, None) => session::event_count(new),
    }
}

/// The change between two moments, which may be only a skipped turn.
fn change_between(earlier: &View, later: &View) -> String {
    let (old, new) = (&earlier.now.log, &later.now.log);
    match LogDifference::between(old, new).is_empty() {
        true => session::skipped(&old.setup, earlier.status.next_to_suggest()),
        false => change(old, new),
    }
}

pub fn undone(before: &View, now: &View) -> String {
    match now.now.log.event_count() > before.now.log.event_count() {
        true => msg!("page-put-back", event = change_between(before, now)),
        false => msg!("page-undone", change = change_between(now, before)),
    }
}

pub fn redone(before: &View, now: &View) -> String {
    msg!("page-redone", change = change_between(before, now))
}

pub fn habit(habit: Habit) -> String {
    msg!("page-habit", habit = habit.word().replace(' ', "-"))
}

pub fn house_rule(switch: Switch) -> String {
    msg!("page-house-rule", rule = switch.key().replace(' ', "-"))
}

/// One of a house rule's values.
pub fn house_value(word: &str) -> String {
    msg!("page-house-value", word, key = word.replace(' ', "-"))
}

pub fn rules(rules: Rules) -> (&'static str, &'static str) {
    match rules {
        Rules::Classic => (label!("page-classic"), label!("page-classic-about")),
        Rules::Speed => (label!("page-speed"), label!("page-speed-about")),
        Rules::AllShow => (label!("page-all-show"), label!("page-all-show-about")),
        Rules::Cellar => (label!("page-cellar"), label!("page-cellar-about")),
    }
}

pub fn certainty(position: &Position, why: &Why) -> String {
    let chance = position::chance(position, position.odds.cells[(why.holder, why.card)]);
    match why.mark {
        Mark::Maybe => msg!("page-open-chance", chance),
        Mark::Yes | Mark::No => msg!("page-proven"),
    }
}

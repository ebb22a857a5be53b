//! What a change did to a log.

use crate::game::{Basis, Entry, Event, Log};

/// One way in which a log differs from an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogDifference {
    SetUp,
    SlipRate,
    /// An event, or with `None` the set-up.
    Checked(Option<usize>),
    /// By its number in the earlier log.
    EventGone(usize),
    NoteGone(usize),
    /// By its number in the later log.
    EventNew(usize),
}

impl LogDifference {
    pub fn between(old: &Log, new: &Log) -> Vec<Self> {
        if !old.has_setup_of(new) {
            let added = (old.event_count() + 1..=new.event_count()).map(Self::EventNew);
            return [Self::SetUp].into_iter().chain(added).collect();
        }
        let was = old.entries();
        let is = new.entries();
        let same = was.iter().zip(is).take_while(|(old, new)| reads_alike(old, new)).count();
        let mut differences = Vec::new();
        for index in only_in(was, is, same) {
            let gone = &was[index];
            let successor = is.get(index).filter(|_| was.len() == is.len());
            if successor.is_none_or(|new| !is_only_judged(&gone.event, &new.event)) {
                differences.push(Self::EventGone(index + 1));
            }
            if gone.note.is_some() && successor.is_none_or(|new| new.note != gone.note) {
                differences.push(Self::NoteGone(index + 1));
            }
        }
        differences
            .extend(only_in(is, was, same).into_iter().map(|index| Self::EventNew(index + 1)));
        if differences.is_empty() {
            let is_checked = |log: &Log, number| log.basis(number) == Some(Basis::Checked);
            let entries = (1..=new.event_count()).map(Some).chain([None]);
            differences.extend(
                entries
                    .filter(|&at| is_checked(new, at) && !is_checked(old, at))
                    .map(Self::Checked),
            );
        }
        differences.extend((old.trust.rate() != new.trust.rate()).then_some(Self::SlipRate));
        differences
    }
}

fn reads_alike(one: &Entry, other: &Entry) -> bool {
    one.event == other.event && one.note == other.note
}

/// Whether the two differ at most in which answers are doubtful or confirmed.
fn is_only_judged(old: &Event, new: &Event) -> bool {
    let Some((mut was, is)) = old.asked().cloned().zip(new.asked()) else { return old == new };
    was.doubtful = is.doubtful;
    was.confirmed = is.confirmed;
    old.asked_as(was) == *new
}

/// The indices from `start` on of the entries that have no counterpart in `others`.
fn only_in(entries: &[Entry], others: &[Entry], start: usize) -> Vec<usize> {
    let mut unmatched: Vec<&Entry> = others[start..].iter().rev().collect();
    let mut lacks_match = |index: &usize| {
        let found = unmatched.iter().rposition(|other| reads_alike(other, &entries[*index]));
        found.map(|at| unmatched.remove(at)).is_none()
    };
    (start..entries.len()).filter(|index| lacks_match(index)).collect()
}

//! Lines that correct earlier events.

use super::names::{first_word, words_of};
use super::{events, statements};
use crate::audit::{Correction, Slip};
use crate::error::{CommandFault, Editing, InputError, LineFault, OrFail, fail};
use crate::game::{Event, HolderSet, Log};
use crate::input::names::folded;
use crate::report::say;
use crate::session::{Command, Draft, Edit, Snapshot};

/// `text` is an event's number, and what the command takes after it.
pub fn edit(log: &Log, command: Editing, text: &str) -> Result<Edit, InputError> {
    let (number, text) = first_word(text);
    let last = log.len() + usize::from(command == Editing::Insert);
    let number = number.trim_end_matches([':', '.']).parse().ok();
    let number = number.filter(|number| (1..=last).contains(number));
    let number: usize = number.or_fail(LineFault::NoEventNumber { command, last })?;
    let event = |draft: Option<Draft>| events::whole(&log.prefix(number - 1)?, text, draft);
    match (command, text) {
        (Editing::Delete, "") => Ok(Edit::Delete(number)),
        (Editing::Delete, _) => fail(LineFault::DeleteTakesOne),
        (Editing::Note, "") => fail(LineFault::NoNoteText(number)),
        (Editing::Note, "-") => Ok(Edit::Note(number, String::new())),
        (Editing::Note, _) => Ok(Edit::Note(number, text.to_owned())),
        (Editing::Doubt, _) => Ok(Edit::Doubt(number, answerers(log, number, text)?)),
        (Editing::Confirm, "") if log.event(number).asked().is_none() => {
            Ok(Edit::Checked(Some(number)))
        }
        (Editing::Confirm, "") => Ok(Edit::Together(vec![
            Edit::Confirm(number, answerers(log, number, text)?),
            Edit::Checked(Some(number)),
        ])),
        (Editing::Confirm, _) => Ok(Edit::Confirm(number, answerers(log, number, text)?)),
        (_, "") => fail(LineFault::NoEventText(number)),
        (Editing::Insert, _) => Ok(Edit::Insert(number, event(None)?)),
        (Editing::Edit, _) => {
            // What the line leaves out, the suggester or the cards as well, stays as it was.
            let draft = match log.event(number) {
                Event::Suggest(old) => {
                    Some(Draft { by: old.by, cards: old.missed.is_empty().then_some(old.cards) })
                }
                _ => None,
            };
            Ok(Edit::Replace(number, event(draft)?))
        }
    }
}

/// Those named in `text`, or else all who answered.
fn answerers(log: &Log, number: usize, text: &str) -> Result<HolderSet, InputError> {
    match (text, log.event(number).asked()) {
        ("", Some(asked)) => Ok(asked.answerers(log.setup())),
        ("", None) => fail(CommandFault::HasNoAnswers(number)),
        _ => statements::players(log.setup(), text),
    }
}

/// "a", "a dan", or "3 EVENT".
pub fn mend(impossible: &Snapshot, text: &str) -> Result<Command, InputError> {
    let (log, found) = impossible.conflict()?;
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return edit(log, Editing::Edit, text).map(Command::Repair);
    }
    let (letter, choice) = first_word(text);
    let index = lettered(&letter, found.slips.len()).or_fail(LineFault::NoRepairLetter)?;
    let choice = chosen(log, &found.slips[index], format!("mend {letter}"), choice)?;
    Ok(Command::TakeGuess(index, choice))
}

/// Nothing, a check's letter, or an event's number and perhaps who.
pub fn confirm(now: &Snapshot, text: &str) -> Result<Command, InputError> {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return edit(&now.log, Editing::Confirm, text).map(Command::Edit);
    }
    match check(now, text)? {
        (index, "") => Ok(Command::ConfirmCheck(index)),
        _ => fail(CommandFault::NothingToCheck),
    }
}

/// Nothing, "b", "b dan", or "dan".
pub fn wrong(now: &Snapshot, text: &str) -> Result<Command, InputError> {
    let (index, choice) = check(now, text)?;
    let typed = format!("wrong {}", say::audit::letter(index));
    Ok(Command::CorrectCheck(index, chosen(&now.log, now.check(index)?, typed, choice)?))
}

/// The check that the text opens with, and the rest. Without a letter, it is the one asked about.
fn check<'a>(now: &Snapshot, text: &'a str) -> Result<(usize, &'a str), InputError> {
    now.check(0)?;
    let audit = now.audit().or_fail(CommandFault::TooLargeToAudit)?;
    let (letter, rest) = first_word(text);
    match lettered(&letter, audit.listed().len()) {
        Some(index) => Ok((index, rest)),
        None if audit.hinge().or(now.alarm()).is_some() && letter.len() != 1 => Ok((0, text)),
        None => fail(CommandFault::NothingToCheck),
    }
}

fn lettered(letter: &str, count: usize) -> Option<usize> {
    (0..count).find(|&index| say::audit::letter(index) == letter)
}

/// The one choice whose label has the words of `text`, by their first letters and in order.
fn chosen(log: &Log, slip: &Slip, typed: String, text: &str) -> Result<usize, InputError> {
    let label = |choice: &Correction| say::audit::truth(log.setup(), choice.truth);
    let labels: Vec<String> = slip.choices.iter().map(label).collect();
    let has_the_words = |&index: &usize| {
        let mut own = words_of(&labels[index]).into_iter().map(folded);
        words_of(text).into_iter().all(|word| own.any(|own| own.starts_with(&folded(word))))
    };
    let is_exactly = |label: &String| folded(label) == folded(text);
    let fitting: Vec<usize> = (0..labels.len()).filter(has_the_words).collect();
    match (labels.iter().position(is_exactly), &fitting[..]) {
        (Some(index), _) | (None, &[index]) => Ok(index),
        (None, []) => fail(LineFault::NoRepairChoice { typed, choices: labels }),
        (None, several) => {
            let choices = several.iter().map(|&index| labels[index].clone()).collect();
            fail(LineFault::NoRepairChoice { typed, choices })
        }
    }
}

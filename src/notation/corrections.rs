//! Lines that correct earlier events.

use super::keywords::{self, NOBODY};
use super::names::{self, first_word, words_of};
use super::{answers, events, statements};
use crate::audit::Slip;
use crate::error::{CommandFault, Editing, InputError, LineFault, OrFail, fail};
use crate::game::{Event, HolderSet, Log};
use crate::input::names::folded;
use crate::session::{Command, Draft, Edit, Snapshot};
use crate::text::say;

/// `text` is an event's number, and what the command takes after it.
pub fn edit(log: &Log, command: Editing, text: &str) -> Result<Edit, InputError> {
    let (number, text) = first_word(text);
    let last = log.event_count() + usize::from(command == Editing::Insert);
    let number = number.trim_end_matches([':', '.']).parse().ok();
    let number = number.filter(|number| (1..=last).contains(number));
    let number: usize = number.or_fail(LineFault::NoEventNumber { command, last })?;
    let event = |draft: Option<Draft>| events::whole(&log.first(number - 1)?, text, draft);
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
            if let (Event::Ask(old), Some(answer)) = (log.event(number), text.strip_prefix('>')) {
                return Ok(Edit::Replace(
                    number,
                    Event::Ask(answers::answered_anew(log, old, answer)?),
                ));
            }
            // What the line leaves out, the suggester or the cards as well, stays as it was.
            let draft = match log.event(number) {
                Event::Suggest(old) => Some(Draft {
                    by: old.by,
                    cards: old.missed.is_empty().then_some(old.cards),
                    idle: HolderSet::EMPTY,
                }),
                _ => None,
            };
            Ok(Edit::Replace(number, event(draft)?))
        }
    }
}

/// Those named in `text`, or else all who answered.
fn answerers(log: &Log, number: usize, text: &str) -> Result<HolderSet, InputError> {
    match (text, log.event(number).asked()) {
        ("", Some(asked)) => Ok(asked.answerers(&log.setup)),
        ("", None) => fail(CommandFault::HasNoAnswers(number)),
        _ => statements::players(&log.setup, text),
    }
}

/// "a", "a dan", or "3 EVENT".
pub fn mend(impossible: &Snapshot, text: &str) -> Result<Command, InputError> {
    let (log, found) = impossible.conflict()?;
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return edit(log, Editing::Edit, text).map(Command::Repair);
    }
    let (letter, choice) = first_word(text);
    let index = (0..found.slips.len()).find(|&index| say::audit::letter(index) == letter);
    let index = index.or_fail(LineFault::NoRepairLetter)?;
    let choices = found.slips[index].choices.iter();
    let labels = choices.map(|choice| say::audit::truth(&log.setup, choice.truth)).collect();
    Ok(Command::TakeGuess(index, chosen(labels, format!("mend {letter}"), choice)?))
}

/// Nothing or a name, for the entry that was asked about; or an event's number and perhaps who.
pub fn confirm(now: &Snapshot, text: &str) -> Result<Command, InputError> {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return edit(&now.log, Editing::Confirm, text).map(Command::Edit);
    }
    let asked = now.asked_about()?.mistake.holder();
    match text.is_empty() || asked == Some(names::player(&now.log.setup, text)?) {
        true => Ok(Command::ConfirmCheck(0)),
        false => fail(CommandFault::NothingToCheck),
    }
}

/// Perhaps an event's number, and then what is right instead. The audit's list changes with each
/// answer, so its entries go by their events and not by letters.
pub fn wrong(now: &Snapshot, text: &str) -> Result<Command, InputError> {
    let (word, rest) = first_word(text);
    let number: Option<usize> = word.parse().ok();
    if number.is_none() {
        now.asked_about()?;
    }
    let is_meant = |&(index, slip): &(usize, &Slip)| match number {
        Some(_) => slip.mistake.event() == number,
        None => index == 0,
    };
    let mut commands = Vec::new();
    let mut labels = Vec::new();
    for (index, slip) in now.checks()?.into_iter().enumerate().filter(is_meant) {
        commands.extend((0..slip.choices.len()).map(|choice| Command::CorrectCheck(index, choice)));
        labels.extend(say::audit::corrections(&now.log, slip));
    }
    match number {
        _ if labels.is_empty() => fail(CommandFault::NothingToCheck),
        Some(number) => Ok(commands.remove(chosen(labels, format!("wrong {number}"), rest)?)),
        None => Ok(commands.remove(chosen(labels, "wrong".to_owned(), text)?)),
    }
}

/// The one label that has the words of `text`, by their first letters and in order. Failing that,
/// the one that opens with them.
fn chosen(labels: Vec<String>, typed: String, text: &str) -> Result<usize, InputError> {
    let has_the_words = |&index: &usize| {
        let mut own = words_of(&labels[index]).into_iter().map(folded);
        words_of(text).into_iter().all(|word| own.any(|own| stands_for(&folded(word), &own)))
    };
    let is_exactly = |label: &String| folded(label) == folded(text);
    let opens_so = |&index: &usize| folded(&labels[index]).starts_with(&folded(text));
    let mut fitting: Vec<usize> = (0..labels.len()).filter(has_the_words).collect();
    if fitting.iter().any(opens_so) {
        fitting.retain(opens_so);
    }
    match (labels.iter().position(is_exactly), &fitting[..]) {
        (Some(index), _) | (None, &[index]) => Ok(index),
        (None, []) => fail(LineFault::NoRepairChoice { typed, choices: labels }),
        (None, several) => {
            let choices = several.iter().map(|&index| labels[index].clone()).collect();
            fail(LineFault::NoRepairChoice { typed, choices })
        }
    }
}

fn stands_for(typed: &str, word: &str) -> bool {
    match keywords::is_reserved(typed) {
        true => typed == word || (NOBODY.contains(&typed) && NOBODY.contains(&word)),
        false => word.starts_with(typed),
    }
}

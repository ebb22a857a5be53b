//! Lines that correct earlier events.

use super::names::first_word;
use super::{events, statements};
use crate::error::{CommandFault, Editing, InputError, LineFault, Noun, OrFail, fail};
use crate::game::{Event, HolderSet, Log};
use crate::input::names::Names;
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
    let index = ('a'..='z').take(found.slips.len()).position(|own| letter == own.to_string());
    let index = index.or_fail(LineFault::NoRepairLetter)?;
    let choices = found.slips[index].choices.iter();
    let labels = Names::of(
        Noun::Choice,
        choices.map(|choice| say::reasons::truth(log.setup(), choice.truth)),
    );
    let chosen = match labels.all() {
        [_] if choice.is_empty() || labels.begun(choice).len() == 1 => 0,
        all if choice.is_empty() => {
            return fail(LineFault::NoRepairChoice { letter, choices: all.to_vec() });
        }
        _ => labels.only(choice, &labels.begun(choice))?,
    };
    Ok(Command::TakeGuess(index, chosen))
}

//! Corrections to earlier events and to the set-up.

use clue::internal::report::say::{self};
use std::sync::Arc;

use clue::InputError;
use clue::internal::error::fail;
use clue::internal::game::{Entry, Event, Log, Setup};
use clue::internal::input::printable;
use clue::internal::report::english::words::counted;

use super::{queries, setup};
use clue::internal::notation::line::{self, Draft, Line};
use clue::internal::notation::typed;
use clue::internal::report::terminal::story;
use clue::internal::report::terminal::wrap::paragraph;

/// A whole event that follows those of `log`.
pub fn event_after(log: &Log, text: &str, draft: Option<Draft>) -> Result<Event, InputError> {
    match line::parse(log, text, draft)? {
        Line::Event(event) => Ok(event),
        Line::Draft(_) => {
            fail("the answer is missing: end with > and who showed a card, or > none")
        }
    }
}

pub fn edited(log: &Log, word: &str, rest: &str) -> Result<Log, InputError> {
    let (number, text) = typed::first_word(rest);
    let last = log.len() + usize::from(word == "insert");
    let Some(number) = number
        .trim_end_matches([':', '.'])
        .parse()
        .ok()
        .filter(|number| (1..=last).contains(number))
    else {
        return fail(format!(
            "{word} needs the number of an event, from 1 to {last}; history lists them"
        ));
    };
    let mut log = log.clone();
    match word {
        "delete" if !text.is_empty() => return fail("delete takes one event at a time"),
        "delete" => drop(log.remove(number)),
        "note" if text.is_empty() => {
            return fail(format!("type the note after the number; note {number} - removes one"));
        }
        "note" => log.annotate(number, if text == "-" { "" } else { text }),
        _ if text.is_empty() => {
            return fail(format!(
                "type the event after its number, as in: {word} {number} ann: plum knife hall > bob"
            ));
        }
        "insert" => {
            log.insert(number, event_after(&log.prefix(number - 1)?, text, None)?.into())?
        }
        _ => {
            // What the line leaves out, the suggester or the cards as well, stays as it was.
            let draft = match log.event(number) {
                Event::Suggest(old) => Some(Draft { by: old.by, cards: old.cards }),
                _ => None,
            };
            log.replace(number, event_after(&log.prefix(number - 1)?, text, draft)?)?;
        }
    }
    Ok(log)
}

pub fn replanned(log: &Log, word: &str, rest: &str) -> Result<Log, InputError> {
    let setup = log.setup();
    let mut plan = setup.plan().clone();
    let mut words = &typed::words_of(rest)[..];
    match word {
        "sizes" => setup::hand_sizes(&mut plan, rest)?,
        "spare" if rest.is_empty() => {
            return fail(
                "name the cards face up and count those face down, as in: spare rope 1, or spare none",
            );
        }
        "spare" => {
            setup::spare_cards(&mut plan, rest)?;
            if plan.players.iter().all(|player| player.hand_size.is_some())
                && Setup::new(plan.clone()).is_err()
            {
                return fail(
                    "the hand sizes would not add up; first leave them open with: sizes ?",
                );
            }
        }
        "me" => setup::viewer(&mut plan, rest)?,
        "rules" => plan.rules = clue::internal::game::RuleSet::named(plan.rules.tables(), rest)?,
        "rename" => {
            let player = typed::take_holder(setup, &mut words, true)?;
            return log.renamed(player, &words.join(" "));
        }
        "size" => {
            let player = typed::take_holder(setup, &mut words, true)?;
            let [size] = words else {
                return fail("give a player and a number or ?, as in: size bob 4");
            };
            plan.players[player.index()].hand_size = setup::hand_size(size)?;
            if Setup::new(plan.clone()).is_err() {
                return fail(
                    "the hand sizes would not add up; change several at once, as in: sizes 5 5 4 ?",
                );
            }
        }
        _ => {
            plan.players.clear();
            while !words.is_empty() {
                plan.players.push(
                    setup.plan().players[typed::take_holder(setup, &mut words, true)?.index()]
                        .clone(),
                );
            }
            if plan.players.len() != setup.players().len() {
                return fail(format!(
                    "name all {} players in their seat order",
                    setup.players().len()
                ));
            }
        }
    }
    log.under(Arc::new(Setup::new(plan)?))
}

/// What was understood, told as the change from one log to the other.
pub fn difference(old: &Log, new: &Log) -> String {
    if !Arc::ptr_eq(old.setup(), new.setup()) {
        return queries::table(new)
            + &(old.len() + 1..=new.len())
                .map(|number| story::event(new, number))
                .collect::<String>();
    }
    let (was, is) = (old.entries(), new.entries());
    let start = was.iter().zip(is).take_while(|(a, b)| a == b).count();
    let gone = (start..was.len()).filter(|&index| !is[start..].contains(&was[index]));
    let added = (start..is.len()).filter(|&index| !was[start..].contains(&is[index]));
    let removed = gone.map(|index| {
        let (number, Entry { event, note }) = (index + 1, &was[index]);
        let replacement = is.get(index).filter(|_| was.len() == is.len());
        let event = Some(event).filter(|&event| replacement.is_none_or(|new| new.event != *event));
        let note = note.as_ref().filter(|_| replacement.is_none_or(|new| new.note != *note));
        let event = event.map(|event| {
            format!("Taken out: {number}. {}", say::events::event(old.setup(), event))
        });
        let note = note
            .map(|note| format!("Taken out: the note of event {number}, \"{}\"", printable(note)));
        event.iter().chain(&note).map(|line| paragraph(line)).collect()
    });
    match removed.chain(added.map(|index| story::event(new, index + 1))).collect::<String>() {
        told if told.is_empty() => format!("The log now has {}.\n", counted(new.len(), "event")),
        told => told,
    }
}

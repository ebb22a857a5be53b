//! Carrying out each line. No line asks a question back, so piped input never gets out of step.

use clue::InputError;
use clue::internal::deduce::Why;
use clue::internal::error::Noun;
use clue::internal::error::fail;
use clue::internal::game::{CardSet, Event, Holder, Log};
use clue::internal::input::names::{Names, unknown_among};
use clue::internal::input::shortened;
use clue::internal::replay::{Contradiction, Position};
use clue::internal::report::english::words::{self, counted, quoted};
use clue::internal::report::say::{self, TableProse};

use super::edits::{difference, edited, event_after, replanned};
use super::ledger::Ledger;
use super::queries;
use crate::failure::{Failure, Outcome};
use clue::internal::notation::line::{self, Draft, Line};
use clue::internal::notation::typed;
use clue::internal::report::terminal as text;
use clue::internal::report::terminal::story;
use clue::internal::report::terminal::wrap::paragraph;

pub const COMMANDS: [&str; 26] = [
    "grid", "odds", "why", "history", "seen", "advice", "hint", "if", "next", "undo", "redo",
    "edit", "insert", "delete", "note", "size", "sizes", "seats", "spare", "rename", "rules",
    "mend", "drop", "help", "quit", "exit",
];
/// These only ask, so a fault in one needs no word about recording.
const QUESTIONS: [&str; 7] = ["grid", "odds", "why", "seen", "advice", "hint", "if"];

pub struct Companion {
    ledger: Ledger,
    draft: Option<Draft>,
    /// The log as the last impossible line would have left it, for `mend` and `drop`.
    refused: Option<(Log, Contradiction)>,
}

impl Companion {
    pub fn new(ledger: Ledger) -> Self {
        Self { ledger, draft: None, refused: None }
    }

    pub fn log(&self) -> &Log {
        &self.ledger.log
    }

    pub fn greeting(&self) -> String {
        let opened = format!(
            "{} has {}. Type a line such as \"plum knife hall > bob\", or help.",
            self.ledger.name(),
            counted(self.log().len(), "event")
        );
        queries::table(self.log()) + &paragraph(&opened) + &self.outlook()
    }

    fn in_turn(&self) -> Holder {
        line::in_turn(self.log(), self.draft)
    }

    /// Forgets a suggestion that still waits for its answer, and says so.
    pub fn drop_draft(&mut self) -> String {
        let (draft, edition) = (self.draft.take(), self.log().setup().edition());
        let unanswered = draft.filter(|draft| !draft.cards.is_empty()).map(|draft| {
            let cards = edition.commas(draft.cards);
            paragraph(&format!("The suggestion of {cards} is dropped, as it has no answer."))
        });
        unanswered.unwrap_or_default()
    }

    pub fn prompt(&self) -> String {
        match self.ledger.state {
            Ok(_) => format!(
                "{} {}",
                self.log().len() + 1,
                shortened(self.log().setup().name_of(self.in_turn()), 20)
            ),
            Err(_) => "repair".to_owned(),
        }
    }

    pub fn parting(&self) -> Outcome {
        self.ledger.state.as_ref().map(drop).map_err(|found| {
            Failure::Impossible(format!("{} still needs repair: {found}", self.ledger.name()))
        })
    }

    /// What follows a change: the advice, or what is still to be repaired.
    fn outlook(&self) -> String {
        match &self.ledger.state {
            Ok(position) => queries::prompting(self.log(), position, self.in_turn()),
            Err(found) => {
                text::reasons::contradiction(self.log(), found)
                    + "Repair it with mend LETTER, edit N EVENT, delete N, size or seats.\n"
            }
        }
    }

    fn position(&self) -> Result<&Position, InputError> {
        self.ledger
            .state
            .as_ref()
            .or_else(|found| fail(format!("the log needs repair first, as {found}")))
    }

    /// The reply, or `None` to quit.
    pub fn enter(&mut self, text: &str) -> Outcome<Option<String>> {
        let (mut word, rest) = typed::first_word(text);
        // A player may be called Mend or Grid.
        let is_event = rest.starts_with(':')
            || (self.log().setup().names().exactly(&word).is_some()
                && line::parse(self.log(), text, None).is_ok());
        if is_event {
            word = "event".to_owned();
        } else if word == "quit" || word == "exit" {
            return Ok(None);
        }
        let mut reply = String::new();
        if self.ledger.refresh()? {
            (self.draft, self.refused) = (None, None);
            reply = paragraph(&format!(
                "{} was changed by something else, and is read again: it has {}.",
                self.ledger.name(),
                counted(self.log().len(), "event")
            ));
            // Event numbers and whose turn it is may have moved, so such a line could hit the wrong thing.
            let relies_on_order =
                ["undo", "redo", "edit", "insert", "delete", "note", "mend", "drop"]
                    .contains(&word.as_str());
            if relies_on_order || (text.contains('>') && !text.contains(':')) {
                return Ok(Some(
                    reply
                        + "That line was not carried out. Check the history, then type it again.\n",
                ));
            }
        }
        match self.carry_out(&word, rest, text) {
            Err(Failure::Input(cause)) if QUESTIONS.contains(&word.as_str()) => {
                Ok(Some(reply + &paragraph(&(words::capitalised(&cause) + "."))))
            }
            Err(Failure::Input(cause)) => {
                Ok(Some(reply + &paragraph(&format!("Nothing recorded: {cause}"))))
            }
            outcome => Ok(Some(reply + &outcome?)),
        }
    }

    fn carry_out(&mut self, word: &str, rest: &str, whole: &str) -> Outcome<String> {
        let log = self.log();
        Ok(match word {
            "" => String::new(),
            _ if word.starts_with('#') => String::new(),
            "help" | "?" => queries::HELP.to_owned(),
            "history" => queries::table(log) + &story::history(log),
            "grid" => text::position::full(self.position()?),
            "odds" => {
                text::position::envelopes(self.position()?)
                    + &text::position::verdict(self.position()?)
            }
            "seen" => queries::seen(log)?,
            "advice" | "hint" => queries::advice(log, self.position()?, rest)?,
            "why" => {
                let ((card, holder), position) =
                    (typed::cell(log.setup(), rest)?, self.position()?);
                text::reasons::why(log, position, &Why::of(log, &position.checklist, card, holder))
            }
            "if" => self.what_if(rest.trim_end_matches('?'))?,
            "next" | "pass" | "skip" if rest.is_empty() => {
                let (setup, idle) = (log.setup().clone(), self.in_turn());
                let mut later = log.setup().after(idle);
                let by = later.find(|&next| !log.status().is_out(next)).unwrap_or(idle);
                let dropped = self.drop_draft();
                self.draft = Some(Draft { by, cards: CardSet::EMPTY });
                dropped
                    + &paragraph(&format!("{} makes no suggestion.", setup.name_of(idle)))
                    + &self.outlook()
            }
            "undo" | "redo" if !rest.is_empty() => {
                return Err(Failure::Input(format!(
                    "{word} takes nothing after it; delete N removes an event"
                )));
            }
            "undo" if self.draft.is_some() => self.drop_draft() + "The log is as it was.\n",
            "undo" | "redo" => {
                let (before, known) = (log.clone(), self.ledger.state.clone());
                let notice =
                    if word == "undo" { self.ledger.undo()? } else { self.ledger.redo()? };
                notice + &self.changes_since(&before, known.ok())
            }
            "edit" | "insert" | "delete" | "note" => self.propose(edited(log, word, rest)?)?,
            // "me" also opens an event, as in "me has rope".
            "me" if rest != "-" && typed::holder(log.setup(), rest, true).is_err() => {
                self.record(whole)?
            }
            "size" | "sizes" | "seats" | "spare" | "rename" | "rules" | "me" => {
                // A wrong size or seat order may be what made the last line impossible, so that line is tried again.
                let retried = self
                    .refused
                    .as_ref()
                    .and_then(|(refused, _)| replanned(refused, word, rest).ok())
                    .filter(|log| Position::of(log).is_ok());
                self.propose(retried.map_or_else(|| replanned(log, word, rest), Ok)?)?
            }
            "mend" | "drop" => {
                let reply = self.propose(self.mended(word, rest)?)?;
                let held = "A conflict remains. That repair is held with the new line, and is saved only if a further one removes the conflict.";
                if self.refused.is_some() { paragraph(held) + &reply } else { reply }
            }
            _ => self.record(whole)?,
        })
    }

    fn record(&mut self, text: &str) -> Outcome<String> {
        let position = self.position()?;
        let line =
            line::parse(self.log(), text, self.draft).map_err(|error| {
                match typed::words_of(text)[..] {
                    [word] if !word.contains([':', '>']) => Failure::Input(unknown_command(word)),
                    _ => error.into(),
                }
            });
        match line? {
            Line::Draft(draft) => {
                let reply = queries::answering(self.log(), position, draft);
                let dropped = self.drop_draft();
                self.draft = Some(draft);
                Ok(dropped + &reply)
            }
            Line::Event(event) => {
                let mut log = self.log().clone();
                log.push(event)?;
                self.propose(log)
            }
        }
    }

    /// Saves the changed log, unless it would turn a possible game into an impossible one.
    fn propose(&mut self, log: Log) -> Outcome<String> {
        let state = Position::of(&log);
        if let (Ok(_), Err(found)) = (&self.ledger.state, &state) {
            let reply = format!("Not recorded. {}", text::reasons::contradiction(&log, found))
                + &paragraph(
                    "If the new line is wrong, just type it again. To keep it: mend LETTER takes a guess above, mend N > ANSWER or mend N EVENT rewrites an event, and drop N deletes one.",
                );
            self.refused = Some((log, found.clone()));
            return Ok(reply);
        }
        let (before, known) = (self.log().clone(), self.ledger.state.clone());
        Ok(self.ledger.commit(log, state)? + &self.changes_since(&before, known.ok()))
    }

    /// Tells of a saved change. `known` was the position before it, unless that was impossible.
    fn changes_since(&mut self, before: &Log, known: Option<Position>) -> String {
        let is_longer = self.log().len() > before.len();
        let last = self.log().events().next_back();
        let last = last.filter(|_| is_longer || last != before.events().next_back());
        let answered = |draft: &mut Draft| matches!(last, Some(Event::Suggest(last)) if (last.by, last.cards) == (draft.by, draft.cards));
        // A note, a glimpsed card or a corrected set-up may come between a suggestion and its answer.
        let (old, new) = (before.setup(), self.log().setup());
        let is_reseated = old.players().iter().any(|was| {
            new.players().iter().any(|now| was != now && old.key_of(was) == new.key_of(now))
        });
        let keeps_turn = !is_reseated && before.last_action() == self.log().last_action();
        let mut draft = self.draft;
        draft.take_if(answered);
        (self.draft, self.refused) = (draft, None);
        let mut reply = if keeps_turn { String::new() } else { self.drop_draft() };
        reply += &difference(before, self.log());
        if let (Some(known), Ok(now)) = (known, &self.ledger.state) {
            reply += &story::news(&known, now);
        }
        if is_longer {
            reply += &queries::unnamed_show(self.log());
        }
        reply + &self.outlook()
    }

    fn mended(&self, word: &str, rest: &str) -> Result<Log, InputError> {
        let (log, found) = match (&self.refused, &self.ledger.state) {
            (Some((log, found)), _) => (log, found),
            (None, Err(found)) => (self.log(), found),
            (None, Ok(_)) => {
                return fail("there is no conflict to mend; edit and delete change earlier events");
            }
        };
        if word == "drop" || rest.starts_with(|c: char| c.is_ascii_digit()) {
            return edited(log, if word == "drop" { "delete" } else { "edit" }, rest);
        }
        let (letter, choice) = typed::first_word(rest);
        let lettered = found.slips.iter().zip('a'..).find(|(_, own)| letter == own.to_string());
        let Some((slip, _)) = lettered else {
            return fail("type mend and the letter of a guess, or mend N EVENT");
        };
        let labels = Names::of(
            Noun::Choice,
            slip.choices.iter().map(|choice| say::reasons::truth(log.setup(), choice.truth)),
        );
        let chosen = match slip.choices[..] {
            [_] if choice.is_empty() => 0,
            _ if choice.is_empty() => {
                let labels = words::list(labels.all(), "or");
                return fail(format!("add your choice after mend {letter}: {labels}"));
            }
            _ => labels.only(choice, &labels.begun(choice))?,
        };
        slip.choices[chosen].mend.applied_to(log)
    }

    fn what_if(&self, text: &str) -> Result<String, InputError> {
        let (before, mut log) = (self.position()?, self.log().clone());
        log.push(event_after(self.log(), text, self.draft)?)?;
        let supposed = format!("What if (not saved):\n{}", story::event(&log, log.len()));
        Ok(match Position::of(&log) {
            Ok(after) => {
                let verdict = text::position::envelopes(&after)
                    + &after
                        .solution()
                        .map(|cards| {
                            format!("That would prove {}.\n", log.setup().edition().commas(cards))
                        })
                        .unwrap_or_default();
                supposed + &story::news(before, &after) + &verdict
            }
            Err(found) => supposed + &paragraph(&format!("That cannot happen: {found}.")),
        })
    }
}

fn unknown_command(word: &str) -> String {
    match fail::<()>(unknown_among(Noun::Command, word, &COMMANDS)).unwrap_err().to_string() {
        near if near.ends_with('?') => near,
        _ => format!("{} is neither a command nor an event; type help", quoted(word)),
    }
}

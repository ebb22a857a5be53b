//! A typed line as an event.

use super::answers;
use super::names::{self, first_word, is_keyword, words_of};
use crate::error::{InputError, LineFault, OrFail, fail};
use crate::game::{CardSet, Event, Holder, Log, Setup};
use crate::session::Draft;

pub enum Spoken {
    Event(Event),
    /// Who suggests what, before anybody has answered.
    Unanswered(Holder, CardSet),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verb {
    Has,
    Lacks,
    Hand,
    Accuses,
    Suggests,
    Showed,
    Passes,
}

const VERBS: [(&[&str], Verb); 7] = [
    (&["has", "have", "holds"], Verb::Has),
    (&["lacks", "lack", "hasn't", "hasnt"], Verb::Lacks),
    (&["hand"], Verb::Hand),
    (&["accuses", "accuse", "accused"], Verb::Accuses),
    (&["suggests", "suggest", "suggested"], Verb::Suggests),
    (&answers::SHOWED, Verb::Showed),
    (&["passes", "passed"], Verb::Passes),
];

/// Those that are worth completing.
pub const WORDS: [&str; 6] = ["has", "lacks", "accuses", "none", "wrong", "right"];

/// These turn "has" into "lacks", from before it and from after it.
const NOT_BEFORE: [&str; 6] = ["doesn't", "doesnt", "does not", "don't", "dont", "do not"];
const NOT_AFTER: [&str; 2] = ["no", "not"];

/// "bob has rope", in its parts.
struct Sentence {
    subject: String,
    verb: Verb,
    rest: String,
}

/// Reads a line that follows the events of `log`. What it leaves out is taken from the `draft`.
pub fn parse(log: &Log, text: &str, draft: Option<Draft>) -> Result<Spoken, InputError> {
    let setup = log.setup();
    let mut all_names = setup.names().all().iter().chain(setup.edition().names().all());
    if text.contains('?') && !all_names.any(|name| name.contains('?')) {
        return fail(LineFault::IsAQuestion);
    }
    let (head, mut answer) = match text.rsplit_once('>') {
        Some((head, answer)) => (head.trim_end_matches('-'), Some(answer)),
        None => (text, None),
    };
    let in_turn = draft.map_or_else(|| log.status().next_to_suggest(), |draft| draft.by);
    let (by, cards) = match (Sentence::find(setup, head), draft.and_then(|draft| draft.cards)) {
        (Some(Sentence { subject, verb: Verb::Suggests, rest }), _) => match subject.as_str() {
            "" => proposal(setup, in_turn, &rest)?,
            name => proposal(setup, in_turn, &format!("{name}: {rest}"))?,
        },
        (Some(Sentence { verb: Verb::Showed, .. }), Some(cards)) if answer.is_none() => {
            answer = Some(text);
            (in_turn, cards)
        }
        (Some(sentence), _) => {
            return sentence.undenied(setup).event(log, answer).map(Spoken::Event);
        }
        (None, cards) if head.trim().is_empty() => {
            (in_turn, cards.or_fail(LineFault::NoCardsBeforeArrow)?)
        }
        (None, _) => proposal(setup, in_turn, head)?,
    };
    let Some(answer) = answer else { return Ok(Spoken::Unanswered(by, cards)) };
    let event = Event::Suggest(answers::parse(log, by, cards, answer)?);
    event.check(setup).map(|()| Spoken::Event(event))
}

/// The same, where a suggestion must have its answer.
pub fn whole(log: &Log, text: &str, draft: Option<Draft>) -> Result<Event, InputError> {
    match parse(log, text, draft)? {
        Spoken::Event(event) => Ok(event),
        Spoken::Unanswered(..) => fail(LineFault::NoAnswer),
    }
}

/// The cards of a suggestion, perhaps after the name of whoever makes it.
fn proposal(setup: &Setup, in_turn: Holder, text: &str) -> Result<(Holder, CardSet), InputError> {
    let edition = setup.edition();
    let of =
        |by: Holder, cards: &str| Ok((by, names::one_of_each(edition, cards, CardSet::EMPTY)?));
    let words = words_of(text);
    let opens_with_card = |words: &[&str]| !names::openings(edition.names(), words).is_empty();
    let without_colon = |error: InputError| {
        let mut cards = &words[..];
        match names::take_player(setup, &mut cards) {
            Ok(by) if !opens_with_card(&words) => of(by, &cards.join(" ")),
            Ok(by) => of(by, &cards.join(" ")).or(Err(error)),
            Err(_) => Err(error),
        }
    };
    let read = match text.split_once(':') {
        Some((by, cards)) => of(names::player(setup, by)?, cards),
        None => of(in_turn, text).or_else(without_colon),
    };
    let is_answer = |rest: &[&str]| {
        let is_player = names::take_player(setup, &mut &*rest).is_ok();
        !opens_with_card(rest) && (is_player || answers::past_nobody(setup, rest).is_some())
    };
    match (edition.categories.len()..words.len()).find(|&start| is_answer(&words[start..])) {
        Some(start) if read.is_err() => {
            fail(LineFault::ArrowMissingBefore(words[start].to_owned()))
        }
        _ => read,
    }
}

impl Sentence {
    /// A colon beside the verb is let pass.
    fn find(setup: &Setup, head: &str) -> Option<Self> {
        let words = head.split(|c: char| c.is_whitespace() || c == ':');
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        words.iter().enumerate().find_map(|(index, word)| {
            let &(_, verb) =
                VERBS.iter().find(|(spellings, _)| is_keyword(setup, word, spellings))?;
            // A custom deck may have a card such as "Severed Hand".
            let is_card = index > 0
                && head.contains(':')
                && !setup.edition().names().spelled(word).is_empty();
            let subject = words[..index].join(" ");
            (!is_card).then(|| Self { subject, verb, rest: words[index + 1..].join(" ") })
        })
    }

    /// "bob doesn't have rope" and "bob has no rope" as "bob lacks rope".
    fn undenied(self, setup: &Setup) -> Self {
        if self.verb != Verb::Has {
            return self;
        }
        let before_not = |not: &&str| {
            let (name, end) =
                self.subject.split_at_checked(self.subject.len().checked_sub(not.len())?)?;
            (end.eq_ignore_ascii_case(not) && name.ends_with(' ')).then(|| name.to_owned())
        };
        let (word, cards) = first_word(&self.rest);
        // A custom deck may have a card such as "No Entry Sign".
        let is_card = !setup.edition().names().spelled(&word).is_empty();
        if let Some(subject) = NOT_BEFORE.iter().find_map(before_not) {
            Self { subject, verb: Verb::Lacks, ..self }
        } else if NOT_AFTER.contains(&word.as_str()) && !is_card {
            Self { verb: Verb::Lacks, rest: cards.to_owned(), ..self }
        } else {
            self
        }
    }

    /// `answer` is what follows a `>`.
    fn event(&self, log: &Log, answer: Option<&str>) -> Result<Event, InputError> {
        let setup = log.setup();
        let player_or = |usual: Option<Holder>| match usual.filter(|_| self.subject.is_empty()) {
            Some(player) => Ok(player),
            None => names::player(setup, &self.subject),
        };
        let cards = || {
            let cards = names::cards(setup.edition(), &self.rest)?;
            if cards.is_empty() { fail(LineFault::NoCards) } else { Ok(cards) }
        };
        match (self.verb, answer) {
            (Verb::Accuses, _) => {
                let by = player_or(log.suggestions().last().map(|last| last.by))?;
                accusation(log, by, &self.rest, answer)
            }
            (Verb::Suggests | Verb::Showed, _) => fail(LineFault::ShowedAlone),
            (Verb::Passes, _) => fail(LineFault::PassesAlone),
            (_, Some(_)) => fail(LineFault::StrayArrow),
            (Verb::Hand, None) => Ok(Event::hand(player_or(setup.me())?, cards()?)),
            (Verb::Lacks, None) => Ok(Event::lacks(names::holder(setup, &self.subject)?, cards()?)),
            (Verb::Has, None) => {
                let card = cards()?.only().or_fail(LineFault::HasTakesOneCard);
                Ok(Event::reveal(names::holder(setup, &self.subject)?, card?))
            }
        }
    }
}

fn accusation(
    log: &Log,
    by: Holder,
    rest: &str,
    answer: Option<&str>,
) -> Result<Event, InputError> {
    let edition = log.setup().edition();
    let mut words = words_of(rest);
    // The > may be left out, as in "bob accuses wrong".
    let (outcome, feedback) = first_word(answer.or_else(|| words.pop()).unwrap_or_default());
    let correct = match outcome.as_str() {
        "right" | "correct" => true,
        "wrong" => false,
        _ => return fail(LineFault::NoOutcome),
    };
    let cards = match log.suggestions().last() {
        _ if !words.is_empty() => names::one_of_each(edition, &words.join(" "), CardSet::EMPTY)?,
        Some(last) if last.by == by => last.cards,
        Some(last) => {
            return fail(LineFault::LastSuggestionIsOf(log.setup().key_of(last.by).to_owned()));
        }
        None => return fail(LineFault::NoSuggestionYet),
    };
    let (word, listed) = first_word(feedback);
    let right = match (word.as_str(), listed) {
        ("", _) => None,
        ("all", "") if !correct => Some(CardSet::EMPTY),
        ("but", _) if !correct => Some(names::cards(edition, listed)?),
        _ => return fail(LineFault::BadFeedback(feedback.to_owned())),
    };
    Ok(Event::Accuse { by, cards, correct, right })
}

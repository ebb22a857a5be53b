//! A typed line as an event.

use crate::InputError;
use crate::error::fail;
use crate::game::{CardSet, Event, Holder, Log, Suggestion};
use crate::report::english::words::quoted;

use super::answers;
use super::typed::{self, is_keyword, words_of};

/// Who suggests what, before anybody has answered. Without cards, it only says whose turn it is.
#[derive(Clone, Copy)]
pub struct Draft {
    pub by: Holder,
    pub cards: CardSet,
}

pub enum Line {
    Event(Event),
    Draft(Draft),
}

#[derive(Clone, Copy)]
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

/// These turn "has" into "lacks", from before it and from after it.
const NOT_BEFORE: [&str; 6] = ["doesn't", "doesnt", "does not", "don't", "dont", "do not"];
const NOT_AFTER: [&str; 2] = ["no", "not"];

/// Who suggests, if a line does not say.
pub fn in_turn(log: &Log, draft: Option<Draft>) -> Holder {
    draft.map_or_else(|| log.status().next_to_suggest(), |draft| draft.by)
}

/// Reads a line that follows the events of `log`. What it leaves out is taken from the `draft`.
pub fn parse(log: &Log, text: &str, draft: Option<Draft>) -> Result<Line, InputError> {
    let setup = log.setup();
    let mut names = setup.names().all().iter().chain(setup.edition().names().all());
    if text.contains('?') && !names.any(|name| name.contains('?')) {
        return fail(
            "a line with a ? is not a fact; why CARD HOLDER tells what is known, and if EVENT what would follow",
        );
    }
    let (head, mut answer) = text
        .rsplit_once('>')
        .map_or((text, None), |(head, answer)| (head.trim_end_matches('-'), Some(answer)));
    let in_turn = in_turn(log, draft);
    let unanswered = draft.filter(|draft| !draft.cards.is_empty());
    let draft = match (split_at_verb(log, head), unanswered) {
        (Some((subject, Verb::Suggests, cards)), _) if subject.is_empty() => {
            proposal(log, in_turn, &cards)?
        }
        (Some((subject, Verb::Suggests, cards)), _) => {
            proposal(log, in_turn, &format!("{subject}: {cards}"))?
        }
        (Some((_, Verb::Showed, _)), Some(draft)) if answer.is_none() => {
            answer = Some(text);
            draft
        }
        (Some((subject, verb, rest)), _) => {
            return statement(log, &subject, verb, &rest, answer).map(Line::Event);
        }
        (None, Some(draft)) if head.trim().is_empty() => draft,
        (None, None) if head.trim().is_empty() => return fail("name the cards before the >"),
        (None, _) => proposal(log, in_turn, head)?,
    };
    let Some(answer) = answer else { return Ok(Line::Draft(draft)) };
    let (answers, exempt) = answers::parse(log, draft, answer)?;
    let event = Event::Suggest(Suggestion { by: draft.by, cards: draft.cards, exempt, answers });
    event.check(setup).map(|()| Line::Event(event))
}

/// The cards of a suggestion, perhaps after the name of whoever makes it.
fn proposal(log: &Log, in_turn: Holder, text: &str) -> Result<Draft, InputError> {
    let (setup, edition) = (log.setup(), log.setup().edition());
    let of = |by: Holder, cards: &str| {
        typed::one_of_each(edition, cards, CardSet::EMPTY).map(|cards| Draft { by, cards })
    };
    let words = words_of(text);
    let plain = match text.split_once(':') {
        Some((by, cards)) => of(typed::holder(setup, by, true)?, cards),
        None => of(in_turn, text).or_else(|error| {
            let mut cards = &words[..];
            match typed::take_holder(setup, &mut cards, true) {
                Ok(by) if typed::openings(edition.names(), &words).is_empty() => {
                    of(by, &cards.join(" "))
                }
                Ok(by) => of(by, &cards.join(" ")).or(Err(error)),
                Err(_) => Err(error),
            }
        }),
    };
    let is_answer = |start: usize| {
        let rest = &words[start..];
        typed::openings(edition.names(), rest).is_empty()
            && (answers::past_nobody(setup, rest).is_some()
                || typed::take_holder(setup, &mut &*rest, true).is_ok())
    };
    match (edition.categories.len()..words.len()).find(|&start| is_answer(start)) {
        Some(start) if plain.is_err() => fail(format!(
            "the > is missing before {}, as in: plum knife hall > bob",
            quoted(words[start])
        )),
        _ => plain,
    }
}

/// "bob has rope" as its subject, verb and the rest. A colon beside the verb is let pass.
fn split_at_verb(log: &Log, head: &str) -> Option<(String, Verb, String)> {
    let words: Vec<&str> = head
        .split(|c: char| c.is_whitespace() || c == ':')
        .filter(|word| !word.is_empty())
        .collect();
    words.iter().enumerate().find_map(|(index, word)| {
        let &(_, verb) =
            VERBS.iter().find(|(spellings, _)| is_keyword(log.setup(), word, spellings))?;
        // A custom deck may have a card such as "Severed Hand".
        let is_card = index > 0
            && !log.setup().edition().names().spelled(word).is_empty()
            && head.contains(':');
        (!is_card).then(|| (words[..index].join(" "), verb, words[index + 1..].join(" ")))
    })
}

/// "bob doesn't" with "rope", or "bob" with "no rope", without the negation.
fn denied<'a>(log: &Log, subject: &'a str, rest: &'a str) -> Option<(&'a str, &'a str)> {
    let before = NOT_BEFORE.iter().find_map(|not| {
        let (name, end) = subject.split_at_checked(subject.len().checked_sub(not.len())?)?;
        (end.eq_ignore_ascii_case(not) && name.ends_with(' ')).then_some((name, rest))
    });
    let (word, cards) = typed::first_word(rest);
    // A custom deck may have a card such as "No Entry Sign".
    let is_card = !log.setup().edition().names().spelled(&word).is_empty();
    before.or((NOT_AFTER.contains(&word.as_str()) && !is_card).then_some((subject, cards)))
}

fn statement(
    log: &Log,
    subject: &str,
    verb: Verb,
    rest: &str,
    answer: Option<&str>,
) -> Result<Event, InputError> {
    let (setup, edition) = (log.setup(), log.setup().edition());
    if let (Verb::Has, Some((subject, rest))) = (verb, denied(log, subject, rest)) {
        return statement(log, subject, Verb::Lacks, rest, answer);
    }
    let who = |players_only: bool, default: Option<Holder>| match default
        .filter(|_| subject.is_empty())
    {
        Some(holder) => Ok(holder),
        None => typed::holder(setup, subject, players_only),
    };
    let some_cards = || {
        Some(typed::cards(edition, rest)?)
            .filter(|cards| !cards.is_empty())
            .map_or_else(|| fail("name the cards too"), Ok)
    };
    match (verb, answer) {
        (Verb::Accuses, _) => {
            let last = log.suggestions().last();
            let by = who(true, last.map(|last| last.by))?;
            accusation(log, by, rest, answer)
        }
        (Verb::Suggests | Verb::Showed, _) => fail(
            "the cards come first and then who showed, as in: plum knife hall > bob knife; for a card seen in another way, type NAME has CARD",
        ),
        (Verb::Passes, _) => fail(
            "name only who showed, as in: plum knife hall > bob; if a player makes no suggestion, type next",
        ),
        (_, Some(_)) => fail("only a suggestion or an accusation has a > part"),
        (Verb::Hand, None) => {
            Ok(Event::Hand { player: who(true, setup.me())?, cards: some_cards()? })
        }
        (Verb::Lacks, None) => Ok(Event::Lacks { holder: who(false, None)?, cards: some_cards()? }),
        (Verb::Has, None) => {
            let card = some_cards()?.only().map_or_else(
                || fail("\"has\" takes one card a line; for a whole hand, type NAME hand CARDS"),
                Ok,
            );
            Ok(Event::Reveal { holder: who(false, None)?, card: card? })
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
    // The > may be left out, as in "bob accuses wrong".
    let mut words = words_of(rest);
    let outcome = answer.map_or_else(|| words.pop().unwrap_or_default().to_owned(), str::to_owned);
    let (outcome, feedback) = typed::first_word(&outcome);
    let correct = match outcome.as_str() {
        "right" | "correct" => true,
        "wrong" => false,
        _ => return fail("end an accusation with > right or > wrong"),
    };
    let cards = match log.suggestions().last() {
        _ if !words.is_empty() => typed::one_of_each(edition, &words.join(" "), CardSet::EMPTY)?,
        Some(last) if last.by == by => last.cards,
        Some(last) => {
            return fail(format!(
                "the last suggestion was {}'s, so name the cards of this accusation",
                log.setup().label(last.by)
            ));
        }
        None => return fail("there is no suggestion to take the cards from, so name them"),
    };
    let right = match typed::first_word(feedback) {
        (word, _) if word.is_empty() => None,
        (word, "") if word == "all" && !correct => Some(CardSet::EMPTY),
        (word, right) if word == "but" && !correct => Some(typed::cards(edition, right)?),
        _ => {
            return fail(format!(
                "{} makes no sense here; feedback by card is \"wrong all\" or \"wrong but CARDS\"",
                quoted(feedback)
            ));
        }
    };
    Ok(Event::Accuse { by, cards, correct, right })
}

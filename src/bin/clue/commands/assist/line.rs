//! A typed line as an event.

use clue::InputError;
use clue::internal::game::{CardSet, Event, Holder, Log, Suggestion};
use clue::internal::input::fail;
use clue::internal::words::quoted;

use super::answers;
use crate::typed::{self, is_keyword, words_of};

/// Who suggests what, before anybody has answered.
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
}

const VERBS: [(&str, Verb); 7] = [
    ("has", Verb::Has),
    ("have", Verb::Has),
    ("lacks", Verb::Lacks),
    ("lack", Verb::Lacks),
    ("hand", Verb::Hand),
    ("accuses", Verb::Accuses),
    ("accuse", Verb::Accuses),
];

/// Reads a line that follows the events of `log`. What it leaves out is taken from the `draft`.
pub fn parse(log: &Log, text: &str, draft: Option<Draft>) -> Result<Line, InputError> {
    let (setup, edition) = (log.setup(), log.setup().edition());
    let (head, answer) = text
        .rsplit_once('>')
        .map_or((text, None), |(head, answer)| (head.trim_end_matches('-'), Some(answer)));
    if let Some((subject, verb, rest)) = split_at_verb(log, head) {
        return statement(log, &subject, verb, &rest, answer).map(Line::Event);
    }
    let draft = match (head.split_once(':'), draft) {
        (Some((by, cards)), _) => Draft {
            by: typed::holder(setup, by, true)?,
            cards: typed::one_of_each(edition, cards, CardSet::EMPTY)?,
        },
        (None, Some(draft)) if head.trim().is_empty() => draft,
        (None, None) if head.trim().is_empty() => return fail("name the cards before the >"),
        (None, _) => Draft {
            by: draft.map_or_else(|| log.next_player(), |draft| draft.by),
            cards: typed::one_of_each(edition, head, CardSet::EMPTY)?,
        },
    };
    let Some(answer) = answer else { return Ok(Line::Draft(draft)) };
    let (answers, exempt) = answers::parse(log, draft, answer)?;
    let event = Event::Suggest(Suggestion { by: draft.by, cards: draft.cards, exempt, answers });
    event.check(setup).map(|()| Line::Event(event))
}

/// "bob has rope" as its subject, verb and the rest. A colon beside the verb is let pass.
fn split_at_verb(log: &Log, head: &str) -> Option<(String, Verb, String)> {
    let words: Vec<&str> = head
        .split(|c: char| c.is_whitespace() || c == ':')
        .filter(|word| !word.is_empty())
        .collect();
    words.iter().enumerate().find_map(|(index, word)| {
        let &(_, verb) =
            VERBS.iter().find(|(spelling, _)| is_keyword(log.setup(), word, &[spelling]))?;
        // A custom deck may have a card such as "Severed Hand".
        let is_card = index > 0
            && !log.setup().edition().names().spelled(word).is_empty()
            && head.contains(':');
        (!is_card).then(|| (words[..index].join(" "), verb, words[index + 1..].join(" ")))
    })
}

fn statement(
    log: &Log,
    subject: &str,
    verb: Verb,
    rest: &str,
    answer: Option<&str>,
) -> Result<Event, InputError> {
    let (setup, edition) = (log.setup(), log.setup().edition());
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
                log.setup().name_of(last.by)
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

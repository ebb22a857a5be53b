//! A typed line as an event.

use super::answers::{self, AskedCards};
use super::names::{self, words_of};
use super::statements::{Sentence, StatementVerb, split_at_word};
use crate::error::{InputError, LineFault, OrFail, fail};
use crate::game::{CardSet, Event, Holder, Log, Setup};
use crate::session::Draft;

pub enum TypedEvent {
    Event(Event),
    /// Who suggests what, before anybody has answered.
    Unanswered(Holder, CardSet),
}

/// Reads a line that follows the events of `log`. What it leaves out is taken from the `draft`.
pub fn parse(log: &Log, text: &str, draft: Option<Draft>) -> Result<TypedEvent, InputError> {
    let setup = &log.setup;
    let mut all_names = setup.names().all().iter().chain(setup.deck().names().all());
    // After the arrow, a lone ? is an answer that was not heard.
    let stated = text.rsplit_once('>').filter(|(_, end)| end.trim() == "?").map_or(text, |it| it.0);
    if stated.contains('?') && !all_names.any(|name| name.contains('?')) {
        return fail(LineFault::IsAQuestion);
    }
    let (head, mut answer) = match text.rsplit_once('>') {
        Some((head, answer)) => (head.trim_end_matches('-'), Some(answer)),
        None => (text, None),
    };
    let in_turn = draft.map_or_else(|| log.status().next_to_suggest(), |draft| draft.by);
    let begun = draft.and_then(|draft| draft.cards).map(|cards| AskedCards {
        by: in_turn,
        cards,
        missed: CardSet::EMPTY,
    });
    let asking = match (Sentence::find(setup, head, answer.is_some()), begun) {
        (Some(Sentence { subject, verb: StatementVerb::Suggests, rest }), _) => {
            match subject.as_str() {
                "" => asking(setup, in_turn, &rest)?,
                name => asking(setup, in_turn, &format!("{name}: {rest}"))?,
            }
        }
        (Some(Sentence { verb: StatementVerb::Showed, .. }), Some(begun)) if answer.is_none() => {
            answer = Some(text);
            begun
        }
        (Some(sentence), _) => return sentence.event(log, in_turn, answer).map(TypedEvent::Event),
        (None, begun) if head.trim().is_empty() => begun.or_fail(LineFault::NoCardsBeforeArrow)?,
        (None, _) => asking(setup, in_turn, head)?,
    };
    let Some(answer) = answer else {
        let is_whole = asking.missed.is_empty();
        return is_whole
            .then_some(TypedEvent::Unanswered(asking.by, asking.cards))
            .or_fail(LineFault::NoAnswer);
    };
    let event = Event::Suggest(answers::parse(log, asking, answer)?);
    event.check(setup).map(|()| TypedEvent::Event(event))
}

/// The same, where a suggestion must have its answer.
pub fn whole(log: &Log, text: &str, draft: Option<Draft>) -> Result<Event, InputError> {
    match parse(log, text, draft)? {
        TypedEvent::Event(event) => Ok(event),
        TypedEvent::Unanswered(..) => fail(LineFault::NoAnswer),
    }
}

/// With the word "missed", the categories that have no card were not caught.
fn asking(setup: &Setup, in_turn: Holder, text: &str) -> Result<AskedCards, InputError> {
    let deck = setup.deck();
    let Some((before, after)) = split_at_word(setup, text, &["missed"]) else {
        let (by, cards) = proposal(setup, in_turn, text)?;
        return Ok(AskedCards { by, cards, missed: CardSet::EMPTY });
    };
    let (by, before) = match before.split_once(':') {
        Some((name, cards)) => (names::player(setup, name)?, cards),
        None => (in_turn, before.as_str()),
    };
    // The category may be named beside the word, as in "room missed".
    let is_category = |word: &&str| deck.category(word).is_ok();
    let mut named = words_of(before);
    if named.last().is_some_and(is_category) {
        let is_in_card =
            |&length: &usize| deck.card(&named[named.len() - length..].join(" ")).is_ok();
        if !(2..=named.len()).any(|length| is_in_card(&length)) {
            named.pop();
        }
    }
    named.extend(words_of(&after).into_iter().skip_while(is_category));
    let cards = names::at_most_one_of_each(deck, &named.join(" "), CardSet::EMPTY)?;
    let missed = deck.cards() - deck.categories_in(cards).map(|category| category.cards).collect();
    if missed.is_empty() {
        fail(LineFault::NothingMissed)
    } else {
        Ok(AskedCards { by, cards, missed })
    }
}

/// The cards of a suggestion, perhaps after the name of whoever makes it.
fn proposal(setup: &Setup, in_turn: Holder, text: &str) -> Result<(Holder, CardSet), InputError> {
    let deck = setup.deck();
    let of = |by: Holder, cards: &str| Ok((by, names::one_of_each(deck, cards, CardSet::EMPTY)?));
    let words = words_of(text);
    let opens_with_card = |words: &[&str]| !names::openings(deck.names(), words).is_empty();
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
    match (deck.categories.len()..words.len()).find(|&start| is_answer(&words[start..])) {
        Some(start) if read.is_err() => {
            fail(LineFault::ArrowMissingBefore(words[start].to_owned()))
        }
        _ => read,
    }
}

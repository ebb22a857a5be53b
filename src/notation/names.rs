//! Names as people type them in a hurry: by prefix, in any order, with or without commas.

use super::keywords::{self, is_reserved};
use crate::error::{InputError, LineFault, NameFault, Noun, OrFail, fail};
use crate::game::{Card, CardSet, Deck, Holder, Setup};
use crate::input::names::{Names, is_title, unknown_among};
use crate::text::say::typed;

/// No name is looked for in more words than this.
const LONGEST_NAME: usize = 8;

pub fn words_of(text: &str) -> Vec<&str> {
    text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()).collect()
}

/// The first word in lower case, and the rest.
pub fn first_word(text: &str) -> (String, &str) {
    let (first, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (first.to_lowercase(), rest.trim())
}

/// The same, with the word in English if it is one of those that are translated.
pub fn first_keyword(text: &str) -> (String, &str) {
    let (word, rest) = first_word(text);
    (typed::in_english(&word), rest)
}

/// The ways that `words` can open with a name, longest first: how many words, and what they may mean.
pub fn openings(names: &Names, words: &[&str]) -> Vec<(usize, Vec<usize>)> {
    let meanings = |length: usize| {
        let text = words[..length].join(" ");
        // Only the last word may be cut short, or "lib r" would read as Library.
        let may_be_cut_short = match &words[..length - 1] {
            [] => !is_reserved(&text),
            earlier => !names.spelled(&earlier.join(" ")).is_empty(),
        };
        match names.spelled(&text) {
            _ if may_be_cut_short => names.begun(&text),
            none if none.is_empty() => names.begun_with_title(&text),
            ids => ids,
        }
    };
    (1..=words.len().min(LONGEST_NAME))
        .rev()
        .map(|length| (length, meanings(length)))
        .filter(|(_, ids)| !ids.is_empty())
        .collect()
}

/// The name that `words` open with, which is taken off them. `words` must not be empty.
pub fn take(names: &Names, words: &mut &[&str]) -> Result<usize, InputError> {
    let unknown = || (words.len().min(1 + usize::from(is_title(words[0]))), Vec::new());
    let (length, ids) = openings(names, words).into_iter().next().unwrap_or_else(unknown);
    let (name, rest) = words.split_at(length);
    *words = rest;
    if ids.is_empty() {
        // A word that is far from every name is no typo, so the nearest name would not help.
        return fail(names.unknown(&name.join(" "), usize::MAX));
    }
    names.only(&name.join(" "), &ids)
}

/// As `words_of`, without the articles that cling to a card, as in "l'entrée".
fn words_about<'a>(deck: &Deck, text: &'a str) -> Vec<&'a str> {
    let fillers = deck.listing.map_or(&[][..], |listed| &listed.fillers);
    let bare = |word: &'a str| match word.split_once(['\'', '’']) {
        Some((article, rest)) if fillers.contains(&(article.to_lowercase() + "'")) => rest,
        _ => word,
    };
    words_of(text).into_iter().map(bare).filter(|word| !word.is_empty()).collect()
}

/// `words` from the first one that is not a filler. "The Hog's Head" keeps its own.
pub fn past_fillers<'a, 'w>(deck: &Deck, mut words: &'a [&'w str]) -> &'a [&'w str] {
    let is_filler = |word: String| {
        keywords::BEFORE_A_CARD.contains(&word.as_str())
            || deck.listing.is_some_and(|listed| listed.fillers.contains(&word))
    };
    while let [word, rest @ ..] = words
        && !rest.is_empty()
        && is_filler(word.to_lowercase())
        && !is_in_a_card(deck, words, 0)
    {
        words = rest;
    }
    words
}

/// Whether the word at `index` is a card's whole name, or spells a part of one with its neighbour,
/// as in "Severed Hand" or "Trick or Treat".
pub fn is_in_a_card(deck: &Deck, words: &[&str], index: usize) -> bool {
    let around = &words[index.saturating_sub(1)..words.len().min(index + 2)];
    deck.names().exactly(words[index]).is_some()
        || around.windows(2).any(|pair| !deck.names().spelled(&pair.join(" ")).is_empty())
}

/// Any number of cards.
pub fn cards(deck: &Deck, text: &str) -> Result<CardSet, InputError> {
    let mut cards = CardSet::EMPTY;
    for part in text.split(',') {
        let words = words_about(deck, part);
        let mut words = past_fillers(deck, &words);
        while !words.is_empty() {
            cards = deck.add_new(cards, take_card(deck, &mut words)?)?;
            words = past_fillers(deck, words);
        }
    }
    Ok(cards)
}

/// A title alone may stand for its card, but "Miss Peacock" is not Miss Scarlett and Mrs. Peacock.
fn take_card(deck: &Deck, words: &mut &[&str]) -> Result<Card, InputError> {
    let all = *words;
    let card = Card::from_index(take(deck.names(), words)?);
    let is_of_its_kind = |&id: &usize| deck.category_of(card).cards.contains(Card::from_index(id));
    let is_lone_title = all.len() == words.len() + 1 && is_title(all[0]);
    match openings(deck.names(), words).first() {
        Some((length, ids)) if is_lone_title && ids.iter().all(is_of_its_kind) => {
            fail(deck.names().unknown(&all[..=*length].join(" "), usize::MAX))
        }
        _ => Ok(card),
    }
}

/// Rooms only, so that a prefix need only tell rooms apart.
pub fn rooms(deck: &Deck, text: &str) -> Result<CardSet, InputError> {
    let all: Vec<Card> = deck.rooms().iter().collect();
    let names = Names::of(Noun::Room, all.iter().map(|&room| deck.key_of(room)));
    let (mut words, mut rooms) = (&words_about(deck, text)[..], CardSet::EMPTY);
    while !words.is_empty() {
        words = past_fillers(deck, words);
        let other = deck.card(words[0]).ok().filter(|&card| !deck.rooms().contains(card));
        let room = take(&names, &mut words).or_else(|error| {
            other.map_or(Err(error), |card| fail(NameFault::NotARoom(deck.key_of(card).to_owned())))
        });
        rooms |= all[room?].alone();
    }
    if rooms.is_empty() { fail(LineFault::NoRoom) } else { Ok(rooms) }
}

pub fn room(deck: &Deck, text: &str) -> Result<Card, InputError> {
    rooms(deck, text)?.only().or_fail(LineFault::OneStartingRoom)
}

/// One card of each category that `given` leaves open. The categories settle what a prefix means.
pub fn one_of_each(deck: &Deck, text: &str, given: CardSet) -> Result<CardSet, InputError> {
    let mut readings = Vec::new();
    read_on(deck, &words_about(deck, text), CardSet::EMPTY, &mut |cards| {
        if deck.check_one_of_each(cards | given).is_ok() && !readings.contains(&(cards | given)) {
            readings.push(cards | given);
        }
    });
    match readings[..] {
        [only] => Ok(only),
        // The plain reading has the most helpful error: a typo, or a category that is missing.
        [] => cards(deck, text)
            .and_then(|cards| deck.check_one_of_each(cards | given).map(|()| cards | given)),
        _ => {
            let common = readings.iter().fold(readings[0], |common, &cards| common & cards);
            let differences = readings.iter().take(4).map(|&cards| deck.keys_of(cards - common));
            fail(LineFault::AmbiguousCards {
                text: text.trim().to_owned(),
                readings: differences.collect(),
            })
        }
    }
}

/// As `one_of_each`, but cards that are merely too few are no fault.
pub fn at_most_one_of_each(deck: &Deck, text: &str, given: CardSet) -> Result<CardSet, InputError> {
    let are_apart = |named: &CardSet| {
        deck.categories.iter().all(|category| (category.cards & *named).len() <= 1)
    };
    one_of_each(deck, text, given).or_else(|error| {
        cards(deck, text).ok().map(|named| named | given).filter(are_apart).ok_or(error)
    })
}

fn read_on(deck: &Deck, words: &[&str], so_far: CardSet, found: &mut impl FnMut(CardSet)) {
    let words = past_fillers(deck, words);
    if words.is_empty() {
        return found(so_far);
    }
    for (length, ids) in openings(deck.names(), words) {
        // So many meanings would only multiply into an ambiguity.
        let cards = ids.into_iter().take(6).map(Card::from_index);
        for card in cards.filter(|&card| !deck.category_of(card).cards.meets(so_far)) {
            read_on(deck, &words[length..], so_far.with(card), found);
        }
    }
}

/// The holder that `words` open with, taken off them. "me" is the viewer, unless it is a name.
fn take_holder(
    setup: &Setup,
    words: &mut &[&str],
    players_only: bool,
) -> Result<Holder, InputError> {
    let Some(first) = words.first() else { return fail(LineFault::NoPlayer) };
    if let Some(me) = setup.me().filter(|_| is_keyword(setup, first, &keywords::ME)) {
        *words = &words[1..];
        return Ok(me);
    } else if !players_only && is_keyword(setup, first, &["envelope"]) {
        *words = &words[1..];
        return Ok(setup.envelope());
    }
    let (length, mut ids) =
        openings(setup.names(), words).into_iter().next().unwrap_or((1, Vec::new()));
    let name = words[..length].join(" ");
    *words = &words[length..];
    // "e" is Eve rather than the envelope.
    if ids.iter().any(|&id| id < setup.players().len()) {
        ids.retain(|&id| id < setup.players().len());
    } else if players_only && !ids.is_empty() {
        return fail(NameFault::NotAPlayer(name));
    } else if players_only {
        return fail(unknown_among(Noun::Player, &name, &player_names(setup)));
    }
    setup.names().only(&name, &ids).map(Holder::from_index)
}

/// The player that `words` open with, taken off them.
pub fn take_player(setup: &Setup, words: &mut &[&str]) -> Result<Holder, InputError> {
    take_holder(setup, words, true)
}

pub fn player_names(setup: &Setup) -> Vec<&str> {
    setup.players().iter().map(|player| setup.key_of(player)).collect()
}

pub fn player(setup: &Setup, text: &str) -> Result<Holder, InputError> {
    only_holder(setup, text, true)
}

pub fn holder(setup: &Setup, text: &str) -> Result<Holder, InputError> {
    only_holder(setup, text, false)
}

/// A holder, and nothing after it.
fn only_holder(setup: &Setup, text: &str, players_only: bool) -> Result<Holder, InputError> {
    let mut words = &words_of(text)[..];
    let holder = take_holder(setup, &mut words, players_only)?;
    words.first().map_or(Ok(holder), |extra| {
        fail(LineFault::WordAfterName {
            word: (*extra).to_owned(),
            name: setup.key_of(holder).to_owned(),
        })
    })
}

/// Whether `word` is one of `keywords`, and is not somebody's name.
pub fn is_keyword(setup: &Setup, word: &str, keywords: &[&str]) -> bool {
    keywords.contains(&typed::in_english(word).as_str()) && setup.names().exactly(word).is_none()
}

/// "CARD" or "CARD HOLDER", as `why` takes them.
pub fn cell(setup: &Setup, text: &str) -> Result<(Card, Option<Holder>), InputError> {
    let words = words_about(setup.deck(), text);
    let mut words = past_fillers(setup.deck(), &words);
    if words.is_empty() {
        return fail(LineFault::NoCardToExplain);
    }
    let is_holder = setup.holder(words[0]).is_ok();
    let card =
        Card::from_index(take(setup.deck().names(), &mut words).or_else(|error| {
            if is_holder { fail(LineFault::CardComesFirst) } else { Err(error) }
        })?);
    Ok((card, (!words.is_empty()).then(|| holder(setup, &words.join(" "))).transpose()?))
}

//! A puzzle's events as a short text, for a link and for stored notes.
//!
//! A card is a letter by its place in the deck, and a player a digit. The hand comes first. Then
//! each suggestion has who made it, its cards, and perhaps who showed which: `abcmno.1dgp0d.2fhq`.

use super::{Grade, Puzzle, table};
use crate::deduce::Argument;
use crate::error::{FileFault, InputError, OrFail};
use crate::game::{Card, CardSet, Event, Holder, Log, Setup};

/// Far more than a puzzle has.
const LONGEST: usize = 1_000;

fn letters(cards: CardSet) -> String {
    cards.iter().map(|card| char::from(b'a' + card.index() as u8)).collect()
}

fn word_of(event: &Event) -> String {
    let Some(made) = event.asked() else { return letters(event.cards()) };
    let answer = |(player, shown): (Holder, Option<Card>)| {
        format!("{}{}", player.index(), letters(shown.into_iter().collect()))
    };
    let answers: String = made.showers().map(answer).collect();
    format!("{}{}{answers}", made.by.index(), letters(made.cards))
}

fn event_of(setup: &Setup, word: &str) -> Option<Event> {
    let card = |letter: &u8| setup.cards().iter().nth(letter.checked_sub(b'a')?.into());
    let cards = |letters: &[u8]| letters.iter().map(card).collect::<Option<CardSet>>();
    let player = |digit: &u8| setup.players().iter().nth(digit.checked_sub(b'0')?.into());
    let (by, rest) = word.as_bytes().split_first()?;
    let Some(by) = player(by) else {
        return Some(Event::hand(setup.me()?, cards(word.as_bytes())?));
    };
    let (named, answer) = rest.split_at_checked(setup.deck().categories.len())?;
    Some(match answer {
        [] => Event::unrefuted(by, cards(named)?),
        [shower] => Event::refuted(by, cards(named)?, player(shower)?, None),
        [shower, shown] => Event::refuted(by, cards(named)?, player(shower)?, Some(card(shown)?)),
        _ => return None,
    })
}

impl Puzzle {
    pub fn clues(&self) -> String {
        self.log.events().map(word_of).collect::<Vec<_>>().join(".")
    }

    /// The grade and the seed only name it. If today's steps of its grade fall short, its solution
    /// takes harder ones.
    pub fn from_clues(grade: Grade, seed: u64, clues: &str) -> Result<Self, InputError> {
        let solved = || {
            let setup = table();
            let mut log = Log::empty(setup.clone());
            for word in Some(clues).filter(|it| it.len() <= LONGEST)?.split('.') {
                log.push(event_of(&setup, word)?).ok()?;
            }
            let answer = log.replay().ok()?.solution()?;
            let mut grades = Grade::all().filter(|other| other.0 >= grade.0);
            let argument =
                grades.find_map(|it| Argument::for_envelope(&log, answer, it.technique()))?;
            Some(Self { grade, seed, log, answer, argument })
        };
        solved().or_fail(FileFault::DamagedLink)
    }
}

//! Typed places and rolls.

use super::keywords::BEFORE_A_PLACE;
use super::names::{self, first_word, words_of};
use crate::advice::{Origin, Reach};
use crate::error::{InputError, LineFault, OrFail, fail};
use crate::game::{Deck, Holder, Log, Pawns, Place, Spot};

/// A room, or a row and a column.
pub fn spot(deck: &Deck, text: &str) -> Result<Spot, InputError> {
    let words = telling_words(deck, text);
    let is_number =
        |word: &&str| word.trim_start_matches('-').chars().all(|sign| sign.is_ascii_digit());
    if let Ok(room) = names::room(deck, text).or_else(|_| names::room(deck, &words.join(" ")))
        && !(words.len() == 2 && words.iter().all(is_number))
    {
        return Ok(Spot::Room(room));
    }
    match words[..] {
        [] => fail(LineFault::NoPlace),
        [row, column] if words.iter().all(is_number) => row
            .parse()
            .ok()
            .zip(column.parse().ok())
            .map(|(row, column)| Spot::Square(row, column))
            .or_fail(LineFault::NoPlace),
        [first, ..]
            if is_number(&first)
                || ["corridor", "hallway"].contains(&first.to_lowercase().as_str()) =>
        {
            fail(LineFault::NoPlace)
        }
        _ => names::room(deck, &words.join(" ")).map(Spot::Room),
    }
}

/// Where the player's pawn stands, or where the secret passage leads from there.
pub fn from_own_place(log: &Log, player: Holder, by_passage: bool) -> Result<Spot, InputError> {
    let name = || log.setup.key_of(player).to_owned();
    let board = log.setup.rules().charted();
    let pawns = Pawns::of(log, board);
    let standing = pawns.standing(player);
    let is_sure = standing.doubt.is_none() && log.setup.rules().has_board();
    let here = standing.spot.filter(|_| is_sure).or_fail(LineFault::PlaceOfPawnUnknown(name()))?;
    let other_end = || board?.spot_of(Place::At(board?.passage(pawns.place(player)?.stop()?)?));
    if by_passage { other_end().or_fail(LineFault::NoKnownPassage(name())) } else { Ok(here) }
}

/// A spot, or "start".
pub fn origin(deck: &Deck, text: &str) -> Result<Origin, InputError> {
    let is_start = telling_words(deck, text).join(" ").eq_ignore_ascii_case("start");
    match is_start && deck.names().exactly("start").is_none() {
        true => Ok(Origin::Start),
        false => spot(deck, text).map(Origin::At),
    }
}

fn telling_words<'a>(deck: &Deck, text: &'a str) -> Vec<&'a str> {
    let is_filler = |word: &str| {
        let word = word.to_lowercase();
        // Elsewhere "col" is short for Colonel, so it is no keyword.
        (BEFORE_A_PLACE.contains(&word.as_str()) || word == "col")
            && deck.names().exactly(&word).is_none()
    };
    let words = words_of(text).into_iter().map(|word| word.trim_matches(['[', ']', '(', ')']));
    words.filter(|word| !word.is_empty() && !is_filler(word)).collect()
}

/// What follows "advice": nothing, "hall study", "from lounge 8" or "roll 8".
pub fn reach(deck: &Deck, text: &str) -> Result<Reach, InputError> {
    let (word, rest) = names::first_keyword(text);
    match word.as_str() {
        "" => Ok(Reach::NOW),
        "anywhere" => Ok(Reach::Anywhere),
        "from" => after_from(deck, rest),
        "roll" => after_roll(deck, rest),
        _ => names::rooms(deck, text).map(Reach::Rooms),
    }
}

/// "hall", "hall 8", "7,12 roll 8".
pub fn after_from(deck: &Deck, text: &str) -> Result<Reach, InputError> {
    let whole = origin(deck, text).map(|origin| Reach::Turn(origin, None));
    match text.rsplit_once(' ').filter(|(_, last)| whole.is_err() && last.parse::<usize>().is_ok())
    {
        Some((place, thrown)) => {
            Ok(Reach::Turn(origin(deck, place.trim_end_matches(" roll"))?, Some(roll(thrown)?)))
        }
        None => whole,
    }
}

/// "8", "3+5" or "8 from hall".
pub fn after_roll(deck: &Deck, text: &str) -> Result<Reach, InputError> {
    let (thrown, rest) = first_word(text);
    // Two dice may be typed apart.
    let (thrown, rest) = match first_word(rest) {
        (second, after) if roll(&second).is_ok() => (roll(&thrown)? + roll(&second)?, after),
        _ => (roll(&thrown)?, rest),
    };
    let origin = match first_word(rest) {
        (word, _) if word.is_empty() => Origin::Logged,
        (word, place) if word == "from" => origin(deck, place)?,
        _ => return fail(LineFault::NoRoll),
    };
    Ok(Reach::Turn(origin, Some(thrown)))
}

fn roll(word: &str) -> Result<usize, InputError> {
    let pips =
        word.split('+').map(|die| die.parse::<u8>().ok().filter(|&pips| pips > 0).map(usize::from));
    pips.sum::<Option<usize>>().or_fail(LineFault::NoRoll)
}

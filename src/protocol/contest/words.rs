//! Cards and seats as the contest writes them.

use crate::error::{InputError, MoveFault, OrFail};
use crate::game::{Card, CardSet, Holder};

/// The contest's code for each card, in the order of the classic edition.
const CODES: [&str; 21] = [
    "Sc", "Pl", "Pe", "Gr", "Mu", "Wh", "Ca", "Kn", "Pi", "Re", "Ro", "Wr", "Ki", "Ba", "Co", "Di",
    "Bi", "Li", "Lo", "Ha", "St",
];

pub fn hand_size(players: usize, seat: usize) -> usize {
    18 / players + usize::from(seat < 18 % players)
}

pub fn seat_number(word: &str, players: usize) -> Result<Holder, InputError> {
    let seat = word.parse().ok().filter(|&seat| seat < players);
    seat.map(Holder::from_index)
        .or_fail(MoveFault::NotASeat { word: word.to_owned(), last: players - 1 })
}

pub fn cards(words: &[&str]) -> Result<CardSet, InputError> {
    let card = |word: &&str| {
        CODES
            .iter()
            .position(|code| code.eq_ignore_ascii_case(word))
            .or_fail(MoveFault::NotACard((*word).to_owned()))
    };
    words.iter().map(|word| card(word).map(Card::from_index)).collect()
}

pub fn codes(cards: CardSet) -> String {
    cards.iter().map(|card| CODES[card.index()]).collect::<Vec<_>>().join(" ")
}

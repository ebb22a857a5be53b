//! A table's code, and the tokens by which its visitors are known.

use std::fmt;

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use crate::together::Visitor;

/// Without vowels a code spells no word, and no letter is taken for a digit.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;

/// From the system.
pub fn random() -> u64 {
    getrandom::u64().expect("the system gives randomness")
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code([u8; CODE_LENGTH]);

impl Code {
    pub fn random() -> Self {
        Self(std::array::from_fn(|_| LETTERS[(random() % LETTERS.len() as u64) as usize]))
    }

    pub fn read(text: &str) -> Option<Self> {
        let letters: [u8; CODE_LENGTH] = text.to_ascii_uppercase().as_bytes().try_into().ok()?;
        letters.iter().all(|letter| LETTERS.contains(letter)).then_some(Self(letters))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Token(String);

impl Token {
    pub fn random() -> Self {
        Self(format!("{:016x}{:016x}", random(), random()))
    }

    pub fn is(&self, text: &str) -> bool {
        self.0.as_bytes().ct_eq(text.as_bytes()).into()
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keys {
    pub opener: Token,
    /// Anybody who knows the code gets it.
    pub onlooker: Token,
    pub seats: Vec<Option<SeatKey>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatKey {
    pub token: Token,
    /// The client's own secret, by which a repeated request for the seat is known.
    pub attempt: Option<Token>,
}

impl Keys {
    pub fn new(seats: usize) -> Self {
        Self { opener: Token::random(), onlooker: Token::random(), seats: vec![None; seats] }
    }

    pub fn visitor(&self, token: &str) -> Option<Visitor> {
        let is_theirs = |key: &Option<SeatKey>| key.as_ref().is_some_and(|key| key.token.is(token));
        let seat = self.seats.iter().position(is_theirs).map(Visitor::Seat);
        let opener = self.opener.is(token).then_some(Visitor::Opener);
        seat.or(opener).or(self.onlooker.is(token).then_some(Visitor::Onlooker))
    }

    pub fn seat_taken_by(&self, attempt: &Token) -> Option<&SeatKey> {
        let is_theirs = |key: &&SeatKey| key.attempt.as_ref().is_some_and(|it| it.is(&attempt.0));
        self.seats.iter().flatten().find(is_theirs)
    }
}

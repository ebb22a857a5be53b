//! Where a deal put every card and who plays which pawn, as a short text for a link.
//!
//! It has a sign for each card in the deck's order, and after a dash the pawns' numbers among the
//! cards, as in `10e2...-0.3.5`. A sign is a seat in hexadecimal, or one of the three piles.

use std::sync::Arc;

use super::Host;
use crate::error::{FileFault, InputError, OrFail};
use crate::game::{Card, CardSet, Cells, Constraints, Deck, Holder, HolderKind, Setup};

const FACE_UP: char = 'u';

pub struct DealLayout {
    /// For each card.
    signs: Vec<char>,
    /// In seat order.
    pub pawns: Vec<Card>,
}

fn sign_of(setup: &Setup, holder: Holder) -> char {
    match setup.kind_of(holder) {
        HolderKind::Player => char::from_digit(holder.index() as u32, 16).expect("at most 12 play"),
        HolderKind::Envelope => 'x',
        HolderKind::Undealt => 'n',
        HolderKind::FaceUp => FACE_UP,
    }
}

impl DealLayout {
    pub fn text_of(host: &Host) -> String {
        let setup = host.setup();
        let holder = |card| setup.holders().iter().find(|&it| host.deal[it].contains(card));
        let signs: String =
            setup.cards().iter().filter_map(holder).map(|it| sign_of(setup, it)).collect();
        let pawns = host.pawns.iter().filter_map(|pawn| pawn.character);
        let numbers: Vec<String> = pawns.map(|pawn| pawn.index().to_string()).collect();
        format!("{signs}-{}", numbers.join("."))
    }

    pub fn read(text: &str, deck: &Deck) -> Result<Self, InputError> {
        let suspect = |number: &str| {
            deck.suspects().iter().find(|suspect| Ok(suspect.index()) == number.parse())
        };
        let parsed = text.split_once('-').and_then(|(signs, pawns)| {
            let pawns = pawns.split_terminator('.').map(suspect).collect::<Option<_>>()?;
            Some(Self { signs: signs.chars().collect(), pawns })
        });
        parsed.filter(|it| it.signs.len() == deck.cards().len()).or_fail(FileFault::DamagedLink)
    }

    fn cards_with(&self, sign: char) -> CardSet {
        (0..self.signs.len())
            .filter(|&card| self.signs[card] == sign)
            .map(Card::from_index)
            .collect()
    }

    pub fn face_up(&self) -> CardSet {
        self.cards_with(FACE_UP)
    }

    /// Refuses a deal that the rules could not have dealt.
    pub fn deal(&self, setup: &Arc<Setup>) -> Result<Cells, InputError> {
        let mut deal = Cells::default();
        for holder in setup.holders().iter() {
            deal[holder] = self.cards_with(sign_of(setup, holder));
        }
        let rules = Constraints::from_events(setup, []);
        let fits = deal.cards() == setup.cards()
            && setup.holders().iter().all(|holder| rules.admits(holder, deal[holder]));
        fits.then_some(deal).or_fail(FileFault::DamagedLink)
    }
}

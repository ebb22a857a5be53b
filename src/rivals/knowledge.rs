//! What a careful rival would know under a supposed deal. It is quick, and proves nothing.

use super::style::Standing;
use crate::game::{Card, CardSet, Cells, Holder, Setup};

/// Where the cards may be, as one rival sees the table.
pub struct Places {
    /// The other players, then any face-down pile.
    holders: Vec<OtherHolder>,
    other_players: usize,
    envelope: Holder,
    pub categories: Vec<CardSet>,
    cards: CardSet,
    face_up: CardSet,
}

struct OtherHolder {
    holder: Holder,
    fewest: usize,
    most: usize,
}

/// A player showed somebody one of these cards.
pub type UnseenShow = (Holder, CardSet);

#[derive(Clone, Copy)]
pub struct Knowledge {
    pub hand: CardSet,
    pub seen: CardSet,
    /// As of the last `deduce`.
    pub suspected: CardSet,
    /// The cards of the shows that are not yet pinned to one.
    maybe_shown: CardSet,
    possible: Cells,
}

impl Places {
    pub fn new(setup: &Setup, rival: Holder) -> Self {
        let sized = |holder: Holder| {
            let (fewest, most) = setup.hand_size(holder);
            OtherHolder { holder, fewest, most }
        };
        Self {
            holders: setup.after(rival).chain(setup.undealt()).map(sized).collect(),
            other_players: setup.players().len() - 1,
            envelope: setup.envelope(),
            categories: setup.deck().categories.iter().map(|category| category.cards).collect(),
            cards: setup.cards(),
            face_up: setup.spec().face_up,
        }
    }

    #[inline(always)]
    fn all(&self) -> impl Iterator<Item = Holder> {
        self.holders.iter().map(|other| other.holder).chain([self.envelope])
    }
}

impl Knowledge {
    pub fn new(places: &Places, hand: CardSet) -> Self {
        let suspected = places.cards - hand - places.face_up;
        let mut possible = Cells::default();
        places.all().for_each(|holder| possible[holder] = suspected);
        Self { hand, seen: places.face_up, suspected, maybe_shown: CardSet::EMPTY, possible }
    }

    pub fn note_pass(&mut self, player: Holder, cards: CardSet) {
        self.possible[player] -= cards;
    }

    pub fn note_seen(&mut self, places: &Places, holder: Holder, cards: CardSet) {
        self.seen |= cards;
        self.place(places, holder, cards);
    }

    #[inline(always)]
    fn place(&mut self, places: &Places, holder: Holder, cards: CardSet) {
        let kept = self.possible[holder];
        places.all().for_each(|other| self.possible[other] -= cards);
        self.possible[holder] = kept;
    }

    /// Draws the conclusions that need no supposing.
    pub fn deduce<'a>(
        &mut self,
        places: &Places,
        shows: impl Iterator<Item = &'a UnseenShow> + Clone,
    ) {
        loop {
            let before = self.possible;
            let mut once = CardSet::EMPTY;
            let mut twice = CardSet::EMPTY;
            for holder in places.all() {
                twice |= once & before[holder];
                once |= before[holder];
            }
            let placed = once - twice;
            self.count_cards(places, placed);
            self.pin_shows(places, placed, shows.clone());
            if places.all().all(|holder| self.possible[holder] == before[holder]) {
                self.suspected = self.possible[places.envelope];
                return;
            }
        }
    }

    /// A full hand has nothing else, and one with no choice has all that it may have.
    fn count_cards(&mut self, places: &Places, placed: CardSet) {
        for &OtherHolder { holder, fewest, most } in &places.holders {
            let possible = self.possible[holder];
            if (possible & placed).len() >= most {
                self.possible[holder] &= placed;
            } else if possible.len() <= fewest {
                self.place(places, holder, possible);
            }
        }
        for &category in &places.categories {
            let suspected = self.possible[places.envelope] & category;
            if suspected.meets(placed) {
                self.possible[places.envelope] -= suspected - placed;
            } else if suspected.only().is_some() {
                self.place(places, places.envelope, suspected);
            }
        }
    }

    fn pin_shows<'a>(
        &mut self,
        places: &Places,
        placed: CardSet,
        shows: impl Iterator<Item = &'a UnseenShow>,
    ) {
        self.maybe_shown = CardSet::EMPTY;
        for &(player, cards) in shows {
            let left = cards & self.possible[player];
            if left.meets(placed) {
                continue;
            }
            self.maybe_shown |= left;
            if left.only().is_some() {
                self.place(places, player, left);
            }
        }
    }

    pub fn envelopes_left(&self, places: &Places) -> usize {
        places.categories.iter().map(|&cards| (cards & self.suspected).len().max(1)).product()
    }

    #[inline(always)]
    pub(super) fn standing(&self, places: &Places, card: Card) -> Standing {
        if self.seen.contains(card) {
            return Standing::Seen;
        } else if !self.suspected.contains(card) {
            return Standing::Deduced;
        }
        let players = places.holders[..places.other_players].iter();
        Standing::Suspected {
            passes: players.filter(|other| !self.possible[other.holder].contains(card)).count(),
            maybe_shown: self.maybe_shown.contains(card),
        }
    }
}

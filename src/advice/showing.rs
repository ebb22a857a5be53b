//! Which card to show.

use std::collections::BTreeSet;

use crate::deduce::Checklist;
use crate::error::{CommandFault, InputError, fail};
use crate::game::{Card, CardSet, Cells, Event, Holder, HolderSet, Log};

/// What to do about a suggestion that one must answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Show(Show),
    /// It is proven that the player holds none of the cards.
    Pass,
    /// The log does not say whether they hold any.
    HandUnknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Show {
    pub card: Card,
    pub reason: ShowReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShowReason {
    OnlyOne,
    SeenAlready(Holder),
    /// One card fewer narrows a large category less than a small one.
    LargestCategory,
    ShownBefore(HolderSet),
    AllAlike,
}

/// What one player has seen of another's hand.
#[derive(Clone, Debug)]
pub struct SeenCards {
    pub player: Holder,
    pub cards: CardSet,
    /// Shows whose card was not recorded.
    pub one_of: BTreeSet<CardSet>,
}

impl Showing {
    /// Only a card that the viewer is proven to hold is ever advised.
    pub fn for_viewer(
        log: &Log,
        checklist: &Checklist,
        to: Holder,
        named: CardSet,
    ) -> Result<Self, InputError> {
        let me = log.setup.viewer()?;
        let matches = named & checklist.held(me);
        if to == me {
            fail(CommandFault::ShowToSelf)
        } else if !matches.is_empty() {
            Ok(Self::Show(card_to_show(log, me, to, matches)))
        } else if named.meets(checklist.possible[me]) {
            Ok(Self::HandUnknown)
        } else {
            Ok(Self::Pass)
        }
    }

    pub fn show(self) -> Option<Show> {
        match self {
            Self::Show(show) => Some(show),
            Self::Pass | Self::HandUnknown => None,
        }
    }
}

impl SeenCards {
    pub fn by(log: &Log, me: Holder, player: Holder) -> Self {
        let cards = shown_by(log, me)[player];
        let unrecorded =
            shows(log, me).filter(|&(to, among)| to == player && !among.is_within(cards));
        Self { player, cards, one_of: unrecorded.map(|(_, among)| among).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.cards.is_empty() && self.one_of.is_empty()
    }
}

/// Each time that a rival saw a card of `me`: who, and which cards it may have been.
fn shows(log: &Log, me: Holder) -> impl Iterator<Item = (Holder, CardSet)> {
    let hand = log.hand_of(me).unwrap_or(log.setup.cards());
    let mut shows = Vec::new();
    for event in log.events() {
        if let Some(asked) = event.asked() {
            let own = asked.showers().filter(|&(shower, _)| shower == me);
            shows.extend(
                own.map(|(_, card)| {
                    (asked.by, card.map_or(asked.candidates() & hand, Card::alone))
                }),
            );
        } else if let Some((_, cards, viewers)) =
            event.laid_open().filter(|&(holder, ..)| holder == me)
        {
            shows.extend(
                Cells::everywhere(viewers.without(me), cards)
                    .iter()
                    .map(|(to, card)| (to, card.alone())),
            );
        } else if let Event::Peek { by, holder } = *event {
            shows.extend((holder == me).then_some((by, hand)));
        }
    }
    shows.into_iter()
}

/// For each other player, the cards that `me` is known to have shown them.
pub fn shown_by(log: &Log, me: Holder) -> Cells {
    let mut seen = Cells::default();
    shows(log, me).filter(|(_, cards)| cards.len() == 1).for_each(|(to, card)| seen[to] |= card);
    seen
}

/// The one of `matches`, which must not be empty, that gives away least.
pub fn card_to_show(log: &Log, me: Holder, to: Holder, matches: CardSet) -> Show {
    let seen = shown_by(log, me);
    let unseen_alike = |card: Card| (log.setup.deck().category_of(card).cards - seen[to]).len();
    let merit =
        |&card: &Card| (seen[to].contains(card), unseen_alike(card), seen.holders_of(card).len());
    let card = matches.iter().max_by_key(merit).expect("there is a card to show");
    let viewers = seen.holders_of(card);
    let reason = if matches.len() == 1 {
        ShowReason::OnlyOne
    } else if viewers.contains(to) {
        ShowReason::SeenAlready(to)
    } else if matches.iter().any(|other| unseen_alike(other) < unseen_alike(card)) {
        ShowReason::LargestCategory
    } else if viewers.is_empty() {
        ShowReason::AllAlike
    } else {
        ShowReason::ShownBefore(viewers)
    };
    Show { card, reason }
}

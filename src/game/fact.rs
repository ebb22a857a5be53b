//! What events mean. This is written once; the solver, the counter and the explainer read it.

use super::{Card, CardSet, Cells, Event, Holder, Reply, Response, Setup, Suggestion};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    Has(Holder, Card),
    /// Holds none of the cards.
    Lacks(Holder, CardSet),
    /// Holds at least one of the cards.
    OneOf(Holder, CardSet),
    /// Lacks at least one of the cards.
    NotAll(Holder, CardSet),
}

impl Fact {
    /// The fact that a cell is true, or that it is false.
    pub fn cell(holder: Holder, card: Card, held: bool) -> Self {
        if held { Self::Has(holder, card) } else { Self::Lacks(holder, card.alone()) }
    }

    /// What an answer says, if it is true.
    pub fn of_answer(asked: &Suggestion, Response { player, reply }: Response) -> Self {
        match reply {
            Reply::Passed => Self::Lacks(player, asked.showable()),
            Reply::Showed(None) => Self::OneOf(player, asked.candidates()),
            Reply::Showed(Some(card)) => Self::Has(player, card),
        }
    }

    pub fn holds_in(self, deal: &Cells) -> bool {
        match self {
            Self::Has(holder, card) => deal[holder].contains(card),
            Self::Lacks(holder, cards) => !deal[holder].meets(cards),
            Self::OneOf(holder, cards) => deal[holder].meets(cards),
            Self::NotAll(holder, cards) => !cards.is_within(deal[holder]),
        }
    }
}

/// Of the cards `among`, the holder has exactly `cards`.
fn exactly(holder: Holder, cards: CardSet, among: CardSet) -> Vec<Fact> {
    let held = cards.iter().map(|card| Fact::Has(holder, card));
    held.chain((cards != among).then_some(Fact::Lacks(holder, among - cards))).collect()
}

impl Setup {
    /// What is known before any event, besides the quotas.
    pub fn facts(&self) -> Vec<Fact> {
        self.face_up()
            .map_or_else(Vec::new, |pile| exactly(pile, self.spec().face_up, self.cards()))
    }
    /// What an event means.
    pub fn facts_of(&self, event: &Event) -> Vec<Fact> {
        let envelope = self.envelope();
        match *event {
            Event::Hand { player, cards, .. } => exactly(player, cards, self.cards()),
            Event::Reveal { holder, card, .. } => vec![Fact::Has(holder, card)],
            Event::Lacks { holder, cards } => vec![Fact::Lacks(holder, cards)],
            Event::HasOne { holder, cards } => vec![Fact::OneOf(holder, cards)],
            Event::Unheld { cards } => {
                self.players().iter().map(|player| Fact::Lacks(player, cards)).collect()
            }
            Event::Suggest(ref asked) | Event::Ask(ref asked) => asked
                .trusted(self)
                .into_iter()
                .map(|response| Fact::of_answer(asked, response))
                .collect(),
            Event::Peek { .. } | Event::Out { .. } | Event::Move { .. } => Vec::new(),
            Event::Accuse { cards, right: Some(right), .. } => exactly(envelope, right, cards),
            Event::Accuse { cards, correct: true, .. } => exactly(envelope, cards, cards),
            Event::Accuse { cards, correct: false, .. } => vec![Fact::NotAll(envelope, cards)],
        }
    }
}

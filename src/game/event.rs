//! What can happen at the table, and whether it makes sense in itself.

use super::{Card, CardSet, Holder, HolderSet, Setup};
use crate::error::{CardRole, EventFault, InputError, fail};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    Hand {
        player: Holder,
        cards: CardSet,
    },
    Reveal {
        holder: Holder,
        card: Card,
    },
    Lacks {
        holder: Holder,
        cards: CardSet,
    },
    Suggest(Suggestion),
    /// `right` is per-card feedback: the named cards that are in the envelope.
    Accuse {
        by: Holder,
        cards: CardSet,
        correct: bool,
        right: Option<CardSet>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Suggestion {
    pub by: Holder,
    pub cards: CardSet,
    /// Named cards that could not be shown.
    pub exempt: CardSet,
    pub answers: Answers,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Answers {
    /// Players were asked clockwise until this one showed a card.
    RefutedBy { player: Holder, shown: Option<Card> },
    /// Every other player was asked, and none showed.
    Unrefuted,
    /// Just these answers.
    Listed(Vec<Response>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Response {
    pub player: Holder,
    pub reply: Reply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reply {
    Passed,
    /// With the card, if it was seen.
    Showed(Option<Card>),
}

impl Answers {
    /// Each player who showed a card, and the card if it was seen.
    pub fn shown_cards(&mut self) -> impl Iterator<Item = (Holder, &mut Option<Card>)> {
        let (refuter, listed) = match self {
            Self::RefutedBy { player, shown } => (Some((*player, shown)), None),
            Self::Unrefuted => (None, None),
            Self::Listed(responses) => (None, Some(responses)),
        };
        let listed =
            listed.into_iter().flatten().filter_map(|response| match &mut response.reply {
                Reply::Showed(shown) => Some((response.player, shown)),
                Reply::Passed => None,
            });
        refuter.into_iter().chain(listed)
    }
}

impl Suggestion {
    /// The same suggestion, with `card` as the one that `player` showed.
    pub fn with_shown(&self, player: Holder, card: Card) -> Self {
        let mut changed = self.clone();
        let theirs = changed.answers.shown_cards().filter(|(shower, _)| *shower == player);
        theirs.for_each(|(_, shown)| *shown = Some(card));
        changed
    }

    /// The cards that the answers speak of.
    pub fn showable(&self) -> CardSet {
        self.cards - self.exempt
    }

    /// Every answer that was given, with the passes that seat order implies.
    pub fn responses(&self, setup: &Setup) -> Vec<Response> {
        let pass = |player: Holder| Response { player, reply: Reply::Passed };
        match self.answers {
            Answers::RefutedBy { player, shown } => {
                let between = setup.after(self.by).take_while(|&seat| seat != player);
                between
                    .map(pass)
                    .chain([Response { player, reply: Reply::Showed(shown) }])
                    .collect()
            }
            Answers::Unrefuted => setup.after(self.by).map(pass).collect(),
            Answers::Listed(ref responses) => responses.clone(),
        }
    }

    /// Each player who showed a card, and the card if it was seen.
    pub fn showers(&self) -> impl Iterator<Item = (Holder, Option<Card>)> {
        let (refuter, listed) = match self.answers {
            Answers::RefutedBy { player, shown } => (Some((player, shown)), &[][..]),
            Answers::Unrefuted => (None, &[][..]),
            Answers::Listed(ref responses) => (None, &responses[..]),
        };
        refuter.into_iter().chain(listed.iter().filter_map(|response| match response.reply {
            Reply::Showed(shown) => Some((response.player, shown)),
            Reply::Passed => None,
        }))
    }

    fn check(&self, setup: &Setup) -> Result<(), InputError> {
        let edition = setup.edition();
        edition.check_one_of_each(self.cards)?;
        check_named(setup, self.exempt, self.cards, CardRole::Exempt)?;
        if self.answers == Answers::Listed(Vec::new()) {
            return fail(EventFault::NoAnswer);
        }
        let mut answered = HolderSet::EMPTY;
        let mut seen = CardSet::EMPTY;
        for Response { player, reply } in self.responses(setup) {
            let name = || setup.key_of(player).to_owned();
            if player == self.by {
                return fail(EventFault::OwnSuggestion(name()));
            } else if answered.contains(player) {
                return fail(EventFault::AnswersTwice(name()));
            }
            answered = answered.with(player);
            let Reply::Showed(shown) = reply else { continue };
            if self.showable().is_empty() {
                return fail(EventFault::AllExempt(name()));
            }
            let Some(card) = shown else { continue };
            check_named(setup, card.alone(), self.cards, CardRole::Shown)?;
            if self.exempt.contains(card) {
                return fail(EventFault::ExemptAndShown(edition.key_of(card).to_owned()));
            } else if seen.contains(card) {
                return fail(EventFault::ShownTwice(edition.key_of(card).to_owned()));
            }
            seen = seen.with(card);
        }
        Ok(())
    }
}

impl Event {
    /// Who suggests or accuses.
    pub fn actor(&self) -> Option<Holder> {
        match *self {
            Self::Suggest(Suggestion { by, .. }) | Self::Accuse { by, .. } => Some(by),
            Self::Hand { .. } | Self::Reveal { .. } | Self::Lacks { .. } => None,
        }
    }

    /// The cards that it names.
    pub fn cards(&self) -> CardSet {
        match *self {
            Self::Hand { cards, .. } | Self::Lacks { cards, .. } | Self::Accuse { cards, .. } => {
                cards
            }
            Self::Reveal { card, .. } => card.alone(),
            Self::Suggest(ref suggestion) => suggestion.cards,
        }
    }

    /// The cards that `player`, whose view this is, would write on a paper checklist.
    pub fn written_by(&self, player: Holder) -> CardSet {
        match *self {
            Self::Hand { cards, .. } | Self::Accuse { cards, right: Some(_), .. } => cards,
            Self::Reveal { card, .. } => card.alone(),
            Self::Suggest(ref suggestion) if suggestion.by == player => {
                suggestion.showers().filter_map(|(_, card)| card).collect()
            }
            _ => CardSet::EMPTY,
        }
    }

    /// The gate for events: refuses one that is wrong whatever else happened.
    pub fn check(&self, setup: &Setup) -> Result<(), InputError> {
        match *self {
            Self::Hand { player, cards } => match setup.plan().players[player.index()].hand_size {
                Some(size) if size != cards.len() => {
                    let player = setup.key_of(player).to_owned();
                    fail(EventFault::HandSize { player, listed: cards.len(), size })
                }
                _ => Ok(()),
            },
            Self::Reveal { .. } | Self::Lacks { .. } => Ok(()),
            Self::Suggest(ref suggestion) => suggestion.check(setup),
            Self::Accuse { cards, correct, right, .. } => {
                setup.edition().check_one_of_each(cards)?;
                let Some(right) = right else { return Ok(()) };
                check_named(setup, right, cards, CardRole::Right)?;
                if correct != (right == cards) {
                    return fail(EventFault::FeedbackDisagrees {
                        correct,
                        right: right.len(),
                        all: cards.len(),
                    });
                }
                Ok(())
            }
        }
    }
}

fn check_named(
    setup: &Setup,
    cards: CardSet,
    named: CardSet,
    role: CardRole,
) -> Result<(), InputError> {
    let edition = setup.edition();
    (cards - named).first().map_or(Ok(()), |stray| {
        let card = edition.key_of(stray).to_owned();
        fail(EventFault::NotNamed { role, card, named: edition.keys_of(named) })
    })
}

//! What can happen at the table.

use super::{Card, CardSet, Holder, Setup};

/// One thing that was seen at the table. It is checked when it is added to a log.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// The player holds exactly these cards.
    #[non_exhaustive]
    Hand { player: Holder, cards: CardSet },
    /// The holder has the card.
    #[non_exhaustive]
    Reveal { holder: Holder, card: Card },
    /// The holder has none of the cards.
    #[non_exhaustive]
    Lacks { holder: Holder, cards: CardSet },
    /// A suggestion with its answers.
    Suggest(Suggestion),
    /// An accusation. `right` is feedback by card: the named cards that are in the envelope.
    #[non_exhaustive]
    Accuse { by: Holder, cards: CardSet, correct: bool, right: Option<CardSet> },
}

/// A suggestion with its answers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Suggestion {
    /// Who made it.
    pub by: Holder,
    /// One card of each category.
    pub cards: CardSet,
    /// Named cards that could not be shown.
    pub exempt: CardSet,
    /// Who showed a card, and who did not.
    pub answers: Answers,
}

/// How a suggestion was answered.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answers {
    /// Players were asked clockwise until this one showed a card, which is given if it was seen.
    RefutedBy { player: Holder, shown: Option<Card> },
    /// Every other player was asked, and none showed.
    Unrefuted,
    /// Just these answers.
    Listed(Vec<Response>),
}

/// One player's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Response {
    /// Who was asked.
    pub player: Holder,
    /// What they did.
    pub reply: Reply,
}

/// What a player did when asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reply {
    /// They showed no card.
    Passed,
    /// With the card, if it was seen.
    Showed(Option<Card>),
}

impl Answers {
    /// Each player who showed a card, and the card if it was seen.
    pub(crate) fn shown_cards(&mut self) -> impl Iterator<Item = (Holder, &mut Option<Card>)> {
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
    /// With no exempt card.
    pub fn new(by: Holder, cards: CardSet, answers: Answers) -> Self {
        Self { by, cards, exempt: CardSet::EMPTY, answers }
    }

    /// The same suggestion, with `card` as the one that `player` showed.
    pub(crate) fn with_shown(&self, player: Holder, card: Card) -> Self {
        let mut changed = self.clone();
        let theirs = changed.answers.shown_cards().filter(|(shower, _)| *shower == player);
        theirs.for_each(|(_, shown)| *shown = Some(card));
        changed
    }

    /// The cards that the answers speak of.
    pub(crate) fn showable(&self) -> CardSet {
        self.cards - self.exempt
    }

    /// Every answer that was given, with the passes that seat order implies.
    pub(crate) fn responses(&self, setup: &Setup) -> Vec<Response> {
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
}

impl Event {
    /// The player holds exactly these cards.
    pub fn hand(player: Holder, cards: CardSet) -> Self {
        Self::Hand { player, cards }
    }

    /// The holder has the card.
    pub fn reveal(holder: Holder, card: Card) -> Self {
        Self::Reveal { holder, card }
    }

    /// The holder has none of the cards.
    pub fn lacks(holder: Holder, cards: CardSet) -> Self {
        Self::Lacks { holder, cards }
    }

    /// A suggestion that `player` was the first to refute, with the card if it was seen.
    pub fn refuted(by: Holder, cards: CardSet, player: Holder, shown: Option<Card>) -> Self {
        Self::Suggest(Suggestion::new(by, cards, Answers::RefutedBy { player, shown }))
    }

    /// A suggestion that nobody could refute.
    pub fn unrefuted(by: Holder, cards: CardSet) -> Self {
        Self::Suggest(Suggestion::new(by, cards, Answers::Unrefuted))
    }

    /// An accusation that was right or wrong as a whole.
    pub fn accusation(by: Holder, cards: CardSet, correct: bool) -> Self {
        Self::Accuse { by, cards, correct, right: None }
    }

    /// An accusation that was answered card by card: those in `right` are in the envelope.
    pub fn accusation_by_card(by: Holder, cards: CardSet, right: CardSet) -> Self {
        Self::Accuse { by, cards, correct: right == cards, right: Some(right) }
    }

    /// The same event with other holders and cards.
    pub(crate) fn translated<E>(
        &self,
        holder: impl Fn(Holder) -> Result<Holder, E>,
        card: impl Fn(Card) -> Result<Card, E>,
    ) -> Result<Self, E> {
        let all = |cards: CardSet| cards.iter().map(&card).collect::<Result<CardSet, E>>();
        let response = |&Response { player, reply }: &Response| {
            let reply = match reply {
                Reply::Showed(Some(shown)) => Reply::Showed(Some(card(shown)?)),
                unseen => unseen,
            };
            Ok(Response { player: holder(player)?, reply })
        };
        Ok(match *self {
            Self::Hand { player, cards } => Self::hand(holder(player)?, all(cards)?),
            Self::Reveal { holder: owner, card: seen } => Self::reveal(holder(owner)?, card(seen)?),
            Self::Lacks { holder: owner, cards } => Self::lacks(holder(owner)?, all(cards)?),
            Self::Accuse { by, cards, correct, right } => {
                let right = right.map(all).transpose()?;
                Self::Accuse { by: holder(by)?, cards: all(cards)?, correct, right }
            }
            Self::Suggest(Suggestion { by, cards, exempt, ref answers }) => {
                let answers = match *answers {
                    Answers::RefutedBy { player, shown } => Answers::RefutedBy {
                        player: holder(player)?,
                        shown: shown.map(&card).transpose()?,
                    },
                    Answers::Unrefuted => Answers::Unrefuted,
                    Answers::Listed(ref listed) => {
                        Answers::Listed(listed.iter().map(response).collect::<Result<_, E>>()?)
                    }
                };
                Self::Suggest(Suggestion {
                    by: holder(by)?,
                    cards: all(cards)?,
                    exempt: all(exempt)?,
                    answers,
                })
            }
        })
    }

    /// Who suggests or accuses.
    pub(crate) fn actor(&self) -> Option<Holder> {
        match *self {
            Self::Suggest(Suggestion { by, .. }) | Self::Accuse { by, .. } => Some(by),
            Self::Hand { .. } | Self::Reveal { .. } | Self::Lacks { .. } => None,
        }
    }

    /// The cards that it names.
    pub(crate) fn cards(&self) -> CardSet {
        match *self {
            Self::Hand { cards, .. } | Self::Lacks { cards, .. } | Self::Accuse { cards, .. } => {
                cards
            }
            Self::Reveal { card, .. } => card.alone(),
            Self::Suggest(ref suggestion) => suggestion.cards,
        }
    }

    /// The cards that `player`, whose view this is, would write on a paper checklist.
    pub(crate) fn written_by(&self, player: Holder) -> CardSet {
        match *self {
            Self::Hand { cards, .. } | Self::Accuse { cards, right: Some(_), .. } => cards,
            Self::Reveal { card, .. } => card.alone(),
            Self::Suggest(ref suggestion) if suggestion.by == player => {
                suggestion.showers().filter_map(|(_, card)| card).collect()
            }
            _ => CardSet::EMPTY,
        }
    }
}

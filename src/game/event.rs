//! What can happen at the table.

use super::{Card, CardSet, Holder, HolderSet, Setup};

/// One thing that was seen at the table. It is checked when it is added to a log.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// The player holds exactly these cards.
    #[non_exhaustive]
    Hand {
        /// Whose hand it is.
        player: Holder,
        /// All of it.
        cards: CardSet,
        /// The other players who saw it.
        seen_by: HolderSet,
    },
    /// The holder has the card.
    #[non_exhaustive]
    Reveal {
        /// Who has it.
        holder: Holder,
        /// The card that was seen.
        card: Card,
        /// The other players who saw it.
        seen_by: HolderSet,
    },
    /// The holder has none of the cards.
    #[non_exhaustive]
    Lacks {
        /// Who has none of them.
        holder: Holder,
        /// One or more cards.
        cards: CardSet,
    },
    /// The holder has at least one of the cards.
    #[non_exhaustive]
    HasOne {
        /// Who has one.
        holder: Holder,
        /// The cards that it may be.
        cards: CardSet,
    },
    /// No player has any of the cards.
    #[non_exhaustive]
    Unheld {
        /// Each is in the envelope or in a pile.
        cards: CardSet,
    },
    /// A suggestion with its answers.
    Suggest(Suggestion),
    /// A question about any cards, with its answers. It is not a turn.
    Ask(Suggestion),
    /// An accusation.
    #[non_exhaustive]
    Accuse {
        /// The accuser.
        by: Holder,
        /// One card of each category.
        cards: CardSet,
        /// Whether they are the envelope.
        correct: bool,
        /// Under rules with feedback by card: those of them that are in the envelope.
        right: Option<CardSet>,
    },
    /// A player saw one of the holder's cards, and the viewer did not.
    #[non_exhaustive]
    Peek {
        /// Who saw it.
        by: Holder,
        /// Whose card it was.
        holder: Holder,
    },
    /// The player is out without having accused.
    #[non_exhaustive]
    Out {
        /// They still answer suggestions.
        player: Holder,
    },
    /// Where the player's pawn stands.
    #[non_exhaustive]
    Move {
        /// Whose pawn it is.
        player: Holder,
        /// Where it came to rest.
        to: Spot,
    },
}

/// Where a pawn can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Spot {
    /// In this room.
    Room(Card),
    /// On the square in this row and column, both from 0.
    Square(u8, u8),
}

/// A suggestion with its answers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Suggestion {
    /// Who made it.
    pub by: Holder,
    /// One card of each category that was not missed. A question may have any cards.
    pub cards: CardSet,
    /// Every card of the categories whose named card the viewer did not catch.
    pub missed: CardSet,
    /// Named cards that could not be shown.
    pub exempt: CardSet,
    /// Who showed a card, and who did not.
    pub answers: Answers,
    /// Players whose answers prove nothing. Only the audit weighs them.
    pub doubtful: HolderSet,
    /// Players who have looked again, so that the audit takes their answers as certain.
    pub confirmed: HolderSet,
}

/// How a suggestion was answered.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answers {
    /// Players were asked clockwise until this one showed a card.
    RefutedBy {
        /// Who showed a card.
        player: Holder,
        /// The card, if the viewer saw it.
        shown: Option<Card>,
    },
    /// Every other player was asked, and none showed.
    Unrefuted,
    /// Just these answers.
    Listed(Vec<Response>),
    /// A question was put to this player alone, and the viewer did not hear the answer.
    Unheard(Holder),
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
            Self::Unrefuted | Self::Unheard(_) => (None, None),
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
    /// With nothing missed, exempt, doubtful or confirmed.
    pub fn new(by: Holder, cards: CardSet, answers: Answers) -> Self {
        let none = CardSet::EMPTY;
        let nobody = HolderSet::EMPTY;
        Self { by, cards, missed: none, exempt: none, answers, doubtful: nobody, confirmed: nobody }
    }

    /// The cards that an unseen show may have been.
    pub(crate) fn candidates(&self) -> CardSet {
        self.showable() | self.missed
    }

    /// The answers that count as facts.
    pub(crate) fn trusted(&self, setup: &Setup) -> Vec<Response> {
        let mut responses = self.responses(setup);
        responses.retain(|response| !self.doubtful.contains(response.player));
        responses
    }

    pub(crate) fn answerers(&self, setup: &Setup) -> HolderSet {
        self.responses(setup).iter().map(|response| response.player).collect()
    }

    /// Whoever is unsure who showed the card cannot know that those before them passed.
    pub(crate) fn doubting_implied_passes(mut self, setup: &Setup) -> Self {
        if matches!(self.answers, Answers::RefutedBy { player, .. } if self.doubtful.contains(player))
        {
            self.doubtful |= self.answerers(setup) - self.confirmed;
        }
        self
    }

    /// With other answers. Whoever no longer answers is neither doubtful nor confirmed.
    pub(crate) fn answered(&self, setup: &Setup, answers: Answers) -> Self {
        let mut changed = Self { answers, ..*self };
        changed.doubtful &= changed.answerers(setup);
        changed.confirmed &= changed.answerers(setup);
        changed
    }

    fn translated<E>(
        &self,
        holder: impl Fn(Holder) -> Result<Holder, E>,
        card: impl Fn(Card) -> Result<Card, E>,
    ) -> Result<Self, E> {
        let cards = |cards: CardSet| cards.iter().map(&card).collect::<Result<CardSet, E>>();
        let holders =
            |holders: HolderSet| holders.iter().map(&holder).collect::<Result<HolderSet, E>>();
        let response = |&Response { player, reply }: &Response| {
            let reply = match reply {
                Reply::Showed(Some(shown)) => Reply::Showed(Some(card(shown)?)),
                unseen => unseen,
            };
            Ok(Response { player: holder(player)?, reply })
        };
        let answers = match self.answers {
            Answers::RefutedBy { player, shown } => {
                Answers::RefutedBy { player: holder(player)?, shown: shown.map(&card).transpose()? }
            }
            Answers::Unrefuted => Answers::Unrefuted,
            Answers::Unheard(player) => Answers::Unheard(holder(player)?),
            Answers::Listed(ref listed) => {
                Answers::Listed(listed.iter().map(response).collect::<Result<_, E>>()?)
            }
        };
        Ok(Self {
            by: holder(self.by)?,
            cards: cards(self.cards)?,
            missed: cards(self.missed)?,
            exempt: cards(self.exempt)?,
            answers,
            doubtful: holders(self.doubtful)?,
            confirmed: holders(self.confirmed)?,
        })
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
            Answers::Unheard(_) => Vec::new(),
        }
    }

    /// Each player who showed a card, and the card if it was seen.
    pub fn showers(&self) -> impl Iterator<Item = (Holder, Option<Card>)> {
        let (refuter, listed) = match self.answers {
            Answers::RefutedBy { player, shown } => (Some((player, shown)), &[][..]),
            Answers::Unrefuted | Answers::Unheard(_) => (None, &[][..]),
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
        Self::Hand { player, cards, seen_by: HolderSet::EMPTY }
    }

    /// The holder has the card.
    pub fn reveal(holder: Holder, card: Card) -> Self {
        Self::Reveal { holder, card, seen_by: HolderSet::EMPTY }
    }

    /// A hand or a revealed card that these other players saw too. Other events stay as they are.
    pub fn seen_by(mut self, players: HolderSet) -> Self {
        if let Self::Hand { seen_by, .. } | Self::Reveal { seen_by, .. } = &mut self {
            *seen_by = players;
        }
        self
    }

    /// The holder has at least one of the cards.
    pub fn has_one(holder: Holder, cards: CardSet) -> Self {
        Self::HasOne { holder, cards }
    }

    /// No player has any of the cards.
    pub fn unheld(cards: CardSet) -> Self {
        Self::Unheld { cards }
    }

    /// A player saw one of the holder's cards, and the viewer did not.
    pub fn peek(by: Holder, holder: Holder) -> Self {
        Self::Peek { by, holder }
    }

    /// The player is out without having accused.
    pub fn out(player: Holder) -> Self {
        Self::Out { player }
    }

    /// Where the player's pawn stands.
    pub fn moved(player: Holder, to: Spot) -> Self {
        Self::Move { player, to }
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
        let viewers =
            |players: HolderSet| players.iter().map(&holder).collect::<Result<HolderSet, E>>();
        Ok(match *self {
            Self::Hand { player, cards, seen_by } => {
                Self::hand(holder(player)?, all(cards)?).seen_by(viewers(seen_by)?)
            }
            Self::Reveal { holder: owner, card: seen, seen_by } => {
                Self::reveal(holder(owner)?, card(seen)?).seen_by(viewers(seen_by)?)
            }
            Self::Lacks { holder: owner, cards } => Self::lacks(holder(owner)?, all(cards)?),
            Self::HasOne { holder: owner, cards } => Self::has_one(holder(owner)?, all(cards)?),
            Self::Unheld { cards } => Self::unheld(all(cards)?),
            Self::Suggest(ref suggestion) => Self::Suggest(suggestion.translated(holder, card)?),
            Self::Ask(ref question) => Self::Ask(question.translated(holder, card)?),
            Self::Accuse { by, cards, correct, right } => {
                let right = right.map(all).transpose()?;
                Self::Accuse { by: holder(by)?, cards: all(cards)?, correct, right }
            }
            Self::Peek { by, holder: owner } => Self::peek(holder(by)?, holder(owner)?),
            Self::Out { player } => Self::out(holder(player)?),
            Self::Move { player, to: Spot::Room(room) } => {
                Self::moved(holder(player)?, Spot::Room(card(room)?))
            }
            Self::Move { player, to } => Self::moved(holder(player)?, to),
        })
    }

    /// Who suggests or accuses.
    pub(crate) fn actor(&self) -> Option<Holder> {
        match *self {
            Self::Suggest(Suggestion { by, .. }) | Self::Accuse { by, .. } => Some(by),
            _ => None,
        }
    }

    /// A suggestion or a question.
    pub(crate) fn asked(&self) -> Option<&Suggestion> {
        match self {
            Self::Suggest(asked) | Self::Ask(asked) => Some(asked),
            _ => None,
        }
    }

    /// The same kind of event as this suggestion or question, with other contents.
    pub(crate) fn asked_as(&self, asked: Suggestion) -> Self {
        if matches!(self, Self::Ask(_)) { Self::Ask(asked) } else { Self::Suggest(asked) }
    }

    /// Whose cards were laid open, which, and to whom.
    pub(crate) fn laid_open(&self) -> Option<(Holder, CardSet, HolderSet)> {
        match *self {
            Self::Hand { player, cards, seen_by } => Some((player, cards, seen_by)),
            Self::Reveal { holder, card, seen_by } => Some((holder, card.alone(), seen_by)),
            _ => None,
        }
    }

    /// The cards that it names.
    pub(crate) fn cards(&self) -> CardSet {
        match *self {
            Self::Hand { cards, .. }
            | Self::Lacks { cards, .. }
            | Self::HasOne { cards, .. }
            | Self::Unheld { cards }
            | Self::Accuse { cards, .. } => cards,
            Self::Reveal { card, .. } => card.alone(),
            Self::Suggest(ref asked) | Self::Ask(ref asked) => asked.cards,
            Self::Peek { .. } | Self::Out { .. } | Self::Move { .. } => CardSet::EMPTY,
        }
    }

    /// The cards that `player`, whose view this is, would write on a paper checklist.
    pub(crate) fn written_by(&self, player: Holder) -> CardSet {
        match *self {
            Self::Hand { cards, .. } | Self::Accuse { cards, right: Some(_), .. } => cards,
            Self::Reveal { card, .. } => card.alone(),
            Self::Suggest(ref asked) | Self::Ask(ref asked) if asked.by == player => {
                asked.showers().filter_map(|(_, card)| card).collect()
            }
            _ => CardSet::EMPTY,
        }
    }
}

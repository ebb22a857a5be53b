//! The gate for events: it refuses one that is wrong whatever else happened.

use super::{
    Answers, Card, CardSet, Event, Holder, HolderSet, Reply, Response, Setup, Spot, Suggestion,
};
use crate::error::{CardRole, EventFault, InputError, NameFault, fail};

impl Event {
    pub(crate) fn check(&self, setup: &Setup) -> Result<(), InputError> {
        check_cards(setup, self.cards())?;
        match *self {
            Self::Hand { player, cards, seen_by } => {
                check_players(setup, seen_by)?;
                check_hand(setup, player, cards)
            }
            Self::Reveal { holder, seen_by, .. } => {
                check_players(setup, seen_by).and(check_holder(setup, holder))
            }
            Self::Lacks { holder, .. } => check_holder(setup, holder),
            Self::HasOne { holder, cards } => check_some(cards).and(check_holder(setup, holder)),
            Self::Unheld { cards } => check_some(cards),
            Self::Suggest(Suggestion { answers: Answers::Unheard(_), .. }) => {
                fail(EventFault::NoAnswer)
            }
            Self::Suggest(ref suggestion) => {
                check_categories(setup, suggestion)?;
                check_answers(setup, suggestion)
            }
            Self::Ask(ref question) if !question.missed.is_empty() => {
                fail(EventFault::QuestionMisses)
            }
            Self::Ask(ref question) => {
                check_some(question.cards).and(check_answers(setup, question))
            }
            Self::Peek { by, holder } => {
                check_player(setup, by).and(check_holder(setup, holder))?;
                if by == holder {
                    fail(EventFault::PeeksAtOwnHand(setup.key_of(by).to_owned()))
                } else {
                    Ok(())
                }
            }
            Self::Out { player } | Self::Move { player, to: Spot::Square(..) } => {
                check_player(setup, player)
            }
            Self::Move { player, to: Spot::Room(room) } => {
                check_player(setup, player).and(check_cards(setup, room.alone()))?;
                match setup.deck().rooms().contains(room) {
                    true => Ok(()),
                    false => fail(NameFault::NotARoom(setup.deck().key_of(room).to_owned())),
                }
            }
            Self::Accuse { by, cards, correct, right } => {
                check_player(setup, by)?;
                setup.deck().check_one_of_each(cards)?;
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

// A program that uses the library may mix up the cards and holders of two games.

pub fn check_cards(setup: &Setup, cards: CardSet) -> Result<(), InputError> {
    if cards.is_within(setup.cards()) { Ok(()) } else { fail(EventFault::Foreign) }
}

pub fn check_holder(setup: &Setup, holder: Holder) -> Result<(), InputError> {
    if setup.holders().contains(holder) { Ok(()) } else { fail(EventFault::Foreign) }
}

pub fn check_player(setup: &Setup, player: Holder) -> Result<(), InputError> {
    check_holder(setup, player)?;
    match setup.players().contains(player) {
        true => Ok(()),
        false => fail(NameFault::NotAPlayer(setup.key_of(player).to_owned())),
    }
}

fn check_players(setup: &Setup, players: HolderSet) -> Result<(), InputError> {
    players.iter().try_for_each(|player| check_player(setup, player))
}

fn check_some(cards: CardSet) -> Result<(), InputError> {
    if cards.is_empty() { fail(EventFault::NoCards) } else { Ok(()) }
}

/// Each category has one named card, or else is missed as a whole.
fn check_categories(setup: &Setup, suggestion: &Suggestion) -> Result<(), InputError> {
    let deck = setup.deck();
    check_cards(setup, suggestion.missed)?;
    let mut stand_ins = CardSet::EMPTY;
    for category in deck.categories_in(suggestion.missed) {
        if category.cards.meets(suggestion.cards) || !category.cards.is_within(suggestion.missed) {
            return fail(EventFault::MissedAndNamed(category.key.clone()));
        }
        stand_ins |= category.cards.first().into_iter().collect();
    }
    deck.check_one_of_each(suggestion.cards | stand_ins)
}

/// Only an answer that was given can be doubtful or confirmed, and none can be both.
fn check_trust(setup: &Setup, asked: &Suggestion, answered: HolderSet) -> Result<(), InputError> {
    check_players(setup, asked.doubtful | asked.confirmed)?;
    let name = |player: Holder| setup.key_of(player).to_owned();
    if let Some(silent) = ((asked.doubtful | asked.confirmed) - answered).first() {
        fail(EventFault::GaveNoAnswer(name(silent)))
    } else if let Some(both) = (asked.doubtful & asked.confirmed).first() {
        fail(EventFault::DoubtfulAndConfirmed(name(both)))
    } else {
        Ok(())
    }
}

fn check_hand(setup: &Setup, player: Holder, cards: CardSet) -> Result<(), InputError> {
    check_player(setup, player)?;
    match setup.spec().players[player.index()].hand_size {
        Some(size) if size != cards.len() => {
            let player = setup.key_of(player).to_owned();
            fail(EventFault::HandSize { player, listed: cards.len(), size })
        }
        _ => Ok(()),
    }
}

fn check_answers(setup: &Setup, suggestion: &Suggestion) -> Result<(), InputError> {
    check_player(setup, suggestion.by)?;
    check_named(setup, suggestion.exempt, suggestion.cards, CardRole::Exempt)?;
    if suggestion.answers == Answers::Listed(Vec::new()) {
        return fail(EventFault::NoAnswer);
    } else if let Answers::Unheard(player) = suggestion.answers {
        check_player(setup, player)?;
        if player == suggestion.by {
            return fail(EventFault::OwnSuggestion(setup.key_of(player).to_owned()));
        }
    }
    let mut answered = HolderSet::EMPTY;
    let mut seen = CardSet::EMPTY;
    for Response { player, reply } in suggestion.responses(setup) {
        check_player(setup, player)?;
        let name = || setup.key_of(player).to_owned();
        if player == suggestion.by {
            return fail(EventFault::OwnSuggestion(name()));
        } else if answered.contains(player) {
            return fail(EventFault::AnswersTwice(name()));
        } else if reply != Reply::Passed && suggestion.candidates().is_empty() {
            return fail(EventFault::AllExempt(name()));
        }
        answered = answered.with(player);
        if let Reply::Showed(Some(card)) = reply {
            check_shown(setup, suggestion, card, seen)?;
            seen = seen.with(card);
        }
    }
    check_trust(setup, suggestion, answered)
}

/// `seen` are the cards that earlier players showed.
fn check_shown(
    setup: &Setup,
    suggestion: &Suggestion,
    card: Card,
    seen: CardSet,
) -> Result<(), InputError> {
    check_named(setup, card.alone() - suggestion.missed, suggestion.cards, CardRole::Shown)?;
    let name = || setup.deck().key_of(card).to_owned();
    if suggestion.exempt.contains(card) {
        fail(EventFault::ExemptAndShown(name()))
    } else if seen.contains(card) {
        fail(EventFault::ShownTwice(name()))
    } else {
        Ok(())
    }
}

fn check_named(
    setup: &Setup,
    cards: CardSet,
    named: CardSet,
    role: CardRole,
) -> Result<(), InputError> {
    check_cards(setup, cards)?;
    let deck = setup.deck();
    (cards - named).first().map_or(Ok(()), |stray| {
        let card = deck.key_of(stray).to_owned();
        fail(EventFault::NotNamed { role, card, named: deck.keys_of(named) })
    })
}

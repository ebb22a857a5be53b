//! The gate for events: it refuses one that is wrong whatever else happened.

use super::{Answers, Card, CardSet, Event, Holder, HolderSet, Reply, Response, Setup, Suggestion};
use crate::error::{CardRole, EventFault, InputError, NameFault, fail};

impl Event {
    pub(crate) fn check(&self, setup: &Setup) -> Result<(), InputError> {
        check_cards(setup, self.cards())?;
        match *self {
            Self::Hand { player, cards } => check_hand(setup, player, cards),
            Self::Reveal { holder, .. } | Self::Lacks { holder, .. } => check_holder(setup, holder),
            Self::Suggest(ref suggestion) => check_suggestion(setup, suggestion),
            Self::Accuse { by, cards, correct, right } => {
                check_player(setup, by)?;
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

fn check_hand(setup: &Setup, player: Holder, cards: CardSet) -> Result<(), InputError> {
    check_player(setup, player)?;
    match setup.plan().players[player.index()].hand_size {
        Some(size) if size != cards.len() => {
            let player = setup.key_of(player).to_owned();
            fail(EventFault::HandSize { player, listed: cards.len(), size })
        }
        _ => Ok(()),
    }
}

fn check_suggestion(setup: &Setup, suggestion: &Suggestion) -> Result<(), InputError> {
    check_player(setup, suggestion.by)?;
    setup.edition().check_one_of_each(suggestion.cards)?;
    check_named(setup, suggestion.exempt, suggestion.cards, CardRole::Exempt)?;
    if suggestion.answers == Answers::Listed(Vec::new()) {
        return fail(EventFault::NoAnswer);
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
        } else if reply != Reply::Passed && suggestion.showable().is_empty() {
            return fail(EventFault::AllExempt(name()));
        }
        answered = answered.with(player);
        if let Reply::Showed(Some(card)) = reply {
            check_shown(setup, suggestion, card, seen)?;
            seen = seen.with(card);
        }
    }
    Ok(())
}

/// `seen` are the cards that earlier players showed.
fn check_shown(
    setup: &Setup,
    suggestion: &Suggestion,
    card: Card,
    seen: CardSet,
) -> Result<(), InputError> {
    check_named(setup, card.alone(), suggestion.cards, CardRole::Shown)?;
    let name = || setup.edition().key_of(card).to_owned();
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
    let edition = setup.edition();
    (cards - named).first().map_or(Ok(()), |stray| {
        let card = edition.key_of(stray).to_owned();
        fail(EventFault::NotNamed { role, card, named: edition.keys_of(named) })
    })
}

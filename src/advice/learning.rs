//! What a player can still find out.

use crate::deduce::Checklist;
use crate::game::{CardSet, Holder, Look, Looks, Setup};

/// The suspected cards that a rival of `me` might show.
pub fn askable(setup: &Setup, me: Holder, checklist: &Checklist) -> CardSet {
    let with_rivals: CardSet = setup.asked_by(me).map(|rival| checklist.possible[rival]).collect();
    with_rivals & checklist.possible[setup.envelope()]
}

/// Whether no suggestion of `me` can tell the envelope's cards from the others any further.
pub fn nothing_to_learn(setup: &Setup, me: Holder, checklist: &Checklist) -> bool {
    askable(setup, me, checklist).is_empty() && looks_left(setup, checklist) == Looks::Never
}

/// How to see the face-down cards, as long as one of them is unknown.
pub fn looks_left(setup: &Setup, checklist: &Checklist) -> Looks {
    let has_unknown_cards = |pile: Holder| checklist.possible[pile] != checklist.held(pile);
    if setup.undealt().is_some_and(has_unknown_cards) { setup.looks() } else { Looks::Never }
}

/// Whether going unrefuted earns a look at a face-down card that is still unknown.
pub fn may_peek(setup: &Setup, checklist: &Checklist) -> bool {
    looks_left(setup, checklist) == Looks::By(Look::WhenUnrefuted)
}

//! Which card to show.

use std::collections::BTreeSet;

use crate::game::{Card, CardSet, Cells, Holder, Log};
use crate::report::english::words;

/// Each time that `me` showed a card: to whom, and which cards it may have been.
fn shows(log: &Log, me: Holder) -> impl Iterator<Item = (Holder, CardSet)> {
    let hand = log.hand_of(me);
    log.suggestions().filter_map(move |suggestion| {
        let (_, card) = suggestion.showers().find(|&(shower, _)| shower == me)?;
        let matches = suggestion.showable() & hand.unwrap_or(suggestion.cards);
        Some((suggestion.by, card.map_or(matches, Card::alone)))
    })
}

/// For each other player, the cards that `me` is known to have shown them.
pub fn shown_by(log: &Log, me: Holder) -> Cells {
    let mut seen = Cells::default();
    shows(log, me).filter(|(_, cards)| cards.len() == 1).for_each(|(to, card)| seen[to] |= card);
    seen
}

/// What `player` has seen of the hand of `me`, as a sentence. `None` if nothing.
pub fn seen_by(log: &Log, me: Holder, player: Holder) -> Option<String> {
    let (setup, known) = (log.setup(), shown_by(log, me)[player]);
    let unrecorded: BTreeSet<CardSet> = shows(log, me)
        .filter(|&(to, cards)| to == player && !cards.is_within(known))
        .map(|(_, cards)| cards)
        .collect();
    let known = (!known.is_empty()).then(|| format!("your {}", setup.edition().list(known, "and")));
    let either = |&cards: &CardSet| format!("one of {}", setup.edition().list(cards, "or"));
    let seen: Vec<String> = known.into_iter().chain(unrecorded.iter().map(either)).collect();
    (!seen.is_empty())
        .then(|| format!("{} has seen {}.", setup.name_of(player), seen.join(", and ")))
}

/// The one of `matches`, which must not be empty, that gives away least, and why.
pub fn card_to_show(log: &Log, me: Holder, to: Holder, matches: CardSet) -> (Card, String) {
    let (setup, seen) = (log.setup(), shown_by(log, me));
    // One card fewer narrows a large category less than a small one.
    let cost = |card: Card| {
        let unseen = setup.edition().category_of(card).cards - seen[to];
        (seen[to].contains(card), unseen.len(), seen.holders_of(card).len())
    };
    let card = matches.iter().max_by_key(|&card| cost(card)).expect("there is a card to show");
    let others = seen.holders_of(card);
    let reason = if matches.len() == 1 {
        "it is the only one that you hold".to_owned()
    } else if others.contains(to) {
        format!("{} has seen it already", setup.name_of(to))
    } else if matches.iter().any(|other| cost(other).1 < cost(card).1) {
        let category = setup.edition().category_of(card);
        format!(
            "it is one of {}, so it narrows the search least",
            format_args!(
                "{} {}",
                category.cards.len(),
                words::of_category(category.cards.len(), &category.name)
            )
        )
    } else if others.is_empty() {
        "each gives away as much as the other".to_owned()
    } else {
        format!("you have shown it to {} before", setup.list(others, "and"))
    };
    (card, reason)
}

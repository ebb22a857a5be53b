//! Which card to show.

use crate::game::{Card, CardSet, Cells, Holder, Log};
use crate::words;

/// For each other player, the cards that `me` has shown them.
pub fn shown_by(log: &Log, me: Holder) -> Cells {
    let mut seen = Cells::default();
    for suggestion in log.suggestions() {
        let mine = suggestion.showers().filter(|&(shower, _)| shower == me);
        seen[suggestion.by] |= mine.filter_map(|(_, card)| card).collect();
    }
    seen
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
            words::counted(category.cards.len(), &category.name)
        )
    } else if others.is_empty() {
        "each gives away as much as the other".to_owned()
    } else {
        format!("you have shown it to {} before", setup.list(others, "and"))
    };
    (card, reason)
}

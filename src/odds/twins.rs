//! Holders, and cards, that the facts do not tell apart. Counting one of them counts them all.

use crate::game::{Card, CardSet, Constraints, Holder, HolderSet};

/// Splits `holders` into classes that may have the same hands. The envelope stands alone.
pub fn holder_classes(constraints: &Constraints, mut holders: HolderSet) -> Vec<HolderSet> {
    let setup = constraints.setup();
    let traits = |holder: Holder| {
        let clauses = (constraints.one_of(holder), constraints.not_all(holder));
        (holder == setup.envelope(), constraints.open()[holder], setup.quotas(holder), clauses)
    };
    let mut classes = Vec::new();
    while let Some(first) = holders.first() {
        let class = holders.filter(|holder| traits(holder) == traits(first));
        classes.push(class);
        holders -= class;
    }
    classes
}

/// The cards that can trade places with `card` in any fitting deal, itself included.
pub fn cards_like(constraints: &Constraints, card: Card) -> CardSet {
    let setup = constraints.setup();
    let mut alike = setup.deck().category_of(card).cards;
    for holder in setup.holders().iter() {
        let clauses = constraints.one_of(holder).iter().chain(constraints.not_all(holder));
        for &cards in clauses.chain([&constraints.open()[holder]]) {
            alike = if cards.contains(card) { alike & cards } else { alike - cards };
        }
    }
    alike
}

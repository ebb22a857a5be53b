//! Finding deals that fit by trading cards. Finding none proves nothing.

use crate::game::{Card, CardSet, Cells, Constraints, Holder};

/// Hands `card` to `holder` in a deal that fits, for one of their cards or none, if that fits too.
pub fn varied(
    constraints: &Constraints,
    deal: &Cells,
    holder: Holder,
    card: Card,
) -> Option<Cells> {
    let giver = constraints.setup().holders().iter().find(|&giver| deal[giver].contains(card))?;
    one_or_none(deal[holder] & constraints.open()[giver]).find_map(|returned| {
        let trade = Trade { holder, other: giver, cards: returned.with(card) };
        let fits = |holder: Holder| constraints.admits(holder, deal[holder].toggled(trade.cards));
        (fits(holder) && fits(giver)).then(|| trade.made_in(deal))
    })
}

/// A deal that fits, by mending one that gives each card to whoever has room for it.
pub fn dealt(constraints: &Constraints) -> Option<Cells> {
    let setup = constraints.setup();
    let open = constraints.open();
    let placed = open.cards_in_one_place();
    let mut deal = open.intersection(&Cells::everywhere(setup.holders(), placed));
    for card in (setup.cards() - placed).iter() {
        let room = |&holder: &Holder| {
            let quota = setup.quotas(holder).iter().find(|quota| quota.cards.contains(card))?;
            quota.max.checked_sub((deal[holder] & quota.cards).len())
        };
        let holder = open.holders_of(card).iter().max_by_key(room)?;
        deal[holder] |= card.alone();
    }
    mended(constraints, deal, CardSet::EMPTY)
}

/// Hands `card` to `holder` in a deal, and mends the rest.
pub fn forced(
    constraints: &Constraints,
    deal: &Cells,
    holder: Holder,
    card: Card,
) -> Option<Cells> {
    let mut deal = deal.minus(&Cells::everywhere(constraints.setup().holders(), card.alone()));
    deal[holder] |= card.alone();
    mended(constraints, deal, card.alone())
}

/// Trades cards until every hand fits, as long as each trade mends something. Each card of `deal`
/// must be in one open cell, and the `pinned` cards stay there.
pub fn mended(constraints: &Constraints, mut deal: Cells, pinned: CardSet) -> Option<Cells> {
    loop {
        let mut misfits = misfits(constraints, deal).peekable();
        if misfits.peek().is_none() {
            return Some(deal);
        }
        let trade = misfits.find_map(|holder| mending(constraints, &deal, holder, pinned))?;
        deal = trade.made_in(&deal);
    }
}

/// Those whose hands break a rule or a fact.
fn misfits(constraints: &Constraints, deal: Cells) -> impl Iterator<Item = Holder> {
    let holders = constraints.setup().holders().iter();
    holders.filter(move |&holder| !constraints.admits(holder, deal[holder]))
}

/// Each of the cards goes from the one who has it to the other.
#[derive(Clone, Copy)]
struct Trade {
    holder: Holder,
    other: Holder,
    cards: CardSet,
}

impl Trade {
    fn made_in(self, deal: &Cells) -> Cells {
        let mut deal = *deal;
        for holder in [self.holder, self.other] {
            deal[holder] = deal[holder].toggled(self.cards);
        }
        deal
    }
}

fn one_or_none(cards: CardSet) -> impl Iterator<Item = CardSet> + Clone {
    cards.iter().map(Card::alone).chain([CardSet::EMPTY])
}

/// A trade of the holder's that leaves fewer faults.
fn mending(
    constraints: &Constraints,
    deal: &Cells,
    holder: Holder,
    pinned: CardSet,
) -> Option<Trade> {
    let open = constraints.open();
    constraints.setup().holders().without(holder).iter().find_map(|other| {
        let faults_after = |cards: CardSet| {
            faults(constraints, holder, deal[holder].toggled(cards))
                + faults(constraints, other, deal[other].toggled(cards))
        };
        let given = (deal[holder] & open[other]) - pinned;
        let taken = (deal[other] & open[holder]) - pinned;
        let gifts = (given | taken).iter().map(Card::alone);
        let swaps = given.iter().flat_map(|card| taken.iter().map(move |it| card.alone().with(it)));
        let before = faults_after(CardSet::EMPTY);
        let cards = gifts.chain(swaps).find(|&cards| faults_after(cards) < before)?;
        Some(Trade { holder, other, cards })
    })
}

/// How far a hand of open cards is from fitting.
fn faults(constraints: &Constraints, holder: Holder, hand: CardSet) -> usize {
    let off_by = constraints.setup().quotas(holder).iter().map(|quota| {
        let count = (hand & quota.cards).len();
        count.abs_diff(count.clamp(quota.min, quota.max))
    });
    let unmet = constraints.one_of(holder).iter().filter(|&&cards| !hand.meets(cards));
    let overmet = constraints.not_all(holder).iter().filter(|&&cards| cards.is_within(hand));
    off_by.sum::<usize>() + unmet.count() + overmet.count()
}

//! Pigeonhole steps, which count the cards of several holders together.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::BitOr;

use super::notepad::{Claim, Demand, Derivation, Inference, Notepad, Rule};
use crate::game::{CardSet, Cells, Holder, Quota};

/// How many groups each rule looks at, those made of the fewest parts first.
const MOST_GROUPS: usize = 2_500;

impl Derivation<'_> {
    pub fn group_steps(&mut self, notepad: &Notepad) -> Vec<Inference> {
        let slots: Vec<(Holder, Quota)> = (self.setup.holders().iter())
            .flat_map(|holder| self.setup.quotas(holder).iter().map(move |&quota| (holder, quota)))
            .filter(|(holder, quota)| notepad.open(self.setup, *holder).meets(quota.cards))
            .collect();
        let demands = self.demands(notepad, &slots);
        let card_groups = unions(demands.iter().map(|demand| demand.cards).collect());

        // For each unplaced card, the slots that could take it, as bits.
        let takers: Vec<(CardSet, u128)> = (self.setup.cards() - notepad.has.cards())
            .iter()
            .map(|card| {
                let takes = |&(holder, quota): &(Holder, Quota)| {
                    (quota.cards - notepad.lacks[holder]).contains(card)
                };
                (
                    card.alone(),
                    slots
                        .iter()
                        .enumerate()
                        .map(|(bit, slot)| u128::from(takes(slot)) << bit)
                        .sum(),
                )
            })
            .collect();
        let slot_groups = unions(takers.iter().map(|&(_, slots)| slots).collect());

        self.spend(4 * (card_groups.len() * demands.len() + slot_groups.len() * takers.len()));
        let crowds =
            card_groups.into_iter().filter_map(|cards| self.crowd(notepad, &demands, cards));
        let fills = slot_groups.into_iter().filter_map(|group| {
            let cards =
                takers.iter().filter(|&&(_, slots)| slots & !group == 0).map(|&(card, _)| card);
            let members = slots.iter().enumerate().filter(|(bit, _)| group >> bit & 1 == 1);
            self.fill(notepad, cards.collect(), members.map(|(_, &slot)| slot))
        });
        crowds.take(20).chain(fills.take(20)).collect()
    }

    /// Quotas before shows, since a quota asks for at least as many cards.
    fn demands(&self, notepad: &Notepad, slots: &[(Holder, Quota)]) -> Vec<Demand> {
        let quotas = slots.iter().filter_map(|&(holder, quota)| {
            let count = quota.min.checked_sub((notepad.has[holder] & quota.cards).len())?;
            let cards = notepad.open(self.setup, holder) & quota.cards;
            (count > 0).then_some(Demand { holder, cards, count, show: None })
        });
        let shows =
            self.setup.holders().iter().flat_map(|holder| self.unanswered_shows(notepad, holder));
        let shows = shows.map(|show| Demand {
            holder: show.holder,
            cards: show.cards - notepad.lacks[show.holder],
            count: 1,
            show: Some(show),
        });
        quotas.chain(shows).take(100).collect()
    }

    /// If demands within `cards` need them all, nobody else has any.
    fn crowd(&self, notepad: &Notepad, demands: &[Demand], cards: CardSet) -> Option<Inference> {
        let (mut members, mut claimed) = (Vec::new(), Cells::default());
        for demand in demands.iter().filter(|demand| demand.cards.is_within(cards)) {
            // One card could answer two overlapping demands of the same holder.
            if !claimed[demand.holder].meets(demand.cards) {
                claimed[demand.holder] |= demand.cards;
                members.push(*demand);
            }
        }
        let (cards, needed) =
            (claimed.cards(), members.iter().map(|demand| demand.count).sum::<usize>());
        let outsiders = self.setup.holders().filter(|holder| claimed[holder].is_empty());
        let claim =
            claim_if_tight(notepad, needed, cards.len(), Cells::everywhere(outsiders, cards))?;
        let premises = members.iter().flat_map(|demand| {
            let asked = demand.show.map(|show| show.cards);
            let quota = || {
                self.setup.quota_for(demand.holder, demand.cards.first().expect("it is open")).cards
            };
            notepad.premises(demand.holder, asked.unwrap_or_else(quota) - demand.cards)
        });
        Some(Inference { premises: premises.collect(), rule: Rule::Crowd(members), claim })
    }

    /// If `cards` can only go to these slots and use up their room, the slots hold nothing else.
    fn fill(
        &self,
        notepad: &Notepad,
        cards: CardSet,
        slots: impl Iterator<Item = (Holder, Quota)>,
    ) -> Option<Inference> {
        let mut rooms: Vec<(Holder, usize)> = Vec::new();
        let mut covered = Cells::default();
        for (holder, quota) in slots {
            covered[holder] |= quota.cards;
            let room = quota.max.saturating_sub((notepad.has[holder] & quota.cards).len());
            match rooms.last_mut() {
                Some((last, sum)) if *last == holder => *sum += room,
                _ => rooms.push((holder, room)),
            }
        }
        let room = rooms.iter().map(|&(_, room)| room).sum();
        let everywhere = Cells::everywhere(self.setup.holders(), cards);
        let claim = claim_if_tight(
            notepad,
            cards.len(),
            room,
            covered.minus(&everywhere).minus(&notepad.has),
        )?;
        let held = covered.intersection(&notepad.has);
        let premises = held
            .union(&everywhere.minus(&covered))
            .iter()
            .map(|(holder, card)| notepad.premise(holder, card));
        Some(Inference { rule: Rule::Fill { cards, rooms }, premises: premises.collect(), claim })
    }
}

/// More pigeons than holes is a clash. Just as many rules out `excluded`, if that is news.
fn claim_if_tight(
    notepad: &Notepad,
    pigeons: usize,
    holes: usize,
    excluded: Cells,
) -> Option<Claim> {
    if pigeons > holes {
        return Some(Claim::Clash);
    }
    (pigeons == holes && !excluded.minus(&notepad.lacks).is_empty())
        .then_some(Claim::Lacks(excluded))
}

fn unions<T: Copy + Eq + Hash + BitOr<Output = T>>(mut parts: Vec<T>) -> Vec<T> {
    let mut seen = HashSet::new();
    parts.retain(|&part| seen.insert(part));
    let mut groups = parts.clone();
    let mut next = 0;
    while next < groups.len() && groups.len() < MOST_GROUPS {
        let group = groups[next];
        groups.extend(parts.iter().map(|&part| group | part).filter(|&union| seen.insert(union)));
        next += 1;
    }
    groups
}

//! The strategy that leaves the fewest envelopes after the worst answer.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;

use super::baselines::Logic;
use super::{Seat, Strategy};
use crate::advice::combinations;
use crate::game::{CardSet, Cells, Holder, MAX_HOLDERS};
use crate::odds::{Diagram, PathCounts};

/// Up to this many deals are all looked at. Past it, `SAMPLES` of them stand in for the rest.
const MOST_LISTED: f64 = 1_500.0;
const SAMPLES: usize = 6_000;

/// On a user's deck with more suggestions than this, trying each would take minutes a move.
const MOST_CANDIDATES: usize = 20_000;

pub struct Minimax;

/// Deals with one envelope: the cells that some of them have, and those that all have.
struct Group {
    envelope: usize,
    some: Cells,
    all: Cells,
}

impl Strategy for Minimax {
    fn suggest(&mut self, seat: &Seat, rooms: CardSet) -> CardSet {
        let candidates: usize = seat.options(rooms).map(CardSet::len).product();
        let diagram = (candidates <= MOST_CANDIDATES).then(|| Diagram::build(&seat.constraints()));
        let Some(Ok(Some(diagram))) = diagram else {
            return Logic.suggest(seat, rooms);
        };
        let groups = groups(seat, &PathCounts::of(&diagram));
        let envelopes = groups.last().map_or(0, |group| group.envelope + 1);
        let rivals: Vec<Holder> = seat.rivals().collect();
        let all_show = seat.setup().rules().everyone_answers();
        let scored: Vec<_> = combinations(seat.options(rooms))
            .into_iter()
            .map(|cards| (worst_case(&groups, &rivals, cards, all_show), cards))
            .collect();
        let least = scored.iter().map(|&(worst, _)| worst).min().unwrap_or(envelopes);
        // When nothing is sure to help, suspected cards at least force some news.
        if least == envelopes {
            return Logic.suggest(seat, rooms);
        }
        let best: Vec<CardSet> = scored
            .into_iter()
            .filter(|&(worst, _)| worst == least)
            .map(|(_, cards)| cards)
            .collect();
        *best.choose(&mut *seat.rng()).expect("some suggestion has the least")
    }
}

/// In the order of their envelopes, which are numbered from 0.
fn groups(seat: &Seat, tally: &PathCounts) -> Vec<Group> {
    let listed = tally.total() <= MOST_LISTED;
    let deals = if listed {
        tally.all_deals()
    } else {
        (0..SAMPLES).map(|_| tally.sample(&mut *seat.rng())).collect()
    };
    let mut by_envelope = BTreeMap::<CardSet, Vec<Cells>>::new();
    deals
        .into_iter()
        .for_each(|deal| by_envelope.entry(deal[seat.envelope()]).or_default().push(deal));
    let mut groups = Vec::new();
    for (envelope, deals) in by_envelope.into_values().enumerate() {
        for deals in deals.chunks(if listed { 1 } else { deals.len() }) {
            let (some, all) = deals.iter().fold((deals[0], deals[0]), |(some, all), deal| {
                (some.union(deal), all.intersection(deal))
            });
            groups.push(Group { envelope, some, all });
        }
    }
    groups
}

/// The most envelopes that any answer to the suggestion leaves.
fn worst_case(groups: &[Group], rivals: &[Holder], cards: CardSet, all_show: bool) -> usize {
    // For each answer: how many envelopes allow it, and the last one that was counted.
    let mut answers = [(0, usize::MAX); 8 * MAX_HOLDERS];
    for group in groups {
        let mut allow = |answer: usize| {
            let (count, last) = &mut answers[answer];
            *count += usize::from(std::mem::replace(last, group.envelope) != group.envelope);
        };
        let bits = |held: CardSet| {
            cards
                .iter()
                .enumerate()
                .map(|(bit, card)| usize::from(held.contains(card)) << bit)
                .sum::<usize>()
        };
        if all_show {
            // Taken as learning which of the named cards the rivals hold.
            allow(bits(rivals.iter().map(|&rival| group.some[rival]).collect()));
            continue;
        }
        let stopper = rivals.iter().position(|&rival| group.all[rival].meets(cards));
        for (distance, &rival) in
            rivals.iter().enumerate().take(stopper.map_or(rivals.len(), |last| last + 1))
        {
            let showable =
                cards.iter().enumerate().filter(|&(_, card)| group.some[rival].contains(card));
            showable.for_each(|(category, _)| allow(8 * distance + category + 1));
        }
        if rivals.iter().all(|&rival| !group.some[rival].meets(cards)) {
            allow(0);
        }
    }
    answers.iter().map(|&(count, _)| count).max().unwrap_or(0)
}

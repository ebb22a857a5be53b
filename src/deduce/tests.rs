//! Solver, counter and brute force must agree.

use std::collections::BTreeMap;

use rand::prelude::*;

use crate::audit::Correction;
use crate::deduce::{Checklist, Reasoner};
use crate::game::{
    Answers, CardSet, Cells, Constraints, Deck, Event, Holder, Log, Reply, Response, Suggestion,
};
use crate::logic::Budget;
use crate::odds::{CellMap, Diagram, Odds, OddsBasis, PathCounts};
use crate::replay::{Position, Replay};
use crate::testing::games::{RandomGame, any_table, made_up_deck, rng};

/// What an event means, read off the format's description and not off the library's facts.
pub fn fits(log: &Log, event: &Event, deal: &Cells) -> bool {
    let envelope = deal[log.setup.envelope()];
    match *event {
        Event::Hand { player, cards, .. } => deal[player] == cards,
        Event::Reveal { holder, card, .. } => deal[holder].contains(card),
        Event::Lacks { holder, cards, .. } => !deal[holder].meets(cards),
        Event::Accuse { cards, correct, right, .. } => {
            (envelope == cards) == correct && right.is_none_or(|right| envelope & cards == right)
        }
        Event::HasOne { holder, cards, .. } => deal[holder].meets(cards),
        Event::Unheld { cards, .. } => {
            log.setup.players().iter().all(|player| !deal[player].meets(cards))
        }
        Event::Peek { .. } | Event::Out { .. } | Event::Move { .. } => true,
        Event::Suggest(ref asked) | Event::Ask(ref asked) => {
            let counts = |response: &Response| !asked.doubtful.contains(response.player);
            answers(log, asked)
                .into_iter()
                .filter(counts)
                .all(|response| is_true(asked, response, deal))
        }
    }
}

pub fn answers(log: &Log, asked: &Suggestion) -> Vec<Response> {
    let seats = log.setup.players().len();
    let clockwise = (1..seats).map(|step| Holder::from_index((asked.by.index() + step) % seats));
    let passes = clockwise.map(|player| Response { player, reply: Reply::Passed });
    match asked.answers {
        Answers::Unrefuted => passes.collect(),
        Answers::RefutedBy { player, shown } => {
            let between = passes.take_while(|pass| pass.player != player);
            between.chain([Response { player, reply: Reply::Showed(shown) }]).collect()
        }
        Answers::Listed(ref responses) => responses.clone(),
        Answers::Unheard(_) => Vec::new(),
    }
}

pub fn is_true(asked: &Suggestion, Response { player, reply }: Response, deal: &Cells) -> bool {
    let holds_named = deal[player].meets(asked.cards - asked.exempt);
    match reply {
        Reply::Passed => !holds_named,
        Reply::Showed(None) => holds_named || deal[player].meets(asked.missed),
        Reply::Showed(Some(card)) => deal[player].contains(card),
    }
}

/// Every deal that the set-up allows, by trying each holder for each card.
pub fn all_deals(log: &Log) -> Vec<Cells> {
    let (setup, spec) = (&log.setup, log.setup.spec());
    let mut deals = vec![Cells::default()];
    for card in setup.cards().iter() {
        let holders = setup
            .holders()
            .filter(|holder| (Some(holder) == setup.face_up()) == spec.face_up.contains(card));
        let longer =
            deals.iter().flat_map(|deal| holders.iter().map(move |holder| (*deal, holder)));
        let with_room =
            longer.filter(|(deal, holder)| deal[*holder].len() < setup.hand_size(*holder).1);
        deals = with_room
            .map(|(mut deal, holder)| {
                deal[holder] |= card.alone();
                deal
            })
            .collect();
    }
    let one_of_each = |cards: CardSet| spec.deck.check_one_of_each(cards).is_ok();
    deals.retain(|deal| {
        let seats = || {
            setup.players().iter().map(|seat| (spec.players[seat.index()].hand_size, deal[seat]))
        };
        let shared = || seats().filter(|(size, _)| size.is_none()).map(|(_, hand)| hand.len());
        let hands_fit = match spec.rules.key() {
            "cellar" => seats().all(|(_, hand)| one_of_each(hand)),
            _ => {
                seats().all(|(size, hand)| size.is_none_or(|size| size == hand.len()))
                    && shared().max().unwrap_or(0) <= shared().min().unwrap_or(0) + 1
                    && setup.undealt().map(|pile| deal[pile].len()) == spec.undealt
            }
        };
        hands_fit && one_of_each(deal[setup.envelope()])
    });
    deals
}

fn solver_alone(reasoner: &mut Reasoner) -> Checklist {
    let checklist = reasoner.checklist(&mut Budget::kib(1 << 16), Budget::kib(1 << 16));
    assert!(checklist.is_complete());
    checklist
}

fn assert_matches(position: &Position, deals: &[Cells], seed: u64) {
    let setup = position.setup();
    assert_eq!(
        position.odds.basis,
        OddsBasis::Counted { deals: deals.len().into() },
        "seed {seed}"
    );
    let share = 1.0 / deals.len() as f64;
    let mut shares = CellMap::filled(setup.cards(), 0.0);
    let mut envelopes = BTreeMap::<CardSet, f64>::new();
    for deal in deals {
        shares.add(deal, share);
        *envelopes.entry(deal[setup.envelope()]).or_default() += share;
    }
    assert_eq!(position.checklist.possible, shares.support(), "seed {seed}");
    for cell in Cells::everywhere(setup.holders(), setup.cards()).iter() {
        assert!((position.odds.cells[cell] - shares[cell]).abs() < 1e-9, "seed {seed}");
    }
    assert_eq!(position.solution().is_some(), envelopes.len() == 1, "seed {seed}");
    let mut ranked: Vec<f64> = envelopes.values().copied().collect();
    ranked.sort_by(|a, b| b.total_cmp(a));
    assert_eq!(position.odds.envelopes.len(), ranked.len().min(10), "seed {seed}");
    for (&(cards, p), expected) in position.odds.envelopes.iter().zip(ranked) {
        let own = envelopes.remove(&cards).expect("each envelope is possible, and listed once");
        assert!((p - expected).abs() < 1e-9 && (p - own).abs() < 1e-9, "seed {seed}");
    }
}

#[test]
fn marks_and_odds_equal_brute_force_on_small_decks() {
    for seed in 0..150 {
        let rng = &mut rng(seed);
        let sizes = [&[3, 3, 3][..], &[4, 4], &[2, 2, 2, 3], &[7], &[4, 1, 4]][seed as usize % 5];
        let log = RandomGame::varied(any_table(made_up_deck(sizes), 4, rng), 7, rng).log;
        let mut deals = all_deals(&log);
        let mut replay = Replay::new(&log.setup);
        assert_matches(&replay.advance(&log, 0).unwrap(), &deals, seed);
        for (event, count) in log.events().zip(1..) {
            deals.retain(|deal| fits(&log, event, deal));
            assert_matches(&replay.advance(&log, count).unwrap(), &deals, seed);
        }
    }
}

#[test]
fn the_first_impossible_event_and_a_minimal_conflict_equal_brute_force() {
    let mut impossible = 0;
    for seed in 0..100 {
        let rng = &mut rng(seed);
        let spec = any_table(made_up_deck(&[3, 3, 3]), 3, rng);
        let (mut log, other) =
            (RandomGame::varied(spec.clone(), 4, rng).log, RandomGame::varied(spec, 5, rng).log);
        other.events().skip(1).for_each(|event| log.push(event.clone()).unwrap());
        let deals = all_deals(&log);
        let possible = |numbers: &[usize]| {
            deals
                .iter()
                .any(|deal| numbers.iter().all(|&number| fits(&log, log.event(number), deal)))
        };
        let first =
            (1..=log.event_count()).find(|&count| !possible(&(1..=count).collect::<Vec<_>>()));
        let found = log.replay().err();
        assert_eq!(found.as_ref().map(|found| found.at), first, "seed {seed}");
        let Some(found) = found else { continue };
        impossible += 1;
        let events = &found.conflict.events;
        assert!(!possible(events) && found.conflict.minimal, "seed {seed}");
        for left_out in 0..events.len() {
            assert!(
                possible(&[&events[..left_out], &events[left_out + 1..]].concat()),
                "seed {seed}"
            );
        }
        for (slip, Correction { mend, .. }) in found
            .slips
            .iter()
            .filter(|slip| !slip.needs_another)
            .flat_map(|slip| slip.choices.iter().map(move |choice| (slip, choice)))
        {
            let mended = mend.applied_to(&log).unwrap().first(found.at).unwrap();
            assert!(mended.replay().is_ok(), "seed {seed}: {:?}", slip.mistake);
        }
    }
    assert!(impossible > 50);
}

#[test]
fn solver_and_counter_agree_in_every_cell_and_keep_the_true_deal() {
    for seed in 0..120 {
        let rng = &mut rng(seed);
        let deck =
            if seed % 6 == 0 { Deck::named("master-detective").unwrap() } else { Deck::classic() };
        let RandomGame { log, deal } = RandomGame::varied(any_table(deck, 6, rng), 30, rng);
        let mut reasoner = Reasoner::new(&log.setup);
        for (index, event) in log.events().enumerate() {
            for fact in log.setup.facts_of(event) {
                reasoner.add(fact);
            }
            // The counter starts from the events, so that it learns nothing from the solver.
            let counted =
                Odds::count(&Constraints::from_events(&log.setup, log.events().take(index + 1)));
            let possible = solver_alone(&mut reasoner).possible;
            assert_eq!(possible, counted.unwrap().unwrap().cells.support(), "seed {seed}");
            assert!(deal.minus(&possible).is_empty(), "seed {seed}");
        }
    }
}

#[test]
fn the_order_of_events_does_not_matter() {
    for seed in 0..60 {
        let rng = &mut rng(seed);
        let log = RandomGame::varied(any_table(Deck::classic(), 6, rng), 18, rng).log;
        let mut events: Vec<&Event> = log.events().collect();
        events.shuffle(rng);
        let mut shuffled = Replay::new(&log.setup);
        for event in events {
            shuffled.push(event);
            shuffled.deduce().unwrap();
        }
        let (a, b) = (log.replay().unwrap(), shuffled.deduce().unwrap());
        assert_eq!(
            (a.checklist, &a.odds.basis, &a.odds.cells),
            (b.checklist, &b.odds.basis, &b.odds.cells),
            "seed {seed}"
        );
    }
}

#[test]
fn sampled_deals_fit_and_follow_the_odds() {
    for seed in 0..10 {
        let rng = &mut rng(seed);
        let log = RandomGame::varied(any_table(Deck::classic(), 6, rng), 10, rng).log;
        let diagram =
            Diagram::build(&Constraints::from_events(&log.setup, log.events())).unwrap().unwrap();
        let tally = PathCounts::of(&diagram);
        let mut seen = CellMap::filled(log.setup.cards(), 0.0);
        for _ in 0..4_000 {
            let deal = tally.sample(rng);
            assert!(log.events().all(|event| fits(&log, event, &deal)), "seed {seed}");
            seen.add(&deal, 1.0 / 4_000.0);
        }
        let exact = log.replay().unwrap();
        assert!(
            exact
                .checklist
                .possible
                .iter()
                .all(|cell| (seen[cell] - exact.odds.cells[cell]).abs() < 0.04),
            "seed {seed}"
        );
    }
}

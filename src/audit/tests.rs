//! The audit and the repairs, against brute force and against slips that are known.

use std::collections::HashMap;

use crate::audit::{Audit, AuditBudget, Mistake, Slip, doubting};
use crate::deduce::tests::{all_deals, answers, fits, is_true};
use crate::game::{CardSet, Cells, Deck, Event, Log, Reply, Trust};
use crate::testing::games::{RandomGame, any_table, made_up_deck, rng, table};
use crate::testing::mistakes::{KINDS, spoil};
use crate::text::say;
use crate::{Command, Entrant, Rules, Session, SlipRate, Tournament};

const RATE: f64 = 0.1;

fn assert_near(found: f64, expected: f64, seed: u64) {
    assert!((found - expected).abs() < 1e-9, "seed {seed}: {found} is not {expected}");
}

/// Each deal's weight as the manual gives it, where only passes can be wrong. `None` if the log
/// has more doubtful answers than are weighed.
fn weights(log: &Log) -> Option<Vec<(Cells, f64)>> {
    let mut weights = Vec::new();
    for deal in all_deals(log) {
        let (mut weight, mut slips, mut doubts) = (1.0, 0, 0);
        for event in log.events() {
            let (Event::Suggest(asked) | Event::Ask(asked)) = event else {
                weight *= f64::from(fits(log, event, &deal));
                continue;
            };
            for answer in answers(log, asked) {
                let is_doubtful = asked.doubtful.contains(answer.player);
                doubts += usize::from(is_doubtful);
                if is_true(asked, answer, &deal) {
                    continue;
                }
                slips += usize::from(!is_doubtful);
                weight *= match answer.reply {
                    _ if is_doubtful => 0.25,
                    _ if asked.confirmed.contains(answer.player) => 0.0,
                    Reply::Passed if log.setup.me() == Some(answer.player) => RATE * 0.1,
                    Reply::Passed => RATE,
                    _ => 0.0,
                };
            }
        }
        if doubts > 4 {
            return None;
        }
        weights.push((deal, if slips <= 1 { weight } else { 0.0 }));
    }
    Some(weights)
}

fn small_game(seed: u64) -> Log {
    let rng = &mut rng(seed);
    RandomGame::varied(any_table(made_up_deck(&[3, 3, 2]), 3, rng), 2 + seed as usize % 6, rng).log
}

#[test]
fn risk_and_envelopes_are_those_of_brute_force() {
    let mut risky = 0;
    for seed in 0..300 {
        let mut log = small_game(seed);
        log.trust = Trust::recorded(SlipRate::new(RATE).unwrap());
        let Some(weights) = weights(&log) else { continue };
        let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
        let mut chances: HashMap<CardSet, f64> = HashMap::new();
        for (deal, weight) in &weights {
            *chances.entry(deal[log.setup.envelope()]).or_default() += weight / total;
        }
        let proven = log.replay().unwrap().solution();
        let audit =
            Audit::of_single_slips(&log, proven, &mut (AuditBudget::Full as usize)).unwrap();
        assert_eq!(audit.risk().is_some(), proven.is_some());
        if let Some(proven) = proven {
            assert_near(audit.risk().unwrap(), 1.0 - chances[&proven], seed);
            risky += usize::from(audit.risk() > Some(0.0));
        }
        let found = audit.envelopes().collect::<Vec<_>>();
        assert_eq!(found.len(), chances.values().filter(|&&chance| chance > 0.0).count().min(10));
        found.iter().for_each(|(cards, chance)| assert_near(*chance, chances[cards], seed));
    }
    assert!(risky > 20, "{risky}");
}

#[test]
fn every_kind_of_slip_is_harmful_just_where_its_deals_have_another_envelope() {
    let mut kinds = Vec::new();
    for seed in 0..150 {
        let rng = &mut rng(seed);
        let mut log = RandomGame::plain(table(made_up_deck(&[3, 3, 2]), 3), 6, rng).log;
        // Questions are no turns, so they leave the seat order open to doubt.
        for number in (2..=log.event_count()).filter(|_| seed % 2 == 0) {
            let Event::Suggest(asked) = log.event(number).clone() else { continue };
            log.replace(number, Event::Ask(asked)).unwrap();
        }
        let Some(proven) = log.replay().unwrap().solution() else { continue };
        for slip in Audit::of_single_slips(&log, Some(proven), &mut (AuditBudget::Full as usize))
            .unwrap()
            .slips
        {
            let mut harm = 0.0;
            for choice in &slip.choices {
                let mended = choice.known_in(&log).unwrap();
                let mut deals = all_deals(&mended);
                deals.retain(|deal| mended.events().all(|event| fits(&mended, event, deal)));
                let others = deals.iter().filter(|deal| deal[log.setup.envelope()] != proven);
                harm += choice.weight * others.count() as f64 / deals.len() as f64;
            }
            assert_near(slip.harm, harm, seed);
            kinds.extend((harm > 0.0).then(|| say::audit::kind(slip.mistake)));
        }
    }
    assert!(KINDS.iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn the_real_slip_is_always_listed_and_doubting_always_ends() {
    for kind in KINDS {
        let mut impossible = 0;
        for seed in 0..60 {
            let rng = &mut rng(seed);
            let game = RandomGame::plain(table(Deck::classic(), 4 + seed as usize % 2), 40, rng);
            let Some((log, event)) = spoil(&game.log, &game.deal, kind, rng) else { continue };
            let Err(found) = log.replay() else { continue };
            impossible += 1;
            let is_it = |slip: &Slip| {
                (say::audit::kind(slip.mistake), slip.mistake.event()) == (kind, event)
            };
            assert!(found.slips.iter().any(is_it), "{kind}, seed {seed}");
            assert_near(found.slips.iter().map(|slip| slip.chance).sum(), 1.0, seed);
            assert!(found.slips.is_sorted_by(|a, b| a.chance >= b.chance));
            if impossible <= 2 {
                assert!(doubting(&log).unwrap().replay().is_ok(), "{kind}, seed {seed}");
            }
        }
        assert!(impossible > 3, "{kind}");
    }
}

#[test]
fn a_card_that_was_overlooked_twice_is_among_the_guesses() {
    let log = Log::read(
        br#"{"players": ["Ann", "Bob", "Cat"], "me": "Ann", "events": [
        {"type": "suggest", "by": "Ann", "cards": ["plum", "rope", "hall"], "refuted_by": "Cat"},
        {"type": "suggest", "by": "Ann", "cards": ["green", "rope", "study"], "refuted_by": "Cat"},
        {"type": "reveal", "player": "Bob", "card": "rope"}]}"#,
    )
    .unwrap();
    let slips = log.replay().unwrap_err().slips;
    assert!(
        slips.iter().any(|slip| matches!(slip.mistake, Mistake::Pass { .. }) && slip.needs_another)
    );
}

#[test]
fn every_strategy_plays_on_at_a_careless_table() {
    for rules in [Rules::Classic, Rules::Speed, Rules::AllShow, Rules::Cellar] {
        for name in crate::bots::catalogue::names() {
            let seats = if rules == Rules::Cellar { 1 } else { 3 };
            let entrants = vec![Entrant::built_in(name).unwrap(); seats];
            let careless = Tournament::new(rules, entrants, 7)
                .unwrap()
                .with_slip_rate(SlipRate::new(0.4).unwrap());
            assert_eq!(careless.play(0..4).unwrap().games(), 4, "{name}");
        }
    }
}

/// Cat has passed on the Rope so many times, and nothing else keeps it from her.
fn rope_passed(times: usize) -> (Log, CardSet) {
    let passes = r#"{"type": "ask", "by": "Ann", "cards": ["rope"], "responses": [{"player": "Cat", "showed": false}]},"#;
    let mut log = Log::read(format!(
        r#"{{"players": ["Ann", "Bob", "Cat"], "me": "Ann", "events": [{}
        {{"type": "hand", "player": "Ann", "cards": ["white", "green", "knife", "hall", "library", "study"]}},
        {{"type": "unheld", "cards": ["plum", "kitchen"]}}, {{"type": "lacks", "player": "Bob", "cards": ["rope"]}}]}}"#,
        passes.repeat(times)
    ))
    .unwrap();
    log.trust = Trust::recorded(SlipRate::new(RATE).unwrap());
    let proven = log.replay().unwrap().solution().unwrap();
    (log, proven)
}

#[test]
fn a_card_that_was_overlooked_twice_is_a_risk_and_one_question_removes_it() {
    let audited =
        |(log, proven): &(Log, CardSet)| Audit::of(log, Some(*proven), AuditBudget::Full).unwrap();
    let odds = |times| audited(&rope_passed(times)).risk().map(|risk| risk / (1.0 - risk)).unwrap();
    assert_near(odds(2), RATE * odds(1), 0);
    let (mut log, proven) = rope_passed(2);
    let audit = audited(&(log.clone(), proven));
    let [check] = audit.harmful_slips()[..] else { panic!("{audit:?}") };
    assert_eq!(check.overlooked, log.card("rope").unwrap().alone());
    log.judge_answers(check.mistake.event().unwrap(), log.holder("Cat").unwrap().alone(), true)
        .unwrap();
    assert_eq!(audited(&(log, proven)).risk(), Some(0.0));
}

#[test]
fn no_more_than_three_questions_are_asked() {
    let mut most = 0;
    for seed in 0..12 {
        let whole = RandomGame::plain(table(Deck::classic(), 5), 40, &mut rng(seed)).log;
        let Some(position) = whole.replay_each().flatten().find(|it| it.solution().is_some())
        else {
            continue;
        };
        let mut session = Session::new(position.log.assuming(SlipRate::new(0.3).unwrap()));
        let mut asked = 0;
        while session.view().now.audit().unwrap().hinge().is_some() {
            session.apply(Command::ConfirmCheck(0)).unwrap();
            asked += 1;
        }
        most = most.max(asked);
    }
    assert_eq!(most, 3);
}

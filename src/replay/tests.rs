//! Past the work budgets, results are labelled and still true.

use num_bigint::BigUint;

use crate::game::{CardSet, Constraints, Deck, Event, Holder, SetupSpec};
use crate::odds::{OddsBasis, SAMPLES_PER_WALK, estimate};
use crate::testing::games::{RandomGame, made_up_deck, rng, table};
use crate::work::{Supervisor, WorkStep};

#[test]
fn a_count_past_128_bits_is_exact() {
    let mut spec = table(made_up_deck(&[22, 21, 21]), 10);
    spec.me = None;
    let factorial = |n: u32| (1..=n).map(BigUint::from).product::<BigUint>();
    let deals = factorial(61) * (22u32 * 21 * 21) / factorial(7) / factorial(6).pow(9);
    assert!(deals.bits() > 160);
    let position = RandomGame::deal(spec, &mut rng(0)).log.replay().unwrap();
    assert_eq!(position.odds.basis, OddsBasis::Counted { deals });
}

#[test]
fn an_estimate_is_labelled_and_keeps_the_true_deal() {
    let RandomGame { log, deal } =
        RandomGame::plain(table(made_up_deck(&[22, 21, 21]), 10), 25, &mut rng(1));
    let position = log.replay().unwrap();
    assert!(position.checklist.is_complete());
    assert!(deal.minus(&position.checklist.possible).is_empty());
    assert_eq!(position.odds.cells.support(), position.checklist.possible);
    let json = serde_json::json!(crate::view::PositionJson::of(&position));
    assert!(
        json["exact"] == false && json["deals"].is_null() && json["error"].as_f64().unwrap() < 0.1
    );
}

#[test]
fn an_estimate_is_as_close_as_it_says() {
    let RandomGame { log, deal } = RandomGame::plain(table(Deck::classic(), 6), 12, &mut rng(2));
    let exact = log.replay().unwrap();
    let estimated =
        estimate(&Constraints::from_events(&log.setup, log.events()), &[deal], SAMPLES_PER_WALK);
    let OddsBasis::Estimated { error } = estimated.basis else { panic!("not labelled") };
    assert!(error < 0.03);
    assert!(
        exact
            .checklist
            .possible
            .iter()
            .all(|cell| (estimated.cells[cell] - exact.odds.cells[cell]).abs() < 1.5 * error)
    );
}

/// Five players can hold only the 30 cards that fill their hands, so nobody else has those.
#[test]
fn the_counter_settles_a_pigeonhole_that_outlasts_the_solver() {
    let mut spec = table(made_up_deck(&[22, 21, 21]), 10);
    spec.me = None;
    let mut log = RandomGame::deal(spec, &mut rng(3)).log;
    let crowded = log.setup.cards().filter(|card| card.index() % 2 == 0 && card.index() < 60);
    for seat in 1..=5 {
        log.push(Event::lacks(Holder::from_index(seat), log.setup.cards() - crowded)).unwrap();
    }
    let position = log.replay().unwrap();
    assert!(position.settled_by_counter > 0 && position.checklist.is_complete());
    assert_eq!(position.checklist.possible[Holder::from_index(0)] & crowded, CardSet::EMPTY);
}

#[test]
fn a_review_tells_its_supervisor_of_each_event() {
    let log = RandomGame::plain(table(Deck::classic(), 3), 5, &mut rng(0)).log;
    let (sender, steps) = std::sync::mpsc::channel();
    let supervisor = Supervisor::new(move |step| sender.send(step).is_ok());
    log.clone().supervised(&supervisor).review().unwrap();
    assert_eq!(steps.try_iter().filter(|&step| step == WorkStep::Event).count(), log.event_count());
}

#[test]
fn a_count_just_past_a_float_is_exact() {
    let spec = SetupSpec { me: None, ..table(made_up_deck(&[11, 11, 11]), 10) };
    let factorial = |n: u32| (1..=n).map(BigUint::from).product::<BigUint>();
    let deals = factorial(30) * 11u32.pow(3) / factorial(3).pow(10);
    assert!((64..100).contains(&deals.bits()));
    let position = RandomGame::deal(spec, &mut rng(0)).log.replay().unwrap();
    assert_eq!(position.odds.basis, OddsBasis::Counted { deals });
}

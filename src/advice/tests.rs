//! The advice, in the positions of simulated games.

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::advice::{Advisor, TurnEnd};
use crate::game::{Log, RuleTables};
use crate::{CardSet, Entrant, Event, Origin, Reach, Rules, Tournament};

fn positions(rivals: &[&str], games: u64) -> Vec<(Log, CardSet)> {
    positions_under(Rules::Speed, rivals, games)
}

/// Each position that a `logic` player met before the proof, with the true envelope.
fn positions_under(rules: Rules, rivals: &[&str], games: u64) -> Vec<(Log, CardSet)> {
    let entrants = ["logic"].iter().chain(rivals).map(|name| Entrant::built_in(name).unwrap());
    let tournament = Tournament::new(rules, entrants.collect(), 77).unwrap();
    let mut found = Vec::new();
    for game in 0..games {
        let mut played = tournament.deal(game).unwrap();
        played.play_out().unwrap();
        let host = played.host();
        let log = host.log(tournament.seat_of(0, game));
        let open = (2..log.event_count()).map(|count| log.first(count).unwrap()).filter(|log| {
            log.status().ending().is_none() && log.replay().unwrap().solution().is_none()
        });
        found.extend(open.map(|log| (log, host.deal()[host.setup().envelope()])));
    }
    found
}

fn advisor(log: &Log) -> Advisor {
    Advisor::of(log, log.setup.me().unwrap(), log.replay().unwrap().checklist)
}

fn likely(log: &Log, name: &str) -> f64 {
    advisor(log).likely(log.setup.deck().card(name).unwrap())
}

fn greatest_shift(one: &Log, other: &Log) -> f64 {
    let advisors = [advisor(one), advisor(other)];
    let shift = |card| {
        let twin = other.setup.deck().card(one.setup.deck().key_of(card)).unwrap();
        (advisors[0].likely(card) - advisors[1].likely(twin)).abs()
    };
    one.setup.cards().iter().map(shift).fold(0.0, f64::max)
}

#[test]
fn neither_relabelling_nor_a_known_fact_moves_a_likely_chance_far() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for (log, _) in positions(&["focused", "person", "bluffer"], 4).iter().step_by(4) {
        let mut deck = log.setup.deck().to_file();
        deck.categories.iter_mut().for_each(|category| category.cards.shuffle(&mut rng));
        let mut file = log.to_value();
        file["edition"] = serde_json::json!(deck);
        let relabelled = Log::from_value(&file, &RuleTables::default()).unwrap();

        let me = log.setup.me().unwrap();
        let mut told_again = log.clone();
        told_again.push(Event::reveal(me, log.hand_of(me).unwrap().first().unwrap())).unwrap();
        for other in [relabelled, told_again] {
            assert!(greatest_shift(log, &other) < 0.08, "{}", log.to_json());
        }
    }
}

#[test]
fn the_reading_of_people_beats_the_exact_odds() {
    let mut gain = 0.0;
    for (log, envelope) in positions(&["person", "person"], 25).iter().step_by(3) {
        let exact = log.replay().unwrap().odds;
        let advisor = advisor(log);
        for cell in envelope.iter().map(|card| (log.setup.envelope(), card)) {
            gain += (advisor.likely(cell.1) / exact.cells[cell]).ln();
        }
    }
    assert!(gain > 0.0, "{gain}");
}

#[test]
fn one_naming_does_not_rule_out_that_the_card_is_the_rivals_own() {
    let log = Log::read_with(
        br#"{"rules": "speed", "players": ["Ann", "Bob", "Cat"], "me": "Ann", "events": [
          {"type": "hand", "player": "Ann", "cards": ["white", "green", "rope", "hall", "library", "study"]},
          {"type": "lacks", "player": "Cat", "cards": ["kitchen"]},
          {"type": "suggest", "by": "Bob", "cards": ["white", "rope", "kitchen"], "refuted_by": "Ann", "shown": "rope"}
        ]}"#,
        &RuleTables::default(),
    )
    .unwrap();
    let setup = &log.setup;
    let exact =
        log.replay().unwrap().odds.cells[(setup.envelope(), setup.deck().card("Kitchen").unwrap())];
    let likely = likely(&log, "Kitchen");
    assert!(exact < likely && likely < 0.75, "{exact} became {likely}");
}

#[test]
fn a_suggestion_that_is_sure_to_prove_the_envelope_is_never_passed_over() {
    let mut met = 0;
    for (log, _) in positions(&["notepad", "notepad"], 20) {
        let position = log.replay().unwrap();
        if position.odds.envelopes.len() > 3 {
            continue;
        }
        let ranked = advisor(&log).suggestions(log.setup.deck().rooms());
        if ranked.iter().any(|proposal| proposal.proves > 0.9999) {
            met += 1;
            assert!(ranked[0].proves > 0.9999, "{}", log.to_json());
        }
    }
    assert!(met >= 5, "{met}");
}

#[test]
fn an_advised_guess_heads_the_envelopes_with_its_exact_chance() {
    let mut guesses = 0;
    for (log, _) in positions(&["focused", "focused"], 12) {
        let position = log.replay().unwrap();
        let advice = position.advice(Reach::Anywhere).unwrap();
        assert!(advice.suggestions.iter().all(|one| (0.0..=1.0).contains(&one.0.wins.unwrap())));
        let advisor = advisor(&log);
        assert!(
            f64::from(advisor.at_the_end(TurnEnd::of(&log, advisor.me)).unwrap().waiting)
                < 1.01 - advisor.threat()
        );
        let Some(accusation) = advice.accusation_now() else { continue };
        guesses += 1;
        let first = advice.shortlist.candidates[0];
        assert_eq!(first.cards, accusation.cards);
        assert!(first.exact < 1.0 && first.likely < 0.99);
    }
    assert!(guesses > 0);
}

#[test]
fn one_number_ranks_everything_and_the_answer_is_short() {
    let mut entered = 0;
    for (index, (log, _)) in
        positions_under(Rules::Classic, &["focused", "person"], 3).iter().enumerate().step_by(3)
    {
        let thrown = Some(index % 13).filter(|&thrown| thrown > 1);
        let advice = log.replay().unwrap().advice(Reach::Turn(Origin::Logged, thrown)).unwrap();
        let Some(recommendation) = &advice.recommendation else { continue };
        assert!(recommendation.plans().map(|plan| plan.wins).is_sorted_by(|a, b| a >= b));
        assert!(advice.suggestions.iter().map(|it| it.0.wins).is_sorted_by(|a, b| a >= b));
        if let Some(advised) = recommendation.best.suggestion() {
            assert_eq!(advice.suggestions().next(), Some(advised.cards));
            let room =
                recommendation.best.way.as_ref().and_then(|way| advice.board()?.card(way.stop()?));
            assert!(advised.cards.contains(room.unwrap()));
            entered += 1;
        }
        let text = advice.to_text().to_string();
        assert!(text.lines().count() <= 12 && !text.contains("bits"), "{text}");
    }
    assert!(entered >= 5, "{entered}");
}

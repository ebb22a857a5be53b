//! What the page is told of a game that is played never depends on a hidden card.

use serde_json::{Value, json};

use crate::game::{Leg, RuleSet, Rules};
use crate::page::respond;
use crate::text::say;
use crate::work::Supervisor;

fn ask(route: &str, request: &Value) -> Value {
    serde_json::from_str(
        &respond(&Supervisor::default(), route, request.to_string().as_bytes()).unwrap(),
    )
    .unwrap()
}

fn strings(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

/// The same game with a card of the envelope swapped for a rival's, where nobody has named either.
fn dealt_otherwise(save: &str, categories: &Value) -> Option<String> {
    let file: Value = serde_json::from_str(save).unwrap();
    let events = file["events"].as_array().unwrap();
    let public = events.iter().filter(|recorded| recorded["event"]["type"] != "hand");
    let said = format!("{:?}{}", public.collect::<Vec<_>>(), file["asking"]);
    let category_of = |card: &str| {
        let has_it = |category: &Value| category["rows"].to_string().contains(card);
        categories.as_array().unwrap().iter().position(has_it)
    };
    let unnamed = |list| strings(list).into_iter().filter(|card| !said.contains(card));
    let (hidden, held) = unnamed(&file["envelope"]).find_map(|hidden| {
        let mut held = unnamed(&file["players"][1]["cards"]);
        Some((hidden, held.find(|held| category_of(held) == category_of(hidden))?))
    })?;
    let mut other = file.clone();
    let swap = |list: &mut Value, old: &str, new: &str| {
        *list = serde_json::from_str(&list.to_string().replace(old, new)).unwrap();
    };
    swap(&mut other["envelope"], hidden, held);
    swap(&mut other["players"][1]["cards"], held, hidden);
    swap(&mut other["events"][1]["event"]["cards"], held, hidden);
    Some(other.to_string())
}

/// Follows the hints to the end, and counts the moments that were compared.
fn compare_along_a_game(rules: &str, seed: u64) -> usize {
    let bots = ["forgetful", "focused"];
    let deal =
        json!({"rules": rules, "edition": "classic", "bots": bots, "seed": seed.to_string()});
    let mut game = ask("deal", &deal);
    let mut compared = 0;
    while game["table"]["ending"].is_null() {
        let save = game["save"].as_str().unwrap();
        let is_mine = !game["table"]["choices"].is_null();
        let hint = |save: &str| is_mine.then(|| ask("hint", &json!({"save": save})));
        let advised = hint(save);
        if let Some(other) = dealt_otherwise(save, &game["table"]["view"]["categories"]) {
            assert_eq!(ask("play", &json!({"save": other}))["table"], game["table"]);
            assert_eq!(hint(&other), advised);
            compared += 1;
        }
        let action = advised.map_or(json!("wait"), |hint| hint["action"].clone());
        game = ask("play", &json!({"save": save, "action": action}));
        assert_no_beat_tells_a_secret(&game);
    }
    compared
}

/// A card is seen only if the player's own log has it as shown.
fn assert_no_beat_tells_a_secret(game: &Value) {
    let entries = game["table"]["view"]["entries"].to_string();
    for beat in game["beats"].as_array().unwrap() {
        for seen in beat["seen"].as_array().unwrap() {
            let card = seen["card"].as_str().unwrap();
            assert!(entries.contains(&format!("showed {card}")), "{beat}");
        }
    }
}

#[test]
fn other_hidden_cards_give_the_same_table_and_the_same_hints() {
    for rules in ["cellar", "classic", "speed", "all-show"] {
        let compared: usize = (0..2).map(|seed| compare_along_a_game(rules, seed)).sum();
        assert!(compared >= 6, "{rules}: {compared}");
    }
}

#[test]
fn nobody_can_move_or_ask_a_hint_for_a_bot() {
    let deal =
        json!({"rules": "speed", "edition": "classic", "bots": ["logic", "logic"], "seed": "1"});
    let mut game = ask("deal", &deal);
    for action in [json!({"suggest": ["plum", "rope", "hall"]}), json!("end")] {
        game = ask("play", &json!({"save": game["save"], "action": action}));
    }
    let request = json!({"save": game["save"], "action": {"suggest": ["plum", "rope", "hall"]}});
    for route in ["play", "hint"] {
        assert!(
            respond(&Supervisor::default(), route, request.to_string().as_bytes()).is_err(),
            "{route}"
        );
    }
}

#[test]
fn notes_are_judged_by_what_is_proven_and_at_the_end_by_the_cards() {
    let log = json!({"players": ["Ann", "Bob", "Cat"], "me": "Ann", "events": [
        {"type": "suggest", "by": "Ann", "cards": ["plum", "rope", "hall"], "refuted_by": "Cat", "shown": "rope"},
    ]});
    let note =
        |holder: &str, card: &str, has: bool| json!({"holder": holder, "card": card, "has": has});
    let notes = [note("Bob", "plum", true), note("Bob", "knife", true)];
    let told = |hands: Value, hint: bool| {
        ask("notes", &json!({"log": log, "notes": notes, "hands": hands, "hint": hint}))
    };
    let lines = |check: &Value, index: usize| check["sections"][index]["lines"].to_string();
    let judged = told(Value::Null, false);
    assert!(lines(&judged, 0).contains("There is more that you can prove."));
    assert!(judged["hasHint"] == true && !judged.to_string().contains("Hall"));
    let now = told(Value::Null, true);
    assert!(lines(&now, 0).contains("Bob does not have Professor Plum, but you marked otherwise."));
    assert!(lines(&now, 1).contains("You marked that Bob has Knife."));
    assert!(lines(&now, 2).contains("Bob does not have Hall."));
    assert!(!lines(&now, 2).contains("Rope"));
    assert!(lines(&told(json!({"Cat": ["knife"]}), false), 0).contains("Bob does not have Knife"));
}

#[test]
fn what_the_winner_knew_is_told_only_after_the_end() {
    let deal = json!({"rules": "speed", "edition": "classic", "bots": ["focused"], "seed": "1"});
    let mut game = ask("deal", &deal);
    while game["table"]["ending"].is_null() {
        let save = json!({"save": game["save"]});
        assert!(respond(&Supervisor::default(), "knew", save.to_string().as_bytes()).is_err());
        let is_mine = !game["table"]["choices"].is_null();
        let action = if is_mine { ask("hint", &save)["action"].clone() } else { json!("wait") };
        game = ask("play", &json!({"save": game["save"], "action": action}));
    }
    let knew = ask("knew", &json!({"save": game["save"]}));
    let cards = knew["cards"].as_array().unwrap().iter().map(|why| why["card"].clone());
    assert_eq!(Value::from_iter(cards), game["table"]["ending"]["hands"]["envelope"]);
}

#[test]
fn the_cellar_says_what_makes_it_hard() {
    let deal =
        json!({"rules": "cellar", "edition": "classic", "bots": ["logic", "logic"], "seed": "1"});
    let told = ask("deal", &deal)["table"]["howToPlay"].to_string();
    for fact in ["9 cards that are not dealt", "shown only once", "only half of its games"] {
        assert!(told.contains(fact), "{told}");
    }
}

#[test]
fn a_blocked_room_is_near_only_if_the_roll_would_get_there() {
    let rules = RuleSet::built_in(Rules::Classic);
    let way = |steps| {
        say::play_page::way(rules.charted().unwrap(), Leg { to: 0, steps, is_open: false }, 7)
    };
    assert!(way(17).ends_with("17 steps away") && way(5).starts_with("Stop near"));
}

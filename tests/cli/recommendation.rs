//! One answer: its reasons, and what no other command may say.

use serde_json::{Value, json};

use crate::run::{Folder, Ran, clue};

fn ask(args: &[&str], log: &Value) -> Ran {
    clue(&[&args[..1], &["-"], &args[1..]].concat(), log.to_string()).ok()
}

/// Ann has two rooms left, and Cat has just asked about one of them.
fn close_race() -> Value {
    let asks = |by: &str, room: &str, refuter: Option<&str>| json!({"type": "suggest", "by": by, "cards": ["plum", "rope", room], "refuted_by": refuter});
    json!({"rules": "speed", "players": ["Ann", "Bob", "Cat"], "me": "Ann", "events": [
        {"type": "hand", "player": "Ann", "cards": ["white", "green", "knife", "hall", "library", "study"]},
        asks("Ann", "hall", None),
        asks("Bob", "kitchen", Some("Cat")),
        asks("Cat", "ballroom", Some("Bob")),
        {"type": "suggest", "by": "Ann", "cards": ["plum", "rope", "dining"], "refuted_by": "Bob", "shown": "dining"},
        asks("Bob", "conservatory", Some("Cat")),
        {"type": "suggest", "by": "Cat", "cards": ["plum", "knife", "lounge"], "refuted_by": "Ann", "shown": "knife"},
    ]})
}

#[test]
fn a_skipped_turn_ends_with_the_gamble_that_a_suggestion_would_have_come_before() {
    let mut log = close_race();
    let asks_again = |by: &str| json!({"type": "suggest", "by": by, "cards": ["plum", "knife", "lounge"], "refuted_by": "Ann"});
    log["events"].as_array_mut().unwrap().extend([
        json!({"type": "suggest", "by": "Ann", "cards": ["white", "knife", "hall"], "refuted_by": null}),
        asks_again("Bob"),
        asks_again("Cat"),
    ]);
    let advice = ask(&["advise", "--json"], &log).json();
    assert_eq!(advice["recommendation"]["action"], "suggest");
    assert_eq!(advice["accuse_instead"]["cards"][2], "Lounge");
    let folder = Folder::new();
    let path = folder.write("game.json", &log.to_string());
    let ran = clue(&["assist", &path], "next\ngrid\n").ok().says(&[
        "Take the gamble: accuse Professor Plum, Rope, Lounge.",
        "It is a guess:",
        "asked about the Lounge",
    ]);
    assert!(!ran.out.contains("Do not accuse"));
}

#[test]
fn a_guess_has_reasons_that_add_up_to_it() {
    let why = ask(&["why", "lounge", "--likely", "--json"], &close_race()).json();
    let figure = |value: &Value| value.as_f64().unwrap();
    let shifts: Vec<f64> =
        why["events"].as_array().unwrap().iter().map(|it| figure(&it["shift"])).collect();
    assert_eq!(why["events"][0]["event"], 7);
    assert!(shifts.is_sorted_by(|a, b| a.abs() >= b.abs()));
    let gain = figure(&why["likely"]) - figure(&why["exact"]);
    assert!(gain > 0.1 && (shifts.iter().sum::<f64>() - gain).abs() < 0.06, "{why}");
    ask(&["why", "hall", "--likely"], &close_race()).says(&["The Hall is proven not to be"]);
}

#[test]
fn an_open_cell_names_the_events_that_bear_on_it() {
    let ran = ask(&["why", "lounge"], &close_race())
        .says(&["Event 3: Bob suggested", "That took the chance from"]);
    assert!(!ran.out.contains("A deal that fits"));
}

/// Ann wins by a wild guess, after a suggestion that told her nothing.
fn won_by_luck() -> Value {
    let mut log = close_race();
    log["events"].as_array_mut().unwrap().extend([
        json!({"type": "suggest", "by": "Ann", "cards": ["white", "knife", "hall"], "refuted_by": null}),
        json!({"type": "accuse", "by": "Ann", "cards": ["plum", "rope", "billiard"], "correct": true}),
    ]);
    log
}

#[test]
fn after_the_end_a_reason_is_the_proof_that_there_was() {
    let events =
        |card: &str| ask(&["why", card, "--json"], &won_by_luck()).json()["events"].clone();
    assert_eq!([events("rope"), events("billiard")], [json!([1, 2]), json!([9])]);
}

#[test]
fn a_review_never_blames_the_turn_that_won() {
    let blamed = |log: &Value| {
        let review = ask(&["review", "--json"], log).json();
        review["losses"].as_array().unwrap().iter().any(|loss| loss["event"].as_u64() >= Some(8))
    };
    let mut lost = won_by_luck();
    lost["events"][8]["correct"] = false.into();
    assert!(blamed(&lost) && !blamed(&won_by_luck()));
    let text = ask(&["review"], &lost).out;
    assert!(text.starts_with("The turns that mattered") && !text.contains("bits"), "{text}");
}

#[test]
fn a_review_judges_the_choice_to_roll() {
    let lacks = |cards: &[&str]| json!({"type": "unheld", "cards": cards});
    let log = json!({"players": [{"name": "Ann", "pawn": "scarlett"}, {"name": "Bob", "pawn": "green"}, {"name": "Cat", "pawn": "white"}],
        "me": "Ann", "events": [
        {"type": "hand", "player": "Ann", "cards": ["white", "green", "knife", "hall", "library", "study"]},
        lacks(&["plum", "rope"]),
        {"type": "reveal", "player": "Bob", "card": "dining"}, {"type": "reveal", "player": "Bob", "card": "ballroom"},
        {"type": "reveal", "player": "Cat", "card": "billiard"}, {"type": "reveal", "player": "Cat", "card": "lounge"},
        {"type": "suggest", "by": "Ann", "cards": ["plum", "rope", "study"], "refuted_by": null},
        {"type": "move", "player": "Bob", "to": "dining"},
        {"type": "suggest", "by": "Bob", "cards": ["plum", "rope", "dining"], "refuted_by": null},
        {"type": "suggest", "by": "Cat", "cards": ["plum", "rope", "billiard"], "refuted_by": null},
        {"type": "move", "player": "Ann", "to": [5, 7]},
    ]});
    ask(&["review"], &log)
        .says(&["11. You rolled. Without a roll you could have suggested", "in the Kitchen"]);
}

#[test]
fn with_a_proof_it_gives_the_way_to_a_room_where_the_rules_ask_for_one() {
    let log = json!({"players": ["Ann", "Bob", "Cat"], "me": "Ann", "house": {"accuse from": "a room"}, "slip_rate": 0,
        "events": [{"type": "unheld", "cards": ["plum", "rope", "hall"]}]});
    ask(&["advise", "--from", "7,17", "--roll", "4"], &log)
        .says(&["Go to the", "and accuse Professor Plum, Rope, Hall."]);
    let mut stopped = log.clone();
    stopped["events"]
        .as_array_mut()
        .unwrap()
        .push(json!({"type": "move", "player": "Ann", "to": [7, 17]}));
    ask(&["advise"], &stopped).says(&["On your turn, roll the dice, on your way to accuse"]);
    ask(&["advise", "--from", "hall"], &log).says(&["Accuse now"]);
}

#[test]
fn a_roll_that_reaches_nothing_points_to_the_passage() {
    let log = json!({"players": ["Ann", "Bob", "Cat"], "me": "Ann"});
    ask(&["advise", "--from", "kitchen", "--roll", "2"], &log)
        .says(&["secret passage to the Study is better"]);
}

#[test]
fn doubting_who_showed_doubts_the_passes_before() {
    for lines in ["plum rope hall > cat, doubt cat", "plum rope hall > cat\ndoubt 1 cat"] {
        let folder = Folder::new();
        let path = folder.write("game.json", r#"{"players": ["Ann", "Bob", "Cat"]}"#);
        clue(&["assist", &path], lines).ok();
        let position = clue(&["replay", &path, "--json"], "").ok().json();
        assert_eq!(position["checklist"]["Rope"]["Bob"]["mark"], "maybe");
    }
}

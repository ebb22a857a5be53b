//! Each box's rules, and house rules.

use serde_json::{Value, json};

use crate::run::{Folder, Ran, clue};

fn with(mut log: Value, key: &str, value: Value) -> Value {
    log[key] = value;
    log
}

fn advise(log: &Value) -> Ran {
    clue(&["advise", "-"], log.to_string())
}

fn hand(player: &str, cards: &str) -> Value {
    json!({"type": "hand", "player": player, "cards": cards.split(' ').collect::<Vec<_>>()})
}

/// Both hands are known, so only the four face-down cards are left.
fn two_players() -> Value {
    let hands = [
        hand("Ann", "white green rope knife hall library study"),
        hand("Bob", "plum wrench pipe kitchen lounge dining billiard"),
    ];
    json!({"players": ["Ann", "Bob"], "me": "Ann", "undealt": 4, "events": hands})
}

#[test]
fn face_down_cards_are_looked_at_as_the_box_says() {
    advise(&two_players()).says(&["If nobody can show you a card, you may look at one."]);
    let of_2023 = advise(&with(two_players(), "edition", json!("2023")));
    assert!(!of_2023.out.contains("unrefuted"));
    of_2023.says(&["Enter the rooms that they lie in"]);
    let hidden = with(two_players(), "house", json!({"look": "never"}));
    advise(&hidden).says(&["Nothing more can be learned"]);
}

#[test]
fn a_look_that_is_earned_is_mentioned() {
    let folder = Folder::new();
    let assist = |log: Value, line: &str| {
        clue(&["assist", &folder.write("log.json", &log.to_string())], line).ok()
    };
    assist(two_players(), "white rope hall > none\n").says(&["You may look at a face-down card"]);
    assist(with(two_players(), "edition", json!("2023")), "roll 4 from hall\n")
        .says(&["look at it"]);
}

#[test]
fn a_pile_that_the_rules_do_not_know_is_no_reason_to_guess() {
    let hands = [
        hand("Ann", "white rope hall library"),
        hand("Bob", "scarlett wrench kitchen ballroom"),
        hand("Cat", "peacock pipe dining study"),
        hand("Dan", "green knife lounge billiard"),
    ];
    let log = json!({"players": ["Ann", "Bob", "Cat", "Dan"], "me": "Ann", "undealt": 2, "events": hands});
    advise(&log).says(&["look at the face-down cards. Only the face-down cards can tell more."]);
    assert_eq!(clue(&["advise", "-", "--json"], log.to_string()).json()["accuse"], Value::Null);
}

#[test]
fn two_players_are_offered_four_cards_face_down() {
    let undealt = |spare: &str, cards: &str| {
        let folder = Folder::new();
        let ran = clue(
            &["assist", &folder.path("log.json")],
            format!("\nAnn Bob\n\n\n{spare}\nwhite green rope knife hall library study {cards}\n"),
        );
        ran.ok().says(&["the rules lay 4 cards face down", "face down [4]"]);
        folder.json("log.json")["undealt"].clone()
    };
    assert_eq!(
        [undealt("", ""), undealt("none", "plum pipe"), undealt("", "plum pipe")],
        [json!(4), Value::Null, Value::Null]
    );
}

#[test]
fn master_detective_forces_the_room() {
    let events = json!([
        hand("Ann", "white green peach rope poison gazebo library studio fountain"),
        {"type": "reveal", "player": "Bob", "card": "courtyard"},
        {"type": "suggest", "by": "Ann", "cards": ["white", "rope", "courtyard"], "responses": [{"player": "Bob", "showed": true}]},
    ]);
    let log = json!({"edition": "master-detective", "players": ["Ann", "Bob", "Cat"], "me": "Ann", "events": events});
    let better = |log: &Value| {
        clue(&["review", "-", "--json"], log.to_string()).ok().json()["suggestions"][0]["better"]["cards"][2].clone()
    };
    assert_eq!(better(&log), "Courtyard");
    assert_ne!(better(&with(log.clone(), "house", json!({"board": "none"}))), "Courtyard");
    clue(&["advise", "-", "--at", "2"], log.to_string())
        .says(&["The ways on this board are not known. Give --rooms"]);
    clue(&["advise", "-", "--roll", "5"], log.to_string())
        .refuses(&["name the rooms that you can reach"]);
}

#[test]
fn the_last_player_left_wins_or_plays_on() {
    let log = json!({"players": ["Ann", "Bob"], "events": [{"type": "out", "player": "Bob"}]});
    let winner = |log: &Value| {
        clue(&["replay", "-", "--json"], log.to_string()).ok().json()["status"]["winner"].clone()
    };
    let of_2011 = with(log.clone(), "edition", json!("2011"));
    assert_eq!([winner(&log), winner(&of_2011)], [json!("Ann"), Value::Null]);
    assert_eq!(winner(&with(of_2011, "house", json!({"Last Player Left": "wins"}))), "Ann");
}

#[test]
fn a_proof_says_where_to_accuse() {
    let reveal = |card: &str| json!({"type": "reveal", "player": "envelope", "card": card});
    let log = json!({"edition": "2008", "players": ["Ann", "Bob", "Cat"], "me": "Ann", "events": (["plum", "axe", "spa"].map(reveal))});
    advise(&log).says(&["You must be in the Pool to accuse."]);
    let log = json!({"edition": "2023", "players": ["Ann", "Bob", "Cat"], "me": "Ann", "events": (["plum", "rope", "hall"].map(reveal))});
    clue(&["advise", "-", "--from", "7,17", "--roll", "2"], log.to_string())
        .says(&["go to the Lounge and accuse", "counted on the classic board"]);
}

#[test]
fn a_house_rule_is_typed_kept_and_taken_back() {
    let folder = Folder::new();
    let path = folder.write("log.json", &two_players().to_string());
    let assist = |lines: &str| clue(&["assist", &path], lines).ok();
    assist("house accuse room\nhouse dice 1\nrules speed\nhouse dice 3\nhouse\n").says(&[
        "How many dice: 1. Where you may accuse: in a room.",
        "\"dice\" can be 1 or 2",
        "look: when unrefuted (",
    ]);
    assert_eq!(folder.json("log.json")["house"], json!({"dice": "1", "accuse from": "a room"}));
    assist("house accuse from -\nhouse dice -\n");
    assert!(folder.json("log.json")["house"].is_null());
}

#[test]
fn a_faulty_house_rule_is_refused_by_name() {
    for (house, cause) in [
        (json!({"lok": "never"}), "did you mean \"look\""),
        (json!({"look": "often"}), "\"look\": unknown value \"often\""),
        (json!({"look": "never", "Look": "in rooms"}), "given twice"),
        (json!({"board": [1]}), "a list of its lines"),
        (json!({"board": ["k.", "k"]}), "line 2"),
    ] {
        advise(&with(two_players(), "house", house)).refuses(&["\"house\"", cause]);
    }
    let simulate = |rules: &str, house: &str| {
        clue(
            &[
                "simulate",
                "--seats",
                "logic,logic",
                "--games",
                "2",
                "--rules",
                rules,
                "--house",
                house,
            ],
            "",
        )
    };
    simulate("classic", "accuse-from=centre")
        .refuses(&["needs a map with a room that has no card"]);
    simulate("speed", "look=in-rooms").refuses(&["needs a rule set with a board"]);
    simulate("classic", "board=none").refuses(&["needs another rule set"]);
    simulate("classic", "board=steps").ok();
}

#[test]
fn a_users_table_changes_a_box() {
    let folder = Folder::new();
    let table = |listed: &str| {
        let table = json!({"inputs": [{"rules": ["classic"]}, {"box": [listed]}], "outputs": [{"look": ["never"]}], "rows": [{"when": ["*", "*"], "then": ["never"]}]});
        let path = folder
            .write("tables.json", &json!({"version": 2, "tables": {"box": table}}).to_string());
        clue(
            &["advise", "-", "--table", &path],
            with(two_players(), "edition", json!("2023")).to_string(),
        )
    };
    table("2023").says(&["Nothing more can be learned"]);
    table("2016").says(&["Enter the rooms"]);
    table("2032").refuses(&["table \"box\"", "2032"]);
}

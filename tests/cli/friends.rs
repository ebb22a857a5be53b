//! Advice that knows the players: from earlier games, and from what the user says.

use serde_json::{Value, json};

use crate::assist::{assist, table};
use crate::run::{Folder, clue};

const HAND: [&str; 6] = ["white", "green", "rope", "hall", "library", "study"];

/// Bob has named the Kitchen, which is his own or the envelope's.
fn tonight(bob: Value) -> Value {
    json!({"rules": "speed", "players": ["Ann", bob, "Cat"], "me": "Ann", "events": [
        {"type": "hand", "player": "Ann", "cards": HAND},
        {"type": "suggest", "by": "Bob", "cards": ["white", "rope", "kitchen"], "refuted_by": "Ann", "shown": "rope"},
    ]})
}

fn kitchen(log: &Value, args: &[&str]) -> f64 {
    let advice = clue(&[&["advise", "-", "--json"], args].concat(), log.to_string()).ok().json();
    advice["likely"]["Kitchen"].as_f64().unwrap()
}

/// A game in which the rival named nothing but own cards.
fn bluffing_game(rival: &str) -> String {
    let bluff = |cards: [&str; 3]| json!({"type": "suggest", "by": rival, "cards": cards, "refuted_by": null});
    json!({"rules": "speed", "players": ["Ann", rival, "Cat"], "me": "Ann", "events": [
        {"type": "hand", "player": "Ann", "cards": HAND},
        bluff(["plum", "knife", "lounge"]),
        bluff(["peacock", "pipe", "ballroom"]),
        bluff(["plum", "pipe", "lounge"]),
        {"type": "hand", "player": rival, "cards": ["plum", "peacock", "knife", "pipe", "lounge", "ballroom"]},
    ]})
    .to_string()
}

#[test]
fn a_known_bluffer_is_believed_less_and_a_stranger_as_before() {
    let folder = Folder::new();
    let log = tonight(json!("Bob"));
    let usual = kitchen(&log, &[]);
    let others = folder.write("dan.txt", &bluffing_game("Dan").replace("Cat", "Eve"));
    assert_eq!(kitchen(&log, &["--history", &others]), usual);
    let unknown = clue(&["advise", "-", "--history", &others], log.to_string());
    assert!(unknown.err.contains("no rival of this game"));
    let own = folder.write("bob.json", &bluffing_game("BOB"));
    let known = kitchen(&log, &["--history", &own]);
    assert!(known < usual - 0.05, "{known} against {usual}");
    assert_eq!(kitchen(&log, &["--history", &folder.path("")]), known);
    let broken = folder.write("broken.json", "{");
    clue(&["advise", "examples/three-players.json", "--history", &broken], "")
        .refuses(&["broken.json"]);
}

#[test]
fn the_game_in_hand_is_not_its_own_history() {
    let folder = table(tonight(json!("Bob")));
    let advice =
        |args: &[&str]| clue(&[&["advise", &folder.path("game.json")], args].concat(), "").ok().out;
    assert_eq!(advice(&["--history", &folder.path("")]), advice(&[]));
}

#[test]
fn a_stated_habit_is_stored_and_moves_no_exact_chance() {
    let folder = table(tonight(json!("Bob")));
    assist(&folder, "bob never bluffs\nbob always bluffs\nbob repeats").ok();
    let stated = folder.json("game.json");
    assert_eq!(stated["players"][1]["habits"], json!(["bluffs", "repeats"]));
    let honest = tonight(json!({"name": "Bob", "habits": ["never bluffs"]}));
    assert!(kitchen(&stated, &[]) < kitchen(&honest, &[]) - 0.05);
    let replay = |log: &Value| clue(&["replay", "-", "--json"], log.to_string()).ok().out;
    assert_eq!(replay(&stated), replay(&honest));
    assist(&folder, "bob always blufs\nbob has no habits").ok().says(&["unknown habit"]);
    assert_eq!(folder.json("game.json")["players"][1], "Bob");
    clue(&["replay", "-"], tonight(json!({"name": "Bob", "habits": ["blufs"]})).to_string())
        .refuses(&["bluffs"]);
}

#[test]
fn whether_to_accuse_is_answered_on_any_turn_and_no_rival_is_judged_too_soon() {
    let folder = table(tonight(json!("Bob")));
    let ran =
        assist(&folder, "accuse ?\nadvice").ok().says(&["Do not accuse yet.", "You win about"]);
    assert!(!ran.out.contains("Rivals"), "{}", ran.out);
}

//! `clue advise` and `clue simulate`.

use serde_json::{Value, json};

use crate::run::{Folder, clue};

fn rooms_advised(args: &[&str]) -> Vec<String> {
    let advice =
        clue(&[&["advise", "examples/six-players.json", "--json"], args].concat(), "").ok().json();
    let mut rooms: Vec<String> = advice["suggestions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["cards"][2].as_str().unwrap().to_owned())
        .collect();
    rooms.sort();
    rooms.dedup();
    rooms
}

#[test]
fn suggestions_keep_to_the_rooms_in_reach() {
    assert_eq!(rooms_advised(&["--rooms", "dining room"]), ["Dining Room"]);
    assert_eq!(rooms_advised(&["--from", "kitchen", "--roll", "6"]), ["Study"]);
    assert_eq!(rooms_advised(&["--from", "dining", "--roll", "4"]), ["Lounge"]);
    assert!(rooms_advised(&["--from", "hall", "--roll", "3"]).is_empty());
    clue(&["advise", "examples/six-players.json", "--rooms", "rope"], "")
        .refuses(&["Rope is not a room"]);
    clue(&["advise", "examples/own-deck.json"], "").refuses(&["\"me\""]);
}

#[test]
fn a_proven_envelope_is_accused_and_an_open_one_is_not() {
    let accuse = |at: &str| {
        clue(&["advise", "examples/three-players.json", "--json", "--at", at], "").ok().json()["accuse"].clone()
    };
    assert_eq!(accuse("2"), Value::Null);
    assert_eq!(
        accuse("8"),
        json!({"cards": ["Professor Plum", "Candlestick", "Kitchen"], "p": 1.0, "likely": 1.0})
    );
}

#[test]
fn a_card_that_was_seen_is_shown_again() {
    let ran = clue(
        &["advise", "examples/three-players.json", "--show", "green,rope,hall", "--to", "cat"],
        "",
    );
    ran.says(&["Show Mr. Green: Cat has seen it already."]);
}

#[test]
fn not_accusing_after_going_unrefuted_shifts_the_likely_odds_but_no_mark() {
    let cards = ["Professor Plum", "Knife", "Lounge"];
    let hand = json!({"type": "hand", "player": "Ann", "cards": ["white", "green", "rope", "hall", "library", "study"]});
    let run = |command: &str, event: &Value| {
        let log = json!({"rules": "speed", "players": ["Ann", "Bob", "Cat"], "me": "Ann", "events": [hand, event]});
        clue(&[command, "-", "--json"], log.to_string()).ok().json()
    };
    // The two events state the same facts, but only the first shows what Bob chose to do.
    let held_back = json!({"type": "suggest", "by": "Bob", "cards": cards, "refuted_by": null});
    let bare_facts = json!({"type": "lacks", "player": "Cat", "cards": cards});
    assert_eq!(run("replay", &held_back)["checklist"], run("replay", &bare_facts)["checklist"]);
    let [read, unread] = [held_back, bare_facts].map(|event| {
        let advice = run("advise", &event);
        cards.iter().map(|card| advice["likely"][card].as_f64().unwrap()).sum::<f64>()
    });
    // Bob must hold one of the three, or he would have won.
    assert!(read < unread - 0.1, "{read} against {unread}");
}

fn simulate(args: &[&str]) -> Value {
    clue(
        &[&["simulate", "--seats", "expert,bluffer,notepad", "--seed", "4", "--json"], args]
            .concat(),
        "",
    )
    .ok()
    .json()
}

#[test]
fn a_run_is_the_same_on_any_threads_and_is_the_sum_of_its_ranges() {
    let whole = simulate(&["--games", "20", "--threads", "1"]);
    assert_eq!(whole, simulate(&["--games", "20", "--threads", "3"]));
    let parts = [simulate(&["--games", "7"]), simulate(&["--games", "13", "--first-game", "7"])];
    for seat in 0..3 {
        let wins = |run: &Value| run["seats"][seat]["wins"].as_u64().unwrap();
        assert_eq!(wins(&whole), wins(&parts[0]) + wins(&parts[1]));
    }
    let turns = |run: &Value| run["turns"].as_str().unwrap().parse::<u64>().unwrap();
    assert_eq!(turns(&whole), turns(&parts[0]) + turns(&parts[1]));
}

#[test]
fn logs_rotate_the_seats_and_end_in_an_accusation() {
    let folder = Folder::new();
    simulate(&[
        "--games",
        "3",
        "--logs",
        &folder.path("logs"),
        "--csv",
        &folder.path("r.csv"),
        "--svg",
        &folder.path("r.svg"),
    ]);
    for game in 0..3 {
        let name = format!("logs/game-{game:06}.json");
        let log = folder.json(&name);
        assert_eq!([&log["players"][game]["name"], &log["me"]], [&format!("Seat {}", game + 1); 2]);
        assert_eq!(log["events"].as_array().unwrap().last().unwrap()["type"], "accuse");
        clue(&["replay", &folder.path(&name)], "").ok();
    }
    assert!(
        folder.read("r.csv").contains("\nbluffer,3,")
            && folder.read("r.svg").contains(">notepad</text>")
    );
}

#[test]
fn a_wrong_table_size_or_strategy_is_refused() {
    clue(&["simulate", "--seats", "expert"], "").refuses(&["not 1"]);
    clue(&["simulate", "--seats", "expert,logic", "--rules", "cellar"], "").refuses(&["one seat"]);
    clue(&["simulate", "--seats", "expert,focussed"], "").refuses(&["did you mean \"focused\""]);
}

#[test]
fn every_order_of_seats_is_played_once_in_a_cycle() {
    let seats = "notepad,notepad,notepad,notepad";
    let rows = clue(&["simulate", "--seats", seats, "--games", "24", "--rows", "-"], "").ok().out;
    let order = |line: &str| {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        (0..4).map(|seat| row["seats"][seat]["entrant"].to_string()).collect::<String>()
    };
    assert_eq!(rows.lines().map(order).collect::<std::collections::BTreeSet<_>>().len(), 24);
}

//! Every front end tells the same status: whose turn it is, who is out and who has won.

use serde_json::{Value, json};

use crate::assist::{assist, table};
use crate::run::{Folder, clue};

const HOUSE: &str = "examples/tables/house.json";

/// Ann's game, after a wrong accusation by each of `wrong`. The envelope is proven if `is_solved`.
pub fn game(wrong: &[&str], is_solved: bool) -> Value {
    let hand = json!({"type": "hand", "player": "Ann", "cards": ["white", "green", "knife", "lounge", "library", "study"]});
    let misses = wrong.iter().map(|by| json!({"type": "accuse", "by": by, "cards": ["plum", "rope", "kitchen"], "correct": false}));
    let proof = ["plum", "rope", "hall"]
        .map(|card| json!({"type": "reveal", "player": "envelope", "card": card}));
    let events: Value =
        [hand].into_iter().chain(misses).chain(proof.into_iter().filter(|_| is_solved)).collect();
    json!({"rules": "speed", "players": ["Ann", "Bob", "Cat"], "me": "Ann", "events": events})
}

/// What `replay`, `advise` and `assist` print.
fn told(log: &Value) -> [crate::run::Ran; 3] {
    let [replay, advise] =
        ["replay", "advise"].map(|command| clue(&[command, "-"], log.to_string()).ok());
    [replay, advise, assist(&table(log.clone()), "odds\nadvice").ok()]
}

#[test]
fn after_my_wrong_accusation_nothing_tells_me_to_accuse_or_suggest() {
    for is_solved in [true, false] {
        let log = game(&["Ann"], is_solved);
        for ran in told(&log) {
            let out = ran.says(&["you cannot accuse again"]).out;
            assert!(
                ["Accuse now", "Do not accuse yet", "uggest"]
                    .iter()
                    .all(|urge| !out.contains(urge)),
                "{out}"
            );
        }
        let advice = clue(&["advise", "-", "--json"], log.to_string()).json();
        assert_eq!([&advice["accuse"], &advice["suggestions"]], [&Value::Null, &json!([])]);
        assert_eq!(
            advice["status"],
            json!({"turn": "Bob", "out": ["Ann"], "ending": null, "winner": null})
        );
    }
}

#[test]
fn the_last_player_left_has_won_and_has_no_turn() {
    let log = game(&["Bob", "Cat"], false);
    for ran in told(&log).into_iter().chain([clue(&["review", "-"], log.to_string())]) {
        assert!(!ran.says(&["Ann has won, as the last player left."]).out.contains("Your turn"));
    }
    let status = &clue(&["replay", "-", "--json"], log.to_string()).json()["status"];
    assert_eq!(
        *status,
        json!({"turn": null, "out": ["Bob", "Cat"], "ending": "last-left", "winner": "Ann"})
    );
}

#[test]
fn with_everybody_out_nobody_suggests_but_a_table_may_play_on() {
    let log = game(&["Bob", "Cat", "Ann"], true);
    told(&log)
        .into_iter()
        .for_each(|ran| drop(ran.says(&["Nobody has won", "It is proven to be"])));
    assist(&table(log), "bob: plum rope hall > none").says(&["8 over>", "8. Bob suggested"]);
}

#[test]
fn a_turn_is_still_ending_after_a_glimpsed_card_and_not_after_the_next_one_begins() {
    let folder = table(game(&[], false));
    let out = assist(&folder, "plum rope hall > bob\nbob has wrench\nnext").out;
    let replies: Vec<bool> =
        out.split("Bob>").map(|reply| reply.contains("End your turn without accusing")).collect();
    assert_eq!(replies, [true, true, false], "{out}");
}

#[test]
fn with_three_tries_a_player_is_out_after_the_third() {
    let advise = |wrong: &[&str]| {
        let mut log = game(wrong, true);
        log["rules"] = "house".into();
        clue(&["advise", "-", "--json", "--table", HOUSE], log.to_string()).ok().json()
    };
    let second_chance = advise(&["Ann", "Ann", "Bob"]);
    assert_eq!(second_chance["accuse"]["cards"], json!(["Professor Plum", "Rope", "Hall"]));
    assert_eq!(second_chance["rivals"].as_array().unwrap().len(), 2);
    assert_eq!(advise(&["Ann"; 3])["status"]["out"], json!(["Ann"]));
}

#[test]
fn bots_know_of_the_looks_that_a_table_grants() {
    let whole = include_str!("../formats/clue-tables-v1.json")
        .replace(r#"["-", 0, 4]"#, r#"["-", 0, 2, 4]"#)
        .replace(r#"[3, 4, 5, 6]], "then": [0]"#, r#"[3, 4, 5, 6]], "then": [2]"#);
    let folder = Folder::new();
    for tables in [HOUSE, &folder.write("whole.json", &whole)] {
        for seats in ["focused,focused,focused,focused", "notepad,logic,bluffer,random"] {
            let args = [
                "simulate", "--seats", seats, "--games", "40", "--json", "--table", tables,
                "--logs",
            ];
            let logs = Folder::new();
            let run = clue(&[&args[..], &[&logs.path("")]].concat(), "").ok().json();
            assert_eq!(logs.json("game-000000.json")["undealt"], 2);
            assert_eq!(run["draws"], 0);
            assert!(
                run["seats"].as_array().unwrap().iter().all(|seat| seat["wrong_accusations"] == 0),
                "{run}"
            );
        }
    }
}

#[test]
fn no_card_is_advised_that_is_not_known_to_be_mine() {
    let show = |log: &Value, cards: &str| {
        clue(&["advise", "-", "--show", cards, "--to", "bob"], log.to_string())
    };
    let mut log = game(&[], false);
    show(&log, "plum,knife,hall").says(&["Show Knife"]);
    show(&log, "plum,rope,hall").says(&["you pass"]);
    log["events"] = json!([]);
    show(&log, "plum,rope,hall").says(&["Enter your hand"]);
}

#[test]
fn a_users_category_is_never_given_an_s() {
    let deck = json!({"categories": [
        {"name": "Suspects", "cards": ["A", "B", "C"]},
        {"name": "Waffen", "cards": ["Dolch", "Seil", "Rohr", "Axt"]}]});
    let log = json!({"edition": deck, "players": ["Ann", "Bob"]});
    clue(&["replay", "-"], log.to_string()).says(&["3 Suspects cards and 4 Waffen cards"]);
    assist(&table(log), "dolch seil > none").says(&["no Suspects and 2 Waffen cards"]);
}

#[test]
fn a_player_who_is_out_cannot_win_by_accusing() {
    let accuse = |room: &str, correct: bool| json!({"type": "accuse", "by": "Bob", "cards": ["plum", "rope", room], "correct": correct});
    for out in [accuse("hall", false), json!({"type": "out", "player": "Bob"})] {
        let log = json!({"players": ["Ann", "Bob", "Cat"], "events": [out, accuse("study", true)]});
        let status = &clue(&["replay", "-", "--json"], log.to_string()).ok().json()["status"];
        assert_eq!(status, &json!({"turn": "Cat", "out": ["Bob"], "ending": null, "winner": null}));
    }
}

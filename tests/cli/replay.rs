//! `replay`, `why`, `cnf` and the small commands.

use std::process::Stdio;

use serde_json::{Value, json};
use varisat::{Lit, Solver};

use crate::run::{clue, command, finish};

const SIX: &str = "examples/six-players.json";

#[test]
fn every_prints_the_state_that_at_prints() {
    let lines = clue(&["replay", SIX, "--json", "--every"], "").ok().out;
    assert_eq!(lines.lines().count(), 22);
    for count in [1, 9, 22] {
        let state = clue(&["replay", SIX, "--json", "--at", &count.to_string()], "").ok().out;
        assert_eq!(lines.lines().nth(count - 1), Some(state.trim_end()));
    }
}

#[test]
fn six_long_names_and_the_longest_cards_fit_80_columns() {
    let players = [
        "Bartholomew the First",
        "Bartholomew the Second",
        "李小龍李小龍李小龍",
        "Mrs. Peacock",
        "Maximiliana",
        "Maximilian",
    ];
    let log = json!({"edition": "harry-potter", "players": players, "undealt": 1, "face_up": ["snatcher"]});
    let out = clue(&["replay", "-"], log.to_string())
        .ok()
        .says(&["#1", "#6", "Face down", "2-3", "face up", "#6 Maximilian"])
        .out;
    assert!(out.lines().all(|line| unicode_width::UnicodeWidthStr::width(line) <= 80), "{out}");
}

#[test]
fn colour_is_only_for_those_who_want_it() {
    let with = |variables: &[&str]| {
        let mut command = command(&["replay", SIX]);
        command.envs(variables.iter().map(|name| (name, "1")));
        finish(command, "").ok().out.contains('\x1b')
    };
    assert_eq!(
        [with(&[]), with(&["CLICOLOR_FORCE"]), with(&["CLICOLOR_FORCE", "NO_COLOR"])],
        [false, true, false]
    );
}

#[test]
fn names_and_notes_stay_text() {
    let (player, card) = ("A\u{1b}]0;x\u{7}", "B\n\u{9b}2J");
    let log = json!({"edition": {"categories": [{"name": "\u{1b}[5m", "cards": [card, "C"]}]}, "players": [player],
        "events": [{"type": "reveal", "player": player, "card": card, "note": "\u{1b}[2J"}]}).to_string();
    let mut coloured = command(&["replay", "-", "--every"]);
    coloured.env("CLICOLOR_FORCE", "1");
    let out = finish(coloured, &log)
        .ok()
        .says(&["A\\u{1b}]0;x\\u{7} has B\\n\\u{9b}2J", "\\u{1b}[2J", "\\u{1b}[5m"])
        .out;
    assert!(!out.contains(['\u{7}', '\u{9b}']));
    assert_eq!(
        clue(&["replay", "-", "--json"], &log).json()["checklist"][card][player]["mark"],
        "yes"
    );
}

#[test]
fn an_impossible_log_exits_3_from_each_command_that_reasons() {
    for args in [&["replay"][..], &["why", "rope"]] {
        let ran = clue(&[&args[..1], &["examples/slip.json", "--json"], &args[1..]].concat(), "");
        let found = &ran.json()["contradiction"];
        assert_eq!((ran.code, &found["at"], &found["events"]), (3, &json!(6), &json!([2, 5, 6])));
    }
    clue(&["replay", "examples/slip.json"], "").says(&[
        "After 5 events",
        "Dining Room",
        "Event 6 is impossible",
    ]);
    clue(&["replay", "examples/slip.json", "--at", "5"], "").ok();
}

#[test]
fn a_wrong_hand_size_is_suspected() {
    let sizes = [("Ann", 5), ("Bob", 4), ("Cat", 5), ("Dan", 4)]
        .map(|(name, cards)| json!({"name": name, "cards": cards}));
    let events = ["plum", "rope", "hall", "study", "knife"]
        .map(|card| json!({"type": "reveal", "player": "Bob", "card": card}));
    let ran = clue(&["replay", "-"], json!({"players": sizes, "events": events}).to_string());
    ran.says(&[
        "Bob holds four cards, which is impossible",
        "A hand size is wrong: Bob holds 5 cards",
    ]);
}

#[test]
fn the_exported_clauses_allow_just_the_cells_of_the_checklist() {
    for log in [SIX, "examples/own-deck.json"] {
        let dimacs = clue(&["cnf", log], "").ok().out;
        let checklist = &clue(&["replay", log, "--json"], "").json()["checklist"];
        let mut solver = Solver::new();
        solver.add_dimacs_cnf(dimacs.as_bytes()).unwrap();
        let legend: Vec<_> = dimacs
            .lines()
            .filter_map(|line| line.strip_prefix("c var ")?.split_once(' '))
            .collect();
        assert_eq!(
            legend.len(),
            checklist
                .as_object()
                .unwrap()
                .values()
                .map(|row| row.as_object().unwrap().len())
                .sum::<usize>()
        );
        for (number, cell) in legend {
            let [holder, card]: [String; 2] = serde_json::from_str(cell).unwrap();
            solver.assume(&[Lit::from_dimacs(number.parse().unwrap())]);
            assert_eq!(solver.solve().unwrap(), checklist[&card][&holder]["mark"] != "no");
        }
    }
}

#[test]
fn why_defaults_to_the_known_holder_and_then_the_envelope() {
    let why =
        |card: &str| clue(&["why", "examples/three-players.json", card, "--json"], "").ok().json();
    let summary = |why: Value| json!([why["holder"], why["mark"], why["events"]]);
    assert_eq!(summary(why("wrench")), json!(["Cat", "yes", [1, 3]]));
    assert_eq!(summary(why("ballroom"))[0], "envelope");
    clue(&["why", SIX, "rop"], "").refuses(&["did you mean \"Rope\""]);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(&["replay", SIX]).stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn each_listed_edition_can_be_played() {
    let editions = clue(&["editions", "--json"], "").ok().json();
    let size = |edition: &Value| {
        let log = json!({"edition": edition["name"], "players": ["A", "B"]});
        clue(&["replay", "-", "--json"], log.to_string()).json()["checklist"]
            .as_object()
            .unwrap()
            .len()
    };
    assert_eq!(
        editions.as_array().unwrap().iter().map(size).collect::<Vec<_>>(),
        [&[21, 21, 21, 21, 30, 21, 24][..], &[21; 10], &[27]].concat()
    );
    assert_eq!(clue(&["schema"], "").json()["required"], json!(["players"]));
    clue(&["completions", "bash"], "").ok().says(&["replay", "--every"]);
}

#[test]
fn why_takes_me_and_a_name_without_quotes() {
    let why =
        |words: [&str; 2]| clue(&["why", "examples/three-players.json", words[0], words[1]], "");
    why(["rope", "me"]).says(&["Ann has Rope."]);
    why(["lead", "pipe"]).says(&["Bob has Lead Pipe."]);
    why(["bob", "rope"]).refuses(&["card first"]);
}

#[test]
fn nobody_is_told_to_accuse_who_cannot() {
    let log = |by: &str, correct: bool| {
        let cards = |room: &str| json!(["plum", "rope", room]);
        json!({"players": ["Ann", "Bob", "Cat"], "me": "Ann", "events": [
            {"type": "accuse", "by": by, "cards": cards(if correct { "hall" } else { "study" }), "correct": correct},
            {"type": "reveal", "player": "envelope", "card": "plum"},
            {"type": "reveal", "player": "envelope", "card": "rope"},
            {"type": "reveal", "player": "envelope", "card": "hall"}]})
        .to_string()
    };
    for command in ["replay", "advise"] {
        clue(&[command, "-"], log("Bob", true)).says(&["Bob has won: it was Professor Plum"]);
        let tells_to_accuse = clue(&[command, "-"], log("Bob", false)).out.contains("ccuse");
        assert_eq!(tells_to_accuse, command == "advise");
        clue(&[command, "-"], log("Ann", false)).says(&["cannot accuse again", "It is proven"]);
    }
}

#[test]
fn a_saved_game_is_told_from_its_log() {
    clue(&["replay", "tests/formats/save-v1.json"], "").refuses(&["save-v1.log.json"]);
}

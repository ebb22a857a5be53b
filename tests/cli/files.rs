//! No command loses a file, or writes one that it cannot read.

use serde_json::{Value, json};

use crate::run::{Folder, Ran, clue};

const THREE_PLAYERS: &str = "examples/three-players.json";

fn play(folder: &Folder, more: &[&str], lines: &str) -> Ran {
    let args = ["play", "--rules", "speed", "--seed", "3", "--save", &folder.path("tonight.json")];
    clue(&[&args, more].concat(), lines)
}

fn names(folder: &Folder) -> Vec<String> {
    let entries = std::fs::read_dir(folder.path("")).unwrap();
    let mut names: Vec<String> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn the_log_of_a_played_game_never_replaces_another_file() {
    for other in ["my notes", "", include_str!("../../examples/three-players.json")] {
        let folder = Folder::new();
        folder.write("tonight.log.json", other);
        play(&folder, &[], "plum\n").ok().says(&["tonight.log-2.json"]);
        play(&folder, &[], "suggest plum rope hall\n")
            .ok()
            .says(&["Resuming", "tonight.log-2.json"]);
        assert_eq!(folder.json("tonight.log-2.json")["events"][1]["type"], "suggest");
        play(&folder, &["--new"], "green\n").ok().says(&["tonight.log-2.json"]);
        assert_eq!(folder.read("tonight.log.json"), other);
    }
}

#[test]
fn no_output_shares_a_path_with_another_or_with_an_input() {
    let folder = Folder::new();
    let table = folder.write("table.json", include_str!("../../examples/tables/house.json"));
    let out = folder.path("out");
    clue(&["review", THREE_PLAYERS, "--csv", &out, "--svg", &folder.path("./out")], "")
        .refuses(&["two outputs"]);
    clue(&["review", THREE_PLAYERS, "--table", &table, "--csv", &table], "")
        .refuses(&["is the input"]);
    clue(&["simulate", "--seats", "logic,logic", "--table", &table, "--svg", &table], "")
        .refuses(&["is the input"]);
    clue(&["simulate", "--seats", "logic,logic", "--rows", &out, "--csv", &out], "")
        .refuses(&["two outputs"]);
    clue(&["play", "--table", &table, "--save", &table, "--new"], "").refuses(&["is the input"]);
    let program = format!("mine=python3 '{table}'");
    clue(&["simulate", "--seats", "mine,logic", "--program", &program, "--csv", &table], "")
        .refuses(&["is the input"]);
    assert_eq!(names(&folder), ["table.json"]);
}

#[test]
fn a_tournaments_logs_replace_only_their_like() {
    let folder = Folder::new();
    let simulate = || {
        clue(
            &["simulate", "--seats", "logic,logic", "--games", "2", "--logs", &folder.path("")],
            "",
        )
    };
    simulate().ok();
    simulate().ok();
    folder.write("game-000001.json", include_str!("../../examples/three-players.json"));
    simulate().refuses(&["game-000001.json is there already"]);
}

#[test]
fn a_file_never_grows_past_what_can_be_opened() {
    let folder = Folder::new();
    let note = "x".repeat((8 << 20) - 70);
    let log =
        folder.write("game.json", &json!({"players": ["Ann", "Bob"], "note": note}).to_string());
    let ran = clue(&["assist", &log], "ann has rope\n").says(&["Not recorded", "8 MiB"]);
    assert_eq!(ran.code, 1);
    clue(&["replay", &log], "").ok();

    let table = folder.write("table.json", &json!({"note": note, "tables": {}}).to_string());
    play(&folder, &["--table", &table], "plum\n").refuses(&["8 MiB"]);
    assert_eq!(names(&folder), ["game.json", "table.json"]);
}

#[test]
fn a_missing_folder_is_found_before_any_question() {
    let path = Folder::new().path("missing/game.json");
    for args in [&["assist", &path][..], &["play", "--save", &path]] {
        let ran = clue(args, "");
        assert!(
            ran.code == 1 && ran.out.is_empty() && ran.err.contains("folder is missing"),
            "{}",
            ran.err
        );
    }
}

#[cfg(unix)]
#[test]
fn a_dangling_link_stays_a_link() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("real.json", folder.path("link.json")).unwrap();
    clue(&["assist", &folder.path("link.json")], "classic\nAnn Bob Cat\n-\n\n\n\n\n").ok();
    assert!(std::fs::read_link(folder.path("link.json")).is_ok());
    assert_eq!(folder.json("real.json")["players"][2], "Cat");
}

#[test]
fn the_next_write_clears_what_a_kill_left_and_nothing_else() {
    let folder = Folder::new();
    folder.write(".123-4.clue-tmp", "half a");
    folder.write(".mine.clue-tmp", "notes");
    clue(&["review", THREE_PLAYERS, "--csv", &folder.path("out.csv")], "").ok();
    assert_eq!(names(&folder), [".mine.clue-tmp", "out.csv"]);
}

#[test]
fn no_output_has_a_raw_sign_that_steers_a_terminal() {
    let name = "Bob\u{9b}2J\u{202e}";
    let log = include_str!("../../examples/three-players.json").replace("Bob", name);
    let commands = [
        "replay - --json",
        "replay - --json --every",
        "why - rope --json",
        "advise - --json",
        "audit - --json",
        "review - --json",
        "review - --csv -",
        "review - --svg -",
        "review - --markdown -",
        "cnf -",
    ];
    let shapes = include_str!("../../examples/tables/laboratory.json").replace("Spock", name);
    let matches =
        ["bigbang --grid 1 --json --table -", "bigbang rock paper 9 --trace --json --table -"];
    for (command, input) in
        commands.map(|it| (it, &log)).into_iter().chain(matches.map(|it| (it, &shapes)))
    {
        let out = clue(&command.split(' ').collect::<Vec<_>>(), input).ok().out;
        assert!(!out.contains(['\u{9b}', '\u{202e}']), "{command}");
    }
    let read: Value = clue(&["replay", "-", "--json"], &log).json();
    assert!(read["checklist"]["Rope"][name].is_object());
}

#[test]
fn a_reader_stops_where_a_limit_is_passed() {
    let zeros = |count: usize| format!("[{}0]", "0,".repeat(count));
    // Each ends in a fault that a reader of the whole would report instead.
    let events = format!("{{\"events\": {} oops", zeros(100_000));
    clue(&["replay", "-"], events).refuses(&["10,000 events"]);
    let nested = format!("{{\"events\": [{} oops", (zeros(50_000) + ",").repeat(30));
    clue(&["replay", "-"], nested).refuses(&["1,200,000 values"]);
    let rows = format!("{{\"tables\": {} oops", zeros(100_000));
    clue(&["bigbang", "--grid", "1", "--table", "-"], rows).refuses(&["65,536 entries"]);
}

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
fn a_folder_of_logs_keeps_its_games_and_takes_only_more_of_the_same_run() {
    for (option, first) in
        [("--logs", "game-000000.json"), ("--full-logs", "game-000000/truth.json")]
    {
        let folder = Folder::new();
        let simulate = |more: &str| {
            let args = ["simulate", "--games", "2", option, &folder.path("")];
            clue(&args.into_iter().chain(more.split(' ')).collect::<Vec<_>>(), "")
        };
        simulate("--seats logic,logic").ok();
        let noted = folder.read(first).replacen("\"type\"", "\"note\": \"mine\", \"type\"", 1);
        folder.write(first, &noted.replace(", \"note\": \"logic\"", ""));
        let noted = folder.read(first);
        simulate("--seats logic,logic").refuses(&["game-000000", "is there already"]);
        simulate("--seats logic,logic --first-game 2 --seed 1").refuses(&["another run"]);
        simulate("--seats logic,random --first-game 2").refuses(&["another run"]);
        simulate("--seats logic,logic --first-game 2").ok();
        assert_eq!((names(&folder).len(), folder.read(first)), (4, noted));
    }
}

#[test]
fn of_two_runs_that_start_together_only_one_gets_the_folder() {
    let folder = Folder::new();
    let run = |seed: &str| {
        let args =
            ["simulate", "--seats", "quick,logic", "--games", "2", "--logs", &folder.path("")];
        clue(&[&args[..], &["--seed", seed, "--first-game", seed]].concat(), "").code
    };
    let mut codes = std::thread::scope(|scope| {
        ["0", "9"].map(|seed| scope.spawn(move || run(seed))).map(|it| it.join().unwrap())
    });
    codes.sort();
    assert_eq!((codes, names(&folder).len()), ([0, 2], 2));
}

#[test]
fn a_resumed_run_goes_on_past_logs_that_have_no_row_yet() {
    let (folder, logs) = (Folder::new(), Folder::new());
    let args =
        ["simulate", "--seats", "logic,logic", "--logs", &logs.path(""), "--resume", "--rows"];
    clue(&[&args[..], &[&folder.path("lost"), "--games", "2"]].concat(), "").ok();
    let noted = logs.read("game-000001.json").replace("Simulated", "A good one. Simulated");
    logs.write("game-000001.json", &noted);
    clue(&[&args[..], &[&folder.path("rows"), "--games", "3"]].concat(), "").ok();
    assert_eq!((names(&logs).len(), logs.read("game-000001.json.1.bak")), (4, noted));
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
fn an_output_that_cannot_be_written_is_found_before_any_work_or_question() {
    let folder = Folder::new();
    let set_read_only = |path: String| {
        let mut permissions = std::fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(&path, permissions).map(|()| path).unwrap()
    };
    let fails_at_once = |command: &str, path: &str, cause: &str| {
        let ran = clue(&command.split(' ').chain([path]).collect::<Vec<_>>(), "");
        assert!(ran.code == 1 && ran.out.is_empty(), "{command}: {}{}", ran.out, ran.err);
        assert!(ran.err.contains(cause), "{command}: {}", ran.err);
    };
    let missing = folder.path("missing/file");
    let log = set_read_only(folder.write("log", include_str!("../../examples/three-players.json")));
    for command in ["assist", "play --save"] {
        fails_at_once(command, &missing, "folder is missing");
        fails_at_once(command, &log, "denied");
    }
    let chart = set_read_only(folder.write("chart", ""));
    for command in [
        "simulate --seats logic,logic --games 1000000000 --svg",
        "league --strategies logic,random --games 1000000000 --csv",
        "review examples/three-players.json --markdown",
        "merge - --csv",
        "bigbang --league 9 --svg",
    ] {
        fails_at_once(command, &missing, "folder is missing");
        fails_at_once(command, &chart, "denied");
        fails_at_once(command, &folder.path(""), "directory");
    }
}

#[test]
fn an_export_replaces_an_earlier_export_but_no_game_data() {
    let folder = Folder::new();
    let rows = include_str!("../formats/rows-v2.csv");
    let exports = [
        "review examples/three-players.json --csv",
        "review examples/three-players.json --svg",
        "review examples/three-players.json --markdown",
        "merge tests/formats/rows-v2.jsonl --csv",
        "simulate --seats logic,logic --games 2 --svg",
        "bigbang --league 9 --svg",
    ];
    let export = |command: &str| {
        clue(&command.split(' ').chain([&*folder.path("file")]).collect::<Vec<_>>(), "")
    };
    for command in exports.iter().chain(&exports[..1]) {
        export(command).ok();
    }
    let in_utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [Vec<u8>; 9] = [
        include_bytes!("../formats/log-v2.json").into(),
        b"// ours\n/* with a typo */ {\"players\": [\"Zo\xEB\"".into(),
        in_utf16("\u{FEFF}{\"players\": [\"Ann\", \"Bob\"]}"),
        include_bytes!("../formats/save-v4.json").into(),
        include_bytes!("../formats/clue-tables-v2.json").into(),
        include_bytes!("../formats/rows-v2.jsonl").into(),
        rows.into(),
        format!("A title\r{}", rows.to_uppercase().replace(',', ";")).into(),
        include_bytes!("../../seeds/boards/classic.txt").into(),
    ];
    for (bytes, command) in files.iter().zip(exports.iter().cycle()) {
        std::fs::write(folder.path("file"), bytes).unwrap();
        export(command).refuses(&["will not be overwritten"]);
        assert_eq!(&std::fs::read(folder.path("file")).unwrap(), bytes);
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
    folder.write(".draft-x7Qa.clue-tmp", "half a");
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
fn a_usage_error_escapes_what_it_quotes() {
    let sly = "a\u{9b}2J\u{7}\r\u{202e}";
    let entry = format!("{sly}=true");
    for args in [&["simulate", "--program", &entry][..], &["replay", "a", sly], &[sly]] {
        let ran = clue(args, "");
        ran.refuses(&["a\\u{9b}2J\\u{7}\\r\\u{202e}"]);
        assert!(!ran.err.contains(['\u{9b}', '\u{7}', '\r', '\u{202e}']), "{}", ran.err);
    }
}

#[test]
fn no_cell_of_a_csv_file_starts_like_a_formula() {
    let seat = |row: &str| row.replace("\"logic\"", "\" =1+1\"").replace("gone", "\u{a0}@a");
    let rows = seat(include_str!("../formats/rows-v2.jsonl"));
    let table = clue(&["merge", "-", "--csv", "-"], rows).ok().out;
    assert!(table.contains("\n' =1+1,") && table.contains("\n'\u{a0}@a,"), "{table}");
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

//! `--program`: bots that speak JSON lines, well or badly. They need `sh` and `python3`.

use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::run::{Folder, Ran, clue, command};

const EXAMPLE: &str = "mine=python3 examples/bot.py";

fn with_script(folder: &Folder, script: &str, more: &[&str]) -> Ran {
    let entry = format!("mine=sh '{}' '{}'", folder.write("bot.sh", script), folder.path("out"));
    let args = ["simulate", "--seats", "mine,logic,logic", "--program", &entry, "--json"];
    clue(&[&args, more].concat(), "").ok()
}

/// It answers each request with `reply`.
fn replying(reply: &str) -> String {
    format!(
        "while read -r line; do case $line in *'\"moves\"'*|*'\"named\"'*) echo '{reply}';; esac; done"
    )
}

#[test]
fn the_example_wins_games_under_every_rule_set_without_a_forfeit() {
    for more in [
        "--seats mine,random,mine",
        "--seats mine,random,random --rules classic",
        "--seats mine,random,random --rules classic --house accuse-from=a-room --dice 1",
        "--seats mine,random,random,random --rules all-show",
        "--seats mine --rules cellar",
        "--seats mine,random --slip-rate 5% --deck examples/own-deck.json",
    ] {
        let args = ["simulate", "--games", "6", "--json", "--deadline", "60", "--program", EXAMPLE];
        let ran = clue(&[&args[..], &more.split(' ').collect::<Vec<_>>()].concat(), "").ok();
        let report = ran.json();
        assert!(report["seats"][0]["wins"] != 0 && report["draws"] == 0, "{more}: {report}");
        assert_eq!(report["seats"][0]["forfeits"], 0, "{more}: {}", ran.err);
    }
}

#[test]
fn a_bad_bot_forfeits_with_a_clear_reason_and_the_others_play_on() {
    let folder = Folder::new();
    for (script, reason) in [
        ("echo oops >&2; exit 3", "it quit"),
        ("kill -SEGV $$", "it quit"),
        ("sleep 600", "it missed the deadline"),
        ("yes", "it wrote a line that is no move: y\n"),
        ("yes | tr -d '\\n'", "it wrote a line of over 65,536 bytes"),
        ("yes '\"checklist\"'", "the checklist twice"),
        (&replying("{\"sugest\": []}"), "no move: {\"sugest"),
        (&replying("\"wait\""), "no move: \"wait\""),
        (&replying("\"passage\""), "its move was illegal"),
        (&replying("{\"suggest\": [\"plum\", \"green\", \"hall\"]}"), "its move was illegal"),
        (&replying("{\"show\": \"rope\"}"), "its move was illegal"),
    ] {
        let deadline = if script.starts_with("sleep") { "1" } else { "60" };
        let ran = with_script(&folder, script, &["--games", "2", "--deadline", deadline]);
        assert!(
            ran.err.contains("mine forfeits game 0: ") && ran.err.contains(reason),
            "{}",
            ran.err
        );
        assert_eq!(ran.err.contains("mine: oops"), script.contains("oops"));
        let report = ran.json();
        assert_eq!([&report["seats"][0]["forfeits"], &report["draws"]], [2, 0], "{script}");
    }
}

#[test]
fn a_flood_on_standard_error_is_cut_off_and_stays_text() {
    let script = "yes \"$(printf '\\033[2J')\" | head -n 30000 >&2";
    let ran = with_script(&Folder::new(), script, &["--games", "1", "--deadline", "60"]);
    assert!(ran.err.lines().count() < 10_010 && ran.err.contains("Further output"));
    assert!(ran.err.contains("mine: \\u{1b}[2J"));
}

#[test]
fn a_bot_hears_only_what_its_seat_sees() {
    let folder = Folder::new();
    let more = ["--games", "1", "--threads", "1", "--full-logs", &folder.path("")];
    with_script(&folder, "tee \"$1\" | python3 examples/bot.py", &more);
    let heard = folder.read("out");
    let messages: Vec<Value> = heard.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let told = messages.iter().filter(|message| message["type"].is_string()).flat_map(|message| {
        message.get("log").unwrap_or(message)["events"].as_array().unwrap().clone()
    });
    assert_eq!(json!(told.collect::<Vec<_>>()), folder.json("game-000000/seat-1.json")["events"]);
    assert!(!heard.contains("logic") && messages.last().unwrap()["type"] == "over");
}

/// It waits long, so that a slow machine does not fail.
fn soon(condition: impl Fn() -> bool) -> bool {
    (0..3_000).any(|_| condition() || (std::thread::sleep(Duration::from_millis(20)), false).1)
}

/// The file has the ids of some processes. One that nobody has reaped yet is gone too.
fn are_gone(folder: &Folder) -> bool {
    let is_gone = |id: &str| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
        String::from_utf8(state).unwrap().trim().chars().next().is_none_or(|state| state == 'Z')
    };
    let ids = folder.read("out");
    !ids.is_empty() && soon(|| ids.split_whitespace().all(is_gone))
}

const WITH_A_CHILD: &str = "sleep 600 & echo $$ $! >> \"$1\"; ";

#[test]
fn no_process_outlives_a_forfeit_or_the_tournament() {
    for rest in ["wait", "exit", "python3 examples/bot.py; wait"] {
        let folder = Folder::new();
        with_script(
            &folder,
            &format!("{WITH_A_CHILD}{rest}"),
            &["--games", "2", "--deadline", "1"],
        );
        assert!(are_gone(&folder), "{rest}");
    }
}

#[test]
fn an_interrupted_run_reports_and_keeps_its_rows_and_leaves_no_process() {
    for signal in ["INT", "TERM"] {
        let folder = Folder::new();
        let script = folder.write("bot.sh", &format!("{WITH_A_CHILD}python3 examples/bot.py"));
        let entry = format!("mine=sh '{script}' '{}'", folder.path("out"));
        let rows = folder.write("rows", "");
        let args = ["simulate", "--seats", "mine,logic", "--games", "100000", "--json"];
        let mut run = command(&[&args[..], &["--program", &entry, "--rows", &rows]].concat());
        let child = run.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let has_rows = soon(|| folder.read("rows").lines().count() > 3);
        let kill = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success() && has_rows);
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(130));
        assert!(String::from_utf8_lossy(&ended.stderr).contains("--resume"));
        let merged = clue(&["merge", &rows, "--json"], "").ok();
        assert_eq!(merged.out.as_bytes(), ended.stdout);
        assert!(merged.json()["seats"][0]["forfeits"] == 0 && are_gone(&folder));
    }
}

#[test]
fn a_program_sits_in_a_played_game_and_must_be_entered_again_to_resume_it() {
    let folder = Folder::new();
    let save = folder.path("game.json");
    let play = |more: &[&str], lines| clue(&[&["play", "--save", &save], more].concat(), lines);
    let first =
        ["--rules", "all-show", "--seed", "3", "--bots", "mine,logic", "--program", EXAMPLE];
    play(&first, "plum\nsuggest plum rope hall\nend\n")
        .ok()
        .says(&["You suggest", "Miss Scarlett suggested "]);
    let stored = include_str!("../formats/save-v4.json");
    assert_eq!(folder.json("game.json")["programs"], json!(["mine"]));
    assert!(!folder.read("game.json").contains("python"));

    folder.write("game.json", stored);
    play(&[], "").refuses(&["\"mine\"", "--program"]);
    assert_eq!(folder.read("game.json"), stored);
    play(&["--program", "mine=false"], "suggest plum rope hall\nend\n")
        .ok()
        .says(&["Resuming", "forfeits and is out: it quit."]);
}

#[test]
fn a_contest_program_sits_in_a_played_game() {
    let folder = Folder::new();
    let entry = format!("old='{}' bot --strategy logic", env!("CARGO_BIN_EXE_clue"));
    let args = ["play", "--rules", "speed", "--seed", "3", "--bots", "old", "--contest", &entry];
    let lines = "plum\nsuggest plum rope hall\nend\n";
    let ran = clue(&[&args[..], &["--save", &folder.path("game.json")]].concat(), lines).ok();
    assert!(!ran.says(&["You suggest", "Miss Scarlett suggested "]).out.contains("forfeits"));
}

/// The manual's own lines are run, with fewer games.
#[test]
#[ignore = "needs GNU parallel; .ci/run has it"]
fn the_recipe_for_gnu_parallel_gives_the_report_of_one_run() {
    let manual = std::fs::read_to_string("docs/builders/arena.md").unwrap();
    let recipe = manual.split("```sh\n").find(|block| block.contains("| parallel")).unwrap();
    let recipe = recipe.split("```").next().unwrap().replace("000", "0");
    let folder = Folder::new();
    let binary = std::path::Path::new(env!("CARGO_BIN_EXE_clue")).parent().unwrap();
    let path = format!("{}:{}", binary.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-ec", &recipe]).current_dir(folder.path("")).env("PATH", path);
    let whole = clue(&["simulate", "--seats", "focused,logic,logic", "--games", "100"], "").out;
    assert!(crate::run::finish(shell, "").ok().out.ends_with(&whole));
}

#[test]
fn a_bot_that_follows_the_advice_wins_without_a_forfeit() {
    let folder = Folder::new();
    let script = r#"
import json, sys
for line in sys.stdin:
    if json.loads(line)["type"] in ("turn", "show"):
        print('"advice"', flush=True)
        print(json.dumps(json.loads(sys.stdin.readline())["move"]), flush=True)
"#;
    let entry = format!("mine=python3 '{}'", folder.write("bot.py", script));
    let args =
        ["simulate", "--seats", "mine,random,random", "--games", "3", "--json", "--deadline", "60"];
    let report = clue(&[&args[..], &["--program", &entry]].concat(), "").ok().json();
    assert!(report["seats"][0]["wins"] == 3 && report["seats"][0]["forfeits"] == 0, "{report}");
}

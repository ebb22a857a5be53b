//! Rows, logs, leagues and merging.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::run::{Folder, Ran, clue};

const SEATS: [&str; 5] = ["simulate", "--seats", "notepad,logic,notepad", "--seed", "7"];

fn simulate(more: &[&str]) -> Ran {
    clue(&[&SEATS, more].concat(), "")
}

fn rows(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn rows_tell_each_game_in_order_and_agree_with_the_report() {
    let rows = rows(&simulate(&["--games", "20", "--rows", "-", "--threads", "4"]).ok().out);
    let report = simulate(&["--games", "20", "--json", "--threads", "1"]).ok().json();
    assert!(rows.iter().map(|row| row["game"].as_u64().unwrap()).eq(0..20));
    let count = |key: &str, value: Value| rows.iter().filter(|row| row[key] == value).count();
    assert_eq!(report["seats"][1]["wins"], count("winner", json!("logic")));
    assert_eq!(report["wins_by_position"][2], count("winner_seat", json!(3)));
    assert_eq!((count("deal", json!(0)), &report["deals"]), (1, &json!(20)));
    assert_eq!(report["differences"].as_array().unwrap().len(), 3);
}

#[test]
fn ranges_in_either_format_merge_into_the_report_of_the_whole_run() {
    let folder = Folder::new();
    let [a, b, c] = ["a.csv", "b.jsonl", "c.csv"].map(|name| folder.path(name));
    for (path, first, games) in [(&a, "0", "10"), (&b, "10", "15"), (&c, "25", "15")] {
        simulate(&["--rows", path, "--first-game", first, "--games", games]).ok();
    }
    let whole = simulate(&["--games", "40", "--json"]).ok().out;
    let merged = clue(&["merge", &c, &a, &b, "--json"], "").ok();
    assert_eq!((merged.out, merged.err), (whole.clone(), String::new()));
    let joined = ["a.csv", "c.csv", "a.csv", "b.jsonl"].map(|name| folder.read(name)).concat();
    let twice = clue(&["merge", "-", "--json"], joined).ok();
    assert!(twice.out == whole && twice.err.contains("10 rows"), "{}", twice.err);
    assert!(clue(&["merge", &a, &c], "").ok().err.contains("lack 15 games. The first is game 10"));
}

#[test]
fn rows_of_another_run_and_damaged_rows_are_refused_by_line() {
    let first = simulate(&["--games", "1", "--rows", "-"]).out;
    let then = |more: &str| clue(&["merge", "-"], format!("{first}{more}"));
    let other = |more: &[&str]| simulate(&[more, &["--games", "1", "--rows", "-"]].concat()).out;
    then(&other(&["--slip-rate", "1%"])).refuses(&["line 2", "slip rate"]);
    then(&other(&["--rules", "all-show"])).refuses(&["line 2", "rules"]);
    for (old, new, cause) in [
        ("\"seed\":\"7\"", "\"seed\":\"8\"", "seed"),
        ("\"logic\"", "\"random\"", "league"),
        ("\"entrant\":2", "\"entrant\":0", "damaged"),
        ("\"solved\"", "\"draw\"", "damaged"),
        ("\"version\":2", "\"version\":3", "upgrade"),
        ("\"version\":2", "\"version\":1", "merge them by themselves"),
    ] {
        then(&first.replace(old, new)).refuses(&["line 2", cause]);
    }
    then("hello\n").refuses(&["line 2", "--rows"]);
    clue(&["merge", "-"], "").refuses(&["no rows"]);
}

#[test]
fn stored_rows_open() {
    for (version, deals) in [(1, 1), (2, 4)] {
        let files = ["csv", "jsonl"].map(|end| format!("tests/formats/rows-v{version}.{end}"));
        let report = clue(&["merge", "--json", &files[0], &files[1]], "").ok().json();
        assert_eq!((&report["games"], &report["seats"][2]["forfeits"]), (&json!(4), &json!(4)));
        assert_eq!(report["deals"], deals);
    }
}

#[test]
fn rows_of_version_1_are_never_continued() {
    let folder = Folder::new();
    let stored = include_str!("../formats/rows-v1.csv");
    let rows = folder.write("rows.csv", &stored.replace("gone", "random"));
    clue(&["simulate", "--seats", "logic,notepad,random", "--rows", &rows, "--resume"], "")
        .refuses(&["line 2", "version 1"]);
    assert_eq!(folder.read("rows.csv").lines().count(), 3);
}

#[test]
fn no_deal_comes_twice_at_any_table_of_a_league() {
    let args = ["league", "--strategies", "random,logic,notepad", "--games", "12", "--rows", "-"];
    let rows = rows(&clue(&args, "").ok().out);
    let deal = |row: &Value| format!("{} {}", row["envelope"], row["seats"][0]["hand"]);
    assert_eq!(rows.iter().map(deal).collect::<HashSet<_>>().len(), 6 * 12);
}

#[test]
fn full_logs_have_the_truth_and_each_seats_share_of_it() {
    let folder = Folder::new();
    simulate(&["--games", "2", "--rules", "classic", "--full-logs", &folder.path("")]).ok();
    let replay = |name: &str| {
        clue(&["replay", &folder.path(&format!("game-000001/{name}.json")), "--json"], "")
            .ok()
            .json()
    };
    let truth = replay("truth");
    assert_eq!(truth["deals"], "1");
    for seat in ["seat-1", "seat-2", "seat-3"] {
        assert_eq!(replay(seat)["accuse"], truth["accuse"]);
        let log = folder.read(&format!("game-000001/{seat}.json"));
        assert!(log.matches("\"hand\"").count() == 1 && !log.contains("notepad"));
    }
    assert!(folder.read("game-000001/truth.json").contains("\"note\": \"logic\""));
    simulate(&["--first-game", "1", "--full-logs", &folder.path("")]).refuses(&["game-000001"]);
}

#[test]
fn a_league_has_each_pairs_tournament_and_merges_too() {
    let folder = Folder::new();
    let rows = folder.path("rows.csv");
    let args = ["league", "--strategies", "random,logic,notepad", "--games", "30", "--seed", "7"];
    let more = ["--json", "--rows", &rows, "--svg", &folder.path("map.svg")];
    let league = clue(&[&args[..], &more].concat(), "").ok().json();
    let best = &league["league"][0];
    assert_eq!((&league["games"], &best["strategy"]), (&json!(180), &json!("logic")));
    let is_its_table =
        |line: &&str| line.matches(",notepad,").count() > 1 && line.contains(",logic,1,");
    let all = folder.read("rows.csv");
    let table: Vec<&str> = all.lines().take(1).chain(all.lines().filter(is_its_table)).collect();
    let alone = clue(&["merge", "-", "--json"], table.join("\n")).ok().json();
    assert_eq!(best["against"][0]["interval"], alone["seats"][0]["interval"]);
    assert_eq!(clue(&["merge", &rows, "--json"], "").ok().json(), league);
    assert_eq!(folder.read("map.svg").matches("<polyline").count(), 6);

    let duels = clue(&[&args[..], &["--players", "2", "--json"]].concat(), "").ok().json();
    let wins = |rank: usize| duels["league"][rank]["against"][0]["wins"].as_u64().unwrap();
    assert_eq!((&duels["games"], wins(0) + wins(1)), (&json!(90), 30));
    clue(&["league", "--strategies", "logic,Logic"], "").refuses(&["twice"]);
    clue(&["league", "--strategies", "logic"], "").refuses(&["from 2 to 16"]);
}

#[test]
fn rules_under_which_only_the_next_player_answers_get_a_warning_and_games_that_end() {
    let answer = json!({
        "inputs": [{"rules": ["speed"]}, {"next to the suggester": "yes or no"}, {"a card was shown": "yes or no"}],
        "outputs": [{"asked": "yes or no"}],
        "rows": [{"when": ["*", "yes", "*"], "then": ["yes"]}, {"when": ["*", "no", "*"], "then": ["no"]}],
    });
    for seats in ["logic,focused,quick,notepad", "person,random,bluffer"] {
        let args = ["simulate", "--seats", seats, "--games", "6", "--json", "--table", "-"];
        let ran = clue(&args, json!({"tables": {"answer": answer}}).to_string()).ok();
        assert!(ran.err.contains("These rules differ"), "{}", ran.err);
        assert!(ran.json()["mean_turns"].as_f64().unwrap() < 150.0, "{}", ran.out);
    }
}

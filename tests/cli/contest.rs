//! `clue simulate --contest`.

use crate::run::{Ran, clue};

fn with_entry(command: &str, more: &[&str]) -> Ran {
    let entry = format!("guest={command}");
    let args = ["simulate", "--seats", "guest,notepad,guest", "--games", "6", "--contest", &entry];
    clue(&[&args, more].concat(), "")
}

fn own_binary(args: &str) -> String {
    format!("'{}' {args}", env!("CARGO_BIN_EXE_clue"))
}

#[test]
fn a_program_plays_in_two_seats_without_a_forfeit() {
    let ran = with_entry(&own_binary("bot --strategy focused"), &["--json"]).ok();
    let seats = &ran.json()["seats"];
    assert_eq!([&seats[0]["forfeits"], &seats[2]["forfeits"]], [0, 0]);
    assert!(seats[0]["wins"].as_u64().unwrap() + seats[2]["wins"].as_u64().unwrap() >= 3);
    assert_eq!(ran.err, "");
}

#[test]
fn a_program_that_quits_forfeits_every_game_and_the_cause_is_told_once() {
    let ran = with_entry(&own_binary("--version"), &[])
        .ok()
        .says(&["notepad 6 100.0%", "guest 3 forfeited 6 games."]);
    assert_eq!(ran.err.matches("guest forfeits game").count(), 1, "{}", ran.err);
}

#[cfg(unix)]
#[test]
fn a_program_that_hangs_misses_the_deadline() {
    let args = ["simulate", "--seats", "a,logic", "--games", "1", "--deadline", "1"];
    let ran = clue(&[&args[..], &["--contest", "a=sh -c 'exec sleep 600'"]].concat(), "").ok();
    assert!(ran.err.starts_with("a forfeits game 0: it missed the deadline\n"), "{}", ran.err);
}

#[test]
fn a_faulty_entry_is_refused_before_any_game() {
    with_entry("./no-such-program", &[]).refuses(&["cannot run \"./no-such-program\""]);
    with_entry("'open", &[]).refuses(&["quote"]);
    with_entry("", &[]).refuses(&["empty"]);
    with_entry("x", &["--contest", "Guest=y"]).refuses(&["twice"]);
    with_entry("x", &["--contest", "logic=y"]).refuses(&["built-in"]);
    with_entry("x", &["--contest", "-1+1=y"]).refuses(&[]);
    for other in [["--rules", "classic"], ["--edition", "2016"], ["--house", "leftovers=face-up"]] {
        with_entry("x", &other).refuses(&["unchanged speed rules"]);
    }
}

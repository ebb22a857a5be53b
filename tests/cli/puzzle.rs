//! `clue puzzle`.

use crate::run::clue;

const SEVEN: [&str; 5] = ["puzzle", "--grade", "2", "--seed", "7"];

/// A seed that was shared must go on giving its puzzle.
#[test]
fn hints_come_a_step_at_a_time_until_it_is_solved() {
    let ran = clue(&SEVEN, "plum rope\nplum rope hall\nhint\nscarlett candle kitchen\n").ok();
    assert!(!ran.out.contains("So Bob has Revolver"));
    ran.says(&[
        "Puzzle 7, grade 2: following shows",
        "needs one card of each category",
        "That is not it.",
        "1. Miss Scarlett is not with Ann",
        "Solved, with 1 hint.",
    ]);
}

#[test]
fn its_log_replays_to_its_solution() {
    let log = clue(&[&SEVEN[..], &["--log"]].concat(), "").ok().out;
    clue(&["replay", "-"], log)
        .ok()
        .says(&["The log proves the envelope: Miss Scarlett, Candlestick, Kitchen."]);
    clue(&SEVEN, "solution\n").ok().says(&["It is Miss Scarlett, Candlestick and Kitchen."]);
}

#[test]
fn a_grade_that_there_is_not_is_refused() {
    for grade in ["0", "5", "two"] {
        clue(&["puzzle", "--grade", grade], "").refuses(&["the grades are 1 to 4"]);
    }
}

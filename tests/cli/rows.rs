//! Files of rows as spreadsheets save them, and as crashes and other runs leave them.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::run::{Folder, Ran, clue, command};

const RUN: [&str; 5] = ["simulate", "--seats", "logic,notepad", "--edition", "german"];

fn simulate(path: &str, more: &[&str]) -> Ran {
    clue(&[&RUN[..], &["--json", "--rows", path], more].concat(), "")
}

/// The rows of so many games as CSV, and their report.
fn played(games: &str) -> (String, String) {
    let folder = Folder::new();
    let report = simulate(&folder.path("rows.csv"), &["--games", games]).ok().out;
    (folder.read("rows.csv"), report)
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn saved_again(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let (heading, rows) = text.split_once('\n').unwrap();
    let reversed = |line: &str| line.rsplit(',').collect::<Vec<_>>().join(",");
    let quoted = |line: &str| format!("\"{}\"", line.replace(',', "\",\""));
    let unicode = format!("\u{FEFF}{}", text.replace(',', "\t").replace('\n', "\r\n"));
    let texts = [
        ("reordered", each_line(text, reversed)),
        (
            "an added column",
            each_line(text, |line| format!("\"my\nnote\",{line},"))
                .replacen("my\nnote", "notes", 1),
        ),
        ("semicolons", text.replace(',', ";")),
        ("sep=", format!("sep=;\n{}", text.replace(',', ";"))),
        ("tabs", text.replace(',', "\t")),
        ("quotes", each_line(text, quoted)),
        ("a title", format!("\"Our games, at last\",,,\n,,,\n{text}")),
        ("empty rows", text.replace('\n', "\n,,,,\n\n")),
        ("another case", format!("{}\n{rows}", heading.to_uppercase().replace('_', " "))),
        ("CR", text.replace('\n', "\r")),
        ("a mark and CRLF", format!("\u{FEFF}{}", text.replace('\n', "\r\n"))),
        ("no last line end", text.trim_end().to_owned()),
    ];
    let utf16 = ("UTF-16", unicode.encode_utf16().flat_map(u16::to_le_bytes).collect());
    texts.into_iter().map(|(name, text)| (name, text.into_bytes())).chain([utf16]).collect()
}

#[test]
fn a_file_that_a_spreadsheet_saved_again_merges_and_resumes_as_before() {
    let ((rows, first_report), (_, whole_report)) = (played("4"), played("8"));
    let folder = Folder::new();
    let path = folder.path("rows.csv");
    let merged = || {
        let ran = clue(&["merge", &path, "--json"], "");
        ran.out + &ran.err
    };
    for (name, bytes) in saved_again(&rows) {
        std::fs::write(&path, &bytes).unwrap();
        assert_eq!(merged(), first_report, "{name}");
        assert_eq!(simulate(&path, &["--games", "8", "--resume"]).out, whole_report, "{name}");
        assert_eq!(merged(), whole_report, "{name}");
        assert!(std::fs::read(&path).unwrap().starts_with(&bytes), "{name}");
    }
}

#[test]
fn a_file_that_was_cut_anywhere_resumes_to_the_same_rows() {
    let folder = Folder::new();
    for name in ["rows.csv", "rows.jsonl"] {
        let path = folder.path(name);
        let report = simulate(&path, &["--games", "3"]).ok().out;
        let whole = folder.read(name);
        simulate(&path, &["--games", "3"]).refuses(&["--resume"]);
        let (end, within_a_letter) = (whole.len(), whole.rfind('ü').unwrap() + 1);
        for length in [1, 10, 150, 240, within_a_letter, end - 40, end - 2, end - 1, end] {
            std::fs::write(&path, &whole.as_bytes()[..length]).unwrap();
            assert_eq!(simulate(&path, &["--games", "3", "--resume"]).ok().out, report);
            assert_eq!(folder.read(name), whole, "{length}");
        }
    }
}

#[test]
fn what_cannot_be_continued_is_refused_and_left_as_it_is() {
    let (rows, _) = played("2");
    let (heading, body) = rows.split_once('\n').unwrap();
    let folder = Folder::new();
    for (text, cause) in [
        ("my notes".to_owned(), "line 1"),
        ("{\"players\": [".to_owned(), "line 1"),
        (format!("{rows}Total"), "line 4"),
        (format!("{body}{heading}\n"), "no heading above it"),
        (rows.replacen("solved", "\"solved", 1), "line 2"),
        (rows.replace(",deal,", ",turns,"), "the column turns twice"),
        (rows.replace("seat2_forfeit", "remark"), "no column seat2_forfeit"),
    ] {
        simulate(&folder.write("rows.csv", &text), &["--resume"]).refuses(&[cause]);
        assert_eq!(folder.read("rows.csv"), text);
    }
    let latin1: Vec<u8> = rows.chars().map(|c| c as u8).collect();
    clue(&["merge", "-"], latin1).refuses(&["line 2", "save it as UTF-8"]);
}

#[test]
fn two_results_for_one_game_are_refused_in_either_order() {
    let row = simulate("-", &["--games", "1"]).ok().out;
    let other = row.replace("\"turns\":", "\"turns\":1");
    for joined in [format!("{row}{other}"), format!("{other}{row}")] {
        clue(&["merge", "-"], joined).refuses(&["line 2", "game 0 with another result"]);
    }
}

#[test]
fn a_second_run_on_one_file_waits_for_the_first() {
    let ((first, _), (whole, _)) = (played("4"), played("8"));
    let folder = Folder::new();
    let path = folder.write("rows.csv", "");
    let mut first_run = File::options().write(true).open(&path).unwrap();
    first_run.lock().unwrap();
    simulate(&path, &[]).refuses(&["another run"]);

    let mut second = command(&[&RUN[..], &["--games", "8", "--rows", &path, "--resume"]].concat());
    let mut second = second.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut remarks = BufReader::new(second.stderr.take().unwrap()).lines();
    assert!(remarks.next().unwrap().unwrap().starts_with("Waiting for another run"));
    std::io::Write::write_all(&mut first_run, first.as_bytes()).unwrap();
    drop(first_run);
    assert!(second.wait().unwrap().success());
    assert_eq!(folder.read("rows.csv"), whole);
}

//! Which parts of the project may know of which.

use std::path::Path;

/// Each file at or under these paths that has one of the words.
fn files_with(words: &[&str], paths: &[&str]) -> Vec<String> {
    let mut pending: Vec<_> = paths.iter().map(|path| Path::new(path).to_owned()).collect();
    let mut found = Vec::new();
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let text = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
        if words.iter().any(|word| text.contains(word)) {
            found.push(path.display().to_string());
        }
    }
    found
}

#[test]
fn the_commands_that_read_a_log_need_only_the_public_api() {
    let commands = [
        "assist",
        "replay.rs",
        "why.rs",
        "advise.rs",
        "audit.rs",
        "review.rs",
        "cnf.rs",
        "source.rs",
    ];
    let commands = commands.map(|name| format!("src/bin/clue/commands/{name}"));
    let plumbing = ["failure.rs", "files.rs", "store", "terminal.rs"]
        .map(|name| format!("src/bin/clue/{name}"));
    let paths: Vec<&str> =
        commands.iter().chain(&plumbing).map(String::as_str).chain(["examples"]).collect();
    assert_eq!(files_with(&["internal"], &paths), [""; 0]);
    assert!(!files_with(&["internal"], &["src/bin/clue/commands/play"]).is_empty());
}

#[test]
fn results_are_worked_out_without_any_wording() {
    let workings = [
        "advice", "audit", "bigbang", "deduce", "error", "game", "input", "logic", "odds", "play",
        "session", "table",
    ];
    let paths = workings.map(|name| format!("src/{name}"));
    assert_eq!(files_with(&["report::"], &paths.each_ref().map(String::as_str)), [""; 0]);
}

#[test]
fn the_page_names_no_rule_set() {
    assert_eq!(
        files_with(&["classic'", "speed'", "all-show", "cellar"], &["web/src", "web/workers"]),
        [""; 0]
    );
}

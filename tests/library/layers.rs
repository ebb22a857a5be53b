//! Which parts of the project may know of which.

use std::path::Path;

/// Each file at or under these paths that has one of the words. Tests are left out.
fn files_with(words: &[&str], paths: &[&str]) -> Vec<String> {
    let mut pending: Vec<_> = paths.iter().map(|path| Path::new(path).to_owned()).collect();
    let mut found = Vec::new();
    while let Some(path) = pending.pop() {
        if path.file_stem().is_some_and(|name| name == "tests" || name == "declarations") {
            continue;
        } else if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let text = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        if words.iter().any(|word| code.contains(word)) {
            found.push(path.display().to_string());
        }
    }
    found
}

#[test]
fn only_the_command_line_and_the_server_touch_the_outside() {
    let mut found = files_with(&["std::fs", "std::net", "std::process", "std::io::std"], &["src"]);
    assert!(found.iter().any(|path| path.contains("cli")));
    found
        .retain(|path| !["cli", "server", "lab", "main.rs"].iter().any(|part| path.contains(part)));
    assert_eq!(found, [""; 0]);
}

#[test]
fn results_are_worked_out_without_any_wording() {
    let workings = [
        "advice", "audit", "bigbang", "bots", "host", "replay", "review", "rivals", "deduce",
        "error", "game", "input", "logic", "odds", "play", "session", "table", "together",
    ];
    let paths = workings.map(|name| format!("src/{name}"));
    assert_eq!(
        files_with(
            &["crate::text", "crate::terminal", "crate::view"],
            &paths.each_ref().map(String::as_str)
        ),
        [""; 0]
    );
}

#[test]
fn the_page_names_no_rule_set() {
    assert_eq!(
        files_with(&["classic'", "speed'", "all-show", "cellar"], &["web/src", "web/workers"]),
        [""; 0]
    );
}

//! Runs every `console` block of the README and the manual, in a copy of `examples/`.
//!
//! A line that starts with `$ clue` is a command. What follows it is its output, in which a line
//! of `...` stands for any lines, and the text after a prompt (`name> `) is also typed into it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::run::{command, finish};

fn words(line: &str) -> Vec<&str> {
    let parts = line.split('"').enumerate();
    parts
        .flat_map(
            |(index, part)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

fn typed(line: &str) -> Option<&str> {
    let (prompt, rest) = line.split_once('>')?;
    let is_prompt =
        !prompt.is_empty() && !prompt.ends_with([' ', '=', '-']) && !prompt.starts_with(' ');
    is_prompt.then(|| rest.trim_start())
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected.split_first() {
        None => actual.is_empty(),
        Some((&"...", rest)) => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        Some((line, rest)) => {
            actual.first().is_some_and(|first| first.trim_end() == *line)
                && matches(rest, &actual[1..])
        }
    }
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

#[test]
fn every_transcript_is_what_the_program_prints() {
    let manual = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = manual
        .filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain([PathBuf::from("README.md")]);
    let (mut commands, mut faults) = (0, Vec::new());
    for page in pages {
        let folder = tempfile::tempdir().unwrap();
        copy(Path::new("examples"), &folder.path().join("examples"));
        let text = fs::read_to_string(&page).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for transcript in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let lines: Vec<&str> = transcript.trim_end().lines().collect();
            let mut command = command(&words(lines[0].strip_prefix("clue").unwrap()));
            command.current_dir(folder.path());
            let input: String = lines[1..]
                .iter()
                .filter_map(|line| typed(line))
                .map(|line| format!("{line}\n"))
                .collect();
            let ran = finish(command, input);
            let printed = ran.out + &ran.err;
            if !matches(&lines[1..], &printed.trim_end().lines().collect::<Vec<_>>()) {
                faults.push(format!("{}: $ {}\n{printed}", page.display(), lines[0]));
            }
            commands += 1;
        }
    }
    assert!(faults.is_empty() && commands > 0, "{}", faults.join("\n"));
}

//! Runs every `console` block of the README and the manual, in a copy of `examples/`.
//!
//! A line that starts with `$ clue` is a command. What follows it is its output, in which a line
//! of `...` stands for any lines, and the text after a prompt (`name> `) is also typed into it.
//! It must succeed, unless `$ echo $?` and another exit code follow.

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

/// A command, and what it should do.
struct Transcript<'a> {
    command: &'a str,
    output: Vec<&'a str>,
    code: i32,
}

fn transcripts(page: &str) -> Vec<Transcript<'_>> {
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let mut found: Vec<Transcript> = Vec::new();
    for text in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
        let mut lines = text.trim_end().lines();
        match lines.next().unwrap() {
            "echo $?" => found.last_mut().unwrap().code = lines.next().unwrap().parse().unwrap(),
            command => found.push(Transcript { command, output: lines.collect(), code: 0 }),
        }
    }
    found
}

/// What is wrong with the transcript, if anything.
fn fault(transcript: &Transcript, folder: &Path) -> Option<String> {
    if transcript.output.iter().all(|line| *line == "...") {
        return Some("it shows no output".to_owned());
    }
    let mut command = command(&words(transcript.command.strip_prefix("clue").unwrap()));
    command.current_dir(folder);
    let input = transcript.output.iter().filter_map(|line| typed(line));
    let ran = finish(command, input.map(|line| format!("{line}\n")).collect::<String>());
    let printed = ran.out + &ran.err;
    let agrees = matches(&transcript.output, &printed.trim_end().lines().collect::<Vec<_>>());
    (!agrees || ran.code != transcript.code).then(|| format!("exit code {}\n{printed}", ran.code))
}

fn pages() -> Vec<PathBuf> {
    let mut unread =
        ["README.md", "CHANGELOG.md", "CONTRIBUTING.md", "docs"].map(PathBuf::from).to_vec();
    let mut pages = Vec::new();
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|end| end == "md") {
            pages.push(path);
        }
    }
    pages
}

#[test]
fn every_transcript_is_what_the_program_prints() {
    let mut commands = 0;
    let mut faults = Vec::new();
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        copy(Path::new("examples"), &folder.path().join("examples"));
        for transcript in transcripts(&fs::read_to_string(&page).unwrap()) {
            if let Some(fault) = fault(&transcript, folder.path()) {
                faults.push(format!("{}: $ {}\n{fault}", page.display(), transcript.command));
            }
            commands += 1;
        }
    }
    assert!(faults.is_empty() && commands > 0, "{}", faults.join("\n"));
}

#[test]
fn a_transcript_fails_on_another_exit_code_or_without_output() {
    let is_faulty = |text: &str| {
        let page = format!("```console\n$ clue replay examples/slip.json\n{text}\n```");
        fault(&transcripts(&page)[0], Path::new(".")).is_some()
    };
    let output = "...\nWhy they cannot all be true\n...";
    assert!(!is_faulty(&format!("{output}\n$ echo $?\n3")));
    assert!(is_faulty(output));
    assert!(is_faulty("...\n$ echo $?\n3"));
}

#[test]
fn every_link_of_the_manual_leads_somewhere() {
    let anchor = |heading: &str| {
        let kept = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        kept.chars().filter(|&c| c.is_alphanumeric() || c == '-').collect::<String>()
    };
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).chain(text.split("src=\"").skip(1));
        let links = links.map(|rest| rest.split([')', '"']).next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, part) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{page:?}: {link}");
            let found = std::fs::read_to_string(&target).unwrap_or_default();
            let mut headings = found.lines().filter(|line| line.starts_with('#'));
            assert!(part.is_empty() || headings.any(|it| anchor(it) == part), "{page:?}: {link}");
        }
    }
}

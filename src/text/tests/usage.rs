//! The catalogue against the code that uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::FluentResource;

use crate::text::language::Language;

type Variables = BTreeSet<String>;

fn is_in_a_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn leading_name(text: &str) -> String {
    text.trim_start().chars().take_while(|&letter| is_in_a_name(letter)).collect()
}

fn defined(catalogue: &str) -> BTreeMap<String, Variables> {
    FluentResource::try_new(catalogue.to_owned()).map_err(|read| read.1).unwrap();
    let mut messages = BTreeMap::<String, Variables>::new();
    let mut id = "";
    // A comment names the variables that only other languages need.
    let mut also = "";
    for line in catalogue.lines() {
        if line.starts_with('#') {
            also = line;
            continue;
        } else if line.starts_with(is_in_a_name) {
            id = line.split(' ').next().unwrap();
            assert!(messages.insert(id.to_owned(), Variables::new()).is_none(), "{id} twice");
        }
        messages.entry(id.to_owned()).or_default().extend(
            format!("{} {line}", std::mem::take(&mut also)).split('$').skip(1).map(leading_name),
        );
    }
    messages.remove("");
    messages
}

fn sources(folder: &Path, extension: &str) -> String {
    let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => sources(&path, extension),
        path if path.extension().is_some_and(|it| it == extension)
            && !path.starts_with("src/text/tests") =>
        {
            let text = std::fs::read_to_string(path).unwrap();
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
        }
        _ => String::new(),
    };
    std::fs::read_dir(folder).unwrap().map(read).collect()
}

/// The names that follow the commas of a call, whose variables stand `level` brackets deep.
fn passed(call: &str, level: usize) -> Variables {
    let mut names = Variables::new();
    let mut depth = 0;
    for (at, sign) in call.char_indices() {
        match sign {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
        if depth == level && (sign == ',' || level > 0 && sign == '{') {
            names.insert(leading_name(&call[at + 1..]));
        }
    }
    names.remove("");
    names
}

fn assert_agree(catalogue: &str, code: &str, openings: &[&str], level: usize) {
    let messages = defined(catalogue);
    let mut unused: BTreeSet<&String> = messages.keys().collect();
    for (at, opening) in openings.iter().flat_map(|opening| code.match_indices(opening)) {
        let call = code[at + opening.len()..].trim_start();
        if code[..at].ends_with(is_in_a_name) || !call.starts_with(['"', '\'']) {
            continue;
        }
        let (id, rest) = call[1..].split_once(['"', '\'']).unwrap();
        assert_eq!(Some(&passed(rest, level)), messages.get(id), "the variables of {id}");
        unused.remove(&id.to_owned());
    }
    assert!(unused.is_empty(), "never used: {unused:?}");
}

#[test]
fn the_library_uses_each_message_with_its_variables() {
    assert_agree(
        Language::ENGLISH.library_source(),
        &sources(Path::new("src"), "rs"),
        &["msg!(", "label!("],
        0,
    );
}

#[test]
fn the_page_uses_each_message_with_its_variables() {
    assert_agree(Language::ENGLISH.page_source(), &sources(Path::new("web/src"), "js"), &["t("], 1);
}

#[test]
fn the_pseudo_language_is_two_fifths_longer_and_has_no_plain_letter() {
    let help = || label!("session-how-to-keep");
    let pseudo = Language::PSEUDO.speak(help);
    let letters = |text: &str| text.chars().filter(|it| it.is_alphabetic()).count();
    assert!(!pseudo.contains(|letter: char| letter.is_ascii_alphabetic()));
    assert!(letters(pseudo) * 100 >= letters(help()) * 138);
}

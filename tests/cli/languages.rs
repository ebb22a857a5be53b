//! The commands in other languages than English.

use crate::run::{Folder, clue, command, finish};

const CODES: [&str; 5] = ["fr", "de", "es", "it", "nl"];
const GAME: &str = "examples/three-players.json";
const FRENCH_TABLE: &str = r#"{"edition": "fr", "players": ["Ann", "Bob", "Cat"], "me": "Ann"}"#;

fn under_locale(locale: &str, args: &[&str]) -> String {
    let mut command = command(args);
    command.env_remove("LANGUAGE").env("LC_ALL", locale);
    finish(command, "").ok().out
}

#[test]
#[cfg(target_os = "linux")]
fn the_system_chooses_the_language_but_not_that_of_json() {
    let of = |args: &[&str]| clue(args, "").ok().out;
    let (text, json) = (["why", GAME, "rope"], ["why", GAME, "rope", "--json"]);
    assert_eq!(under_locale("de_AT.UTF-8", &text), of(&[&text[..], &["--lang", "de"]].concat()));
    assert_ne!(under_locale("de_AT.UTF-8", &text), of(&text));
    assert_eq!(under_locale("pt_BR.UTF-8", &text), of(&text));
    assert_eq!(under_locale("de_AT.UTF-8", &json), of(&json));
    clue(&["--lang", "tlh", "replay", GAME], "").refuses(&["en, fr, de, es, it and nl"]);
}

#[test]
fn json_keeps_its_keys_and_fixed_values() {
    for code in CODES {
        let [own, english] =
            [code, "en"].map(|code| clue(&["replay", GAME, "--json", "--lang", code], "").json());
        for key in ["checklist", "solutions", "accuse", "status"] {
            assert_eq!(own[key], english[key], "{code}: {key}");
        }
    }
}

#[test]
fn no_command_leaves_a_word_in_english() {
    let data = "Ann Bob Cat Dan Eve Fay Player clue examples three players slip json nowhere Rpoe";
    let known = clue(&["editions", "classic"], "").out + data;
    let runs: [(&[&str], &str); 9] = [
        (&["replay", GAME], ""),
        (&["replay", "examples/slip.json"], ""),
        (&["replay", "nowhere.json"], ""),
        (&["why", GAME, "rope", "bob"], ""),
        (&["why", GAME, "Rpoe"], ""),
        (&["advise", GAME, "--at", "3", "--details"], ""),
        (&["audit", GAME], ""),
        (&["review", GAME, "--details"], ""),
        (&["puzzle", "--seed", "3", "--grade", "3"], "solution\n"),
    ];
    for (args, input) in runs {
        let ran = clue(&[args, &["--lang", "en-XA"]].concat(), input);
        let text = ran.out + &ran.err;
        let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
        let left: Vec<_> =
            words.filter(|word| !known.contains(word) && *word != "solution").collect();
        assert!(left.is_empty(), "{args:?}: {left:?}");
    }
}

#[test]
fn french_words_write_the_same_log_as_the_english_ones_which_always_work() {
    let folder = Folder::new();
    let log = |code: &str, lines: &[&str]| {
        let path = folder.write("log.json", FRENCH_TABLE);
        clue(&["assist", &path, "--lang", code], lines.join("\n")).ok();
        folder.read("log.json")
    };
    let english = [
        "a: moutarde corde salle à manger > none",
        "bob has poignard",
        "cat has revolver",
        "undo",
        "bob: violet corde salon > a",
        "help",
    ];
    let french = [
        "a: moutarde corde salle a manger > Personne",
        "bob a poignard",
        "cat a revolver",
        "annuler",
        "bob: violet corde salon > a",
        "aide",
    ];
    let expected = log("en", &english);
    assert_eq!(expected.matches(r#""type""#).count(), 3, "{expected}");
    assert_eq!(log("fr", &french), expected);
    assert_eq!(log("fr", &english), expected);
}

#[test]
fn a_game_is_played_alike_in_every_language() {
    let saved = |code: &str| {
        let folder = Folder::new();
        let save = folder.path("game.json");
        let args = ["play", "--rules", "cellar", "--seed", "4", "--save", &save, "--lang", code];
        clue(&args, "1\nhint\nroll\ncellar\nhelp\nmap\nguess plum rope hall\nquit\n").ok();
        folder.read("game.json")
    };
    let english = saved("en");
    CODES.into_iter().for_each(|code| assert_eq!(saved(code), english, "{code}"));
}

#[test]
fn lines_may_be_typed_with_the_small_words_of_the_language() {
    let typed = [
        (
            "fr",
            "moutarde avec la corde dans l'entrée > personne\nbob n'a pas le salon\nenveloppe a rose",
        ),
        (
            "de",
            "gatow mit dem seil in der halle > niemand\nbob hat keinen salon\numschlag hat gloria",
        ),
        (
            "es",
            "rubio con la cuerda en el vestibulo > nadie\nbob no tiene salon\nsobre tiene amapola",
        ),
        (
            "it",
            "mustard con la corda nell'ingresso > nessuno\nbob non ha salotto\nbusta ha scarlett",
        ),
        (
            "nl",
            "geelen met het touw in de hal > niemand\nbob heeft geen zitkamer\nenvelop heeft rosa",
        ),
    ];
    for (code, lines) in typed {
        let folder = Folder::new();
        let path = folder.write("log.json", &FRENCH_TABLE.replace("fr", code));
        let said = clue(&["assist", &path, "--lang", code], lines).ok().out;
        let events = folder.json("log.json")["events"].take();
        let kinds = [0, 1, 2].map(|place| events[place]["type"].as_str().unwrap_or_default());
        assert_eq!(kinds, ["suggest", "lacks", "reveal"], "{said}");
    }
}

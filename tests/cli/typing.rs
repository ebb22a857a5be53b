//! The lines that `clue assist` reads as events, and those that it must not.

use serde_json::{Value, json};

use crate::assist::{SET_UP, assist, events, table};
use crate::run::Folder;

fn four() -> Folder {
    table(json!({"players": ["Ann", "Bob", "Cat", "Dan"], "me": "Ann", "events": []}))
}

#[test]
fn every_kind_of_event_can_be_typed() {
    let cards = json!(["Professor Plum", "Knife", "Hall"]);
    let (pass, show) = (
        |name: &str| json!({"player": name, "showed": false}),
        |name: &str| json!({"player": name, "showed": true}),
    );
    for (line, key, expected) in [
        ("ann: plum knife hall > plum", "refuted_by", json!("Professor Plum")),
        ("ann: hall,plum,dagger > plum plum", "shown", json!("Professor Plum")),
        ("ann: pl k h > b k", "shown", json!("Knife")),
        ("ann: plum knife hall > bob, knife", "shown", json!("Knife")),
        ("plum: professor plum knife hall > none", "refuted_by", Value::Null),
        (
            "ann: plum knife hall > bob, plum",
            "responses",
            json!([show("Bob"), show("Professor Plum")]),
        ),
        ("ann: plum knife hall > plum, skip bob", "responses", json!([show("Professor Plum")])),
        (
            "ann: plum knife hall > none skip mary jo",
            "responses",
            json!([pass("Bob"), pass("Professor Plum")]),
        ),
        ("ann: plum knife hall > bob, exempt hall", "exempt", json!(["Hall"])),
        ("plum has plum", "player", json!("Professor Plum")),
        ("envelope lacks lead pipe, dining room", "cards", json!(["Lead Pipe", "Dining Room"])),
        ("bob: plum knife hall > none\naccuse > wrong", "cards", cards.clone()),
        ("bob accuses plum knife hall right", "correct", json!(true)),
        ("bob accuses plum knife hall > wrong but knife", "right", json!(["Knife"])),
        ("bob: plum knife hall\n> mary", "refuted_by", json!("Mary Jo")),
        (
            "bob hand plum knife hall rope\nnote 1 Seen in a mirror",
            "note",
            json!("Seen in a mirror"),
        ),
    ] {
        let folder =
            table(json!({"players": ["Ann", "Bob", "Professor Plum", "Mary Jo"], "me": "Ann"}));
        let ran = assist(&folder, line).ok();
        let last =
            folder.json("game.json")["events"].as_array().and_then(|events| events.last().cloned());
        assert_eq!(last.as_ref().and_then(|last| last.get(key)), Some(&expected), "{}", ran.out);
    }
}

#[test]
fn every_partial_fact_can_be_typed_and_is_told_back() {
    for (line, told) in [
        ("bob has rope or knife", "Bob has Knife or Rope."),
        ("bob doesn't have rope or knife", "Bob does not have Knife or Rope."),
        ("nobody has kitchen", "No player has Kitchen."),
        ("no one has kitchen or rope", "No player has Rope or Kitchen."),
        (
            "bob: plum rope missed > dan",
            "Bob suggested Professor Plum, Rope, (room missed): Cat passed; Dan showed a card.",
        ),
        (
            "plum rope room missed > bob hall",
            "Ann suggested Professor Plum, Rope, (room missed): Bob showed Hall.",
        ),
        ("plum dining room missed weapon > bob", "Professor Plum, Dining Room, (weapon missed)"),
        (
            "plum rope hall > dan, doubt cat, confirmed bob",
            "Dan showed a card; the answer of Cat is in doubt; Bob looked again.",
        ),
        (
            "plum rope hall > dan\ndoubt 1 cat\nconfirm 1 cat",
            "Dan showed a card; Cat looked again.",
        ),
        (
            "bob asks plum green > dan",
            "Bob asked about Professor Plum, Mr. Green: Cat passed; Dan showed a card.",
        ),
        ("bob asks dan about rope > no", "Bob asked about Rope: Dan passed."),
        (
            "bob asks dan about rope",
            "Bob asked about Rope: Dan's answer was not heard. Nothing new",
        ),
        ("bob asks dan rope\nedit 1 > y", "Bob asked about Rope: Dan showed a card."),
        ("bob asks dan rope > ?", "Dan's answer was not heard."),
        ("bob asks dan rope > unheard\nrename dan Don\nhistory", "Don's answer was not heard."),
        ("ask dan rope hall > hall", "Ann asked about Rope, Hall: Dan showed Hall."),
        ("dan reveals wrench", "Dan has Wrench, seen by all."),
        ("me showed rope to bob", "Ann has Rope, seen by Bob."),
        (
            "dan reveals hand plum rope hall study",
            "Dan's hand is Professor Plum, Rope, Hall and Study, seen by all.",
        ),
        ("bob peeks at cat", "Bob saw one of Cat's cards."),
        ("ann is out", "Ann is out. Nothing new is proven."),
        ("bob moves to the lounge", "Bob moved to Lounge."),
    ] {
        let folder = four();
        assist(&folder, line).ok().says(&[told]);
        assert_eq!(events(&folder).len(), 1, "{line}");
    }
    assist(&four(), "bob asks plum > cat\nann out\nplum rope hall > none")
        .says(&["2 Ann>", "3 Bob>"]);
}

#[test]
fn a_card_that_was_revealed_is_the_one_to_show() {
    let asked =
        |first: &str| assist(&Folder::new(), &format!("{SET_UP}{first}\nbob: green rope hall"));
    assert!(!asked("ann has rope").says(&["Show "]).out.contains("seen it already"));
    asked("ann reveals rope").says(&["Show Rope: Bob has seen it already."]);
}

#[test]
fn a_word_that_is_no_card_gets_no_far_fetched_guess() {
    for word in ["revealing", "dance", "whisper"] {
        let ran = assist(&four(), &format!("dan: plum {word} hall > bob"));
        assert!(!ran.says(&["unknown card"]).out.contains("did you mean"), "{word}");
    }
}

#[test]
fn a_spoken_line_means_what_the_short_one_does() {
    let recorded = |lines: &str| {
        let folder = four();
        let ran = assist(&folder, lines).ok();
        assert_eq!(events(&folder).len(), 1, "{}", ran.out);
        events(&folder)
    };
    for (spoken, short) in [
        ("dan plum pipe hall > bob", "dan: plum pipe hall > bob"),
        ("bob suggests Ms Scarlett in the Hall with the Rope > cat", "bob: scar rope hall > cat"),
        ("suggest plum rope hall > dan showed me the rope", "plum rope hall > dan rope"),
        ("plum rope hall > bob and dan", "plum rope hall > bob, dan"),
        ("plum rope hall\ncat showed hall", "plum rope hall > cat hall"),
        ("plum rope hall > no one", "plum rope hall > none"),
        ("plum rope hall > all passed", "plum rope hall > none"),
        ("plum rope hall > n", "plum rope hall > none"),
        ("bob has no rope", "bob lacks rope"),
        ("bob doesn't have rope and hall", "bob lacks rope hall"),
        ("next\nnext\nplum rope hall > dan", "cat: plum rope hall > dan"),
        ("next\nundo\nplum rope hall > dan", "ann: plum rope hall > dan"),
    ] {
        assert_eq!(recorded(spoken), recorded(short), "{spoken}");
    }
}

#[test]
fn a_corrected_set_up_keeps_the_turn_unless_the_seats_change() {
    for (correction, by) in [
        ("rename bob Rob", "Rob"),
        ("size dan 4", "Bob"),
        ("rules speed", "Bob"),
        ("me cat", "Bob"),
        ("seats cat ann bob dan", "Cat"),
    ] {
        let folder = four();
        assist(&folder, &format!("next\n{correction}\nplum rope hall > dan")).ok();
        assert_eq!(events(&folder)[0]["by"], by, "{correction}");
    }
    let folder = four();
    assist(&folder, "bob: plum rope hall\nrename bob Rob\n> dan").ok();
    assert_eq!(events(&folder)[0]["by"], "Rob");
}

#[test]
fn a_word_that_begins_a_name_is_that_name() {
    let folder = table(json!({"edition": "harry-potter", "players": ["Bob", "Nora", "Andy"]}));
    assist(&folder, "bob: draco inc the hog's head > nor\nbob: draco stupefy gringotts > an").ok();
    let events = events(&folder);
    assert_eq!(events[0]["cards"], json!(["Draco Malfoy", "Incendio", "The Hog's Head"]));
    let showed = |event: &Value| event["refuted_by"].clone();
    assert_eq!(events.iter().map(showed).collect::<Vec<_>>(), ["Nora", "Andy"]);
}

#[test]
fn a_faulty_line_gets_its_real_cause_and_records_nothing() {
    for (line, cause) in [
        ("bob has pipe?", "not a fact"),
        ("plum rope hall > bob?", "not a fact"),
        ("mustard wrench kitchen bob", "the > is missing before \"bob\""),
        ("plum rope hall - nobody", "the > is missing"),
        ("plum gun hall > bob", "unknown card \"gun\"; the choices are"),
        ("dan plum kinfe hall > bob", "did you mean \"Knife\""),
        ("plum rope hall > xyz", "\"Dan\" and \"none\""),
        ("bob showed pipe", "NAME has CARD"),
        ("bob passes", "type next"),
        ("plum rope hall > ?", "unknown answer"),
        ("bob asks plum rope", "the answer is missing"),
        ("next\n> cat", "name the cards"),
    ] {
        let folder = four();
        assist(&folder, line).ok().says(&["Nothing recorded", cause]);
        assert!(events(&folder).is_empty(), "{line}");
    }
}

#[test]
fn a_suggestion_without_an_answer_is_never_dropped_in_silence() {
    for then in ["undo", "quit", "next", "plum pipe hall", "cat: plum pipe hall > none"] {
        let folder = Folder::new();
        assist(&folder, &format!("{SET_UP}plum knife lounge\n{then}"))
            .says(&["Professor Plum, Knife, Lounge is dropped"]);
        assert_eq!(events(&folder)[0]["type"], "hand", "{then}");
    }
    for then in ["cat has rope\n> bob", "bob has plum\n> cat\ndrop 1"] {
        let ran = assist(&four(), &format!("plum knife lounge\n{then}\nhistory"));
        assert!(!ran.says(&["history", ". Ann suggested"]).out.contains("dropped"), "{then}");
    }
}

#[test]
fn other_editions_take_spoken_lines_without_accents() {
    for (edition, line, cards) in [
        ("2008", "plum in the spa with the rope", ["Plum", "Rope", "Spa"]),
        ("2008", "plum rope thea", ["Plum", "Rope", "Theatre"]),
        (
            "hogwarts",
            "crabbe and goyle with the portkey owl",
            ["Crabbe & Goyle", "Portkey", "Owlery"],
        ),
        (
            "french",
            "rose cle salle a manger",
            ["Mademoiselle Rose", "Clé anglaise", "Salle à manger"],
        ),
        ("german", "weiss seil kueche", ["Frau Weiß", "Seil", "Küche"]),
        ("spanish", "mora punal salon", ["Profesor Mora", "Puñal", "Salón"]),
    ] {
        let folder = table(json!({"edition": edition, "players": ["Ann", "Bob"], "events": []}));
        assist(&folder, &format!("ann: {line} > bob")).ok();
        assert_eq!(events(&folder)[0]["cards"], json!(cards), "{line}");
    }
}

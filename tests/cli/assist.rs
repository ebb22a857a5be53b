//! `clue assist` and `clue review`.

use std::io::{Read, Write};
use std::process::Stdio;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;
use serde_json::{Value, json};

use crate::run::{Dialogue, Folder, Ran, clue, command};

const SET_UP: &str = "\nAnn Bob Cat\n\n\n\nwhite green rope hall library study\n";

fn assist(folder: &Folder, lines: &str) -> Ran {
    clue(&["assist", &folder.path("game.json")], lines)
}

fn table(set_up: Value) -> Folder {
    let folder = Folder::new();
    folder.write("game.json", &set_up.to_string());
    folder
}

fn events(folder: &Folder) -> Vec<Value> {
    folder.json("game.json")["events"].as_array().unwrap().clone()
}

#[test]
fn a_game_typed_with_slips_and_repaired_equals_the_clean_log() {
    let folder = Folder::new();
    let lines = "\
        plum kinfe lounge > cat knife
        plum knife lounge > cat knife
        cat: plum revolver kitchen > bob
        insert 3 bob: GREEN, Wrench, hall > cat
        plum rope kitchen > bob
        undo
        undo
        redo
        plum rope kitchen > none
        white pipe study > ann study
        green candle lib > ann lib
        edit 7 > me green
        bob lacks pipe
        white pipe hall > bob pipe
        drop 8
        bob has rope
        plum cand kit > nobody
        if cat has conservatory
        bob has conservatory";
    let ran = assist(&folder, &format!("{SET_UP}{lines}")).ok();
    ran.says(&[
        "did you mean \"Knife\"",
        "+ Cat has Wrench.",
        "Not recorded.",
        "Taken out: 8.",
        "Accuse now: Professor Plum, Candlestick, Kitchen",
        "Not recorded.",
        "What if",
    ]);
    let every_state = |log: &str| clue(&["replay", log, "--json", "--every"], "").ok().out;
    assert_eq!(every_state(&folder.path("game.json")), every_state("examples/three-players.json"));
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
fn the_set_up_takes_spare_cards_unknown_sizes_and_slips() {
    let folder = Folder::new();
    assist(&folder, "clue2\nmaster\nAnn Lee, Bob, Cat, Dan\nbob\n\nrope 1\n6 6\n7 ? ? ?\nplum\nplum peach knife hors gazebo studio\n").ok();
    let log = folder.json("game.json");
    let expected = json!(["master-detective", "all-show", "Bob", ["Rope"], 1, [{"name": "Ann Lee", "cards": 7}, "Bob", "Cat", "Dan"]]);
    assert_eq!(
        json!(["edition", "rules", "me", "face_up", "undealt", "players"].map(|key| &log[key])),
        expected
    );
    assist(&folder, "plum rope fountain > cat, bob")
        .says(&["Dan passed; Cat showed a card; Bob showed Professor Plum"]);
}

#[test]
fn sizes_and_seats_can_be_corrected() {
    let folder = table(json!({"players": ["Ann", "Bob", "Cat", "Dan"]}));
    let ran = assist(
        &folder,
        "size bob 4\nann: plum rope hall > cat\nbob has rope\nseats ann cat bob dan\nbob hand rope knife pipe study lounge\nsizes 4 5 5 4\nbob hand rope knife pipe study lounge",
    );
    ran.says(&[
        "Bob (4)",
        "Not recorded",
        "At the table: Ann (4-5), Cat (4-5), Bob (4)",
        "2. Bob has Rope.",
        "hand size is 4",
        "3. Bob's hand",
    ]);
}

#[test]
fn it_says_which_card_to_show_and_what_was_seen() {
    let ran = assist(
        &Folder::new(),
        &format!(
            "{SET_UP}cat: white rope lounge > me rope\ncat: green rope hall\nseen\nundo\nundo\nundo"
        ),
    );
    ran.says(&[
        "Your turn: suggest",
        "Show Rope: Cat has seen it already.",
        "Bob has seen none",
        "Cat has seen your Rope.",
        "nothing to undo",
    ]);
}

#[test]
fn an_impossible_log_opens_for_repair() {
    let folder = Folder::new();
    folder.write("game.json", include_str!("../../examples/slip.json"));
    assert_eq!(
        assist(&folder, "bob has plum").says(&["Event 6 is impossible", "needs repair first"]).code,
        3
    );
    assist(&folder, "mend a\nbob has plum").ok().says(&["7. Bob has Professor Plum."]);
    assert!(folder.read("game.json").contains("Bob overlooked the Rope"));
}

#[test]
fn comments_are_backed_up_and_notes_are_kept() {
    let (folder, original) = (Folder::new(), include_str!("../../examples/three-players.json"));
    folder.write("game.json", original);
    assist(&folder, "grid");
    assert_eq!(folder.read("game.json"), original);
    assist(&folder, "edit 5 plum rope kitchen > none").says(&["had comments", "game.json.1.bak"]);
    assert_eq!(
        (folder.read("game.json.1.bak").as_str(), &events(&folder)[4]["note"]),
        (original, &json!("The Rope was a bluff."))
    );
}

#[test]
fn two_sessions_and_an_outside_edit_overwrite_nothing() {
    let folder = table(json!({"players": ["Ann", "Bob"]}));
    let [(mut one, _), (mut two, _)] =
        [(); 2].map(|()| Dialogue::start(&["assist", &folder.path("game.json")]));
    one.say("ann has rope");
    assert!(two.say("bob has hall").contains("changed by something else"));
    assert!(one.say("undo").contains("not carried out"));
    assert_eq!(events(&folder).len(), 2);
    folder.write("game.json", "{ half an edit");
    assert!(one.say("ann has plum").contains("Not recorded"));
    assert_eq!(folder.read("game.json"), "{ half an edit");
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_last_good_log() {
    let folder = table(json!({"players": ["Ann", "Bob"]}));
    // A limit on file size stands in for the full disk.
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" assist \"$1\"",
        env!("CARGO_BIN_EXE_clue"),
        &folder.path("game.json"),
    ]);
    let ran = crate::run::finish(limited, "ann has rope\n".repeat(30));
    assert_eq!((ran.code, events(&folder).len()), (1, ran.out.matches(". Ann has Rope.").count()));
    assert!(
        ran.out.contains("Not recorded: cannot write")
            && std::fs::read_dir(folder.path("")).unwrap().count() == 1
    );
}

#[test]
fn a_kill_at_any_moment_loses_no_acknowledged_line() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for _ in 0..20 {
        let folder = table(json!({"players": ["Ann", "Bob"], "events": []}));
        let mut child = command(&["assist", &folder.path("game.json")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.as_mut().unwrap().write_all("ann has rope\n".repeat(200).as_bytes()).unwrap();
        let (mut output, mut printed) =
            (child.stdout.take().unwrap(), vec![0; rng.random_range(100..2_000)]);
        output.read_exact(&mut printed).unwrap();
        std::thread::sleep(std::time::Duration::from_micros(rng.random_range(0..3_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        output.read_to_end(&mut printed).unwrap();
        let acknowledged = String::from_utf8_lossy(&printed).matches(". Ann has Rope.").count();
        assert!((acknowledged..=acknowledged + 1).contains(&events(&folder).len()));
    }
}

#[test]
fn a_review_counts_the_turns_that_went_by() {
    let review = |lines: &str| {
        let folder = Folder::new();
        folder.write("game.json", include_str!("../../examples/three-players.json"));
        assist(&folder, lines).ok();
        clue(&["review", &folder.path("game.json")], "").ok()
    };
    review("insert 9 ann accuses plum cand kit > right").says(&[
        "Professor Plum, at event 5",
        "Candlestick, at event 8",
        "at your first chance",
        "5. Professor Plum, Rope, Kitchen taught",
        "the most",
    ]);
    review("ann: plum cand kit > none\nann accuses > right").says(&["event 12, 1 turn late"]);
    review("ann: plum cand kit > none\nbob: plum rope hall > ann hall")
        .says(&["never accused, and let 2 turns go by"]);
}

#[test]
fn exports_keep_names_as_text() {
    let deck = json!({"categories": [{"name": "<i>", "cards": ["=1+1", "a|b, \"c\""]}]});
    let log = json!({"edition": deck, "players": ["@me"]}).to_string();
    let export = |flag: &str| clue(&["review", "-", flag, "-"], &log).ok().out;
    assert_eq!(
        export("--csv"),
        "category,card,'@me,envelope\n<i>,'=1+1,0.500000,0.500000\n<i>,\"a|b, \"\"c\"\"\",0.500000,0.500000\n"
    );
    assert!(export("--markdown").contains("| &lt;i&gt; | a\\|b, \"c\" | 50% | 50% |"));
    assert!(export("--svg").contains(">&lt;i&gt;</text>"));
    clue(&["review", "examples/slip.json", "--csv", "examples/slip.json"], "")
        .refuses(&["not be overwritten"]);
}

#[test]
fn an_accusation_never_borrows_the_cards_of_another_player() {
    let ran =
        assist(&Folder::new(), &format!("{SET_UP}plum knife lounge > none\nbob accuses > wrong"));
    ran.says(&["Nothing recorded: the last suggestion was Ann's"]);
}

#[test]
fn a_repair_that_is_not_enough_is_held_and_says_so() {
    let lines = "bob lacks plum\nbob lacks plum knife\nbob has plum\ndrop 2\ndrop 2\nhistory";
    assist(&Folder::new(), &format!("{SET_UP}{lines}")).says(&[
        "That repair is held",
        "history",
        "2. Bob has Professor Plum.",
    ]);
}

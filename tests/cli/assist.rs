//! `clue assist`: the set-up, corrections, and the safety of the file.

use std::io::{Read, Write};
use std::process::Stdio;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;
use serde_json::{Value, json};

use crate::run::{Dialogue, Folder, Ran, clue, command};

pub const SET_UP: &str = "\nAnn Bob Cat\n\n\n\nwhite green rope hall library study\n";

pub fn assist(folder: &Folder, lines: &str) -> Ran {
    clue(&["assist", &folder.path("game.json")], lines)
}

pub fn table(set_up: Value) -> Folder {
    let folder = Folder::new();
    folder.write("game.json", &set_up.to_string());
    folder
}

pub fn events(folder: &Folder) -> Vec<Value> {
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
        "Professor Plum, Candlestick, Kitchen.",
        "Not recorded.",
        "What if",
    ]);
    let every_state = |log: &str| clue(&["replay", log, "--json", "--every"], "").ok().out;
    assert_eq!(every_state(&folder.path("game.json")), every_state("examples/three-players.json"));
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
            "{SET_UP}cat: white rope lounge > me rope\ncat: green rope hall\nseen\nundo\nundo\nundo\nundo"
        ),
    );
    ran.says(&[
        "Where you stand is not known.",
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
    assist(&folder, "edit 5 plum rope kitchen > none, skip bob")
        .says(&["had comments", "game.json.1.bak"]);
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

#[test]
fn the_set_up_reads_and_between_names_and_can_go_back() {
    for players in ["Ann, Bob and Cat", "Ann Bob & Cat", "Ann, Bob, and Cat"] {
        let folder = Folder::new();
        assist(&folder, &format!("\nAnn Bob\n\nback\nback\n{players}\n-\n\n\n"))
            .says(&["2 players", "3 players: Ann, Bob, Cat."]);
        assert_eq!(folder.json("game.json")["players"], json!(["Ann", "Bob", "Cat"]));
    }
}

#[test]
fn every_part_of_the_set_up_can_be_corrected_and_tells_what_that_unproves() {
    let folder = table(json!({"players": ["Ann", "Bob", "Cat"], "me": "Ann", "face_up": ["Rope"]}));
    let lines = "plum knife hall > cat\nseats ann cat bob\nundo\nrename ann Ann Lee\nspare\nrules speed\nme bob";
    assist(&folder, lines).says(&[
        "No longer proven: Bob does not have Professor Plum, Knife or Hall",
        "+ Bob does not have Professor Plum, Knife or Hall",
        "Rope face up. You are Ann Lee",
        "Nothing new is proven",
        "Nothing recorded",
    ]);
    let log = folder.json("game.json");
    assert_eq!(
        json!([log["events"][0]["by"], log["face_up"], log["rules"], log["me"]]),
        json!(["Ann Lee", ["Rope"], "speed", "Bob"])
    );
    assist(&folder, "spare none").says(&["No longer proven"]);
    assert_eq!(folder.json("game.json").get("face_up"), None);
}

#[test]
fn a_corrected_hand_is_not_told_as_both_proven_and_not() {
    let ran =
        assist(&Folder::new(), &format!("{SET_UP}edit 1 hand white green wrench hall lib study"));
    assert_eq!(
        ran.says(&["No longer proven: Ann has Rope"]).out.matches("nothing else").count(),
        1
    );
}

#[test]
fn a_note_that_goes_is_quoted() {
    let folder = Folder::new();
    let ran = assist(&folder, &format!("{SET_UP}note 1 first\nnote 1\nnote 1 second\ndelete 1"));
    let ran = ran.says(&["Nothing recorded", "event 1, \"first\"", "event 1, \"second\""]);
    assert_eq!(ran.out.matches("Taken out: 1.").count(), 1);
}

#[test]
fn a_shown_card_that_was_not_named_still_counts_as_seen() {
    assist(&Folder::new(), &format!("{SET_UP}cat: white rope lounge > me\nseen"))
        .says(&["Name the card that you showed", "Cat has seen one of Mrs. White or Rope."]);
}

#[test]
fn a_guess_with_several_choices_is_taken_by_name() {
    let folder = table(json!({"players": ["Ann", "Bob", "Cat", "Dan"]}));
    assist(&folder, "bob lacks rope\nbob has rope\nmend b\nmend b dan").says(&[
        "Rope was seen with Ann, Cat or another",
        "add your choice after mend b: Ann, Cat, Dan or the envelope",
        "2. Dan has Rope",
    ]);
}

#[cfg(unix)]
#[test]
fn a_backup_is_as_private_as_its_log() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    let path = folder.write("game.json", include_str!("../../examples/three-players.json"));
    std::fs::set_permissions(path, PermissionsExt::from_mode(0o600)).unwrap();
    assist(&folder, "undo").ok();
    let backup = std::fs::metadata(folder.path("game.json.1.bak")).unwrap();
    assert_eq!(backup.permissions().mode() & 0o777, 0o600);
}

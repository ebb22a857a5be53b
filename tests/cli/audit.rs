//! `clue audit`, and slips in `assist`.

use serde_json::{Value, json};

use crate::assist::{SET_UP, assist, events, table};
use crate::run::{Folder, clue};

const ONE_PASS: &str = "examples/one-pass.json";

fn one_pass() -> Folder {
    table(serde_json::from_str(&std::fs::read_to_string(ONE_PASS).unwrap()).unwrap())
}

fn audit(more: &[&str]) -> Value {
    clue(&[&["audit", ONE_PASS, "--json"], more].concat(), "").ok().json()
}

#[test]
fn the_risk_follows_the_rate_and_changes_no_mark() {
    let risk = |rate: &str| audit(&["--slip-rate", rate])["risk"].as_f64().unwrap();
    assert_eq!(risk("0"), 0.0);
    assert!(risk("1%") < risk("0.02") && risk("0.02") < risk("5%"));
    let usual = audit(&[]);
    assert_eq!(usual["risk"], risk("0.02"));
    assert_eq!(
        [&usual["checks"][0]["event"], &usual["checks"][0]["player"]],
        [&json!(5), &json!("Cat")]
    );
    assert_eq!(audit(&["--at", "4"])["risk"], Value::Null);
    let marks =
        |rate: &str| clue(&["replay", ONE_PASS, "--json", "--slip-rate", rate], "").ok().out;
    assert_eq!(marks("0"), marks("0.5"));
    for rate in ["-0.1", "5", "nan", "often"] {
        clue(&["audit", ONE_PASS, &format!("--slip-rate={rate}")], "").refuses(&["slip rate"]);
    }
}

#[test]
fn every_verdict_says_what_it_rests_on_unless_nobody_errs() {
    let hinge = "Proven, if Cat really has no Rope (event 5). Ask Cat to look again.";
    for command in ["replay", "audit"] {
        clue(&[command, ONE_PASS], "").ok().says(&[hinge]);
        assert!(
            !clue(&[command, ONE_PASS, "--slip-rate", "0"], "").ok().out.contains("Proven, if")
        );
    }
    let question = "check before you accuse. Ask Cat to look again: does Cat have the Rope?";
    for ran in [clue(&["advise", ONE_PASS], "").ok(), assist(&one_pass(), "")] {
        assert!(!ran.says(&[question]).out.contains("It is proven"));
    }
    clue(&["advise", ONE_PASS, "--slip-rate", "0"], "").ok().says(&["Kitchen. It is proven."]);
}

#[test]
fn one_word_confirms_or_corrects_the_answer() {
    let folder = one_pass();
    assist(&folder, "confirm").ok().says(&["Cat looked again"]);
    assert_eq!(events(&folder)[4]["confirmed"], json!(["Cat"]));
    let folder = one_pass();
    assist(&folder, "wrong").ok().says(&["+ Cat has Rope", "No longer proven"]);
    assist(&folder, "confirm\nwrong").says(&["not in question"]);
}

#[test]
fn the_advice_is_to_test_a_shaky_proof_with_the_turns_suggestion() {
    let lines = "bob: peacock pipe lounge > cat\ncat: white pipe study > ann white\ndetails";
    assist(&one_pass(), lines).says(&["If you cannot ask, suggest Professor Plum with the Rope"]);
}

#[test]
fn the_rate_is_kept_with_the_game() {
    let folder = one_pass();
    assist(&folder, "rate 5%").ok().says(&["pass 5% of the time"]);
    assert_eq!(
        clue(&["audit", &folder.path("game.json"), "--json"], "").json(),
        audit(&["--slip-rate", "0.05"])
    );
}

const CLASH: &str = "plum rope kitchen > cat plum\nbob: green knife hall > ann green\ncat: peacock wrench lounge > bob\n\
    plum knife kitchen > bob kitchen\n";

#[test]
fn a_mark_that_rests_on_a_guess_says_so_until_the_entry_is_checked() {
    let folder = Folder::new();
    assist(&folder, &format!("{SET_UP}{CLASH}mend a\nwhy kitchen"))
        .says(&["Bob passed by mistake at event 2.", "+ Bob has Kitchen"]);
    assist(&folder, "why plum").says(&["It rests on a guessed repair"]);
    assert!(!assist(&folder, "confirm 2\nwhy plum").out.contains("guessed"));
}

#[test]
fn who_cannot_tell_goes_on_with_doubtful_answers() {
    let folder = Folder::new();
    assist(&folder, &format!("{SET_UP}{CLASH}audit\nunsure")).ok();
    let doubts: Vec<Value> =
        events(&folder).iter().map(|event| event["doubtful"].clone()).collect();
    assert_eq!(doubts, [Value::Null, json!(["Bob"]), Value::Null, Value::Null, json!(["Bob"])]);
}

#[test]
fn two_slips_are_repaired_one_after_the_other() {
    let folder = table(json!({"players": ["Ann", "Bob", "Cat"], "me": "Ann", "events": [
        {"type": "suggest", "by": "Ann", "cards": ["plum", "rope", "hall"], "refuted_by": "Cat"},
        {"type": "suggest", "by": "Bob", "cards": ["green", "knife", "study"], "refuted_by": "Ann"},
        {"type": "suggest", "by": "Ann", "cards": ["white", "rope", "lounge"], "refuted_by": "Bob", "shown": "rope"},
        {"type": "suggest", "by": "Ann", "cards": ["green", "pipe", "kitchen"], "refuted_by": "Cat", "shown": "green"},
    ], "slip_rate": 0.1, "basis": "checked"}));
    assist(&folder, "mend a\nmend a")
        .ok()
        .says(&["Bob passed by mistake at event 1", "Cat passed by mistake at event 2"]);
}

#[test]
fn a_run_of_coincidences_is_warned_of_once() {
    // Unless Bob overlooked the Rope, each of his shows takes another card of his six.
    let shows = [
        "plum rope hall",
        "green rope study",
        "white rope lounge",
        "peacock rope kitchen",
        "mustard rope library",
        "scarlett rope ballroom",
    ];
    let folder = table(json!({"players": ["Ann", "Bob", "Cat"], "me": "Ann", "events": []}));
    let mut lines = "bob lacks rope\n".to_owned();
    lines.extend(shows.map(|cards| format!("cat: {cards} > bob, skip ann\n")));
    let out = assist(&folder, &(lines + "cat has knife\n")).ok().out;
    assert_eq!(out.matches("a slip is far likelier").count(), 1, "{out}");
}

#[test]
fn rivals_pass_by_mistake_only_when_told_to() {
    let misses = |rate: &str| {
        let run = clue(
            &[
                "simulate",
                "--seats",
                "logic,logic,logic",
                "--games",
                "60",
                "--json",
                "--slip-rate",
                rate,
            ],
            "",
        );
        run.ok().json()["seats"][0]["wrong_accusations"].as_u64().unwrap()
    };
    assert_eq!(misses("0"), 0);
    assert!(misses("20%") > 0);
}

#[test]
fn an_answer_goes_to_the_entry_that_it_names() {
    for line in ["wrong rope", "wrong cat", "wrong 5 cat", "confirm 5 bob\nwrong 5 cat rope"] {
        assist(&one_pass(), line).says(&["+ Cat has Rope"]);
    }
    let folder = one_pass();
    assist(&folder, "confirm bob\nconfirm cat\nconfirm cat\nwrong cat\nconfirm 5 cat\nundo").ok();
    let left = events(&folder);
    assert_eq!((left.len(), &left[4]["confirmed"]), (5, &Value::Null));
}

#[test]
fn a_held_line_is_not_lost_to_a_word_about_trust() {
    let folder = one_pass();
    assist(&folder, "cat has rope\nwrong\nconfirm\nrate 5%\ndoubt 5 cat").ok();
    assert_eq!(events(&folder)[5]["card"], "Rope");
    assist(&one_pass(), "confirm 5\ncat has rope\nunsure").says(&["is left to doubt"]);
}

#[test]
fn a_line_that_is_cut_off_after_or_records_nothing() {
    assist(&one_pass(), "bob has pipe or").says(&["Nothing recorded"]);
}

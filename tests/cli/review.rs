//! `clue review`.

use serde_json::json;

use crate::assist::assist;
use crate::run::{Folder, clue};

const GAME: &str = "examples/three-players.json";

#[test]
fn a_review_counts_the_turns_that_went_by() {
    let review = |lines: &str| {
        let folder = Folder::new();
        folder.write("game.json", include_str!("../../examples/three-players.json"));
        assist(&folder, lines).ok();
        clue(&["review", &folder.path("game.json"), "--details"], "").ok()
    };
    review("insert 9 ann accuses plum cand kit > right").says(&[
        "at your first chance",
        "Professor Plum, at event 5",
        "Candlestick, at event 8",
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
fn a_review_coaches() {
    let folder = Folder::new();
    folder.write("game.json", include_str!("../../examples/three-players.json"));
    let lines = "insert 2 ann: white rope hall > none\ncat: green rope kitchen > me rope\ncat accuses plum cand kit > right";
    assist(&folder, lines).ok();
    let path = folder.path("game.json");
    clue(&["review", &path, "--details"], "").ok().says(&[
        "The turns that mattered 9. You waited, though",
        "was proven. Accusing would have won.",
        "Cat has won.",
        "2. Mrs. White, Rope, Hall taught 0.0 bits",
        "It promised about 0.0; ",
        "Your likely chance to win:",
        "What you gave away Bob has seen your Study.",
        "you showed Cat Rope, though they had already seen Mr. Green.",
        "Bob would have won in a turn",
    ]);
    assert!(
        clue(&["review", &path, "--svg", "-"], "").ok().out.contains("Your likely chance to win")
    );
    let both = clue(&["review", &path, GAME, "--json"], "").ok().json();
    assert_eq!([&both["finished"], &both["won"], &both["needless_shows"]], [1, 0, 1]);
    assert_eq!(both["games"][1]["log"], GAME);
    clue(&["review", &path, GAME], "").ok().says(&[
        "Cat has won.",
        "does not say who won",
        "All 2 games",
        "won 0 of the 1",
    ]);
    assert_eq!(clue(&["review", GAME, "examples/slip.json"], "").code, 3);
}

#[test]
fn the_true_cards_show_the_slips() {
    let review = |args: &[&str]| clue(&[&["review", GAME], args].concat(), "");
    review(&["--envelope", "plum,candlestick,kitchen"]).ok().says(&["None: every entry fits"]);
    review(&["--envelope", "plum,knife,kitchen"]).ok().says(&[
        "Slips",
        "2. Ann suggested",
        "But Cat did not have Knife.",
    ]);
    let hand = "bob=plum,revolver,pipe,conservatory,ballroom,dining";
    let found = review(&["--hand", hand, "--json"]).ok().json();
    let events: Vec<_> =
        found["slips"].as_array().unwrap().iter().map(|slip| &slip["event"]).collect();
    assert_eq!(events, [2, 5]);
    let unplaced = review(&["--envelope", "peacock", "--json"]).ok().json();
    assert_eq!([&unplaced["fits_the_truth"], &unplaced["slips"][0]["proven"]], [false, false]);
    review(&["--envelope", "plum,peacock"]).refuses(&["no deal has"]);
    review(&["--hand", "bob"]).refuses(&["PLAYER=CARDS"]);
    let impossible = clue(&["review", "examples/slip.json", "--envelope", "plum"], "");
    assert_eq!(impossible.says(&["Slips, going by the true cards"]).code, 3);
}

#[test]
fn a_guess_is_no_fault_where_nothing_could_be_proven() {
    let folder = Folder::new();
    let logs = folder.path("logs");
    clue(
        &["simulate", "--seats", "logic", "--rules", "cellar", "--games", "1", "--logs", &logs],
        "",
    )
    .ok();
    let ran = clue(&["review", &folder.path("logs/game-000000.json"), "--details"], "").ok();
    let ran = ran.says(&[
        "No suggestion could have proven",
        "You first guessed",
        "never; the accusation at event",
    ]);
    assert!(!ran.out.contains("without proof"));
}

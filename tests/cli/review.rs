//! `clue review`.

use serde_json::json;

use crate::assist::assist;
use crate::run::{Folder, clue};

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

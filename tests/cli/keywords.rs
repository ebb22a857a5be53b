//! No keyword of `clue assist` loses to a name that begins with it.

use clue::{Log, Session};
use serde_json::{Value, json};

#[rustfmt::skip]
const LINES: [&str; 62] = [
    "plum rope hall > no", "plum rope hall > none", "plum rope hall > nobody",
    "plum rope hall > noone", "plum rope hall > no one", "plum rope hall > all passed",
    "plum rope hall > no skip cat", "plum rope hall > bob showed me the rope",
    "plum rope hall > bob and cat", "plum rope hall > cat, skipped bob",
    "plum rope hall > cat, doubt bob", "plum rope hall > cat, confirmed bob",
    "plum rope hall > bob, exempt hall", "bob: plum rope hall > me",
    "bob suggests plum in the hall with the rope > cat", "plum rope missed > bob",
    "bob asks cat about rope > no", "bob asks cat about rope > yes", "i ask plum rope > none",
    "bob has rope", "bob holds rope or knife", "bob has no rope", "bob does not have rope",
    "bob lacks rope nor knife", "no one has rope", "nobody has rope", "me has rope",
    "my hand plum rope hall", "bob reveals rope to all", "me showed rope to bob",
    "bob peeks at cat", "bob is out", "i am out", "bob moves to the hall", "move row 7 column 12",
    "bob accuses plum rope hall right", "accuse plum rope hall > wrong but rope",
    "accuse plum rope hall > wrong all", "next", "pass", "skip", "undo", "redo", "note 1 hm",
    "edit 1 > no", "insert 1 bob has rope", "delete 1", "doubt 1", "confirm 1", "rate 5%",
    "seats ann cat bob", "spare none", "rename bob rob", "me bob", "rules speed", "house dice 1",
    "pawn plum", "bob always bluffs", "if bob has rope", "why rope", "history", "seen",
];
const NAMES: [&str; 7] = ["ann", "bob", "cat", "plum", "rope", "hall", "knife"];

/// What the line does at a table with one more player and one more card.
fn outcome(player: &str, card: &str, line: &str) -> (String, bool) {
    let deck = json!({"categories": [
        {"name": "suspect", "cards": ["Plum", "Green", "White", "Peacock"]},
        {"name": "weapon", "cards": ["Rope", "Knife", "Wrench", "Pipe", card]},
        {"name": "room", "cards": ["Hall", "Study", "Lounge", "Kitchen", "Library", "Cellar"]},
    ]});
    let first = json!({"type": "suggest", "by": "Cat", "cards": ["Green", "Pipe", "Study"], "refuted_by": "Bob"});
    let log = json!({"edition": deck, "players": ["Ann", "Bob", "Cat", player], "me": "Ann", "events": [first]});
    let mut session = Session::new(Log::read(log.to_string()).unwrap());
    let is_refused = session.enter(line).to_string().contains("Nothing recorded");
    let state = session.view().log().to_json() + &session.view().prompt();
    (state.replace(player, "Zed").replace(card, "Zither"), is_refused)
}

#[test]
fn every_keyword_wins_over_a_player_and_a_card_that_begin_with_it() {
    for line in LINES {
        let usual = outcome("Zed", "Zither", line);
        let words = line.split(|c: char| !c.is_alphabetic());
        for word in words.filter(|word| !word.is_empty() && !NAMES.contains(word)) {
            let [player, card] = ["zed", "zither"].map(|end| format!("{word}{end}"));
            assert_eq!(outcome(&player, &card, line), usual, "{line}, with {player}");
        }
    }
}

fn with_noah(line: &str) -> (Value, String) {
    let log = json!({"players": ["Ann", "Noah", "Cat", "Megan"]});
    let mut session = Session::new(Log::read(log.to_string()).unwrap());
    let reply = session.enter(line).to_string();
    let log: Value = serde_json::from_str(&session.view().log().to_json()).unwrap();
    (log["events"][0].clone(), reply)
}

#[test]
fn no_is_never_noah() {
    let answer = |line: &str| with_noah(line).0.get("refuted_by").cloned();
    assert_eq!(answer("ann: plum rope study > no"), Some(Value::Null));
    assert_eq!(answer("ann: plum rope study > noa"), Some(json!("Noah")));
    let (question, _) = with_noah("ann asks cat about rope > no");
    assert_eq!(question["responses"], json!([{"player": "Cat", "showed": false}]));
    for line in ["ann: plum rope study > cat, no", "ann: plum rope study > n", "me has rope"] {
        let (event, reply) = with_noah(line);
        assert!(event.is_null() && reply.contains("Nothing recorded"), "{line}: {reply}");
    }
}

//! Which logs are read, and what is said about the others.

use clue::Log;
use serde_json::{Value, json};

use crate::run::{Folder, Ran, clue};

fn replay(log: Value) -> Ran {
    clue(&["replay", "-", "--json"], log.to_string())
}

#[test]
fn a_version_1_log_opens_whole() {
    let stored = include_str!("../formats/log-v1.json");
    assert_eq!(
        Log::read(stored).unwrap().to_json(),
        stored.replace("\"version\": 1", "\"version\": 2")
    );
    // Bob and Cat split three cards: in 6 ways with Cellar in the envelope, and in 3 with Den.
    assert_eq!(clue(&["replay", "-", "--json"], stored).ok().json()["deals"], "9");
}

#[test]
fn a_version_2_log_opens_whole() {
    let stored = include_str!("../formats/log-v2.json");
    assert_eq!(Log::read(stored).unwrap().to_json(), stored);
}

#[test]
fn an_untidy_log_gives_the_tidy_result() {
    let tidy = json!({"edition": "2023", "players": [{"name": "Miss Scarlett", "cards": 9}, "Zoë"], "events": [
        {"type": "suggest", "by": "Zoë", "cards": ["Mayor Green", "Dagger", "Billiard Room"], "refuted_by": "Miss Scarlett"}]});
    let untidy = "/* mine */ {\"edition\": 2023, \"players\": [{\"name\": \"Miss Scarlett\", \"cards\": \" 9\"}, \"Zoë\",],\r\n\
        \"events\": [{\"type\": \"Suggest\", \"by\": \"ZOË\", \"cards\": [\"billiard\", \"KNIFE \", \"rev green\"], \"refuted_by\": \"scarlet\", \"shown\": null},]}";
    assert_eq!(clue(&["replay", "-", "--json"], untidy).ok().out, replay(tidy).out);
}

#[test]
fn bytes_that_are_not_utf8_are_refused_and_never_written_back() {
    let folder = Folder::new();
    let path = folder.path("game.json");
    let stray = b"{\"players\": [\"Zo\xC3\xAB\", \"Bob\"],\n\"note\": \"caf\xE9\"}";
    std::fs::write(&path, stray).unwrap();
    for command in ["replay", "assist"] {
        clue(&[command, &path], "bob has rope\n").refuses(&["line 2", "save it as UTF-8"]);
    }
    assert_eq!(std::fs::read(&path).unwrap(), stray);

    folder.write("game.json", r#"{"players": ["Ann", "Bob"]}"#);
    clue(&["assist", &path], b"rename bob Micha\xB3\nbob has rope\n").ok().says(&["not UTF-8"]);
    assert_eq!(folder.json("game.json")["events"][0]["player"], "Bob");
}

#[test]
fn an_event_that_is_wrong_in_itself_is_refused_by_number() {
    let cards = json!(["plum", "rope", "hall"]);
    let suggest = |more: Value| {
        let mut event = json!({"type": "suggest", "by": "Ann", "cards": cards});
        event.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        event
    };
    let showed = |name: &str| json!({"player": name, "showed": true, "card": "rope"});
    for (event, phrase) in [
        (suggest(json!({})), "no answer is recorded"),
        (suggest(json!({"unheard": "Bob"})), "no answer is recorded"),
        (suggest(json!({"type": "ask", "unheard": "Ann"})), "own suggestion"),
        (suggest(json!({"type": "ask", "unheard": "Bob", "refuted_by": null})), "cannot also"),
        (suggest(json!({"responses": []})), "no answer is recorded"),
        (suggest(json!({"refuted_by": "Ann"})), "own suggestion"),
        (suggest(json!({"refuted_by": "Bbo"})), "did you mean \"Bob\""),
        (suggest(json!({"refuted_by": "nobody"})), "write null"),
        (suggest(json!({"refuted_by": "envelope"})), "not a player"),
        (suggest(json!({"refutedBy": "Bob"})), "did you mean \"refuted_by\""),
        (suggest(json!({"refuted_by": null, "shown": "rope"})), "names no refuter"),
        (suggest(json!({"refuted_by": "Bob", "shown": "knife"})), "Knife is not among those named"),
        (
            suggest(json!({"refuted_by": "Bob", "shown": "rope", "exempt": ["rope"]})),
            "both exempt and shown",
        ),
        (suggest(json!({"refuted_by": "Bob", "exempt": cards})), "every named card is exempt"),
        (suggest(json!({"refuted_by": "Bob", "responses": [showed("Bob")]})), "not both"),
        (suggest(json!({"responses": [showed("Bob"), showed("Bob")]})), "answers twice"),
        (suggest(json!({"responses": [showed("Bob"), showed("Cat")]})), "shown by two players"),
        (
            suggest(json!({"responses": [{"player": "Bob", "showed": "yes"}]})),
            "response 1, \"showed\": expected true or false",
        ),
        (
            suggest(json!({"refuted_by": null, "cards": ["mrs", "rope", "hall"]})),
            "\"Mrs. Peacock\" or \"Mrs. White\"",
        ),
        (suggest(json!({"refuted_by": null, "cards": ["plum", "rope"]})), "no room"),
        (
            json!({"type": "hand", "player": "Ann", "cards": cards}),
            "lists 3 cards, but Ann's hand size is 6",
        ),
        (
            json!({"type": "lacks", "player": "Ann", "cards": ["knife", "dagger"]}),
            "Knife is named twice",
        ),
        (json!({"type": "reveal", "player": "undealt", "card": "rope"}), "no \"undealt\" cards"),
        (json!({"type": "accuse", "by": "Ann", "cards": cards}), "\"correct\" is missing"),
        (
            json!({"type": "accuse", "by": "Ann", "cards": cards, "correct": false, "right": cards}),
            "3 of 3",
        ),
        (suggest(json!({"refuted_by": "Bob", "doubtful": ["Cat"]})), "Cat gave no answer"),
        (
            suggest(json!({"refuted_by": "Bob", "doubtful": ["Bob"], "confirmed": ["Bob"]})),
            "both doubtful",
        ),
        (suggest(json!({"refuted_by": "Bob", "missed": ["room"]})), "a card of it is named"),
        (suggest(json!({"refuted_by": "Bob", "missed": ["rom"]})), "did you mean \"room\""),
        (suggest(json!({"type": "ask", "refuted_by": "Bob", "cards": []})), "at least one card"),
        (json!({"type": "has_one", "player": "Bob", "cards": []}), "at least one card"),
        (json!({"type": "peek", "by": "Bob", "player": "Bob"}), "own hand"),
        (json!({"type": "move", "player": "Bob", "to": "rope"}), "not a room"),
        (json!({"type": "move", "player": "Bob", "to": [1]}), "[row, column]"),
        (json!({"type": "acuse"}), "did you mean \"accuse\""),
        (json!({"tpye": "hand"}), "found \"tpye\""),
        (json!("hand"), "an object"),
    ] {
        let first = json!({"type": "reveal", "player": "Bob", "card": "study"});
        replay(json!({"players": [{"name": "Ann", "cards": 6}, "Bob", "Cat"], "events": [first, event]})).refuses(&["event 2", phrase]);
    }
}

#[test]
fn a_faulty_set_up_or_a_passed_limit_is_refused_by_name() {
    let numbered = |count: usize| (0..count).map(|number| format!("n{number}")).collect::<Vec<_>>();
    let kinds = numbered(7)
        .into_iter()
        .map(|name| json!({"cards": [name], "name": name}))
        .collect::<Value>();
    for (log, phrase) in [
        (json!({"version": 3, "new_key": 1}), "version 3"),
        (json!({"players": ["Ann"], "slip_rate": 5}), "not a slip rate"),
        (json!({"players": [{"name": "Ann", "pawn": "rope"}]}), "no pawn"),
        (json!({"players": []}), "at least one player"),
        (json!({"players": ["Ann", "ann "]}), "listed twice"),
        (json!({"players": ["Ann", "Face Up"]}), "cannot name a player"),
        (json!({"players": ["Ann"], "me": "Anne"}), "did you mean \"Ann\""),
        (json!({"players": [{"name": "Ann", "card": 3}]}), "player 1: unknown key \"card\""),
        (json!({"players": [{"name": "Ann", "cards": -1}]}), "not a whole number"),
        (json!({"players": [{"name": "Ann", "cards": 19}, "Bob"]}), "add up to 19, but 18"),
        (json!({"players": ["Ann"], "undealt": 19}), "only 18"),
        (json!({"players": numbered(6), "rules": "cellar"}), "need 7"),
        (json!({"players": ["Ann"], "edition": "clasic"}), "did you mean \"classic\""),
        (json!({"players": numbered(13)}), "12 players"),
        (json!({"players": ["Ann"], "edition": {"categories": kinds}}), "6 categories"),
        (
            json!({"players": ["Ann"], "edition": {"categories": [{"name": "k", "cards": numbered(65)}]}}),
            "64 cards",
        ),
        (json!({"players": ["Ann"], "events": vec![0; 10_001]}), "10,000 events"),
    ] {
        replay(log).refuses(&[phrase]);
    }
    clue(&["replay", "-"], vec![b' '; 9 << 20]).refuses(&["8 MiB"]);
    clue(&["replay", "no-such-file.json"], "").refuses(&["no-such-file.json", "no such file"]);
    clue(&["replay", "examples/slip.json", "--at", "7"], "").refuses(&["no event 7"]);
}

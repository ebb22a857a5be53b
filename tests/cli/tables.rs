//! Files of rule tables that override single tables or name a rule set, and own decks.

use serde_json::{Value, json};

use crate::assist::SET_UP;
use crate::run::{Folder, Ran, clue};

const HOUSE: &str = "examples/tables/house.json";
const DECK: &str = "examples/own-deck.json";

fn simulate(tables: Value, more: &[&str]) -> Ran {
    let args =
        ["simulate", "--seats", "logic,focused,logic", "--games", "5", "--json", "--table", "-"];
    clue(&[&args, more].concat(), tables.to_string())
}

fn tries(rules: &str, output: &str) -> Value {
    json!({"inputs": [{"rules": [rules]}], "outputs": [{output: [3]}], "rows": [{"when": ["*"], "then": [3]}]})
}

#[test]
fn one_output_of_one_table_changes_just_that() {
    let log = crate::status::game(&["Bob"], false);
    let folder = Folder::new();
    let out = |rules: &str| {
        let tables =
            folder.write("t.json", &json!({"tables": {"game": tries(rules, "tries")}}).to_string());
        clue(&["replay", "-", "--json", "--table", &tables], log.to_string()).ok().json()["status"]
            ["out"]
            .clone()
    };
    assert_eq!([out("speed"), out("classic")], [json!([]), json!(["Bob"])]);
}

#[test]
fn a_misspelling_never_leaves_the_built_in_rule_in_force() {
    let with = |tables: Value| simulate(json!({"tables": tables}), &[]);
    with(json!({"gmae": tries("speed", "tries")}))
        .refuses(&["unknown table \"gmae\"; did you mean \"game\""]);
    with(json!({"game": tries("speed", "trys")}))
        .refuses(&["table \"game\"", "did you mean \"tries\""]);
    with(json!({"game": tries("sped", "tries")})).refuses(&["the rule set \"sped\"", "\"like\""]);
    simulate(json!({"rule sets": [{"name": "house", "like": "sped"}]}), &[])
        .refuses(&["did you mean \"speed\""]);
    simulate(json!({"rule sets": [{"name": "speed", "like": "classic"}]}), &[])
        .refuses(&["\"speed\" is built in"]);
    simulate(json!({"version": 3}), &[]).refuses(&["version 3"]);
}

#[test]
fn a_new_rule_set_may_be_listed_in_every_table_instead() {
    let printed = clue(&["tables", "clue"], "").out.replace("\"speed\"", "\"quick\"");
    let renamed =
        simulate(serde_json::from_str(&printed).unwrap(), &["--rules", "quick"]).ok().json();
    let built_in = simulate(json!({}), &[]).ok().json();
    assert_eq!([&renamed["rules"], &renamed["seats"]], [&json!("quick"), &built_in["seats"]]);
}

#[test]
fn each_stored_version_of_the_tables_plays_as_the_built_in_ones() {
    for stored in [
        include_str!("../formats/clue-tables-v1.json"),
        include_str!("../formats/clue-tables-v2.json"),
    ] {
        for rules in ["speed", "all-show"] {
            let run = |tables: Value| simulate(tables, &["--rules", rules]).ok().json();
            assert_eq!(run(serde_json::from_str(stored).unwrap()), run(json!({})));
        }
    }
}

#[test]
fn a_named_rule_set_is_offered_stored_and_needs_its_table_again() {
    let folder = Folder::new();
    let log = folder.path("game.json");
    clue(
        &["assist", &log, "--table", HOUSE],
        format!("{SET_UP}bob accuses plum rope hall > wrong\nnext\nnext"),
    )
    .says(&["cellar or house [house]", "the rules are house", "3 Cat>", "3 Ann>", "3 Bob>"]);
    assert_eq!(folder.json("game.json")["rules"], "house");
    for command in [
        &["replay", &log][..],
        &["advise", &log],
        &["review", &log],
        &["cnf", &log],
        &["why", &log, "rope"],
    ] {
        clue(command, "").refuses(&["unknown rule set \"house\"", "--table"]);
        clue(&[command, &["--table", HOUSE]].concat(), "").ok();
    }
}

#[test]
fn a_typed_answer_follows_who_the_table_asks() {
    let answer = json!({"inputs": [{"rules": ["speed"]}, {"next to the suggester": "yes or no"}, {"a card was shown": "yes or no"}],
        "outputs": [{"asked": "yes or no"}],
        "rows": [{"when": ["*", "yes", "*"], "then": ["yes"]}, {"when": ["*", "no", "*"], "then": ["no"]}]});
    let folder = crate::assist::table(crate::status::game(&[], false));
    let tables = folder.write("t.json", &json!({"tables": {"answer": answer}}).to_string());
    clue(&["assist", &folder.path("game.json"), "--table", &tables], "plum rope hall > none").ok();
    assert_eq!(
        crate::assist::events(&folder)[1]["responses"],
        json!([{"player": "Bob", "showed": false}])
    );
}

#[test]
fn every_strategy_plays_with_an_own_deck() {
    let bare = json!({"categories": [{"name": "who", "cards": ["A", "B", "C", "D"]}, {"name": "how", "cards": ["E", "F", "G"]}]});
    let folder = Folder::new();
    for deck in [DECK, &folder.write("deck.json", &bare.to_string())] {
        for seats in ["random,notepad,logic", "focused,minimax,bluffer,expert"] {
            let run =
                clue(&["simulate", "--seats", seats, "--games", "5", "--json", "--deck", deck], "")
                    .ok()
                    .json();
            assert_eq!(run["draws"], 0);
        }
    }
    clue(&["simulate", "--seats", "logic,logic", "--deck", HOUSE], "")
        .refuses(&[HOUSE, "a deck is"]);
    clue(&["simulate", "--seats", "logic,logic", "--deck", DECK, "--rules", "classic"], "")
        .refuses(&["no board"]);
}

#[test]
fn a_game_with_an_own_deck_and_rule_set_is_saved_whole() {
    let folder = Folder::new();
    let save = folder.path("game.json");
    let lines = "parrot\nsuggest tabby dusk attic\naccuse tabby dusk attic";
    clue(&["play", "--save", &save, "--seed", "1", "--deck", DECK, "--table", HOUSE], lines).says(
        &["under house rules", "You have 3 tries", "Parrot", "2 tries left", "--table examples"],
    );
    for stored in [&folder.read("game.json"), include_str!("../formats/save-v2.json")] {
        folder.write("game.json", stored);
        clue(&["play", "--save", &save], "history").says(&[
            "Resuming your house game",
            "2 tries left",
            "Parrot accused",
        ]);
    }
}

#[test]
fn rules_that_no_game_could_follow_are_refused_by_name() {
    for (like, output, value, cause) in [
        ("classic", "board", "-", "has no board"),
        ("cellar", "solo", "no", "ends a turn"),
        ("speed", "tries", "0", "at least one try"),
        ("classic", "dice", "0", "needs at least one"),
    ] {
        let game = json!({"inputs": [{"rules": ["h"]}], "outputs": [{output: [value]}], "rows": [{"when": ["h"], "then": [value]}]});
        simulate(
            json!({"rule sets": [{"name": "h", "like": like}], "tables": {"game": game}}),
            &[],
        )
        .refuses(&["the rule set \"h\"", cause]);
    }
    let deck = json!({"name": "d", "categories": [{"name": "who", "cards": ["Aa", "Bb"]}, {"name": "where", "cards": ["Cc", "Dd"]}]});
    clue(&["simulate", "--seats", "logic,logic", "--deck", "-"], deck.to_string())
        .refuses(&["too small"]);
}

#[test]
fn a_deal_table_changes_the_sizes_that_it_lists_and_assist_offers_its_pile() {
    clue(
        &["simulate", "--seats", "logic,logic,logic,logic,logic", "--games", "2", "--table", HOUSE],
        "",
    )
    .ok();
    let folder = Folder::new();
    let lines = "\nAnn Bob Cat Dan\n\n\n\nplum rope hall study\n";
    clue(&["assist", &folder.path("new.json"), "--table", HOUSE], lines).ok();
    assert_eq!(folder.json("new.json")["undealt"], 2);
}

#[test]
fn a_whole_file_of_version_1_may_have_a_table_of_its_own_called_cards() {
    let mut file: Value =
        serde_json::from_str(include_str!("../formats/clue-tables-v1.json")).unwrap();
    let plain = simulate(file.clone(), &[]).ok().json();
    file["tables"]["cards"] = json!({"inputs": [{"a": ["x"]}], "outputs": [{"b": ["y"]}], "rows": [{"when": ["x"], "then": ["y"]}]});
    assert_eq!(simulate(file, &[]).ok().json()["seats"], plain["seats"]);
}

//! `clue logic` and `clue why --proof`.

use serde_json::json;

use crate::run::clue;

#[test]
fn every_spelling_binds_as_documented() {
    for (typed, meant) in [
        ("not A and B or C -> D <-> E", "((((~A) & B) | C) => D) <=> E"),
        ("¬A ∧ B ∨ C → D ↔ E", "!A && B || C ==> D <=> E"),
        ("A => B => C", "A => (B => C)"),
        ("A xor B => C", "~(A <=> (B => C))"),
        ("T | F & false # a comment", "T"),
    ] {
        assert_eq!(
            clue(&["logic", "equiv", typed, meant, "--json"], "").ok().json()["equivalent"],
            true,
            "{typed}"
        );
    }
    assert_eq!(
        clue(&["logic", "equiv", "T", "true", "--json"], "").json(),
        json!({"equivalent": false, "counterexample": {"T": false}})
    );
}

#[test]
fn a_syntax_error_points_at_its_column() {
    clue(&["logic", "cnf", "-"], "A\n\n¬é ^ B").refuses(&[
        "line 3, column 4",
        "write & or xor",
        "\n  ¬é ^ B\n     ^",
    ]);
    clue(&["logic", "entails", "-", "(A v B"], "").refuses(&["the query, column 4", "write |"]);
    clue(&["logic", "cnf", "-"], "p cnf 9999999999 1\n1 0").refuses(&["20,000 variables"]);
}

#[test]
fn an_exploding_cnf_is_refused_but_its_formula_can_still_be_used() {
    let wide = (0..40).map(|n| format!("a{n} & b{n}")).collect::<Vec<_>>().join(" | ");
    clue(&["logic", "cnf", "-"], &wide).refuses(&["explode", "--linear"]);
    let linear = clue(&["logic", "cnf", "-", "--linear", "--dimacs"], &wide).ok().out;
    let count = (4u128.pow(40) - 3u128.pow(40)).to_string();
    assert_eq!(clue(&["logic", "models", "-", "--json"], linear).json()["count"], count);
    let query = (0..40).map(|n| format!("a{n}")).collect::<Vec<_>>().join(" | ");
    assert_eq!(
        clue(&["logic", "entails", "-", &query, "--json"], &wide).json()["proof"]
            .as_array()
            .unwrap()
            .len(),
        81
    );
}

#[test]
fn contradictory_premises_are_pointed_out() {
    clue(&["logic", "entails", "-", "Z"], "A\nB\n~A")
        .says(&["anything follows", "see lines 1 and 3"]);
    clue(&["logic", "models", "-"], "A\nB\n~A").says(&["No model", "see lines 1 and 3"]);
}

#[test]
fn dimacs_from_elsewhere_and_from_a_game_is_read() {
    let satlib = "\u{FEFF}c x\r\np cnf 3  2\r\n 1\t-2\r\n0 2 0\r\n%\r\n0\r\n";
    assert_eq!(
        clue(&["logic", "models", "-", "--json"], satlib).json()["always_true"],
        json!(["x1", "x2"])
    );
    let game = clue(&["cnf", "examples/three-players.json"], "").out;
    clue(&["logic", "models", "-"], game).says(&["20 models", "Cat_Wrench"]);
}

#[test]
fn a_clue_deduction_has_a_resolution_proof_in_card_names() {
    let why = clue(&["why", "examples/three-players.json", "candlestick", "--proof", "--json"], "")
        .ok()
        .json();
    let proof = why["proof"].as_array().unwrap();
    assert_eq!(
        (&proof[0]["clause"], &proof[proof.len() - 1]["clause"]),
        (&json!(["~envelope:Candlestick"]), &json!([]))
    );
    clue(&["why", "examples/three-players.json", "ballroom", "bob", "--proof"], "")
        .says(&["nothing to prove"]);
}

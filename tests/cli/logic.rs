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
        "(write xor)",
        "\n  ¬é ^ B\n     ^",
    ]);
    clue(&["logic", "entails", "-", "(A w B"], "")
        .refuses(&["the query, column 4", "put a connective"]);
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
    let check = clue(&["logic", "check", "A; B; R: A => ~B; ~C", "--json"], "").ok().json();
    let cited = |place: usize| check["conflict"]["premises"][place]["formula"].clone();
    assert_eq!([0, 1, 2, 3].map(cited), [json!("A"), json!("B"), json!("A => ~B"), json!(null)]);
}

#[test]
fn a_formula_stands_in_for_a_file_but_a_mistyped_file_does_not() {
    clue(&["logic", "check", "A \\/ ~A"], "").says(&["Valid"]);
    clue(&["logic", "cnf", "all(P[i] for i in 1..2)"], "").says(&["P[1]", "P[2]"]);
    clue(&["logic", "ask", "A | B; ~A", "A"], "").says(&["False", "the query"]);
    clue(&["logic", "models", "puzle.txt"], "").refuses(&["no such file"]);
    clue(&["logic", "models", "folder/puzzle"], "").refuses(&["no such file"]);
    clue(&["logic", "models", "puzzle"], "").refuses(&["no such file"]);
    clue(&["logic", "entails", "A => B"], "").refuses(&["no query"]);
    clue(&["logic", "entails", "-"], "").refuses(&["empty"]);
}

#[test]
fn a_proof_exports_with_every_line() {
    let argument = "R_1: Is_Wet => P[1,2]\nIs_Wet\n∴ P[1,2]";
    let dot = clue(&["logic", "entails", "-", "--dot"], argument).ok().out;
    assert_eq!((dot.matches("label=").count(), dot.matches("} -> ").count()), (5, 2));
    clue(&["logic", "ask", "-", "--latex"], argument)
        .says(&["\\neg", "Is\\_Wet", "\\lor", "R\\_1", "\\bot"]);
    clue(&["logic", "entails", "A", "B", "--dot"], "").refuses(&["no proof"]);
}

#[test]
fn the_examples_are_short_and_have_their_answers() {
    for (name, query, answer) in [
        ("wumpus", "Safe[2,2] & Pit[3,1] & Wumpus[1,3]", "true"),
        ("wumpus", "Pit[3,2]", "unknown"),
        ("zebra", "any(In[Japanese,h] & In[Zebra,h] for h in House) & In[Water,1]", "true"),
        ("clue", "Envelope:Rope", "false"),
    ] {
        let path = format!("examples/logic/{name}.txt");
        assert!(std::fs::read_to_string(&path).unwrap().lines().count() < 30);
        assert_eq!(
            clue(&["logic", "ask", &path, query, "--json"], "").ok().json()["answer"],
            answer
        );
    }
}

#[test]
fn what_the_solver_finds_easy_is_counted() {
    let sudoku = clue(&["logic", "cnf", "examples/logic/sudoku.txt", "--dimacs"], "").ok().out;
    assert_eq!(
        clue(&["logic", "models", "-", "--list", "0", "--json"], sudoku).json()["count"],
        "1"
    );
    let wide =
        clue(&["logic", "models", "any(P[i] for i in 1..20000)", "--list", "1", "--json"], "")
            .ok()
            .json();
    assert_eq!((wide["count"].as_str().unwrap().len(), &wide["complete"]), (6_021, &json!(true)));
}

#[test]
fn a_large_model_shows_only_what_is_true() {
    let text = "for i in 1..2, j in 1..7: P[i,j] <=> any(true for k in {i} if k == j)\nA & ~B";
    let ran = clue(&["logic", "models", "-"], text).says(&[
        "1 | T . . . . . .",
        "2 | . T . . . . .",
        "True: A",
    ]);
    assert!(!ran.out.contains('B'));
    clue(&["logic", "models", "-", "--all"], text).says(&["B=false"]);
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

//! What `clue logic` reads, and what it says of the rest.

use serde_json::{Value, json};

use crate::run::{Ran, clue};

fn models(text: &str) -> Ran {
    clue(&["logic", "models", "-", "--json"], text)
}

fn conclusion(text: &str) -> Value {
    clue(&["logic", "entails", "-", "--json"], text).ok().json()
}

#[test]
fn an_argument_is_read_in_each_of_its_layouts() {
    for layout in [
        "A -> B\nA\ntherefore B",
        "A -> B.\nA.\nTherefore, B.",
        "Premises:\nA -> B\nA\nTherefore\nB",
        "A -> B, A |= B",
        "{A -> B, A} ⊨ B",
        "A -> B; A |- B",
        "$A \\to B, A \\vdash B$",
        "1. A ⊃ B\n2. A / ∴ B",
        "(1) A -> B\n(2) A\n-----\n(3) ∴ B",
        "P1: A -> B\nPremise 2: A\ntherefore: B",
        "TELL\r\nA=> B; A;\r\nASK\r\nB\r\n",
        "TELL\nA => B\nA\nASK\nB",
        "TELL(A => B)\nTELL A\nASK(B)",
        "And(\n  Implication(A, B), # a rule\n  A,\n)\ntherefore B",
        "⊢ ((B <- A) & A) -> B",
    ] {
        assert_eq!(conclusion(layout)["entails"], true, "{layout}");
        let (start, end) = layout.rsplit_once('B').unwrap();
        assert_eq!(conclusion(&format!("{start}~B{end}"))["entails"], false, "{layout}");
    }
}

#[test]
fn a_proof_cites_labels_and_rounds_of_loops() {
    let proof = conclusion("R1: P[1]\n2. for i in 1..2: P[i] => P[i+1]\nP_3 => Q\n∴ Q");
    let sources: Vec<&str> =
        proof["proof"].as_array().unwrap().iter().filter_map(|it| it["source"].as_str()).collect();
    let cited = [
        "R1 (line 1)",
        "premise 2 (line 2, i=1)",
        "premise 2 (line 2, i=2)",
        "line 3",
        "the negated query",
    ];
    assert_eq!(sources, cited);
}

#[test]
fn loops_sets_and_sums_make_these_variables() {
    for (text, names) in [
        ("for i in 1..9 if i % 3 == 0 and not i == 6: P[i // 2, -i]", "P[1,-3] P[4,-9]"),
        ("set n = 3 // a comment\nfor i in 1..n if 1 < i <= n: P_i", "P_2 P_3"),
        ("set n = 9 // 2\nP_n", "P_4"),
        ("set S = {A, B, A}\nset T = S + {C} - {A}\nall(T)", "B C"),
        (
            "for p in {Ann, Bob}, q in {Ann, Bob} if p < q: p:Rope & At(q, Hall)",
            "Ann:Rope At(Bob,Hall)",
        ),
        (
            "for i in 1..2:\n  for j in i..2:\n    P[i,j]\n\n  Q[i]\nR[i]",
            "P[1,1] P[1,2] Q[1] P[2,2] Q[2] R[i]",
        ),
        ("all([P[i] for i in 0..2 if i != 0 and 2 / i not in {1}], Q)", "P[1] Q"),
        ("Equivalent(A, B, C); ITE(A, B, false); Nor(~D, false)", "A B C D"),
    ] {
        assert_eq!(
            models(text).ok().json()["always_true"],
            json!(names.split(' ').collect::<Vec<_>>()),
            "{text}"
        );
    }
    let asked =
        clue(&["logic", "ask", "-", "any(P[i] for i in N)", "--json"], "set N = 1..2\nP[2]");
    assert_eq!(asked.ok().json()["answer"], "true");
}

#[test]
fn what_is_not_read_is_shown_rewritten() {
    for (text, cause, meant) in [
        ("(and A (or B (not C)))", "prefix", "A & (B | ~C)"),
        ("R1: -> A & B C", "prefix", "R1: A => (B & C)"),
    ] {
        models(text).refuses(&["line 1", cause, &format!("Perhaps you meant: {meant}\n")]);
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (text, place, cause) in [
        ("A\n(B & C\nD", "line 2, column 1", "never closed"),
        ("it rains -> wet", "column 4", "join them with _"),
        ("Cat:Mr. Green", "column 7", "a name has only"),
        ("is-wet", "column 3", "inside a name"),
        ("Implies(A, B, C)", "column 1", "two formulas, not 3"),
        ("(A)(B)", "column 4", "expected a connective"),
        ("{A, ~B}", "column 1", "any(...) for a clause"),
        ("\\forall x P(x)", "column 1", "all(P[x] for x in S)"),
        ("for i in M: P[i]", "column 10", "expected a set"),
        ("for i in 0..1: P[1/i]", "column 20", "divides by zero"),
        ("P[x+1]", "column 3", "expected a number"),
        ("P[9223372036854775807+1]", "column 3", "64 bits"),
        ("set S = {A}\nS", "line 2", "is a set"),
        ("set S = {A}\nset S = {B}", "line 2", "twice"),
        ("∴ A\nB", "line 2", "after the conclusion"),
        ("A\n----\nB", "line 3", "therefore"),
        ("for i in 1..99999999999: P[i]", "column 10", "5,000,000 steps"),
        ("for i in 1..30000: P[i]", "column 20", "20,000 variables"),
        ("exactly(2000, P[i] for i in 1..4000)", "column 1", "1,000,000 symbols"),
    ] {
        models(text).refuses(&[place, cause]);
    }
}

#[test]
fn a_doubtful_reading_gets_a_warning_and_an_answer() {
    for (text, warning, count) in [
        ("# nothing\n", "it is empty", "1"),
        ("A\n∴ B", "conclusion on line 2 is left out", "1"),
        ("A\nGoal: B", "read as a premise", "1"),
        ("TELL\nA | B\nASK\nA", "conclusion on line 3 is left out", "3"),
        ("any(Pi for i in 1..3)", "never uses \"i\"", "1"),
        ("Both(A, B); A; B", "no such function", "1"),
        ("R1:A", "a space after", "1"),
        ("c no header\n1 -3 0\n", "without a header", "6"),
        ("p cnf 2 5\n1 2 0\n", "declares 5 clauses, but the file has 1", "3"),
        ("p cnf 2 2\n1 2 0\n-1", "does not end in 0", "1"),
        ("p cnf 1 0\nc p weight 1 0.3 0\n", "weights", "2"),
    ] {
        let ran = models(text).ok();
        assert!(
            ran.err.starts_with("warning: ") && ran.err.contains(warning),
            "{text}: {}",
            ran.err
        );
        assert_eq!(ran.json()["count"], count, "{text}");
    }
    assert_eq!(models("(A & B) >> C; for i in 1..2: At(Ann, i)").ok().err, "");
}

#[test]
fn faulty_dimacs_is_refused_by_its_real_cause() {
    for (text, cause) in [
        ("1 2\n-1 3\n", "each clause ends in 0"),
        ("p cnf 3\n1 0", "two whole numbers"),
        ("p wcnf 2 1\n1 1 0", "only cnf"),
        ("1 0\np cnf 1 1", "before the clauses"),
        ("p cnf 2 1\n3 0", "from -2 to 2"),
        ("c ind 3 0\np cnf 2 0", "line 1"),
    ] {
        models(text).refuses(&[cause]);
    }
}

//! What has one sensible reading is read, and what has two is refused with both.

use crate::run::{Folder, clue, command, finish};

#[test]
fn each_courses_spelling_means_what_it_means_there() {
    for (written, meant) in [
        ("Smoke -> _|_", "~Smoke"),
        ("Hail v Snow & Cold", "Hail | (Snow & Cold)"),
        ("(P&Q)vR V ~Sv~P", "P & Q | R | ~S | ~P"),
        ("Pv(Q&R) Λ P vQ", "P | (Q & R) & P | Q"),
        ("-Hail OR --Cold", "~Hail | Cold"),
        ("−(A ⋅ B) –> (A|-B)", "~(A & B) => A | ~B"),
        ("A . B v ~A.~B", "A <=> B"),
        ("A * B + A' ∙ B'", "A <=> B"),
        ("(A + B)' + Ā", "~A"),
        ("A'B + A.B' + 0.A", "A xor B"),
        ("(A+B)(A+C)", "A | B & C"),
        ("not-A but B", "~A & B"),
        ("TV + Radio", "TV | Radio"),
        ("avg & a", "a & avg"),
        ("A > B ➔ C", "A => (B => C)"),
        ("(Hail -> Snow) = (~Hail | Snow)", "true"),
        ("A + A' = 1", "true"),
        ("(A == B) & (B != C) & (Rain = 0)", "(A <=> B) & (B xor C) & ~Rain"),
        ("Hail nand Cold -> ~A ↓ B", "~(Hail & Cold) => ~(~A | B)"),
        ("A xnor B", "A <=> B"),
        ("if A and B, then C or D", "A & B => C | D"),
        ("A only if B", "A => B"),
        ("A if B", "B => A"),
        ("A if and only if B", "A <=> B"),
        ("A unless B & C", "~(B & C) => A"),
        ("x₁ & P₁,₂ & y₂ & 𝑝", "x_1 & P[1,2] & y2 & p"),
        ("facts = And(\n Or(Hail, Cold),\n Not(Hail),\n)", "Cold & ~Hail"),
        ("Wet = Rain | Snow", "Wet <=> Rain | Snow"),
        ("Eve & Dave & ivy & wet + dry", "(Eve & Dave & ivy & wet) | dry"),
    ] {
        let ran = clue(&["logic", "equiv", written, meant, "--json"], "");
        assert_eq!((&*ran.err, &ran.json()["equivalent"]), ("", &true.into()), "{written}");
    }
}

#[test]
fn each_courses_conclusion_is_one() {
    for layout in [
        "Hail -> Cold, Hail :|-: Cold",
        "Hail -> Cold\nHail\nConclusion: Cold",
        "Hail -> Cold\nHail\n______\ntherefore\nCold",
        "kb = And(Hail, Implies(Hail, Cold))\nquery = Or(Cold, false)",
    ] {
        let ran = clue(&["logic", "entails", "-", "--json"], layout).ok();
        assert_eq!(ran.json()["entails"], true, "{layout}");
        let premises = clue(&["logic", "models", "-", "--json"], layout).ok();
        assert!(
            premises.err.contains("is left out") && premises.json()["count"] == "1",
            "{layout}"
        );
    }
}

#[test]
fn two_readings_are_refused_with_both() {
    for (text, query, one, other) in [
        ("~(HvK)", "H", "H | K", "one variable"),
        ("hvk; ~h", "k", "h | k", "one variable"),
        ("pvq", "true", "p | q", "one variable"),
        ("Pv(Q)", "P", "P | Q", "one variable"),
        ("HeavyvLight; ~Heavy", "Light", "Heavy | Light", "one variable"),
        ("AB + C", "A", "A & B", "one variable"),
        ("x1x2 + x1", "x1", "x1 & x2", "one variable"),
        ("\\overline{AB}", "A", "A & B", "one variable"),
        ("(AB)'", "A", "A & B", "one variable"),
        ("A. (B + C)", "A", "A & ...", "a label"),
        ("P1 = A -> B; P2 = A", "B", "P1 <=> ...", "P1: ..."),
        ("p_1 & p₁", "p1", "with _", "without"),
        ("If(A, B, C); A", "B", "a function", "one variable"),
        ("p & T", "p", "a constant", "a variable"),
        ("hk' + h", "h", "h & ~k", "Not(hk)"),
        ("A -> A'", "A", "~A", "A_next"),
        ("A ^ B", "A", "write &", "write xor"),
        ("A <> B", "A", "write <=>", "write xor"),
        ("A <= B", "A", "write ->", "write <-"),
        ("A :- B", "A", "write <-", "label"),
        ("A|-B", "A", "write |=", "write | ~"),
        ("- A\n- B", "A", "write ~", "bullet"),
        ("Cat.Plum", "A", "write &", "part of a name"),
        ("A & B >> C", "A", "(A & B) >> C", "A & (B >> C)"),
        ("A nand B nand C", "A", "(A nand B) nand C", "A nand (B nand C)"),
        ("A | B == C", "A", "(A | B) == C", "A | (B == C)"),
        ("A = 1 & B", "A", "(A = 1) & B", "A = (1 & B)"),
        ("if A then B unless C", "A", "(if A then B) unless C", "if A then (B unless C)"),
        ("kb = A & B", "A", "kb <=> ...", "kb: ..."),
        ("Sum = Xor(A, B)", "Sum", "Sum <=> ...", "Sum: ..."),
        ("Rain = T", "Rain", "a constant", "a variable"),
        ("OneOf(A, B); A", "B", "a function", "one variable"),
        ("x_1 & x1", "x₁", "with _", "without"),
        ("for p in {A, B}, q in {A, B}: (p != q) -> C", "C", "a connective", "a condition"),
    ] {
        let ran = clue(&["logic", "entails", "-", query], text);
        ran.refuses(&["two readings", one, other]);
        assert!(!ran.err.contains("Perhaps") && !ran.err.contains("~hk"), "{}", ran.err);
    }
    clue(&["logic", "equiv", "~(HvK)", "~H & ~K"], "").refuses(&["first formula", "H | K"]);
}

#[test]
fn no_correction_is_offered_that_may_change_the_meaning() {
    for text in ["A B", "no rain", "Hail plus Snow", "Ann's", "(if A B C)", "(= A B C)", "is-wet"] {
        let ran = clue(&["logic", "check", "-"], text);
        assert!(ran.code == 2 && !ran.err.contains("Perhaps"), "{text}: {}", ran.err);
    }
}

#[test]
fn a_files_name_is_never_taken_for_a_variable() {
    let folder = Folder::new();
    folder.write("answer", "A");
    let logic = |args: &[&str]| {
        let mut command = command(&[&["logic"], args].concat());
        command.current_dir(folder.path(""));
        finish(command, "")
    };
    logic(&["check", "submission"]).refuses(&["no such file", "(submission)"]);
    logic(&["entails", "(A)", "answer"]).refuses(&["answer is a file", "(answer)"]);
    logic(&["equiv", "answer", "A"]).ok().says(&["Equivalent"]);
    logic(&["equiv", "answer.txt", "A"]).refuses(&["no such file"]);
    logic(&["equiv", "hw1", "hw2"]).refuses(&["hw1", "no such file"]);
    logic(&["equiv", "A.B", "B.A"]).ok().says(&["Equivalent"]);
    logic(&["entails", "answer", "--jsno"]).refuses(&["no option --jsno"]);
    logic(&["check", "(submission)"]).ok().says(&["Satisfiable"]);
    logic(&["check", "true"]).ok().says(&["Valid"]);
}

//! The commands for a student and a teacher, and the newer ways to print logic.

use serde_json::json;

use crate::run::{Folder, clue};

const SHEET: &str = "examples/logic/sheet.json";

#[test]
fn a_verdict_on_a_proof_or_an_encoding_is_no_failure() {
    let folder = Folder::new();
    let premises = "examples/logic/whodunit.txt";
    let proof = folder.write("proof", &clue(&["logic", "entails", premises, "Cook"], "").out);
    let verify = |query| {
        clue(&["logic", "verify", premises, query, "--proof", &proof, "--json"], "").ok().json()
    };
    assert_eq!((&verify("Cook")["valid"], &verify("~Cook")["line"]), (&json!(true), &json!(6)));

    let verdict =
        clue(&["logic", "encode", "examples/logic/encoding.txt", "--json"], "").ok().json();
    let fault = &verdict["faults"][0];
    assert_eq!(
        [&verdict["right"], &fault["block"], &fault["kind"]],
        [&json!(false), &json!("show"), &json!("unsound")]
    );
    clue(&["replay", "-"], fault["log"].to_string()).ok();
    clue(&["logic", "encode", "-"], "on start:\n\non see(p, c):\n  p:c &").refuses(&["line 4"]);
    clue(&["logic", "encode", "-"], "on show(p):").refuses(&["line 1", "on show(p, Cards):"]);
}

#[test]
fn a_handout_has_no_solution_and_cannot_be_marked_by() {
    let folder = Folder::new();
    let handout = clue(&["logic", "handout", SHEET], "").ok().out;
    assert!(handout.contains("only if") && !handout.contains("Alarm => Window"));
    let handout = folder.write("handout.json", &handout);
    clue(&["logic", "mark", &handout, &handout], "").refuses(&["exercise 3", "students' sheet"]);
    let unprovable =
        json!({"title": "", "exercises": [{"kind": "proof", "premises": ["A"], "query": "B"}]});
    clue(&["logic", "handout", "-"], unprovable.to_string())
        .refuses(&["exercise 1", "no right answer"]);
}

#[test]
fn each_file_is_marked_alone_and_no_score_in_it_is_believed() {
    let folder = Folder::new();
    std::fs::create_dir_all(folder.path("in/later")).unwrap();
    let stored = include_str!("../formats/answers-v1.json");
    folder.write("in/a.json", stored);
    let boastful = json!({"sheet": "logic, week 3", "student": "=Bob()", "score": 17, "answers": [null, "?", "Window => Alarm"]});
    folder.write("in/later/b.json", &boastful.to_string());
    folder.write("in/c.json", &stored[..50]);
    folder.write("in/d.json", &" ".repeat(2 << 20));
    folder.write("in/e.json", &stored.replace("week 3", "week 4"));
    let mark = |answers: &str| {
        let results = folder.path("results");
        clue(
            &[
                "logic",
                "mark",
                "tests/formats/sheet-v1.json",
                &folder.path(answers),
                "--gradescope",
                &results,
            ],
            "",
        )
        .ok()
    };
    mark("in").says(&[
        "a.json,Ann,17,17,,",
        "c.json,,0,17,",
        "Not marked",
        "at most 1,048,576 bytes",
        "another sheet",
        "'=Bob(),0,17,,0,There is no answer.",
        "the alarm",
    ]);
    assert_eq!(folder.json("results/a.json/results.json")["score"], 17);
    mark("in/a.json");
    mark("in/later");
    assert_eq!(folder.json("results/results.json")["tests"][2]["score"], 0);
}

#[test]
fn equiv_takes_files_and_a_dnf_is_equivalent() {
    let folder = Folder::new();
    let file = "examples/logic/islanders.txt";
    let dnf = folder.write("dnf.txt", &clue(&["logic", "dnf", file], "").ok().out);
    let dimacs = folder.write("it.cnf", &clue(&["logic", "cnf", file, "--dimacs"], "").ok().out);
    for other in [dnf.as_str(), &dimacs, "Ada & ~Ben & ~Cy"] {
        clue(&["logic", "equiv", file, other], "").ok().says(&["Equivalent"]);
    }
    clue(&["logic", "equiv", "Ada", file], "").ok().says(&["Not equivalent"]);
}

#[test]
fn a_truth_table_comes_as_csv_or_latex_in_either_order() {
    let table =
        |options: &[&str]| clue(&[&["logic", "models", "A => B"], options].concat(), "").ok().out;
    assert_eq!(
        table(&["--csv", "--digits", "--false-first"]),
        "A,B,A => B\n0,0,1\n0,1,1\n1,0,0\n1,1,1\n"
    );
    let latex = table(&["--latex"]);
    assert!(
        latex.starts_with("\\begin{tabular}{cc|c}")
            && latex.contains("\\to")
            && latex.contains("T & F & F \\\\")
    );
}

#[test]
fn points_may_be_written_as_a_spreadsheet_writes_them() {
    let handed_out = |points: &str| {
        let exercise = format!(r#"{{"kind": "classify", "formula": "P", "points": {points}}}"#);
        let sheet = format!(r#"{{"title": "T", "exercises": [{exercise}]}}"#);
        clue(&["logic", "handout", "-"], sheet).ok().out
    };
    assert_eq!(["2.0", "\"2\""].map(handed_out), ["2", "2"].map(handed_out));
}

#[test]
fn a_student_who_uploads_twice_still_gets_one_result() {
    let folder = Folder::new();
    let stored = include_str!("../formats/answers-v1.json");
    folder.write("z.json", stored);
    folder.write("z (1).json", stored);
    let (sheet, results) = ("tests/formats/sheet-v1.json", Folder::new());
    clue(&["logic", "mark", sheet, &folder.path(""), "--gradescope", &results.path("")], "").ok();
    assert!(results.read("results.json").contains("z (1).json"));
}

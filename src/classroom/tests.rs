//! Proofs, encodings, exercises and the course.

use super::course::{LessonPart, lessons};
use super::encoding::{self, FaultKind};
use super::exercise::{Exercise, Kind, Task};
use super::experiment::Experiment;
use super::generate::LEVELS;
use super::judge::CLASSES;
use super::methods::METHODS;
use super::proof::verify;
use crate::input::digest;
use crate::logic::{Conversion, Effort, Entailment, Theory};
use crate::terminal::{self, Text};
use crate::work::Supervisor;

fn right_encoding() -> String {
    include_str!("../../examples/logic/encoding.txt").replace("    exactly(1, p:c", "    any(p:c")
}

fn event_count(fault: &encoding::EncodingFault) -> usize {
    serde_json::json!(fault.log)["events"].as_array().unwrap().len()
}

fn printed_proof(theory: &Theory, query: &crate::logic::Formula) -> String {
    let entailment = theory.entails(query, Effort::USUAL).unwrap();
    assert!(matches!(entailment, Entailment::Holds(_)));
    Text(terminal::logic::ModelLayout::new(theory, false).entailment(query, &entailment))
        .to_string()
}

/// Worked out by other code than the judge's. A choice has all its options.
fn candidates(task: &Task) -> Vec<String> {
    let names = &task.theory.symbols.names;
    let assignment = |values: Vec<bool>| {
        names.iter().zip(values).map(|(name, it)| format!("{name}={it}, ")).collect()
    };
    let table = || task.truth_table().unwrap();
    let options = |options: &[&str]| options.iter().map(|&it| it.to_owned()).collect();
    match task.exercise.kind {
        Kind::Table => vec![
            table()
                .assignments()
                .map(|it| table().row(&it)[task.known..].join(" ") + "\n")
                .collect(),
        ],
        Kind::Classify => options(&CLASSES),
        Kind::Model | Kind::Counterexample => {
            vec![assignment(
                task.theory.counterexample(&task.query(), Effort::USUAL).unwrap().unwrap(),
            )]
        }
        Kind::Translate => vec![format!("~~({})", task.exercise.solution.as_ref().unwrap())],
        Kind::Cnf => vec![terminal::logic::conversion(
            &task.theory,
            &Conversion::equivalent(&task.theory, false).unwrap(),
        )],
        Kind::Proof => vec![printed_proof(&task.theory, &task.query())],
        Kind::Sound | Kind::Complete => options(&["yes", "no"]),
        Kind::Encode => vec![right_encoding()],
    }
}

fn assert_has_one_right_answer(exercise: &Exercise) {
    let task = exercise.task().unwrap();
    task.check_is_answerable().unwrap();
    let judge = |answer: &str| exercise.task().unwrap().judge(answer);
    let judged: Vec<_> = candidates(&task).iter().map(|answer| judge(answer)).collect();
    assert_eq!(
        judged.iter().filter(|it| it.right == Some(true)).count(),
        1,
        "{exercise:?} {judged:?}"
    );
    assert!(
        ["", "true", "1. false", "?"].iter().all(|answer| judge(answer).right == Some(false)),
        "{exercise:?}"
    );
}

#[test]
fn generated_exercises_can_be_done_and_never_change() {
    let mut all = String::new();
    for kind in Kind::ALL.into_iter().filter(|&kind| kind != Kind::Encode) {
        for (level, seed) in (1..=LEVELS).flat_map(|level| (0..8).map(move |seed| (level, seed))) {
            let exercise = Exercise { kind, level: Some(level), ..Exercise::default() }
                .generated(seed)
                .unwrap();
            assert_has_one_right_answer(&exercise);
            all += &serde_json::to_string(&exercise).unwrap();
        }
    }
    assert_eq!(digest(&all), 3_339_732_857);
}

#[test]
fn each_exercise_of_the_course_can_be_done() {
    assert_eq!(lessons().len(), 8);
    for part in lessons().iter().flat_map(|lesson| &lesson.parts) {
        match part {
            LessonPart::Exercise(exercise) => assert_has_one_right_answer(exercise),
            LessonPart::Text(text) => {
                assert!(!text.contains("```") && !text.contains("]("), "{text}")
            }
            _ => {}
        }
    }
}

#[test]
fn what_a_method_is_said_to_miss_is_entailed() {
    for missed in METHODS.iter().filter_map(|method| method.misses.as_ref()) {
        let (theory, query) = Theory::read_argument(missed.as_bytes()).unwrap();
        assert_eq!(theory.counterexample(&query.unwrap(), Effort::USUAL).unwrap(), None);
    }
}

#[test]
fn feedback_gives_the_first_wrong_step_in_the_exercises_own_words() {
    let remark = |exercise: &str, answer: &str| {
        serde_json::from_str::<Exercise>(exercise)
            .unwrap()
            .task()
            .unwrap()
            .judge(answer)
            .remarks
            .remove(0)
    };
    let sentence = r#"{"kind": "translate", "text": "", "words": {"R": "it rains / it is dry", "W": "I am wet"}, "solution": "R => W"}"#;
    assert_eq!(
        remark(sentence, "R <=> W"),
        "Suppose that it is dry and I am wet. Then the sentence is true, but your formula is false."
    );
    let cnf = r#"{"kind": "cnf", "formula": "~(A => B)"}"#;
    assert!(remark(cnf, "~(~A | B)\nA | ~B\nA & ~B").starts_with("Line 2 changes the meaning."));
    assert!(remark(cnf, "~(~A | B)").contains("not in CNF yet"));
}

#[test]
fn a_proof_is_read_as_people_write_it_and_its_first_fault_is_named() {
    let check = |proof: &str| {
        let (mut theory, query) =
            Theory::read_argument(b"P | Q; ~P | ~Q; P => R; Q => R; S & T |= R").unwrap();
        verify(&mut theory, &query.unwrap(), proof)
    };
    let start =
        "My proof\n\n1) P v Q premise\n(2) {¬P, R} given\n3: ~Q  |  R\n4. ~R (negated query)\n";
    for end in ["5. Q | R from 1, 2\n6. R [3,5]\n7. □ res 4, 6 on R\nQED", "5. R|Q\n6. R\n7. {}"]
    {
        assert!(check(&format!("{start}{end}")).valid, "{end}");
    }
    for reason in ["follows from 2 and 4", "modus tollens 2, 4", "R 2 4", "using lines 4, 2"] {
        let end = format!("5. ~P {reason}\n6. Q\n7. R\n8. {{}} empty clause, from 4 and 7");
        assert!(check(&format!("{start}{end}")).valid, "{reason}");
    }
    for (end, line, reason) in [
        ("5. ~P | ~Q premise\n6. false 1 and 5", Some(6), "only one of them"),
        ("5. ~P premise", Some(5), "not a clause of any premise"),
        ("5. S | ~T premise", Some(5), "not a clause of any premise"),
        ("5. R the query", Some(5), "the query itself"),
        ("5. Q 1 and 2", Some(5), "to Q | R, and not to Q"),
        ("5. Q | R 1 and 2, on Q", Some(5), "clash on P"),
        ("5. P | Q 1 and 4", Some(5), "cannot be resolved"),
        ("5. Q | R 1 and 5", Some(5), "does not come before"),
        ("5. P => R premise", Some(5), "not a clause."),
        ("4. S premise", Some(4), "Two lines"),
        ("5. Q | R 1 and 2", None, "none is the empty clause"),
        ("false", None, "no number"),
    ] {
        let verdict = check(&format!("{start}{end}"));
        assert!(
            !verdict.valid && verdict.line == line && verdict.reason.contains(reason),
            "{end}: {verdict:?}"
        );
    }
}

#[test]
fn every_proof_that_entails_prints_is_valid() {
    let wide = (1..=16).map(|it| format!("(A{it} & B{it})")).collect::<Vec<_>>().join(" | ");
    let some = (1..=16).map(|it| format!("A{it}")).collect::<Vec<_>>().join(" | ");
    for (file, query) in [
        (include_str!("../../examples/logic/wumpus.txt"), "Safe[2,2]"),
        (include_str!("../../examples/logic/clue.txt"), "Envelope:Knife"),
        ("1. At(Ann, Hall) => v\n2. At(Ann, Hall)\n3. ~v", "Anything"),
        (&wide, &some),
    ] {
        let mut theory = Theory::read(file).unwrap();
        let query = theory.formula(query, crate::error::Location::Query).unwrap();
        let proof = printed_proof(&theory, &query);
        let verdict = verify(&mut theory, &query, &proof);
        assert!(verdict.valid, "{verdict:?}\n{proof}");
    }
}

#[test]
fn any_right_encoding_passes_and_each_fault_is_laid_to_its_block() {
    use FaultKind::{Incomplete, Unsound};
    let show = "any(p:c for c in Cards)\non see";
    let sizes = "    for p in Player: exactly(size(p), p:c for c in Card)\n";
    type Faults = &'static [(&'static str, FaultKind)];
    let cases: [(&str, &str, Faults); 17] = [
        (
            show,
            "exactly(1, Shown:c for c in Cards)\n    for c in Cards: Shown:c => p:c\non see",
            &[],
        ),
        (sizes, "    for p in Player: atmost(size(p), p:c for c in Card)\n", &[]),
        (
            sizes,
            "    for p in Player, c in Card: Has[p,c] <=> p:c\n    for p in Player: exactly(size(p), Has[p,c] for c in Card)\n",
            &[],
        ),
        ("on see(p, c):\n    p:c", "ON See(who, it): who:it & ~Envelope:it", &[]),
        ("    all(p:c for c in Cards)", "    for c in Card - Cards: ~p:c", &[]),
        (show, "exactly(1, p:c for c in Cards)\non see", &[("show", Unsound)]),
        (show, "any(p:c for c in Cards) & ~all(p:c for c in Cards)\non see", &[("show", Unsound)]),
        (
            show,
            "for c in Cards: S:c <=> p:c\n    exactly(1, S:c for c in Cards)\non see",
            &[("show", Unsound)],
        ),
        (
            "on hand",
            "    for p in Player: atmost(4, p:c for c in Card)\non hand",
            &[("start", Unsound)],
        ),
        (
            "on hand",
            "    for p in Player: atmost(5, p:c for c in Card)\non hand",
            &[("start", Unsound)],
        ),
        (
            "on hand",
            "    for p in Player: atmost(4, p:c for c in Weapon)\non hand",
            &[("start", Unsound)],
        ),
        (
            show,
            "any(p:c for c in Cards) & atmost(5, p:c for c in Room)\non see",
            &[("show", Unsound)],
        ),
        (sizes, "", &[("start", Incomplete)]),
        ("exactly(size(p),", "exactly(2,", &[("start", Unsound)]),
        ("~any(p:c", "~all(p:c", &[("pass", Incomplete)]),
        ("any(~Envelope", "all(~Envelope", &[("wrong", Unsound)]),
        ("    p:c\non wrong", "    ~Envelope:c\non wrong", &[("see", Incomplete)]),
    ];
    for (old, new, expected) in cases {
        assert!(right_encoding().contains(old), "{old}");
        let verdict = encoding::judge(&right_encoding().replace(old, new)).unwrap();
        let found: Vec<_> =
            verdict.faults.iter().map(|fault| (fault.block.name(), fault.kind)).collect();
        assert_eq!(found, expected, "{new}");
        assert!(verdict.faults.iter().all(|fault| event_count(fault) <= 1));
    }
}

#[test]
fn a_fault_that_takes_two_events_is_shrunk_to_those() {
    // Every pass gives the one helper of the start another value.
    let text = right_encoding().replace("on hand", "    Flag | ~Flag\non hand");
    let text = text.replace("on show", "    Flag\non show").replace("on see", "    ~Flag\non see");
    let verdict = encoding::judge(&text).unwrap();
    assert!(
        matches!(&verdict.faults[..], [it] if it.kind == FaultKind::Unsound && event_count(it) <= 2)
    );
}

#[test]
fn a_right_encoding_fills_the_grid_as_the_engine_does() {
    let watched = serde_json::json!(encoding::watch(&right_encoding(), 3).unwrap());
    let frames = watched["frames"].as_array().unwrap();
    assert!(frames.len() > 10 && frames.iter().all(|frame| frame["own"] == frame["engine"]));
}

#[test]
fn a_learned_rule_falls_to_a_bluffer_and_no_deduction_does() {
    let (teachers, strangers) = ("focused".to_owned(), "bluffer".to_owned());
    let experiment = Experiment { teachers, examples: 10, strangers, games: 12, seed: 1 };
    let result = experiment.run(&Supervisor::default()).unwrap();
    assert!(result.rules[0].fate.ends_with("against bluffer."), "{}", result.rules[0].fate);
    let wrong =
        |test: usize, detective: usize| result.tests[test].detectives[detective].sure_and_wrong;
    assert_eq!([wrong(0, 0), wrong(0, 1), wrong(0, 2), wrong(1, 0), wrong(1, 1)], [0; 5]);
    let rounds: Vec<f64> =
        result.tests[0].detectives.iter().map(|it| it.mean_rounds.unwrap()).collect();
    assert!(rounds[0] > rounds[1] && rounds[1] > rounds[2], "{rounds:?}");
}

#[test]
fn cnf_may_be_written_as_sets_or_over_several_lines_and_a_lone_backslash_is_refused() {
    let exercise = |formula: &str| Exercise {
        kind: Kind::Cnf,
        formula: Some(formula.to_owned()),
        ..Exercise::default()
    };
    let is_right = |answer| exercise("A | B => C").task().unwrap().judge(answer).right;
    let answers =
        ["{~A, C}, {~B, C}", "{{~A,C},{~B,C}}", "(~A | C) &\n(~B | C)", "{~A, C} | {~B, C}"];
    assert_eq!(answers.map(is_right), [true, true, true, false].map(Some));
    assert!(exercise("P | \top").task().is_err());
}

#[test]
fn a_step_towards_cnf_may_name_its_law() {
    let exercise =
        Exercise { kind: Kind::Cnf, formula: Some("A | B => C".to_owned()), ..Exercise::default() };
    let is_right = |answer: &str| exercise.task().unwrap().judge(answer).right;
    let steps = "~(A | B) | C  (implication)\n(~A & ~B) | C  [De Morgan's law]\n(~A | C) & (~B | C) by distribution";
    assert_eq!(is_right(steps), Some(true));
    assert_eq!(is_right(&steps.replace("~A & ~B", "~A | ~B")), Some(false));
}

//! The logic layer against truth tables.

use std::collections::BTreeSet;

use clue::internal::error::Location;
use clue::internal::logic::{
    Arrow, Converter, Entailment, Formula, Line, Lit, Origin, Theory, Var, steps,
};
use rand::prelude::*;

use crate::games::rng;

const VARIABLES: usize = 6;

fn any_formula(depth: usize, rng: &mut impl Rng) -> Formula {
    let (kind, count, var) = (
        rng.random_range(0..if depth == 0 { 9 } else { 40 }),
        rng.random_range(2..4),
        rng.random_range(0..VARIABLES),
    );
    let mut part = || any_formula(depth - 1, rng);
    match kind {
        0 => Formula::Constant(count == 2),
        1..9 => Formula::Variable(Var::from_index(var)),
        9..15 => !part(),
        15..30 => Formula::join(kind < 21, (0..count).map(|_| part()).collect()),
        _ => Formula::binary([Arrow::Implies, Arrow::Iff, Arrow::Xor][kind % 3], part(), part()),
    }
}

/// With the variables A to F, in that order.
fn theory(formulas: impl IntoIterator<Item = Formula>) -> Theory {
    let mut theory = Theory::default();
    theory.formula("A | B | C | D | E | F", Location::Query).unwrap();
    theory.premises = (1..).zip(formulas).collect();
    theory
}

fn rows(count: usize) -> impl Iterator<Item = Vec<bool>> {
    (0..1usize << count).map(move |row| (0..count).map(|bit| row >> bit & 1 == 1).collect())
}

fn satisfies(clause: &[Lit], row: &[bool]) -> bool {
    clause.iter().any(|lit| row[lit.index()] == lit.is_positive())
}

/// Accepts only a refutation in which every step resolves two earlier lines and every line is used.
pub fn check_proof<Source: Copy>(proof: &[Line<Source>], follows: impl Fn(&[Lit], Source) -> bool) {
    let set = |line: usize| proof[line].clause.iter().copied().collect::<BTreeSet<Lit>>();
    let mut used = BTreeSet::from([proof.len() - 1]);
    for (number, line) in proof.iter().enumerate() {
        match line.origin {
            Origin::Premise(source) => assert!(follows(&line.clause, source)),
            Origin::Resolved(a, b, var) => {
                let pivot = *set(a).iter().find(|lit| lit.var() == var).unwrap();
                assert!(a < number && b < number && set(b).contains(&!pivot));
                assert_eq!(
                    set(number),
                    &(&set(a) - &[pivot].into()) | &(&set(b) - &[!pivot].into())
                );
                used.extend([a, b]);
            }
        }
    }
    assert!(set(proof.len() - 1).is_empty() && used.len() == proof.len());
}

#[test]
fn normal_forms_steps_and_printing_keep_the_meaning() {
    for seed in 0..600 {
        let formula = any_formula(3, &mut rng(seed));
        let mut theory = theory([formula.clone()]);
        assert_eq!(
            theory.formula(&formula.show(&theory.symbols.clone()), Location::Query).unwrap(),
            formula
        );
        let (clauses, steps) = (
            Converter::default().clauses(theory.formulas()).unwrap(),
            steps(&formula).unwrap_or_default(),
        );
        for row in rows(VARIABLES) {
            assert_eq!(
                clauses.iter().all(|clause| satisfies(clause, &row)),
                formula.holds(&row),
                "seed {seed}"
            );
            assert!(
                steps.iter().all(|(_, step)| step.holds(&row) == formula.holds(&row)),
                "seed {seed}"
            );
            let mut clause = Vec::new();
            formula.ways_out(&row, &mut clause);
            assert!(
                rows(VARIABLES).all(|other| satisfies(&clause, &other)
                    || formula.holds(&other) == formula.holds(&row)),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn counts_verdicts_and_proofs_agree_with_truth_tables() {
    let mut proofs = 0;
    for seed in 0..1_500 {
        let rng = &mut rng(seed);
        let (theory, query) =
            (theory((0..seed % 5).map(|_| any_formula(3, rng))), any_formula(2, rng));
        let truth: Vec<Vec<bool>> = rows(VARIABLES)
            .filter(|row| theory.formulas().all(|formula| formula.holds(row)))
            .collect();
        let models = theory.models(64).unwrap();
        assert_eq!(models.count, Some(truth.len().into()), "seed {seed}");
        assert_eq!(BTreeSet::from_iter(&models.listed), BTreeSet::from_iter(&truth), "seed {seed}");
        let fixed = (0..VARIABLES)
            .filter(|&var| !truth.is_empty() && truth.iter().all(|row| row[var] == truth[0][var]));
        assert_eq!(
            models.forced,
            fixed.map(|var| Var::from_index(var).lit(truth[0][var])).collect::<Vec<_>>(),
            "seed {seed}"
        );
        let again = Theory::read(theory.linear_cnf().to_dimacs([]).as_bytes()).unwrap();
        assert_eq!(again.models(1).unwrap().count, models.count, "seed {seed}");
        match theory.entails(&query).unwrap() {
            Entailment::Counterexample(row) => {
                assert!(truth.contains(&row) && !query.holds(&row), "seed {seed}")
            }
            Entailment::Holds { proof, vacuously } => {
                assert!(
                    truth.iter().all(|row| query.holds(row)) && vacuously == truth.is_empty(),
                    "seed {seed}"
                );
                let source_holds = |line: Option<usize>, row: &[bool]| {
                    line.map_or(!query.holds(row), |line| theory.premises[line - 1].1.holds(row))
                };
                check_proof(&proof.unwrap(), |clause, line| {
                    rows(VARIABLES).all(|row| !source_holds(line, &row) || satisfies(clause, &row))
                });
                proofs += 1;
            }
        }
    }
    assert!(proofs > 300);
}

#[test]
fn proofs_that_need_a_search_are_valid() {
    for seed in 0..60 {
        let rng = &mut rng(seed);
        let mut clause = || {
            [(); 3]
                .map(|()| format!("{}x{}", ["", "~"].choose(rng).unwrap(), rng.random_range(0..30)))
                .join(" | ")
                + "\n"
        };
        let theory =
            Theory::read((0..220).map(|_| clause()).collect::<String>().as_bytes()).unwrap();
        let clauses_of = |line: usize| {
            Converter::default().clauses([&theory.premises[line - 1].1].into_iter()).unwrap()
        };
        check_proof(&theory.refutation(None).unwrap(), |clause, line| {
            clauses_of(line.unwrap()) == [clause]
        });
    }
}

#[test]
fn no_text_makes_the_parser_panic() {
    let pieces = [
        "A",
        "é",
        "v",
        "1",
        " ",
        "\n",
        "~",
        "¬",
        "&",
        "|",
        "=>",
        "<=>",
        "xor",
        "(",
        ")",
        "#",
        "^",
        "\u{1b}",
        "\u{301}",
        "true",
        "p cnf 2 1\n",
        "-2 ",
        "0",
        "c var 1 ",
    ];
    let rng = &mut rng(0);
    let text =
        |_| (0..rng.random_range(0..9)).map(|_| *pieces.choose(rng).unwrap()).collect::<String>();
    let read = (0..30_000).map(text).filter(|text| Theory::read(text.as_bytes()).is_ok()).count();
    assert!((1_000..29_000).contains(&read), "{read}");
    for deep in ["(", "~", "A => ", "A xor "] {
        assert!(
            Theory::read(deep.repeat(100_000).as_bytes())
                .err()
                .unwrap()
                .to_string()
                .contains("nested past the limit")
        );
    }
    let deepest =
        Theory::read(format!("{}A{}", "(A | B & ".repeat(200), ")".repeat(200)).as_bytes())
            .unwrap();
    assert_eq!(deepest.models(1).unwrap().count, Some(2u8.into()));
}

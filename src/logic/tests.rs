//! The logic layer against truth tables.

use std::collections::BTreeSet;

use rand::prelude::*;

use crate::error::Location;
use crate::logic::{
    Arrow, Converter, Count, Effort, Entailment, Formula, LineOrigin, Lit, Premise,
    PremiseConflict, PremiseSource, ProofLine, Proven, Quantity, QueryAnswer, Satisfiability,
    Theory, Var, steps,
};
use crate::testing::games::rng;

const VARIABLES: usize = 6;
pub const USUAL: Effort = Effort::USUAL;

pub fn any_formula(depth: usize, rng: &mut impl Rng) -> Formula {
    let (kind, count, var) = (
        rng.random_range(0..if depth == 0 { 9 } else { 46 }),
        rng.random_range(2..4),
        rng.random_range(0..VARIABLES),
    );
    let mut part = || any_formula(depth - 1, rng);
    match kind {
        0 => Formula::Constant(count == 2),
        1..9 => Formula::Variable(Var::from_index(var)),
        9..15 => !part(),
        15..30 => Formula::join(kind < 21, (0..count).map(|_| part()).collect()),
        40.. => Formula::Count(Box::new(Count {
            quantity: [Quantity::Exactly, Quantity::AtMost, Quantity::AtLeast][kind % 3],
            number: var % (count + 2),
            parts: (0..count + kind % 2).map(|_| part()).collect(),
        })),
        _ => Formula::binary([Arrow::Implies, Arrow::Iff, Arrow::Xor][kind % 3], part(), part()),
    }
}

/// With the variables A to F, in that order.
pub fn theory(formulas: impl IntoIterator<Item = Formula>) -> Theory {
    let mut theory = Theory::default();
    theory.formula("A | B | C | D | E | F", Location::Query).unwrap();
    let premise = |formula| Premise { source: PremiseSource::default(), formula };
    theory.premises = formulas.into_iter().map(premise).collect();
    theory
}

pub fn rows(count: usize) -> impl Iterator<Item = Vec<bool>> {
    (0..1usize << count).map(move |row| (0..count).map(|bit| row >> bit & 1 == 1).collect())
}

fn satisfies(clause: &[Lit], row: &[bool]) -> bool {
    clause.iter().any(|lit| row[lit.index()] == lit.is_positive())
}

/// Accepts only a refutation in which every step resolves two earlier lines and every line is used.
pub fn check_proof<PremiseSource: Copy>(
    proof: &[ProofLine<PremiseSource>],
    follows: impl Fn(&[Lit], PremiseSource) -> bool,
) {
    let set = |line: usize| proof[line].clause.iter().copied().collect::<BTreeSet<Lit>>();
    let mut used = BTreeSet::from([proof.len() - 1]);
    for (number, line) in proof.iter().enumerate() {
        match line.origin {
            LineOrigin::Premise(source) => assert!(follows(&line.clause, source)),
            LineOrigin::Resolved(a, b, var) => {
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
        let models = theory.models(64, USUAL).unwrap();
        assert_eq!(theory.models(1, USUAL).unwrap().count, models.count, "seed {seed}");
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
        assert_eq!(again.models(1, USUAL).unwrap().count, models.count, "seed {seed}");
        match theory.entails(&query, USUAL).unwrap() {
            Entailment::Counterexample(row) => {
                assert!(truth.contains(&row) && !query.holds(&row), "seed {seed}")
            }
            Entailment::Holds(Proven { proof, conflict }) => {
                let vacuously = conflict.is_some();
                assert!(
                    truth.iter().all(|row| query.holds(row)) && vacuously == truth.is_empty(),
                    "seed {seed}"
                );
                let source_holds = |line: Option<usize>, row: &[bool]| {
                    line.map_or(!query.holds(row), |line| theory.premises[line].formula.holds(row))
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
            Converter::default().clauses([&theory.premises[line].formula].into_iter()).unwrap()
        };
        check_proof(&theory.refutation(0..theory.premises.len(), None).unwrap(), |clause, line| {
            clauses_of(line.unwrap()) == [clause]
        });
    }
}

fn is_minimal_conflict(theory: &Theory, conflict: &PremiseConflict) -> bool {
    let has_model = |left_out: Option<&usize>| {
        let kept = || conflict.premises.iter().filter(|&place| Some(place) != left_out);
        rows(VARIABLES).any(|row| kept().all(|&place| theory.premises[place].formula.holds(&row)))
    };
    conflict.is_minimal
        && !has_model(None)
        && conflict.premises.iter().all(|it| has_model(Some(it)))
}

#[test]
fn kinds_replies_and_conflicts_agree_with_truth_tables() {
    let mut seen = BTreeSet::new();
    for seed in 0..600 {
        let rng = &mut rng(seed);
        let theory = theory((0..seed % 9).map(|_| any_formula(2, rng)));
        let query = any_formula(1, rng);
        let is_model = |row: &Vec<bool>| theory.formulas().all(|formula| formula.holds(row));
        let values: BTreeSet<bool> =
            rows(VARIABLES).filter(is_model).map(|row| query.holds(&row)).collect();
        let (kind, is_right) = match theory.kind(USUAL).unwrap() {
            Satisfiability::Valid => ("valid", rows(VARIABLES).all(|row| is_model(&row))),
            Satisfiability::Satisfiable { model, counterexample } => {
                ("satisfiable", is_model(&model) && !is_model(&counterexample))
            }
            Satisfiability::Unsatisfiable(conflict) => {
                ("unsatisfiable", is_minimal_conflict(&theory, &conflict))
            }
        };
        let (reply, is_also_right) = match theory.ask(&query, USUAL).unwrap() {
            QueryAnswer::True(proven) => {
                ("true", !values.contains(&false) && proven.conflict.is_some() == values.is_empty())
            }
            QueryAnswer::False(_) => ("false", values == [false].into()),
            QueryAnswer::Unknown { if_true, if_false } => {
                let differ = query.holds(&if_true) && !query.holds(&if_false);
                ("unknown", differ && is_model(&if_true) && is_model(&if_false))
            }
        };
        assert!(is_right && is_also_right, "seed {seed}");
        seen.extend([kind, reply]);
    }
    assert_eq!(seen.len(), 6);
}

#[test]
fn a_projection_counts_each_pattern_of_its_variables_once() {
    for seed in 0..600 {
        let rng = &mut rng(seed);
        let theory = theory((0..1 + seed % 3).map(|_| any_formula(2, rng)));
        let shown: Vec<usize> = (0..VARIABLES).filter(|_| rng.random()).collect();
        let line = shown.iter().map(|var| format!("{} ", var + 1)).collect::<String>();
        let comment = format!("{} {line}0", if seed % 2 == 0 { "ind" } else { "p show" });
        let projected = Theory::read(theory.linear_cnf().to_dimacs([comment]).as_bytes()).unwrap();
        let models = rows(VARIABLES).filter(|row| theory.formulas().all(|it| it.holds(row)));
        let patterns: BTreeSet<Vec<bool>> =
            models.map(|row| shown.iter().map(|&var| row[var]).collect()).collect();
        for listed in [1, 64] {
            assert_eq!(
                projected.models(listed, USUAL).unwrap().count,
                Some(patterns.len().into()),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn no_verdict_is_given_once_time_is_up() {
    let late = Effort { is_late: || true, ..USUAL };
    let error = Theory::read(b"A | B").unwrap().models(1, late).err().unwrap();
    assert!(error.to_string().contains("no verdict"));
}

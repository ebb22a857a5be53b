//! What `clue logic` prints.

use serde::Serialize;
use serde_json::{Value, json};

use super::{ProofLineJson, to_string};
use crate::logic::{
    Conversion, Entailment, Formula, Law, Lit, Models, Premise, PremiseConflict, Proven,
    QueryAnswer, Satisfiability, Theory, Var, Worked,
};
use crate::text::naming::{ProofNaming, Supposing};
use crate::text::say;

/// As text at once, since a tree of millions of literals would fill the memory.
pub fn conversion(theory: &Theory, conversion: &Conversion) -> String {
    #[derive(Serialize)]
    struct Whole<'a> {
        clauses: Vec<Vec<&'a str>>,
        equivalent: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        steps: Option<Value>,
    }
    let symbols = &theory.symbols;
    let step = |(law, after): &(Law, Formula)| json!({"law": say::logic::law(*law), "formula": after.show(symbols)});
    let premise = |worked: &Worked| {
        let steps = worked.steps.as_ref().map(|steps| steps.iter().map(step).collect::<Value>());
        json!({"line": worked.source.line, "steps": steps})
    };
    let literals: Vec<String> =
        (0..2 * theory.var_count()).map(|code| symbols.lit(Lit::from_code(code))).collect();
    let clause = |lits: &Vec<Lit>| lits.iter().map(|lit| literals[lit.code()].as_str()).collect();
    to_string(&Whole {
        clauses: conversion.cnf.clauses.iter().map(clause).collect(),
        equivalent: conversion.is_equivalent,
        steps: conversion.worked.as_ref().map(|worked| worked.iter().map(premise).collect()),
    })
}

pub fn dnf(theory: &Theory, terms: &[Vec<Lit>]) -> Value {
    let term = |lits: &Vec<Lit>| lits.iter().map(|&lit| theory.symbols.lit(lit)).collect::<Value>();
    json!({"terms": terms.iter().map(term).collect::<Value>()})
}

pub fn kind(theory: &Theory, kind: &Satisfiability) -> Value {
    let (verdict, if_true, if_false, found) = match kind {
        Satisfiability::Valid => ("valid", None, None, None),
        Satisfiability::Satisfiable { model, counterexample } => {
            ("satisfiable", Some(model), Some(counterexample), None)
        }
        Satisfiability::Unsatisfiable(conflict) => ("unsatisfiable", None, None, Some(conflict)),
    };
    json!({
        "verdict": verdict,
        "model": if_true.map(|values| model(theory, values)),
        "counterexample": if_false.map(|values| model(theory, values)),
        "conflict": found.map(|found| conflict(theory, found)),
    })
}

/// Lists up to `most` models.
pub fn models(theory: &Theory, models: &Models, most: usize) -> Value {
    let shown = theory.shown();
    let listed = models
        .listed
        .iter()
        .take(most)
        .map(|values| assignment(theory, shown.iter().copied(), values));
    json!({
        "count": models.count.as_ref().map(ToString::to_string),
        "satisfiable": !models.listed.is_empty(),
        "valid": models.is_valid(theory),
        "always_true": models.always(true, &theory.symbols),
        "always_false": models.always(false, &theory.symbols),
        "complete": models.complete,
        "models": listed.collect::<Value>(),
        "conflict": models.conflict.as_ref().map(|found| conflict(theory, found)),
    })
}

pub fn entailment(theory: &Theory, entailment: &Entailment) -> Value {
    let (proven, counterexample) = match entailment {
        Entailment::Holds(proven) => (Some(proven), None),
        Entailment::Counterexample(values) => (None, Some(model(theory, values))),
    };
    let found = proven.and_then(|proven| proven.conflict.as_ref());
    json!({
        "entails": proven.is_some(),
        "proof": proven.and_then(|proven| proof(proven, theory)),
        "counterexample": counterexample,
        "contradictory": found.is_some(),
        "conflict": found.map(|found| conflict(theory, found)),
    })
}

pub fn reply(theory: &Theory, reply: &QueryAnswer) -> Value {
    let (answer, lines, found, models) = match reply {
        QueryAnswer::True(proven) => {
            ("true", proof(proven, theory), proven.conflict.as_ref(), None)
        }
        QueryAnswer::False(proven) => ("false", proof(proven, &Supposing(theory)), None, None),
        QueryAnswer::Unknown { if_true, if_false } => {
            let models = json!({"true": model(theory, if_true), "false": model(theory, if_false)});
            ("unknown", None, None, Some(models))
        }
    };
    json!({
        "answer": answer,
        "proof": lines,
        "models": models,
        "contradictory": found.is_some(),
        "conflict": found.map(|found| conflict(theory, found)),
    })
}

pub fn equivalence(theory: &Theory, counterexample: Option<&[bool]>) -> Value {
    json!({
        "equivalent": counterexample.is_none(),
        "counterexample": counterexample.map(|values| model(theory, values)),
    })
}

fn proof(
    proven: &Proven,
    naming: &impl ProofNaming<Source = Option<usize>>,
) -> Option<Vec<ProofLineJson>> {
    proven.proof.as_ref().map(|proof| ProofLineJson::all(proof, naming))
}

fn conflict(theory: &Theory, conflict: &PremiseConflict) -> Value {
    /// Past so many premises, it is no help to anybody.
    const MOST_LISTED: usize = 50_000;
    let premise = |&place: &usize| {
        let Premise { source, formula } = &theory.premises[place];
        json!({"line": source.line, "source": say::logic::source(source), "formula": formula.show(&theory.symbols)})
    };
    let premises = Some(&conflict.premises).filter(|all| all.len() <= MOST_LISTED);
    json!({"minimal": conflict.is_minimal, "premises": premises.map(|all| all.iter().map(premise).collect::<Value>())})
}

fn model(theory: &Theory, values: &[bool]) -> Value {
    assignment(theory, (0..theory.var_count()).map(Var::from_index), values)
}

fn assignment(theory: &Theory, variables: impl Iterator<Item = Var>, values: &[bool]) -> Value {
    variables.map(|var| (theory.symbols.names[var.index()].clone(), values[var.index()])).collect()
}

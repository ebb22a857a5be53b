//! What `clue logic` prints.

use serde_json::{Value, json};

use super::ProofLineJson;
use crate::logic::{Conversion, Entailment, Formula, Law, Lit, Models, Symbols, Worked};
use crate::report::say;

pub fn conversion(symbols: &Symbols, conversion: &Conversion) -> Value {
    let clause = |lits: &Vec<Lit>| lits.iter().map(|&lit| symbols.lit(lit)).collect::<Value>();
    let step = |(law, after): &(Law, Formula)| json!({"law": say::logic::law(*law), "formula": after.show(symbols)});
    let premise = |worked: &Worked| {
        let steps = worked.steps.as_ref().map(|steps| steps.iter().map(step).collect::<Value>());
        json!({"line": worked.line, "steps": steps})
    };
    let clauses: Value = conversion.cnf.clauses.iter().map(clause).collect();
    let mut result = json!({"clauses": clauses, "equivalent": conversion.is_equivalent});
    if let Some(worked) = &conversion.worked {
        result["steps"] = worked.iter().map(premise).collect();
    }
    result
}

/// Lists up to `most` models.
pub fn models(symbols: &Symbols, models: &Models, most: usize) -> Value {
    let listed = models.listed.iter().take(most).map(|values| model(symbols, values));
    json!({
        "count": models.count.as_ref().map(ToString::to_string),
        "satisfiable": !models.listed.is_empty(),
        "always_true": models.always(true, symbols),
        "always_false": models.always(false, symbols),
        "complete": models.complete,
        "models": listed.collect::<Value>(),
    })
}

pub fn entailment(symbols: &Symbols, entailment: &Entailment) -> Value {
    match entailment {
        Entailment::Counterexample(values) => json!({
            "entails": false,
            "proof": null,
            "counterexample": model(symbols, values),
            "contradictory": false,
        }),
        Entailment::Holds { proof, vacuously } => json!({
            "entails": true,
            "proof": proof.as_ref().map(|proof| ProofLineJson::all(proof, symbols)),
            "counterexample": null,
            "contradictory": vacuously,
        }),
    }
}

pub fn equivalence(symbols: &Symbols, counterexample: Option<&[bool]>) -> Value {
    json!({
        "equivalent": counterexample.is_none(),
        "counterexample": counterexample.map(|values| model(symbols, values)),
    })
}

fn model(symbols: &Symbols, values: &[bool]) -> Value {
    symbols.names.iter().cloned().zip(values.iter().copied()).collect()
}

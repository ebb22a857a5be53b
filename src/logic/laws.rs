//! Conversion to CNF as a textbook does it, one law at a time.

use super::formula::{Arrow, Formula};

/// Past these, the steps would be no help to a reader.
const LARGEST: usize = 600;
const MOST_STEPS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Law {
    Counting,
    ExclusiveOr,
    Biconditional,
    Implication,
    DoubleNegation,
    DeMorgan,
    Constants,
    Distribution,
}

/// A law at the top of a formula, if it applies there.
type Rewrite = fn(&Formula) -> Option<Formula>;

/// Each step applies the first of these that applies anywhere.
const LAWS: [(Law, Rewrite); 8] = [
    (Law::Counting, |formula| match negated(formula).unwrap_or(formula) {
        Formula::Count(count) => count.spelled_out(negated(formula).is_none(), LARGEST),
        _ => None,
    }),
    (Law::ExclusiveOr, |formula| {
        let [p, q] = sides(formula, Arrow::Xor)?;
        Some(Formula::And(vec![Formula::Or(vec![p.clone(), q.clone()]), Formula::Or(vec![!p, !q])]))
    }),
    (Law::Biconditional, |formula| {
        let [p, q] = sides(formula, Arrow::Iff)?;
        Some(Formula::And(vec![
            Formula::binary(Arrow::Implies, p.clone(), q.clone()),
            Formula::binary(Arrow::Implies, q, p),
        ]))
    }),
    (Law::Implication, |formula| {
        sides(formula, Arrow::Implies).map(|[p, q]| Formula::Or(vec![!p, q]))
    }),
    (Law::DoubleNegation, |formula| negated(negated(formula)?).cloned()),
    (Law::DeMorgan, |formula| {
        let (is_and, parts) = chain(negated(formula)?)?;
        Some(Formula::join(!is_and, parts.iter().map(|part| !part.clone()).collect()))
    }),
    (Law::Constants, |formula| {
        if let Some(Formula::Constant(value)) = negated(formula) {
            return Some(Formula::Constant(!value));
        }
        let (is_and, parts) = chain(formula)?;
        let (neutral, decisive) = (Formula::Constant(is_and), Formula::Constant(!is_and));
        let others = || {
            Formula::join(is_and, parts.iter().filter(|part| **part != neutral).cloned().collect())
        };
        if parts.contains(&decisive) {
            Some(decisive)
        } else {
            parts.contains(&neutral).then(others)
        }
    }),
    (Law::Distribution, |formula| {
        let Formula::Or(parts) = formula else { return None };
        let index = parts.iter().position(|part| matches!(part, Formula::And(_)))?;
        let with = |inner: &Formula| {
            Formula::Or(
                [&parts[..index], std::slice::from_ref(inner), &parts[index + 1..]].concat(),
            )
        };
        Some(Formula::And(parts[index].parts().iter().map(with).collect()))
    }),
];

fn sides(formula: &Formula, wanted: Arrow) -> Option<[Formula; 2]> {
    if let Formula::Binary(arrow, sides) = formula
        && *arrow == wanted
    {
        Some((**sides).clone())
    } else {
        None
    }
}

fn negated(formula: &Formula) -> Option<&Formula> {
    if let Formula::Not(inner) = formula { Some(inner) } else { None }
}

/// Whether it is a conjunction rather than a disjunction, and its parts.
fn chain(formula: &Formula) -> Option<(bool, &[Formula])> {
    matches!(formula, Formula::And(_) | Formula::Or(_))
        .then(|| (matches!(formula, Formula::And(_)), formula.parts()))
}

/// Applies `law` at the outermost places, and drops the brackets that associativity makes needless.
fn rewrite(formula: &Formula, law: fn(&Formula) -> Option<Formula>) -> Formula {
    let mut parts = formula.parts().iter().map(|part| rewrite(part, law));
    if let Some(rewritten) = law(formula) {
        return rewrite(&rewritten, |_| None);
    }
    match formula {
        Formula::Constant(_) | Formula::Variable(_) | Formula::Count(_) => formula.clone(),
        Formula::Not(inner) => !rewrite(inner, law),
        Formula::Binary(arrow, _) => Formula::Binary(
            *arrow,
            Box::new([(); 2].map(|()| parts.next().expect("it has two sides"))),
        ),
        Formula::And(_) | Formula::Or(_) => {
            let is_and = matches!(formula, Formula::And(_));
            let spread = |part: Formula| {
                chain(&part)
                    .filter(|&(kind, _)| kind == is_and)
                    .map_or_else(|| vec![part.clone()], |(_, inner)| inner.to_vec())
            };
            Formula::join(is_and, parts.flat_map(spread).collect())
        }
    }
}

fn has_count(formula: &Formula) -> bool {
    matches!(formula, Formula::Count(_)) || formula.parts().iter().any(has_count)
}

/// Each law used, with the formula after it. `None` if there is too much to show.
pub fn steps(formula: &Formula) -> Option<Vec<(Law, Formula)>> {
    let mut steps = Vec::new();
    let mut current = rewrite(Some(formula).filter(|it| it.size() <= LARGEST)?, |_| None);
    while current.size() <= LARGEST && steps.len() <= MOST_STEPS {
        let mut results = LAWS.iter().map(|&(name, law)| (name, rewrite(&current, law)));
        let Some((name, next)) = results.find(|(_, next)| *next != current) else {
            return Some(steps).filter(|_| !has_count(&current));
        };
        steps.push((name, next.clone()));
        current = next;
    }
    None
}

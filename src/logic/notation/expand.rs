//! From what was written to formulas, with each loop run.

use super::scan::{Bracket, is_plain_name};
use super::syntax::{Call, Function, LoopedTerm, Name, Parsed, Term, fault};
use super::values::{Scope, Value};
use crate::error::{Ambiguity, LogicFault, Wanted};
use crate::logic::{Arrow, Count, Formula, Quantity, Theory, Var};

pub struct Expander<'a> {
    pub theory: &'a mut Theory,
    /// The latest name or statement, for an error that has no better place.
    pub at: usize,
    /// Each with the place where it first stands.
    pub new_variables: Vec<(Var, usize)>,
}

impl Expander<'_> {
    fn grow(&mut self, symbols: usize) -> Parsed<()> {
        self.theory.grow(symbols).or_else(|limit| fault(self.at, limit))
    }

    pub fn formula(&mut self, scope: &mut Scope, term: &Term) -> Parsed<Formula> {
        self.grow(1)?;
        Ok(match term {
            Term::NotInLoop { at, .. } if scope.is_in_loop() => {
                return fault(*at, Ambiguity::Condition);
            }
            Term::NotInLoop { term, .. } => self.formula(scope, term)?,
            Term::Constant(value) => Formula::Constant(*value),
            Term::Name(name) => {
                self.at = name.at;
                let text = spelled(scope, name)?;
                if scope.set_named(&text).is_some() {
                    return fault(name.at, LogicFault::SetAsVariable(text));
                }
                self.variable(scope, &text)?
            }
            Term::Not(inner) => !self.formula(scope, inner)?,
            Term::And(parts) => Formula::And(self.formulas(scope, parts)?),
            Term::Or(parts) => Formula::Or(self.formulas(scope, parts)?),
            Term::Binary(arrow, sides) => {
                let left = self.formula(scope, &sides[0])?;
                Formula::binary(*arrow, left, self.formula(scope, &sides[1])?)
            }
            Term::Call(call) => self.call(scope, call)?,
            Term::List { at, .. } => return fault(*at, LogicFault::ListAlone),
        })
    }

    fn formulas(&mut self, scope: &mut Scope, terms: &[Term]) -> Parsed<Vec<Formula>> {
        terms.iter().map(|term| self.formula(scope, term)).collect()
    }

    fn variable(&mut self, scope: &mut Scope, name: &str) -> Parsed<Formula> {
        scope.pay_for(self.at, name)?;
        let known = self.theory.var_count();
        let var = self.theory.symbols.var(name);
        if var.index() == known {
            self.new_variables.push((var, self.at));
        }
        self.grow(0).map(|()| Formula::Variable(var))
    }

    /// A list or a set gives an argument for each of its members.
    fn arguments(
        &mut self,
        scope: &mut Scope,
        items: &[LoopedTerm],
        all: &mut Vec<Formula>,
    ) -> Parsed<()> {
        items.iter().try_for_each(|item| {
            scope.each(&item.loops, &mut |scope| {
                if let Term::List { at, items } = &item.term {
                    self.at = *at;
                    self.grow(1)?;
                    return self.arguments(scope, items, all);
                }
                let Some(members) = self.set_in(scope, &item.term)? else {
                    return self.formula(scope, &item.term).map(|formula| all.push(formula));
                };
                self.grow(members.len().max(1))?;
                members.iter().try_for_each(|member| {
                    let name = as_name(self.at, member)?;
                    self.variable(scope, &name).map(|variable| all.push(variable))
                })
            })
        })
    }

    fn set_in(&mut self, scope: &mut Scope, term: &Term) -> Parsed<Option<std::rc::Rc<[Value]>>> {
        match term {
            Term::Name(name) if name.indices.is_empty() => {
                self.at = name.at;
                spelled(scope, name).map(|text| scope.set_named(&text))
            }
            _ => Ok(None),
        }
    }

    fn call(&mut self, scope: &mut Scope, call: &Call) -> Parsed<Formula> {
        let count = call.count.as_ref().map(|count| scope.number(count)).transpose()?;
        let mut parts = Vec::new();
        self.arguments(scope, &call.items, &mut parts)?;
        self.at = call.at;
        Ok(match call.function {
            Function::All => Formula::join(true, parts),
            Function::Any => Formula::join(false, parts),
            Function::Nand => !Formula::join(true, parts),
            Function::Nor => !Formula::join(false, parts),
            Function::Xor => self.grow(parts.len()).map(|()| parity(parts))?,
            Function::Xnor => self.grow(parts.len()).map(|()| !parity(parts))?,
            Function::Implies => Formula::Binary(Arrow::Implies, Box::new(just(call, parts)?)),
            Function::Equivalent => self.all_equal(parts)?,
            Function::IfThenElse => self.choice(just(call, parts)?)?,
            Function::Count(quantity) => self.count(quantity, count.unwrap_or_default(), parts)?,
        })
    }

    fn all_equal(&mut self, parts: Vec<Formula>) -> Parsed<Formula> {
        if let [_, between @ .., _] = &parts[..] {
            self.grow(between.iter().map(|part| 1 + part.weight()).sum())?;
        }
        let mut pairs = Vec::new();
        let mut parts = parts.into_iter().peekable();
        while let Some(left) = parts.next()
            && let Some(right) = if parts.len() == 1 { parts.next() } else { parts.peek().cloned() }
        {
            pairs.push(Formula::binary(Arrow::Iff, left, right));
        }
        Ok(Formula::join(true, pairs))
    }

    fn choice(&mut self, [test, then, otherwise]: [Formula; 3]) -> Parsed<Formula> {
        self.grow(3 + test.weight())?;
        let if_true = Formula::binary(Arrow::Implies, test.clone(), then);
        Ok(Formula::And(vec![if_true, Formula::binary(Arrow::Implies, !test, otherwise)]))
    }

    fn count(&mut self, quantity: Quantity, number: i64, parts: Vec<Formula>) -> Parsed<Formula> {
        if number < 0 {
            return Ok(Formula::Constant(quantity == Quantity::AtLeast));
        }
        let count = Count { quantity, number: number.try_into().unwrap_or(usize::MAX), parts };
        self.grow(count.cost())?;
        Ok(Formula::Count(Box::new(count)))
    }
}

fn just<const N: usize>(call: &Call, parts: Vec<Formula>) -> Parsed<[Formula; N]> {
    parts.try_into().or_else(|parts: Vec<Formula>| {
        let function = call.name.to_owned();
        fault(call.at, LogicFault::Arguments { function, wanted: N, found: parts.len() })
    })
}

/// In halves, so that many parts cost little depth.
fn parity(mut parts: Vec<Formula>) -> Formula {
    if parts.len() < 2 {
        return Formula::join(false, parts);
    }
    let right = parts.split_off(parts.len() / 2);
    Formula::binary(Arrow::Xor, parity(parts), parity(right))
}

fn as_name(at: usize, value: &Value) -> Parsed<String> {
    match value {
        Value::Word(word) if is_plain_name(word) => Ok(word.to_string()),
        other => fault(at, LogicFault::Found(Wanted::Name, other.to_string())),
    }
}

/// With the values of the loops' variables filled in.
fn spelled(scope: &mut Scope, name: &Name) -> Parsed<String> {
    let mut words = Vec::new();
    for (place, &word) in name.words.iter().enumerate() {
        let filled = match scope.bound(word) {
            // In `for p in 1..3: p[p]`, the first p can only be a name.
            Some(Value::Number(_)) if place == 0 && !name.indices.is_empty() => word.to_owned(),
            Some(Value::Number(number @ 0..)) if place > 0 => number.to_string(),
            Some(value) => as_name(name.at, value)?,
            None => with_subscript(scope, name.at, word)?,
        };
        scope.pay_for(name.at, &filled)?;
        words.push(filled);
    }
    let stem = words.join(":");
    let indices = name.indices.iter().map(|index| scope.index(index).map(|it| it.to_string()));
    let indices = indices.collect::<Parsed<Vec<_>>>()?.join(",");
    Ok(match name.bracket {
        _ if indices.is_empty() => stem,
        Bracket::Round => format!("{stem}({indices})"),
        Bracket::Square => format!("{stem}[{indices}]"),
        Bracket::Curly => format!("{stem}_{{{indices}}}"),
    })
}

/// `P_i` in a loop over `i`.
fn with_subscript(scope: &Scope, at: usize, word: &str) -> Parsed<String> {
    let subscript = word.rsplit_once('_').and_then(|(stem, end)| Some((stem, scope.meaning(end)?)));
    match subscript {
        Some((_, Value::Number(number @ ..0))) => {
            fault(at, LogicFault::Found(Wanted::Name, format!("{word}={number}")))
        }
        Some((stem, value)) => Ok(format!("{stem}_{value}")),
        None => Ok(word.to_owned()),
    }
}

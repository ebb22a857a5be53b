//! Working out numbers, sets and conditions, and running loops.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display};
use std::rc::Rc;

use super::syntax::{Comparison, Expression, Form, Loop, Operator, Parsed, Unary, fault};
use crate::error::{ClassroomFault, Limit, LogicFault, Wanted};

/// For all the loops and sums of an input. It takes a fraction of a second to use them up.
const MOST_STEPS: usize = 5_000_000;
/// So many bytes of a word cost one step more.
const BYTES_A_STEP: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(i64),
    Word(Rc<str>),
    /// Of different numbers and words, in the order written.
    Set(Rc<[Value]>),
    Truth(bool),
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
            Self::Set(_) => f.write_str("{...}"),
            Self::Truth(truth) => truth.fmt(f),
        }
    }
}

impl Value {
    fn cost(&self) -> usize {
        match self {
            Self::Word(word) => 1 + word.len() / BYTES_A_STEP,
            _ => 1,
        }
    }

    fn unfit<T>(&self, at: usize, wanted: Wanted) -> Parsed<T> {
        fault(at, LogicFault::Found(wanted, self.to_string()))
    }

    fn number(&self, at: usize) -> Parsed<i64> {
        if let Self::Number(number) = self { Ok(*number) } else { self.unfit(at, Wanted::Number) }
    }

    fn truth(&self, at: usize) -> Parsed<bool> {
        if let Self::Truth(truth) = self { Ok(*truth) } else { self.unfit(at, Wanted::Condition) }
    }

    fn member(self, at: usize) -> Parsed<Self> {
        match self {
            Self::Number(_) | Self::Word(_) => Ok(self),
            _ => self.unfit(at, Wanted::NumberOrName),
        }
    }
}

/// What names stand for.
#[derive(Default)]
pub struct Scope {
    /// By `set`: sets, and single numbers.
    defined: HashMap<String, Value>,
    sizes: HashMap<String, usize>,
    /// By the loops that are running, the innermost last.
    bound: Vec<Binding>,
    /// The first variable that no round of its loop used, with the loop's place.
    pub unused: Option<(usize, Rc<str>)>,
    /// How often a loop's body has run.
    rounds: usize,
    steps: usize,
}

struct Binding {
    name: Rc<str>,
    value: Value,
    is_used: Cell<bool>,
}

/// What a part of a file may use without defining it.
#[derive(Clone, Default)]
pub struct Given {
    pub sets: Vec<(String, Vec<String>)>,
    /// Each stands for a name, as a loop's variable does.
    pub names: Vec<(String, String)>,
    pub sizes: HashMap<String, usize>,
}

impl Scope {
    /// It knows only what is given. The steps so far still count.
    pub fn restarted(&self, given: &Given) -> Self {
        let word = |name: &String| Value::Word(name.as_str().into());
        let set = |(name, members): &(String, Vec<String>)| {
            (name.clone(), Value::Set(members.iter().map(word).collect()))
        };
        let binding = |(name, value): &(String, String)| Binding {
            name: name.as_str().into(),
            value: word(value),
            is_used: true.into(),
        };
        Self {
            defined: given.sets.iter().map(set).collect(),
            sizes: given.sizes.clone(),
            bound: given.names.iter().map(binding).collect(),
            steps: self.steps,
            ..Self::default()
        }
    }

    fn step(&mut self, at: usize, steps: usize) -> Parsed<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > MOST_STEPS { fault(at, Limit::Expansion(MOST_STEPS)) } else { Ok(()) }
    }

    /// For text that is made anew in each round.
    pub fn pay_for(&mut self, at: usize, text: &str) -> Parsed<()> {
        self.step(at, text.len() / BYTES_A_STEP + self.bound.len() / BYTES_A_STEP)
    }

    pub fn define(&mut self, at: usize, name: &str, expression: &Expression) -> Parsed<()> {
        let value = match self.value(expression)? {
            number @ Value::Number(_) => number,
            other => Value::Set(self.as_set(expression.at, &other)?),
        };
        match self.defined.insert(name.to_owned(), value) {
            Some(_) => fault(at, LogicFault::DefinedTwice(name.to_owned())),
            None => Ok(()),
        }
    }

    pub fn bound(&self, name: &str) -> Option<&Value> {
        let binding = self.bound.iter().rev().find(|binding| *binding.name == *name)?;
        binding.is_used.set(true);
        Some(&binding.value)
    }

    /// A loop's variable, or a number that `set` has named.
    pub fn meaning(&self, name: &str) -> Option<&Value> {
        let number = || self.defined.get(name).filter(|value| matches!(value, Value::Number(_)));
        self.bound(name).or_else(number)
    }

    pub fn is_in_loop(&self) -> bool {
        !self.bound.is_empty()
    }

    /// "r=1, c=2".
    pub fn bindings(&self) -> String {
        let pairs = self.bound.iter().map(|it| format!("{}={}", it.name, it.value));
        pairs.collect::<Vec<_>>().join(", ")
    }

    pub fn set_named(&self, name: &str) -> Option<Rc<[Value]>> {
        if let Some(Value::Set(members)) = self.defined.get(name) {
            Some(members.clone())
        } else {
            None
        }
    }

    /// Runs `body` once for each round of the loops.
    pub fn each(
        &mut self,
        loops: &[Loop],
        body: &mut dyn FnMut(&mut Self) -> Parsed<()>,
    ) -> Parsed<()> {
        match loops {
            [] => {
                self.rounds += 1;
                body(self)
            }
            [Loop::If(condition), inner @ ..] => {
                match self.value(condition)?.truth(condition.at)? {
                    true => self.each(inner, body),
                    false => Ok(()),
                }
            }
            [Loop::Over(name, set), inner @ ..] => {
                let members = self.value(set).and_then(|value| self.as_set(set.at, &value))?;
                self.step(set.at, members.len() + name.len() / BYTES_A_STEP)?;
                let name: Rc<str> = Rc::from(*name);
                let earlier_rounds = self.rounds;
                let mut is_used = false;
                for member in members.iter() {
                    self.bound.push(Binding {
                        name: name.clone(),
                        value: member.clone(),
                        is_used: false.into(),
                    });
                    self.each(inner, body)?;
                    is_used |= self.bound.pop().is_some_and(|binding| binding.is_used.get());
                }
                if !is_used && self.rounds > earlier_rounds + 1 {
                    self.unused.get_or_insert((set.at, name));
                }
                Ok(())
            }
        }
    }

    pub fn number(&mut self, expression: &Expression) -> Parsed<i64> {
        self.value(expression)?.number(expression.at)
    }

    /// A number or a word.
    pub fn index(&mut self, expression: &Expression) -> Parsed<Value> {
        self.value(expression)?.member(expression.at)
    }

    fn value(&mut self, expression: &Expression) -> Parsed<Value> {
        let at = expression.at;
        let value = match &expression.form {
            Form::Number(number) => Value::Number(*number),
            Form::Word(word) => self.word(at, word)?,
            Form::Set(members) => self.set(at, members)?,
            Form::Unary(Unary::Not, inner) => Value::Truth(!self.value(inner)?.truth(inner.at)?),
            Form::Unary(Unary::Minus, inner) => exact(at, self.number(inner)?.checked_neg())?,
            Form::Unary(Unary::Absolute, inner) => exact(at, self.number(inner)?.checked_abs())?,
            Form::Unary(Unary::Size, inner) => {
                let name = self.index(inner)?.to_string();
                let Some(&size) = self.sizes.get(&name) else {
                    return fault(at, ClassroomFault::NoSize(name));
                };
                Value::Number(size as i64)
            }
            Form::Chain(first, rest) => self.chain(first, rest)?,
        };
        self.step(at, value.cost()).map(|()| value)
    }

    /// A set's name stays a word, so that a set can hold it.
    fn word(&mut self, at: usize, word: &str) -> Parsed<Value> {
        self.pay_for(at, word)?;
        Ok(self.meaning(word).cloned().unwrap_or_else(|| Value::Word(word.into())))
    }

    fn as_set(&self, at: usize, value: &Value) -> Parsed<Rc<[Value]>> {
        match value {
            Value::Set(members) => Ok(members.clone()),
            Value::Word(name) => {
                self.set_named(name).map_or_else(|| value.unfit(at, Wanted::Set), Ok)
            }
            _ => value.unfit(at, Wanted::Set),
        }
    }

    fn set(&mut self, at: usize, expressions: &[Expression]) -> Parsed<Value> {
        let mut members = Vec::new();
        for expression in expressions {
            match self.value(expression)? {
                Value::Set(range) => members.extend(range.iter().cloned()),
                other => members.push(other.member(expression.at)?),
            }
        }
        self.distinct(at, &members, &[])
    }

    /// The set of `members`, `without` some.
    fn distinct(&mut self, at: usize, members: &[Value], without: &[Value]) -> Parsed<Value> {
        self.step(at, 2 * members.iter().chain(without).map(Value::cost).sum::<usize>())?;
        let mut seen: HashSet<&Value> = without.iter().collect();
        Ok(Value::Set(members.iter().filter(|member| seen.insert(member)).cloned().collect()))
    }

    fn chain(&mut self, first: &Expression, rest: &[(Operator, Expression)]) -> Parsed<Value> {
        let mut left = Operand { value: self.value(first)?, at: first.at };
        let mut has_compared = false;
        for (operator, expression) in rest {
            // As in Python, `x != 0 and 6 / x > 1` stops early.
            let decisive = *operator == Operator::Or;
            if matches!(operator, Operator::And | Operator::Or) && left.truth()? == decisive {
                return Ok(left.value);
            }
            let right = Operand { value: self.value(expression)?, at: expression.at };
            left = match *operator {
                Operator::And | Operator::Or => right.truth().map(|_| right)?,
                Operator::Compare(how) if !self.compare(how, &left, &right)? => {
                    return Ok(Value::Truth(false));
                }
                Operator::Compare(_) => right,
                _ => Operand { value: self.combine(*operator, &left, &right)?, at: left.at },
            };
            has_compared = matches!(operator, Operator::Compare(_));
        }
        Ok(if has_compared { Value::Truth(true) } else { left.value })
    }

    fn compare(&mut self, how: Comparison, left: &Operand, right: &Operand) -> Parsed<bool> {
        let order = || match (&left.value, &right.value) {
            (Value::Word(left), Value::Word(right)) => Ok(left.cmp(right)),
            _ => Ok(left.number()?.cmp(&right.number()?)),
        };
        Ok(match how {
            Comparison::Equal | Comparison::Unequal => {
                (self.comparable(left)? == self.comparable(right)?) == (how == Comparison::Equal)
            }
            Comparison::Less => order()?.is_lt(),
            Comparison::AtMost => order()?.is_le(),
            Comparison::Greater => order()?.is_gt(),
            Comparison::AtLeast => order()?.is_ge(),
            Comparison::In | Comparison::NotIn => {
                let members = self.as_set(right.at, &right.value)?;
                self.step(right.at, members.len() * left.value.cost())?;
                members.contains(self.comparable(left)?) == (how == Comparison::In)
            }
        })
    }

    fn comparable<'a>(&self, operand: &'a Operand) -> Parsed<&'a Value> {
        match &operand.value {
            set @ Value::Set(_) => set.unfit(operand.at, Wanted::NumberOrName),
            other => Ok(other),
        }
    }

    fn combine(&mut self, operator: Operator, left: &Operand, right: &Operand) -> Parsed<Value> {
        if matches!(operator, Operator::Plus | Operator::Minus)
            && let Ok(members) = self.as_set(left.at, &left.value)
        {
            let others = self.as_set(right.at, &right.value)?;
            return match operator {
                Operator::Plus => self.distinct(left.at, &[members, others].concat(), &[]),
                _ => self.distinct(left.at, &members, &others),
            };
        }
        let a = left.number()?;
        let b = right.number()?;
        match operator {
            Operator::To => {
                let length = b.saturating_sub(a).saturating_add(1).max(0);
                self.step(left.at, length.try_into().unwrap_or(usize::MAX))?;
                Ok(Value::Set((a..=b).map(Value::Number).collect()))
            }
            Operator::Plus => exact(left.at, a.checked_add(b)),
            Operator::Minus => exact(left.at, a.checked_sub(b)),
            Operator::Times => exact(left.at, a.checked_mul(b)),
            _ if b == 0 => fault(right.at, LogicFault::DividesByZero),
            Operator::Over => exact(left.at, a.checked_div_euclid(b)),
            _ => exact(left.at, a.checked_rem_euclid(b)),
        }
    }
}

/// A value, and where it was written.
struct Operand {
    value: Value,
    at: usize,
}

impl Operand {
    fn number(&self) -> Parsed<i64> {
        self.value.number(self.at)
    }

    fn truth(&self) -> Parsed<bool> {
        self.value.truth(self.at)
    }
}

fn exact(at: usize, result: Option<i64>) -> Parsed<Value> {
    result.map(Value::Number).map_or_else(|| fault(at, LogicFault::Overflow), Ok)
}

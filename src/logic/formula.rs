//! Formulas, their meaning, and how they are printed.

use super::{Count, Lit, Symbols, Var};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Formula {
    Constant(bool),
    Variable(Var),
    Not(Box<Formula>),
    /// Of two or more. Long chains stay flat, so that they cost no depth.
    And(Vec<Formula>),
    Or(Vec<Formula>),
    Binary(Arrow, Box<[Formula; 2]>),
    Count(Box<Count>),
}

/// The connectives that group to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Implies,
    Iff,
    Xor,
}

impl std::ops::Not for Formula {
    type Output = Self;

    fn not(self) -> Self {
        Self::Not(Box::new(self))
    }
}

impl Formula {
    /// The conjunction, or else the disjunction, of any number of parts.
    pub fn join(is_and: bool, mut parts: Vec<Self>) -> Self {
        match parts.len() {
            0 => Self::Constant(is_and),
            1 => parts.remove(0),
            _ if is_and => Self::And(parts),
            _ => Self::Or(parts),
        }
    }

    pub fn binary(arrow: Arrow, left: Self, right: Self) -> Self {
        Self::Binary(arrow, Box::new([left, right]))
    }

    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Constant(_) | Self::Variable(_) => &[],
            Self::Not(inner) => std::slice::from_ref(inner),
            Self::And(parts) | Self::Or(parts) => parts,
            Self::Binary(_, sides) => &sides[..],
            Self::Count(count) => &count.parts,
        }
    }

    pub fn renamed(&self, rename: &dyn Fn(Var) -> Var) -> Self {
        let parts = || self.parts().iter().map(|part| part.renamed(rename)).collect();
        match self {
            Self::Constant(_) => self.clone(),
            Self::Variable(var) => Self::Variable(rename(*var)),
            Self::Not(inner) => !inner.renamed(rename),
            Self::And(_) => Self::And(parts()),
            Self::Or(_) => Self::Or(parts()),
            Self::Binary(arrow, sides) => {
                Self::Binary(*arrow, sides.each_ref().map(|side| side.renamed(rename)).into())
            }
            Self::Count(count) => Self::Count(Box::new(Count { parts: parts(), ..**count })),
        }
    }

    /// Each time that one stands in it.
    pub fn variables(&self) -> Vec<Var> {
        match self {
            Self::Variable(var) => vec![*var],
            _ => self.parts().iter().flat_map(Self::variables).collect(),
        }
    }

    /// Its literals, if it is written as a clause: a literal, an "or" of them, or false.
    pub fn as_clause(&self) -> Option<Vec<Lit>> {
        match self {
            Self::Constant(false) => Some(Vec::new()),
            Self::Variable(var) => Some(vec![var.positive()]),
            Self::Not(inner) if let Self::Variable(var) = **inner => Some(vec![var.negative()]),
            Self::Or(parts) => {
                parts.iter().map(Self::as_clause).collect::<Option<Vec<_>>>().map(|it| it.concat())
            }
            _ => None,
        }
    }

    /// The parts of an "and", however it is bracketed.
    pub fn conjuncts(&self) -> Vec<&Self> {
        match self {
            Self::And(parts) => parts.iter().flat_map(Self::conjuncts).collect(),
            _ => vec![self],
        }
    }

    pub fn size(&self) -> usize {
        1 + self.parts().iter().map(Self::size).sum::<usize>()
    }

    /// Its size, with what the encodings of its counts add.
    pub fn weight(&self) -> usize {
        let own = if let Self::Count(count) = self { 1 + count.cost() } else { 1 };
        own + self.parts().iter().map(Self::weight).sum::<usize>()
    }

    pub fn depth(&self) -> usize {
        1 + self.parts().iter().map(Self::depth).max().unwrap_or(0)
    }

    pub fn holds(&self, model: &[bool]) -> bool {
        match self {
            Self::Count(count) => count.holds(model),
            Self::Constant(value) => *value,
            Self::Variable(var) => model[var.index()],
            Self::Not(inner) => !inner.holds(model),
            Self::And(parts) => parts.iter().all(|part| part.holds(model)),
            Self::Or(parts) => parts.iter().any(|part| part.holds(model)),
            Self::Binary(arrow, sides) => {
                match (arrow, sides[0].holds(model), sides[1].holds(model)) {
                    (Arrow::Implies, left, right) => !left || right,
                    (Arrow::Iff, left, right) => left == right,
                    (Arrow::Xor, left, right) => left != right,
                }
            }
        }
    }

    /// Adds literals, all false in `model`, of which one must hold for the formula to change its
    /// value. For a false formula that is a clause of its CNF, found without working the CNF out.
    pub fn ways_out(&self, model: &[bool], clause: &mut Vec<Lit>) {
        let with_value =
            |value: bool| self.parts().iter().find(move |part| part.holds(model) == value);
        let decisive = match self {
            Self::Variable(var) => return clause.push(var.lit(!model[var.index()])),
            Self::Count(count) => {
                return count.decisive(model).iter().for_each(|part| part.ways_out(model, clause));
            }
            Self::And(_) => with_value(false),
            Self::Or(_) => with_value(true),
            Self::Binary(Arrow::Implies, sides) if !sides[0].holds(model) => Some(&sides[0]),
            Self::Binary(Arrow::Implies, sides) => {
                Some(&sides[1]).filter(|right| right.holds(model))
            }
            _ => None,
        };
        decisive
            .map_or(self.parts(), std::slice::from_ref)
            .iter()
            .for_each(|part| part.ways_out(model, clause));
    }

    /// Text that parses back to the same formula. It has some brackets that only help the reader.
    pub fn show(&self, symbols: &Symbols) -> String {
        let operand = |part: &Self| match (self, part) {
            (_, Self::Constant(_) | Self::Variable(_) | Self::Not(_) | Self::Count(_))
            | (Self::Count(_), _)
            | (Self::Binary(..), Self::And(_) | Self::Or(_)) => part.show(symbols),
            _ => format!("({})", part.show(symbols)),
        };
        let joined = |connective: &str| {
            self.parts().iter().map(operand).collect::<Vec<_>>().join(connective)
        };
        match self {
            Self::Constant(value) => value.to_string(),
            Self::Variable(var) => symbols.names[var.index()].clone(),
            Self::Not(inner) => format!("~{}", operand(inner)),
            Self::Count(count) => {
                let comma = if count.parts.is_empty() { "" } else { ", " };
                format!("{}({}{comma}{})", count.name(), count.number, joined(", "))
            }
            Self::And(_) => joined(" & "),
            Self::Or(_) => joined(" | "),
            Self::Binary(Arrow::Implies, _) => joined(" => "),
            Self::Binary(Arrow::Iff, _) => joined(" <=> "),
            Self::Binary(Arrow::Xor, _) => joined(" xor "),
        }
    }
}

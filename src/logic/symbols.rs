//! The names of variables.

use std::collections::HashMap;

use super::{Lit, Var};

/// Numbered in the order that they appear. `P[1,2]`, `P(1,2)` and `P_{1,2}` are one variable,
/// which keeps its first spelling.
#[derive(Clone, Debug, Default)]
pub struct Symbols {
    pub names: Vec<String>,
    numbers: HashMap<String, Var>,
}

/// A name taken apart.
pub struct Indexed<'a> {
    pub stem: &'a str,
    /// With commas between.
    pub indices: &'a str,
}

impl<'a> Indexed<'a> {
    /// As in LaTeX, `P_1` is `P_{1}`.
    pub fn of(name: &'a str) -> Option<Self> {
        let (stem, indices) = match name.strip_suffix([']', ')', '}']) {
            Some(open) if name.ends_with('}') => open.split_once("_{")?,
            Some(open) => open.split_once(['[', '('])?,
            None => name.rsplit_once('_')?,
        };
        (!stem.is_empty() && !indices.is_empty()).then_some(Self { stem, indices })
    }
}

fn key(name: &str) -> String {
    Indexed::of(name).map_or_else(|| name.to_owned(), |it| format!("{}[{}]", it.stem, it.indices))
}

impl Symbols {
    pub fn find(&self, name: &str) -> Option<Var> {
        self.numbers.get(&key(name)).copied()
    }

    pub fn var(&mut self, name: &str) -> Var {
        *self.numbers.entry(key(name)).or_insert_with(|| {
            self.names.push(name.to_owned());
            Var::from_index(self.names.len() - 1)
        })
    }

    /// "A" or "~A".
    pub fn lit(&self, lit: Lit) -> String {
        format!("{}{}", if lit.is_positive() { "" } else { "~" }, self.names[lit.index()])
    }

    /// About how many bytes it takes to print these clauses.
    pub fn printed_size<'a>(&self, clauses: impl Iterator<Item = &'a Vec<Lit>>) -> usize {
        const SIGNS: usize = 8;
        clauses.flatten().map(|lit| self.names[lit.index()].len() + SIGNS).sum()
    }
}

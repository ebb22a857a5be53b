//! The names in a resolution proof.

use super::say;
use crate::deduce::{Encoding, Given};
use crate::game::Setup;
use crate::logic::Lit;

/// How to name a proof's literals, and where its premises come from.
pub trait Naming {
    type Source: Copy;

    fn lit(&self, lit: Lit) -> String;
    fn source(&self, source: Self::Source) -> String;

    /// "~A | B"; the empty clause is "false".
    fn clause(&self, lits: &[Lit]) -> String {
        let names: Vec<String> = lits.iter().map(|&lit| self.lit(lit)).collect();
        if names.is_empty() { false.to_string() } else { names.join(" | ") }
    }
}

impl Naming for Setup {
    type Source = Given;

    /// "Bob:Rope" or "~Bob:Rope".
    fn lit(&self, lit: Lit) -> String {
        let cell = Encoding::of(self).cell(lit.var());
        let (holder, card) = cell.expect("the proof has no helper variables");
        let sign = if lit.is_positive() { "" } else { "~" };
        format!("{sign}{}:{}", self.label(holder), self.edition().name_of(card))
    }

    fn source(&self, given: Given) -> String {
        say::reasons::given(self, given)
    }
}

/// A premise comes from a line of the file, or else from the negated query.
impl Naming for crate::logic::Symbols {
    type Source = Option<usize>;

    fn lit(&self, lit: Lit) -> String {
        Self::lit(self, lit)
    }

    fn source(&self, line: Option<usize>) -> String {
        say::logic::source(line)
    }
}

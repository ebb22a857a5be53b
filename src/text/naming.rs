//! The names in a resolution proof.

use super::say;
use crate::deduce::Encoding;
use crate::game::Setup;
use crate::logic::{LineOrigin, Lit, Theory};
use crate::replay::PremiseOrigin;

/// How to name a proof's literals, and where its premises come from.
pub trait ProofNaming {
    type Source: Copy;

    fn lit(&self, lit: Lit) -> String;
    fn source(&self, source: Self::Source) -> String;

    fn reason(&self, origin: LineOrigin<Self::Source>) -> String {
        match origin {
            LineOrigin::Premise(source) => self.source(source),
            LineOrigin::Resolved(a, b, var) => {
                say::reasons::resolved(a + 1, b + 1, &self.lit(var.positive()))
            }
        }
    }

    /// "~A | B"; the empty clause is "false".
    fn clause(&self, lits: &[Lit]) -> String {
        let names: Vec<String> = lits.iter().map(|&lit| self.lit(lit)).collect();
        if names.is_empty() { false.to_string() } else { names.join(" | ") }
    }
}

impl ProofNaming for Setup {
    type Source = PremiseOrigin;

    /// "Bob:Rope" or "~Bob:Rope".
    fn lit(&self, lit: Lit) -> String {
        let cell = Encoding::of(self).cell(lit.var());
        let (holder, card) = cell.expect("the proof has no helper variables");
        let sign = if lit.is_positive() { "" } else { "~" };
        format!("{sign}{}:{}", self.label(holder), self.deck().name_of(card))
    }

    fn source(&self, given: PremiseOrigin) -> String {
        say::reasons::given(self, given)
    }
}

/// A premise is one of the theory's, or else comes from the query.
impl ProofNaming for Theory {
    type Source = Option<usize>;

    fn lit(&self, lit: Lit) -> String {
        self.symbols.lit(lit)
    }

    fn source(&self, place: Option<usize>) -> String {
        let premise = place.map(|place| say::logic::source(&self.premises[place].source));
        premise.unwrap_or_else(|| say::logic::THE_DENIAL.to_owned())
    }
}

/// For a proof that the query is false, which supposes the query itself.
pub struct Supposing<'a>(pub &'a Theory);

impl ProofNaming for Supposing<'_> {
    type Source = Option<usize>;

    fn lit(&self, lit: Lit) -> String {
        self.0.lit(lit)
    }

    fn source(&self, place: Option<usize>) -> String {
        if place.is_some() { self.0.source(place) } else { say::logic::THE_QUERY.to_owned() }
    }
}

//! A resolution proof for Graphviz and for LaTeX.

use super::latex::{in_math, in_text};
use crate::error::{InputError, LogicFault, OrFail, fail};
use crate::logic::{Entailment, LineOrigin, Lit, Proof, Proven, QueryAnswer, Theory};
use crate::text::naming::{ProofNaming, Supposing};
use crate::text::say;

#[derive(Clone, Copy)]
pub enum Format {
    Graphviz,
    Latex,
}

impl Format {
    pub fn entailment(
        self,
        theory: &Theory,
        entailment: &Entailment,
    ) -> Result<String, InputError> {
        match entailment {
            Entailment::Holds(proven) => self.export(proven, theory),
            Entailment::Counterexample(_) => fail(LogicFault::NothingProven),
        }
    }

    pub fn reply(self, theory: &Theory, reply: &QueryAnswer) -> Result<String, InputError> {
        match reply {
            QueryAnswer::True(proven) => self.export(proven, theory),
            QueryAnswer::False(proven) => self.export(proven, &Supposing(theory)),
            QueryAnswer::Unknown { .. } => fail(LogicFault::NothingProven),
        }
    }

    fn export(
        self,
        proven: &Proven,
        naming: &impl ProofNaming<Source = Option<usize>>,
    ) -> Result<String, InputError> {
        let proof = proven.proof.as_ref().or_fail(LogicFault::ProofOutOfReach)?;
        Ok(match self {
            Self::Graphviz => graphviz(proof, naming),
            Self::Latex => latex(proof, naming),
        })
    }
}

/// Names and labels have no quotes or backslashes, so they need no escapes.
fn graphviz(proof: &Proof, naming: &impl ProofNaming<Source = Option<usize>>) -> String {
    let mut text = "digraph proof {\n  node [shape=box, fontname=\"Helvetica\"];\n".to_owned();
    for (line, number) in proof.iter().zip(1..) {
        let clause = naming.clause(&line.clause);
        text += &match line.origin {
            LineOrigin::Premise(source) => {
                let source = naming.source(source);
                format!(
                    "  {number} [label=\"{clause}\\n{source}\", style=filled, fillcolor=gray92];\n"
                )
            }
            LineOrigin::Resolved(a, b, _) => {
                format!(
                    "  {number} [label=\"{clause}\"];\n  {{{} {}}} -> {number};\n",
                    a + 1,
                    b + 1
                )
            }
        };
    }
    text + "}\n"
}

/// It needs no package, and a long proof breaks across pages.
fn latex(proof: &Proof, naming: &impl ProofNaming<Source = Option<usize>>) -> String {
    let literal = |&lit: &Lit| {
        let sign = if lit.is_positive() { "" } else { "\\neg " };
        format!("{sign}{}", in_math(&naming.lit(lit.var().positive())))
    };
    let mut text = "\\begin{enumerate}\n".to_owned();
    for line in proof {
        let literals: Vec<String> = line.clause.iter().map(literal).collect();
        let clause =
            if literals.is_empty() { "\\bot".to_owned() } else { literals.join(" \\lor ") };
        let reason = match line.origin {
            LineOrigin::Premise(source) => in_text(&naming.source(source)),
            LineOrigin::Resolved(a, b, var) => {
                say::reasons::resolved(a + 1, b + 1, &format!("${}$", literal(&var.positive())))
            }
        };
        text += &format!("  \\item ${clause}$ \\hfill {reason}\n");
    }
    text + "\\end{enumerate}\n"
}

//! Resolution proofs, for people and as JSON.

use crate::logic::{Line, Lit, Origin};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::style::{FAINT, paint};
use super::wrap::pad_right;

/// How to name a proof's literals, and where its premises come from.
pub struct Naming<'a, Source> {
    pub lit: &'a dyn Fn(Lit) -> String,
    pub source: &'a dyn Fn(Source) -> String,
}

/// "~A | B"; the empty clause is "false".
pub fn clause(lits: &[Lit], name: &dyn Fn(Lit) -> String) -> String {
    if lits.is_empty() {
        "false".to_owned()
    } else {
        lits.iter().map(|&lit| name(lit)).collect::<Vec<_>>().join(" | ")
    }
}

impl<Source: Copy> Naming<'_, Source> {
    pub fn text(&self, proof: &[Line<Source>]) -> String {
        let clauses: Vec<String> =
            proof.iter().map(|line| clause(&line.clause, self.lit)).collect();
        let width = clauses.iter().map(|clause| clause.width()).max().unwrap_or(0).min(44);
        let row = |((line, clause), number): ((&Line<Source>, &String), usize)| {
            let reason = match line.origin {
                Origin::Premise(source) => (self.source)(source),
                Origin::Resolved(a, b, var) => {
                    format!("{} and {}, on {}", a + 1, b + 1, (self.lit)(var.positive()))
                }
            };
            format!("{number:>3}. {}   {}\n", pad_right(clause, width), paint(FAINT, reason))
        };
        proof.iter().zip(&clauses).zip(1..).map(row).collect()
    }

    pub fn json(&self, proof: &[Line<Source>]) -> Value {
        let entry = |line: &Line<Source>| {
            let clause: Vec<String> = line.clause.iter().map(|&lit| (self.lit)(lit)).collect();
            match line.origin {
                Origin::Premise(source) => {
                    json!({"clause": clause, "from": null, "source": (self.source)(source)})
                }
                Origin::Resolved(a, b, _) => json!({"clause": clause, "from": [a + 1, b + 1]}),
            }
        };
        proof.iter().map(entry).collect()
    }
}

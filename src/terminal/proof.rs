//! Resolution proofs.

use unicode_width::UnicodeWidthStr;

use super::style::{FAINT, paint};
use super::wrap::pad_right;
use crate::logic::ProofLine;
use crate::text::naming::ProofNaming;

/// A longer clause pushes its own reason to the right, and not those of all.
const WIDEST_COLUMN: usize = 44;

pub fn lines<N: ProofNaming>(proof: &[ProofLine<N::Source>], naming: &N) -> String {
    let clauses: Vec<String> = proof.iter().map(|line| naming.clause(&line.clause)).collect();
    let width = clauses.iter().map(|clause| clause.width()).max().unwrap_or(0).min(WIDEST_COLUMN);
    let mut text = String::new();
    for ((line, clause), number) in proof.iter().zip(&clauses).zip(1..) {
        let reason = naming.reason(line.origin);
        text += &format!("{number:>3}. {}   {}\n", pad_right(clause, width), paint(FAINT, reason));
    }
    text
}

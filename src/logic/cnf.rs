//! Clauses, and the one sink that every encoder writes to.

use std::fmt::Write;

use super::{Lit, Var};

pub trait ClauseSink {
    fn fresh_var(&mut self) -> Var;
    fn add_clause(&mut self, clause: &[Lit]);
}

/// A formula in conjunctive normal form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cnf {
    pub var_count: usize,
    pub clauses: Vec<Vec<Lit>>,
}

impl Cnf {
    /// No clauses yet, with the first `var_count` variables taken.
    pub fn over(var_count: usize) -> Self {
        Self { var_count, clauses: Vec::new() }
    }

    /// DIMACS text, opening with the comments, each of which must be a single line.
    pub fn to_dimacs(&self, comments: impl IntoIterator<Item = String>) -> String {
        let mut text: String = comments.into_iter().map(|line| format!("c {line}\n")).collect();
        let _ = writeln!(text, "p cnf {} {}", self.var_count, self.clauses.len());
        for clause in &self.clauses {
            for lit in clause {
                let _ = write!(text, "{} ", lit.to_dimacs());
            }
            text.push_str("0\n");
        }
        text
    }
}

impl ClauseSink for Cnf {
    fn fresh_var(&mut self) -> Var {
        self.var_count += 1;
        Var::from_index(self.var_count - 1)
    }

    fn add_clause(&mut self, clause: &[Lit]) {
        self.clauses.push(clause.to_vec());
    }
}

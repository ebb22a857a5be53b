//! Formulas with connectives between them, and how they group.

use std::iter::Peekable;

use super::infix::{Connective, Dialect, Infix};
use super::parser::Parser;
use super::scan::Token;
use super::syntax::{Parsed, Term, fault};
use crate::error::{Ambiguity, Wanted};
use crate::input::shortened;
use crate::logic::Arrow;

/// In characters, of a formula that an error quotes.
const LONGEST_QUOTED: usize = 100;

impl<'a> Parser<'a> {
    pub fn term(&mut self) -> Parsed<Term<'a>> {
        self.chain_of_terms(self.at(), Vec::new())
    }

    /// `start` and `infixes` are those of an `if ... then` that the chain is the end of.
    fn chain_of_terms(&mut self, start: usize, mut infixes: Vec<Infix>) -> Parsed<Term<'a>> {
        if self.is_at_conditional() {
            return self.nested(Self::conditional);
        }
        let (outer, depth) = (infixes.len(), self.depth);
        let first = self.operand()?;
        let mut operands = Vec::new();
        while let Some(mut infix) = self.infix()? {
            if infix.connective.groups_to_the_right() {
                self.go_deeper()?;
            }
            self.algebra.is_used |= infix.dialect == Dialect::Algebra;
            self.go_to(infix.end);
            let operand = self.operand()?;
            match (infix.dialect, &operand) {
                (Dialect::Equation, Term::Name(name)) if matches!(name.words[..], ["T" | "F"]) => {
                    return fault(name.at, Ambiguity::TruthLetter(name.words[0].to_owned()));
                }
                // Outside algebra, `A = 1 & B` is likelier to compare A than the whole.
                (Dialect::Equation, Term::Constant(_)) if !self.algebra.is_used => {
                    infix.dialect = Dialect::Comparison;
                }
                _ => {}
            }
            infixes.push(infix);
            operands.push(operand);
        }
        self.depth = depth;
        self.check_grouping(start, &infixes)?;
        let own = &infixes[outer..];
        let term =
            grouped(first, &mut own.iter().map(|it| it.connective).zip(operands).peekable(), 0);
        Ok(match own.iter().find(|&&infix| self.may_be_a_condition(infix)) {
            Some(infix) => Term::NotInLoop { at: infix.at, term: Box::new(term) },
            None => term,
        })
    }

    /// In a loop, `p != q` and `if` are likelier meant of its variables.
    fn may_be_a_condition(&self, infix: Infix) -> bool {
        matches!(infix.dialect, Dialect::Equation | Dialect::Comparison)
            || ["if", ">"].contains(&&self.text[infix.at..infix.end])
    }

    fn conditional(&mut self) -> Parsed<Term<'a>> {
        let start = self.at();
        self.advance();
        let condition = self.term()?;
        self.take(Token::Comma);
        let connective = Connective::Arrow(Arrow::Implies);
        let then =
            Infix { connective, dialect: Dialect::English, at: self.at(), end: self.current.end };
        if !self.take_word("then") {
            return Err(self.unexpected(Wanted::Sign("then")));
        }
        let consequence = self.chain_of_terms(start, vec![then])?;
        Ok(joined(connective, condition, consequence))
    }

    /// Refuses two connectives on whose order courses or languages disagree.
    fn check_grouping(&self, start: usize, infixes: &[Infix]) -> Parsed<()> {
        let clash = infixes.iter().enumerate().find_map(|(index, one)| {
            // Of the unusual ones, only nand and nor may come often, so the search stays short.
            let near = match one.connective {
                Connective::Nand | Connective::Nor => {
                    &infixes[index.saturating_sub(1)..infixes.len().min(index + 2)]
                }
                _ if matches!(one.dialect, Dialect::Logic | Dialect::Algebra) => &[],
                _ => infixes,
            };
            let other = near.iter().find(|other| other.at != one.at && !one.goes_with(**other))?;
            Some(if one.at < other.at { (one, other) } else { (other, one) })
        });
        let Some((left, right)) = clash else { return Ok(()) };
        let part = |from: usize, to: usize| self.text[from..to].trim();
        let end = self.previous_end;
        let readings = [
            format!("({}) {}", part(start, right.at), part(right.at, end)),
            format!("{} ({})", part(start, left.end), part(left.end, end)),
        ];
        fault(right.at, Ambiguity::Grouping(readings.map(|it| shortened(&it, LONGEST_QUOTED))))
    }
}

/// Takes the connectives of level `loosest` or tighter, each with the operand after it.
fn grouped<'a>(
    mut left: Term<'a>,
    rest: &mut Peekable<impl Iterator<Item = (Connective, Term<'a>)>>,
    loosest: u8,
) -> Term<'a> {
    let mut last = None;
    while let Some((connective, operand)) = rest.next_if(|(it, _)| it.level() >= loosest) {
        let tighter = connective.level() + u8::from(!connective.groups_to_the_right());
        let right = grouped(operand, rest, tighter);
        match &mut left {
            Term::And(parts) | Term::Or(parts) if last == Some(connective) => parts.push(right),
            _ => left = joined(connective, left, right),
        }
        last = Some(connective);
    }
    left
}

fn joined<'a>(connective: Connective, left: Term<'a>, right: Term<'a>) -> Term<'a> {
    match connective {
        Connective::And => Term::And(vec![left, right]),
        Connective::Or | Connective::Unless => Term::Or(vec![left, right]),
        Connective::Nand => Term::Not(Box::new(Term::And(vec![left, right]))),
        Connective::Nor => Term::Not(Box::new(Term::Or(vec![left, right]))),
        Connective::ImpliedBy => Term::Binary(Arrow::Implies, Box::new([right, left])),
        Connective::Arrow(arrow) => Term::Binary(arrow, Box::new([left, right])),
    }
}

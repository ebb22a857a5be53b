//! The grammar of lines: premises, conclusions, sets and loops.

use super::labels::label;
use super::parser::Parser;
use super::scan::{Bracket, MINUS_SIGNS, Token, is_among, is_in_word, leading};
use super::syntax::{Parsed, Statement, StatementKind, Term, fault};
use crate::error::{Ambiguity, SignMeanings, Wanted};

const KEYWORDS: [&str; 5] = ["for", "set", "therefore", "tell", "ask"];
const SHORTEST_RULE: usize = 3;

impl<'a> Parser<'a> {
    /// Up to the end of the line, or of the block that it opens.
    pub fn line(&mut self) -> Parsed<Vec<Statement<'a>>> {
        let mut statements = Vec::new();
        let mut label = None;
        loop {
            while self.take(Token::Semicolon) {}
            if let Some(name) = self.take_label() {
                // Alone on its line, it is for the next formula.
                self.skip_line_ends();
                label = self.take_label().or(Some(name));
            }
            if self.is_at_line_end() {
                return Ok(statements);
            }
            let at = self.at();
            let said = self.statement()?;
            statements.extend(said.into_iter().map(|kind| Statement { at, label, kind }));
            if !self.take_separator() {
                return Err(self.unexpected(Wanted::Connective));
            }
        }
    }

    fn take_label(&mut self) -> Option<&'a str> {
        let label = label(self.rest()).filter(|label| !self.is_heading(label.name))?;
        if label.may_be_formula && self.is_at_formula() {
            return None;
        }
        self.algebra.labels += 1;
        self.algebra.factor_as_label = label.may_be_factor.then_some((self.at(), label.name));
        self.go_to(self.at() + label.length);
        Some(label.name)
    }

    fn is_heading(&self, word: &str) -> bool {
        is_among(word, &["therefore", "tell", "ask"])
    }

    /// Whether a statement ends here.
    fn take_separator(&mut self) -> bool {
        // A full stop counts only at the end, so that `Mr. Green` is not read as two premises.
        let is_full_stop = self.spelling() == "." && self.ahead().is_at_line_end();
        self.advance_if(is_full_stop || matches!(self.token(), Token::Comma | Token::Semicolon))
            || self.is_at_line_end()
            || self.token() == Token::Therefore
            || self.is_word("therefore")
    }

    /// Whether the statement is a whole formula as it stands.
    fn is_at_formula(mut self) -> bool {
        self.term().is_ok_and(|term| !has_list(&term)) && self.take_separator()
    }

    /// A keyword is a variable wherever it can be one.
    fn is_at_keyword(&self) -> bool {
        if !is_among(self.current.word, &KEYWORDS) {
            return false;
        }
        let next = self.ahead();
        let takes_brackets =
            ["TELL", "ASK"].contains(&self.spelling()) || self.is_word("therefore");
        match next.token() {
            Token::Word if self.is_word("set") && next.ahead().spelling() == "=" => true,
            Token::Comma if self.is_word("therefore") => true,
            Token::Open(Bracket::Round) if takes_brackets => true,
            Token::LineEnd | Token::End => is_among(self.current.word, self.headings),
            Token::And | Token::Or | Token::Arrow(_) if next.current.word.is_empty() => false,
            _ => !self.is_at_formula(),
        }
    }

    fn statement(&mut self) -> Parsed<Vec<StatementKind<'a>>> {
        let dashes = leading(self.rest(), |c| "-–—─=_".contains(c));
        let after = &self.rest()[dashes.len()..];
        let is_apart = !after.starts_with(|c: char| is_in_word(c) || c == '(');
        if dashes.chars().count() >= SHORTEST_RULE && is_apart && self.take_sign(dashes) {
            return Ok(vec![StatementKind::Rule]);
        } else if dashes.starts_with(MINUS_SIGNS) && after.starts_with(' ') && self.opens_line() {
            return fault(self.at(), Ambiguity::Sign("-", SignMeanings::NotOrBullet));
        } else if self.take(Token::Therefore) {
            return Ok(vec![self.conclusion()?]);
        } else if !self.is_at_keyword() {
            return self.premises();
        }
        let keyword = self.current.word.to_ascii_lowercase();
        self.advance();
        match keyword.as_str() {
            "for" => Ok(vec![self.nested(Self::for_each)?]),
            "set" => Ok(vec![self.set()?]),
            "tell" => {
                self.take(Token::Colon);
                if self.is_at_line_end() { Ok(Vec::new()) } else { self.premises() }
            }
            _ => Ok(vec![self.conclusion()?]),
        }
    }

    /// One, or those of `{A, B} |= C`. Elsewhere, such a set may well be a clause.
    fn premises(&mut self) -> Parsed<Vec<StatementKind<'a>>> {
        if self.token() == Token::Word && self.ahead().spelling() == "=" {
            return self.equation().map(|says| vec![says]);
        }
        Ok(match self.term()? {
            Term::List { items, .. }
                if self.token() == Token::Therefore
                    && items.iter().all(|it| it.loops.is_empty()) =>
            {
                items.into_iter().map(|item| StatementKind::Premise(item.term)).collect()
            }
            term => vec![StatementKind::Premise(term)],
        })
    }

    /// A word and `=` may be the start of an equivalence, or give a name to what follows.
    fn equation(&mut self) -> Parsed<StatementKind<'a>> {
        let (at, name) = (self.at(), self.current.word);
        let mut right = self.ahead();
        right.advance_if(!right.rest().starts_with("=="));
        let is_call = right.is_word("not") && right.ahead().rest().starts_with('(');
        let whole = self.term()?;
        // P1 and φ are usual names for a premise, but P is not.
        let is_variable = name.len() == 1 || name.starts_with(char::is_numeric);
        Ok(match right.term() {
            Ok(Term::Call(_)) if is_variable => {
                return fault(at, Ambiguity::Naming(name.to_owned()));
            }
            _ if is_variable => StatementKind::Premise(whole),
            Ok(call @ Term::Call(_)) => StatementKind::Assignment(name, call),
            Ok(call @ Term::Not(_)) if is_call => StatementKind::Assignment(name, call),
            Ok(formula) if !is_literal(&formula) => StatementKind::Definition(name, whole),
            _ => StatementKind::Premise(whole),
        })
    }

    fn opens_line(&self) -> bool {
        let before = self.text[..self.at()].trim_end_matches([' ', '\t']);
        !self.joins_lines && (before.is_empty() || before.ends_with('\n'))
    }

    fn conclusion(&mut self) -> Parsed<StatementKind<'a>> {
        self.advance_if(matches!(self.token(), Token::Colon | Token::Comma));
        self.skip_line_ends();
        self.term().map(StatementKind::Conclusion)
    }

    fn set(&mut self) -> Parsed<StatementKind<'a>> {
        let name = self.new_name()?;
        if !self.take_sign("=") && !self.take_sign(":=") {
            return Err(self.unexpected(Wanted::Sign("=")));
        }
        self.slashes_divide = false;
        let value = self.range()?;
        self.slashes_divide = true;
        if self.token() == Token::Comma {
            return Err(self.unexpected(Wanted::BracesAroundSet));
        }
        Ok(StatementKind::Set(name, value))
    }

    /// Its body is the rest of the line, or else the lines below that are indented further.
    fn for_each(&mut self) -> Parsed<StatementKind<'a>> {
        let head = *self;
        let loops = self.loops()?;
        if !self.take(Token::Colon) {
            return Err(self.unexpected(Wanted::Sign(":")));
        }
        let mut body = self.line()?;
        if body.is_empty() {
            let indent = head.indent();
            while let Some(next) = self.next_line().filter(|next| next.indent() > indent) {
                *self = next;
                body.extend(self.line()?);
            }
        }
        if body.is_empty() {
            return Err(self.unexpected(Wanted::Operand));
        }
        Ok(StatementKind::For(loops, body))
    }

    fn next_line(mut self) -> Option<Self> {
        self.skip_line_ends();
        (self.token() != Token::End).then_some(self)
    }

    fn indent(&self) -> usize {
        let start = self.text[..self.at()].rfind('\n').map_or(0, |end| end + 1);
        leading(&self.text[start..], |c| c == ' ' || c == '\t').len()
    }
}

fn is_literal(term: &Term) -> bool {
    match term {
        Term::Not(inner) => is_literal(inner),
        _ => matches!(term, Term::Name(_) | Term::Constant(_)),
    }
}

/// As `(a) And(P, Q)` has, if its label is taken for a variable.
fn has_list(term: &Term) -> bool {
    match term {
        Term::List { .. } => true,
        Term::NotInLoop { term, .. } => has_list(term),
        Term::And(parts) | Term::Or(parts) => parts.iter().any(has_list),
        Term::Binary(_, sides) => sides.iter().any(has_list),
        _ => false,
    }
}

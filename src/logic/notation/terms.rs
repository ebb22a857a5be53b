//! The grammar of formulas.
//!
//! A word such as `implies` or `exactly` has its meaning only where a variable could not stand, so
//! it is still free for a variable's name.

use super::parser::Parser;
use super::scan::{Bracket, Token, is_among, leading};
use super::syntax::{Call, Function, Item, Name, Parsed, Term, fault};
use crate::error::{LogicFault, Wanted};
use crate::logic::{Arrow, Quantity};

const FUNCTIONS: [(&[&str], Function); 12] = [
    (&["and", "all"], Function::All),
    (&["or", "any"], Function::Any),
    (&["nand"], Function::Nand),
    (&["nor"], Function::Nor),
    (&["xor"], Function::Xor),
    (&["xnor"], Function::Xnor),
    (&["implies", "implication"], Function::Implies),
    (&["equivalent", "equivalence", "equiv", "biconditional", "iff"], Function::Equivalent),
    (&["ite"], Function::IfThenElse),
    (&["exactly"], Function::Count(Quantity::Exactly)),
    (&["atmost", "at_most"], Function::Count(Quantity::AtMost)),
    (&["atleast", "at_least"], Function::Count(Quantity::AtLeast)),
];

impl<'a> Parser<'a> {
    pub fn term(&mut self) -> Parsed<Term<'a>> {
        let left = self.implication()?;
        let arrow = match self.token() {
            Token::Arrow(arrow) => arrow,
            _ if self.is_word("iff") => Arrow::Iff,
            _ => return Ok(left),
        };
        let right = self.after_sign(Self::term)?;
        Ok(Term::Binary(arrow, Box::new([left, right])))
    }

    fn after_sign(&mut self, parse: fn(&mut Self) -> Parsed<Term<'a>>) -> Parsed<Term<'a>> {
        self.nested(|parser| {
            parser.advance();
            parse(parser)
        })
    }

    fn is_at_implication(&self) -> bool {
        matches!(self.token(), Token::Arrow(Arrow::Implies) | Token::ImpliedBy)
            || self.is_word("implies")
    }

    fn implication(&mut self) -> Parsed<Term<'a>> {
        let (left, is_chain) = self.disjunction()?;
        self.rest_of_implication(left, is_chain)
    }

    fn rest_of_implication(&mut self, left: Term<'a>, is_chain: bool) -> Parsed<Term<'a>> {
        if !self.is_at_implication() {
            return Ok(left);
        }
        let arrow = *self;
        let right = self.nested(|parser| {
            parser.advance();
            let (right, is_right_chain) = parser.disjunction()?;
            let is_loose = is_chain || is_right_chain || parser.is_at_implication();
            if is_loose && [">>", "<<"].contains(&arrow.spelling()) {
                parser.loose_shift.get_or_insert(arrow.at());
            }
            parser.rest_of_implication(right, is_right_chain)
        })?;
        let sides = if arrow.token() == Token::ImpliedBy { [right, left] } else { [left, right] };
        Ok(Term::Binary(Arrow::Implies, Box::new(sides)))
    }

    /// And whether it has an "and" or an "or" outside all brackets.
    fn disjunction(&mut self) -> Parsed<(Term<'a>, bool)> {
        let mut options = Vec::new();
        let mut is_chain = false;
        loop {
            let mut parts = vec![self.operand()?];
            while self.take(Token::And) {
                parts.push(self.operand()?);
                is_chain = true;
            }
            options.push(joined(parts, Term::And));
            if !self.take(Token::Or) {
                return Ok((joined(options, Term::Or), is_chain));
            }
            is_chain = true;
        }
    }

    fn operand(&mut self) -> Parsed<Term<'a>> {
        if let Some(function) = self.function() {
            return self.call(function);
        }
        match self.token() {
            Token::Not => Ok(Term::Not(Box::new(self.after_sign(Self::operand)?))),
            Token::Constant(value) => {
                self.count_operand()?;
                self.advance();
                Ok(Term::Constant(value))
            }
            Token::Word => self.name().map(|name| Term::Name(Box::new(name))),
            Token::Open(bracket) => self.group(bracket),
            _ => Err(self.unexpected(Wanted::Operand)),
        }
    }

    fn function(&self) -> Option<Function> {
        let named = FUNCTIONS.iter().find(|(names, _)| is_among(self.current.word, names));
        let is_called = || self.ahead().token() == Token::Open(Bracket::Round);
        named.filter(|_| is_called()).map(|&(_, function)| function)
    }

    fn call(&mut self, function: Function) -> Parsed<Term<'a>> {
        self.count_operand()?;
        let at = self.at();
        let name = self.current.word;
        self.advance();
        self.bracketed(Bracket::Round, |parser| {
            let count = matches!(function, Function::Count(_)).then(|| parser.sum()).transpose()?;
            let has_items = count.is_none() || parser.take(Token::Comma);
            let items = if has_items { parser.items()? } else { Vec::new() };
            Ok(Term::Call(Box::new(Call { at, name, function, count, items })))
        })
    }

    fn group(&mut self, bracket: Bracket) -> Parsed<Term<'a>> {
        let at = self.at();
        let mut items = self.bracketed(bracket, |parser| match parser.token() {
            Token::Close(_) => Err(parser.unexpected(Wanted::Operand)),
            _ => parser.items(),
        })?;
        Ok(match &items[..] {
            [only] if only.loops.is_empty() => items.remove(0).term,
            _ => Term::List { at, items },
        })
    }

    /// Up to a closing bracket. A comma may follow the last.
    fn items(&mut self) -> Parsed<Vec<Item<'a>>> {
        let mut items = Vec::new();
        while !matches!(self.token(), Token::Close(_) | Token::End) {
            let term = self.term()?;
            let loops = if self.take_word("for") { self.loops()? } else { Vec::new() };
            items.push(Item { term, loops });
            if !self.take(Token::Comma) {
                break;
            }
        }
        Ok(items)
    }

    fn name(&mut self) -> Parsed<Name<'a>> {
        self.count_operand()?;
        let at = self.at();
        if self.current.word.starts_with(|c: char| c.is_ascii_digit()) {
            return fault(at, LogicFault::NameStartsWithDigit);
        }
        let words = vec![self.current.word];
        let mut name = Name { at, words, indices: Vec::new(), bracket: Bracket::Square };
        if self.bare_indices(&mut name)? {
            return Ok(name);
        }
        self.advance();
        while let Some(word) = self.take_word_after_colon() {
            self.count_operand()?;
            name.words.push(word);
        }
        self.indices(&mut name)?;
        Ok(name)
    }

    fn take_word_after_colon(&mut self) -> Option<&'a str> {
        let next = (self.token() == Token::Colon && self.is_attached()).then(|| self.ahead())?;
        let word = Some(next.current.word).filter(|word| next.is_attached() && !word.is_empty())?;
        *self = next.ahead();
        Some(word)
    }

    /// `P1,2`, which is what copying a subscript from a textbook gives.
    fn bare_indices(&mut self, name: &mut Name<'a>) -> Parsed<bool> {
        let is_index_next = |end: usize| {
            let after_comma = self.text[end..].strip_prefix(',');
            after_comma.is_some_and(|rest| !leading(rest, |c| c.is_ascii_digit()).is_empty())
        };
        let word = self.spelling();
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        if stem == word || !is_index_next(self.current.end) {
            return Ok(false);
        }
        name.words = vec![stem.strip_suffix('_').filter(|it| !it.is_empty()).unwrap_or(stem)];
        self.go_to(self.at() + stem.len());
        loop {
            let has_more = self.text[self.current.end..].strip_prefix(',');
            let has_more = has_more.is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
            name.indices.push(self.number_or_word()?);
            if !self.advance_if(has_more) {
                return Ok(true);
            }
        }
    }

    /// `[1,2]`, `[1][2]`, `(1,2)` or `_{1,2}`, right after the name.
    fn indices(&mut self, name: &mut Name<'a>) -> Parsed<()> {
        // After `\text{P}`, the `_` is a word of its own.
        let mut is_subscript = self.advance_if(self.is_attached() && self.is_word("_"));
        if self.is_attached()
            && self.token() == Token::Open(Bracket::Curly)
            && let Some(last) = name.words.last_mut()
            && let Some(stem) = last.strip_suffix('_').filter(|stem| !stem.is_empty())
        {
            *last = stem;
            is_subscript = true;
        }
        while let Token::Open(bracket) = self.token()
            && self.is_attached()
            && (bracket == Bracket::Curly) == is_subscript
            && (name.indices.is_empty() || bracket == Bracket::Square)
        {
            name.bracket = bracket;
            name.indices.extend(self.bracketed(bracket, |parser| parser.listed(Self::sum))?);
        }
        if is_subscript && name.indices.is_empty() {
            return Err(self.unexpected(Wanted::Sign("{")));
        }
        Ok(())
    }
}

fn joined<'a>(mut parts: Vec<Term<'a>>, join: fn(Vec<Term<'a>>) -> Term<'a>) -> Term<'a> {
    if parts.len() == 1 { parts.remove(0) } else { join(parts) }
}

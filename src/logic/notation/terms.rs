//! The grammar of operands: names, negations, calls and brackets.
//!
//! A word such as `all` or `exactly` has its meaning only where a variable could not stand, so
//! it is still free for a variable's name.

use unicode_normalization::char::compose;

use super::doubts::{LONGEST_PRODUCT, factors};
use super::parser::Parser;
use super::scan::{Bracket, MINUS_SIGNS, Token, is_among, is_letter, leading};
use super::syntax::{Call, Function, LoopedTerm, Name, Parsed, Term, fault};
use crate::error::{Ambiguity, LogicFault, Wanted};
use crate::logic::Quantity;

pub const PRIMES: [char; 3] = ['\'', '’', '′'];
const MACRON: char = '\u{304}';
const OVERLINES: [char; 2] = [MACRON, '\u{305}'];
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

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
    pub fn operand(&mut self) -> Parsed<Term<'a>> {
        if self.token() == Token::Not
            || self.rest().starts_with(MINUS_SIGNS) && self.token() == Token::Unknown
        {
            self.algebra.is_used |= ["\\overline", "\\bar"].contains(&self.spelling());
            return self.nested(|parser| {
                let is_word = parser.is_word("not");
                parser.advance();
                // The hyphen of "not-A" is no second negation.
                parser.advance_if(is_word && parser.is_attached() && parser.spelling() == "-");
                parser.operand().map(negated)
            });
        }
        let is_bracketed = matches!(self.token(), Token::Open(_));
        let term = self.bare_operand()?;
        self.with_marks_after(term, is_bracketed)
    }

    fn bare_operand(&mut self) -> Parsed<Term<'a>> {
        if let Some(function) = self.function() {
            return self.call(function);
        }
        match (self.token(), self.spelling()) {
            (Token::Constant(value), _) => self.constant(value),
            (Token::Word, digit @ ("0" | "1")) => self.constant(digit == "1"),
            (Token::Word, word) => {
                let letter = letter_under_macron(word);
                self.current.word = letter.unwrap_or(self.current.word);
                let name = Term::Name(Box::new(self.name()?));
                Ok(if letter.is_some() { negated(name) } else { name })
            }
            (Token::Open(bracket), _) => self.group(bracket),
            _ => Err(self.unexpected(Wanted::Operand)),
        }
    }

    fn constant(&mut self, value: bool) -> Parsed<Term<'a>> {
        self.count_operand()?;
        self.advance();
        Ok(Term::Constant(value))
    }

    /// In Boolean algebra, a prime or a line above says "not".
    fn with_marks_after(&mut self, term: Term<'a>, is_bracketed: bool) -> Parsed<Term<'a>> {
        let after = &self.text[self.previous_end..];
        let marks = leading(after, |c| PRIMES.contains(&c) || OVERLINES.contains(&c));
        match &term {
            _ if marks.is_empty() => return Ok(term),
            Term::Name(name) if !is_bracketed => {
                let word = name.words[0];
                if let Some(parts) = factors(word).filter(|parts| parts.len() <= LONGEST_PRODUCT) {
                    return fault(
                        name.at,
                        Ambiguity::NegatedProduct { name: word.to_owned(), parts },
                    );
                } else if marks.starts_with(PRIMES) {
                    self.algebra.first_primed.get_or_insert((name.at, word));
                } else {
                    self.algebra.is_used = true;
                }
            }
            _ => self.algebra.is_used = true,
        }
        self.go_to(self.previous_end + marks.len());
        Ok(if marks.chars().count() % 2 == 1 { negated(term) } else { term })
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
    fn items(&mut self) -> Parsed<Vec<LoopedTerm<'a>>> {
        let mut items = Vec::new();
        while !matches!(self.token(), Token::Close(_) | Token::End) {
            let term = self.term()?;
            let loops = if self.take_word("for") { self.loops()? } else { Vec::new() };
            items.push(LoopedTerm { term, loops });
            if !self.take(Token::Comma) {
                break;
            }
        }
        Ok(items)
    }

    fn name(&mut self) -> Parsed<Name<'a>> {
        self.count_operand()?;
        let at = self.at();
        if self.current.word.starts_with(char::is_numeric) {
            return fault(at, LogicFault::NameStartsWithDigit);
        } else if let Some(letter) = self.letter_before_v() {
            self.current.word = letter;
            self.current.end = at + letter.len();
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

    /// The `P` of `Pv~Q`, `Pv Q` or `Pv(Q & R)`, where `Pv` cannot be a name.
    fn letter_before_v(&self) -> Option<&'a str> {
        let letter = self.spelling().strip_suffix('v').filter(|it| is_letter(it))?;
        let mut next = self.ahead();
        next.advance_if(next.token() == Token::Unknown && next.rest().starts_with(MINUS_SIGNS));
        let opens_operand = match next.token() {
            Token::Not => next.spelling() != "!" || !next.rest().starts_with("!="),
            Token::Word => is_letter(next.spelling()) && matches!(next.infix(), Ok(None)),
            Token::Open(bracket) => {
                !next.is_attached() || next.bracketed(bracket, |it| it.listed(Self::sum)).is_err()
            }
            _ => false,
        };
        opens_operand.then_some(letter)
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

fn negated(term: Term) -> Term {
    Term::Not(Box::new(term))
}

/// An `A` with a line above is stored as the one letter `Ā`.
fn letter_under_macron(word: &str) -> Option<&'static str> {
    let sign = word.parse::<char>().ok().filter(|sign| !sign.is_ascii())?;
    let index = LETTERS.find(|letter| compose(letter, MACRON) == Some(sign))?;
    Some(&LETTERS[index..=index])
}

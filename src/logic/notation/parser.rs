//! A place in the text. The other files of the grammar add to it what they can parse.

use super::scan::{Bracket, Lexeme, Token, is_in_word, scan};
use super::syntax::{Fault, Parsed, fault};
use crate::error::{Limit, LogicFault, Wanted};
use crate::logic::theory::MOST_SYMBOLS;

/// Every walk over a formula recurses, so this is what protects the stack.
pub const MOST_NESTING: usize = 200;

/// A copy looks ahead.
#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub text: &'a str,
    pub current: Lexeme<'a>,
    pub previous_end: usize,
    /// Inside brackets, and in a formula that was given alone, a line's end is only a space.
    pub joins_lines: bool,
    /// The words that are headings, and not variables, when alone on a line.
    pub headings: &'static [&'static str],
    /// Whether `//` here divides even before a word, and starts no comment.
    pub slashes_divide: bool,
    pub algebra: Algebra<'a>,
    pub depth: usize,
    operands: usize,
}

/// What has been seen of Boolean algebra's notation.
#[derive(Clone, Copy, Default)]
pub struct Algebra<'a> {
    pub is_used: bool,
    /// With its place. Outside algebra, `A'` may be a variable of its own.
    pub first_primed: Option<(usize, &'a str)>,
    pub labels: usize,
    /// With its place. If it is the only label, `A. B` may be a product.
    pub factor_as_label: Option<(usize, &'a str)>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, joins_lines: bool) -> Self {
        Self {
            text,
            current: scan(text, 0, joins_lines),
            previous_end: 0,
            joins_lines,
            headings: &[],
            slashes_divide: true,
            algebra: Algebra::default(),
            depth: 0,
            operands: 0,
        }
    }

    pub fn token(&self) -> Token {
        self.current.token
    }

    pub fn at(&self) -> usize {
        self.current.start
    }

    /// From the current token on.
    pub fn rest(&self) -> &'a str {
        &self.text[self.at()..]
    }

    /// The current token as it was written.
    pub fn spelling(&self) -> &'a str {
        &self.text[self.at()..self.current.end]
    }

    pub fn is_word(&self, word: &str) -> bool {
        self.current.word.eq_ignore_ascii_case(word)
    }

    /// Whether no space comes before the current token.
    pub fn is_attached(&self) -> bool {
        self.at() == self.previous_end
    }

    pub fn is_at_line_end(&self) -> bool {
        matches!(self.token(), Token::LineEnd | Token::End)
    }

    pub fn go_to(&mut self, byte: usize) {
        self.previous_end = byte;
        self.current = scan(self.text, byte, self.joins_lines);
    }

    pub fn advance(&mut self) {
        self.go_to(self.current.end);
    }

    pub fn ahead(&self) -> Self {
        let mut next = *self;
        next.advance();
        next
    }

    /// Steps over the current token if `is_wanted`, and says whether it did.
    pub fn advance_if(&mut self, is_wanted: bool) -> bool {
        if is_wanted {
            self.advance();
        }
        is_wanted
    }

    pub fn take(&mut self, token: Token) -> bool {
        self.advance_if(self.token() == token)
    }

    pub fn take_word(&mut self, word: &str) -> bool {
        self.advance_if(self.is_word(word))
    }

    pub fn take_sign(&mut self, sign: &str) -> bool {
        let is_there = self.rest().starts_with(sign);
        if is_there {
            self.go_to(self.at() + sign.len());
        }
        is_there
    }

    pub fn skip_line_ends(&mut self) {
        while self.take(Token::LineEnd) {}
    }

    /// A huge line is refused before it fills the memory.
    pub fn count_operand(&mut self) -> Parsed<()> {
        self.operands += 1;
        if self.operands > MOST_SYMBOLS {
            return fault(self.at(), Limit::Symbols(MOST_SYMBOLS));
        }
        Ok(())
    }

    pub fn go_deeper(&mut self) -> Parsed<()> {
        if self.depth == MOST_NESTING {
            return fault(self.at(), Limit::FormulaNesting(MOST_NESTING));
        }
        self.depth += 1;
        Ok(())
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.go_deeper()?;
        let inner = parse(self);
        self.depth -= 1;
        inner
    }

    /// The current token is the opening bracket.
    pub fn bracketed<T>(
        &mut self,
        bracket: Bracket,
        parse: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let outside = *self;
        self.joins_lines = true;
        self.slashes_divide = true;
        let inner = self.nested(|parser| {
            parser.advance();
            parse(parser)
        })?;
        if self.token() == Token::End || self.is_stray_on_a_new_line() {
            return fault(outside.at(), LogicFault::NeverClosed(outside.spelling().to_owned()));
        } else if self.token() != Token::Close(bracket) {
            return Err(self.unexpected(Wanted::Close(closing(bracket))));
        }
        self.joins_lines = outside.joins_lines;
        self.slashes_divide = outside.slashes_divide;
        self.advance();
        Ok(inner)
    }

    fn is_stray_on_a_new_line(&self) -> bool {
        let gap = &self.text[self.previous_end..self.at()];
        !matches!(self.token(), Token::Close(_)) && gap.contains('\n')
    }

    pub fn unexpected(&self, wanted: Wanted) -> Fault {
        let found = self.spelling().to_owned();
        let cause = match self.token() {
            Token::LineEnd | Token::End => LogicFault::LineEnds(wanted),
            Token::Word
                if wanted.is_connective()
                    && self.text[..self.previous_end].ends_with(is_in_word) =>
            {
                LogicFault::SpacedName
            }
            Token::Unknown if found.len() > 1 && found.starts_with('\\') => {
                LogicFault::UnknownCommand(found)
            }
            Token::Unknown if wanted.is_connective() || wanted == Wanted::Operand => {
                LogicFault::StraySign(found.chars().next().unwrap_or(' '))
            }
            Token::Close(_) if wanted == Wanted::Connective => LogicFault::ClosesNothing(found),
            _ => LogicFault::Found(wanted, found),
        };
        let at = if self.is_at_line_end() { self.previous_end } else { self.at() };
        Fault { at, cause: Box::new(cause.into()) }
    }
}

fn closing(bracket: Bracket) -> char {
    match bracket {
        Bracket::Round => ')',
        Bracket::Square => ']',
        Bracket::Curly => '}',
    }
}

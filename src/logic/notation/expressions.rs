//! The grammar of loops, and of the numbers, sets and conditions in them.

use super::parser::{MOST_NESTING, Parser};
use super::scan::{Bracket, Token, is_in_word};
use super::syntax::{Comparison, Expression, Form, Loop, Operator, Parsed, Unary, fault};
use crate::error::{Limit, LogicFault, Wanted};

type Level = &'static [(&'static [&'static str], Operator)];

const OR: Level = &[(&["or", "||", "|", "∨"], Operator::Or)];
const AND: Level = &[(&["and", "&&", "&", "∧"], Operator::And)];
const COMPARISONS: Level = &[
    (&["==", "="], Operator::Compare(Comparison::Equal)),
    (&["!=", "<>", "≠"], Operator::Compare(Comparison::Unequal)),
    (&["<=", "≤"], Operator::Compare(Comparison::AtMost)),
    (&[">=", "≥"], Operator::Compare(Comparison::AtLeast)),
    (&["<"], Operator::Compare(Comparison::Less)),
    (&[">"], Operator::Compare(Comparison::Greater)),
    (&["in", "∈"], Operator::Compare(Comparison::In)),
    (&["not in", "∉"], Operator::Compare(Comparison::NotIn)),
];
const RANGE: Level = &[(&[".."], Operator::To)];
const SUMS: Level = &[(&["+"], Operator::Plus), (&["-", "−"], Operator::Minus)];
const PRODUCTS: Level = &[
    (&["*"], Operator::Times),
    (&["/", "div"], Operator::Over),
    (&["%", "mod"], Operator::Remainder),
];

type Parse<'a> = fn(&mut Parser<'a>) -> Parsed<Expression<'a>>;

impl<'a> Parser<'a> {
    /// What follows a `for`: `x in S`, more of those after commas, and `if`s.
    pub fn loops(&mut self) -> Parsed<Vec<Loop<'a>>> {
        let mut loops = vec![self.binding()?];
        loop {
            // A comma may also start a function's next argument.
            let is_more = self.token() == Token::Comma && self.ahead().ahead().is_at_in();
            if loops.len() > MOST_NESTING {
                return fault(self.at(), Limit::FormulaNesting(MOST_NESTING));
            } else if self.advance_if(is_more) || self.take_word("for") {
                loops.push(self.binding()?);
            } else if self.take_word("if") {
                loops.push(Loop::If(self.condition()?));
            } else {
                return Ok(loops);
            }
        }
    }

    fn is_at_in(&self) -> bool {
        self.is_word("in") || self.spelling() == "∈"
    }

    fn binding(&mut self) -> Parsed<Loop<'a>> {
        let name = self.new_name()?;
        if !self.advance_if(self.is_at_in()) {
            return Err(self.unexpected(Wanted::Sign("in")));
        }
        Ok(Loop::Over(name, self.range()?))
    }

    /// For a set, or for a loop's variable.
    pub fn new_name(&mut self) -> Parsed<&'a str> {
        let name = self.current.word;
        if self.token() != Token::Word || name.starts_with(|c: char| c.is_ascii_digit()) {
            return Err(self.unexpected(Wanted::Name));
        }
        self.advance();
        Ok(name)
    }

    /// One or more, with commas between.
    pub fn listed(&mut self, parse: Parse<'a>) -> Parsed<Vec<Expression<'a>>> {
        let mut all = vec![parse(self)?];
        while self.take(Token::Comma) && !matches!(self.token(), Token::Close(_)) {
            all.push(parse(self)?);
        }
        Ok(all)
    }

    fn condition(&mut self) -> Parsed<Expression<'a>> {
        self.chain(OR, |parser| parser.chain(AND, Self::comparison))
    }

    fn comparison(&mut self) -> Parsed<Expression<'a>> {
        if self.token() == Token::Not {
            return self.unary(Unary::Not, Self::comparison);
        }
        self.chain(COMPARISONS, Self::range)
    }

    pub fn range(&mut self) -> Parsed<Expression<'a>> {
        self.chain(RANGE, Self::sum)
    }

    pub fn sum(&mut self) -> Parsed<Expression<'a>> {
        self.chain(SUMS, |parser| parser.chain(PRODUCTS, Self::factor))
    }

    fn chain(&mut self, level: Level, parse: Parse<'a>) -> Parsed<Expression<'a>> {
        let first = parse(self)?;
        let mut rest = Vec::new();
        while let Some(operator) = self.take_operator(level) {
            rest.push((operator, parse(self)?));
        }
        if rest.is_empty() {
            return Ok(first);
        }
        Ok(Expression { at: first.at, form: Form::Chain(Box::new(first), rest) })
    }

    fn take_operator(&mut self, level: Level) -> Option<Operator> {
        // The scanner has taken Python's `//` for a comment.
        let after = self.text[self.previous_end..].trim_start_matches(' ');
        let is_sum = |rest: &str| {
            rest.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit() || c == '(')
        };
        if level == PRODUCTS
            && after.strip_prefix("//").is_some_and(|rest| self.slashes_divide || is_sum(rest))
        {
            self.go_to(self.text.len() - after.len() + "//".len());
            return Some(Operator::Over);
        }
        let rest = self.rest();
        let is_there = |sign: &&&str| {
            let runs_on = |after: &str| sign.ends_with(is_in_word) && after.starts_with(is_in_word);
            rest.strip_prefix(**sign).is_some_and(|after| !runs_on(after))
        };
        let (sign, operator) = level
            .iter()
            .find_map(|&(signs, operator)| Some((signs.iter().find(is_there)?, operator)))?;
        self.take_sign(sign).then_some(operator)
    }

    /// The current token is its sign.
    fn unary(&mut self, unary: Unary, parse: Parse<'a>) -> Parsed<Expression<'a>> {
        let at = self.at();
        self.count_operand()?;
        self.advance();
        Ok(Expression { at, form: Form::Unary(unary, Box::new(self.nested(parse)?)) })
    }

    fn factor(&mut self) -> Parsed<Expression<'a>> {
        let at = self.at();
        match self.token() {
            Token::Unknown if self.spelling() == "-" => self.unary(Unary::Minus, Self::factor),
            Token::Word if self.is_word("abs") && self.ahead().rest().starts_with('(') => {
                self.unary(Unary::Absolute, Self::factor)
            }
            Token::Word if self.is_word("size") && self.ahead().rest().starts_with('(') => {
                self.unary(Unary::Size, Self::factor)
            }
            Token::Open(Bracket::Round) => self.bracketed(Bracket::Round, Self::condition),
            Token::Open(bracket) => {
                self.count_operand()?;
                let members = self.bracketed(bracket, |parser| match parser.token() {
                    Token::Close(_) => Ok(Vec::new()),
                    _ => parser.listed(Self::range),
                })?;
                Ok(Expression { at, form: Form::Set(members) })
            }
            _ => self.number_or_word(),
        }
    }

    pub fn number_or_word(&mut self) -> Parsed<Expression<'a>> {
        self.count_operand()?;
        let at = self.at();
        let form = match self.current.word {
            "" => return Err(self.unexpected(Wanted::NumberOrName)),
            word if word.bytes().all(|byte| byte.is_ascii_digit()) => {
                Form::Number(word.parse().or_else(|_| fault(at, LogicFault::Overflow))?)
            }
            word => Form::Word(word),
        };
        self.advance();
        Ok(Expression { at, form })
    }
}

//! Formulas as people type them.

use unicode_normalization::UnicodeNormalization;

use super::formula::{Arrow, Formula, Symbols};
use crate::error::{Cause, InputError, Limit, Location, LogicFault, Wanted};
use crate::input::printable;

/// Every walk over a formula recurses, so this is what protects the stack.
const MOST_NESTING: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Name(&'a str),
    Constant(bool),
    Not,
    And,
    Or,
    Arrow(Arrow),
    Open,
    Close,
    End,
}

/// Longer spellings come before their prefixes.
const SIGNS: [(&[&str], Token); 8] = [
    (&["<==>", "<-->", "<=>", "<->", "↔", "⇔"], Token::Arrow(Arrow::Iff)),
    (&["==>", "-->", "=>", "->", "→", "⇒"], Token::Arrow(Arrow::Implies)),
    (&["⊕"], Token::Arrow(Arrow::Xor)),
    (&["&&", "&", "∧"], Token::And),
    (&["||", "|", "∨"], Token::Or),
    (&["~", "!", "¬"], Token::Not),
    (&["("], Token::Open),
    (&[")"], Token::Close),
];

struct Parser<'a> {
    line: &'a str,
    /// Where the current token starts and ends.
    start: usize,
    end: usize,
    token: Token<'a>,
    depth: usize,
    symbols: &'a mut Symbols,
}

/// One line as a formula; `None` if it is blank or only a comment.
pub fn parse(line: &str, symbols: &mut Symbols) -> Result<Option<Formula>, InputError> {
    let line: String = line.nfc().collect();
    let mut parser = Parser { line: &line, start: 0, end: 0, token: Token::End, depth: 0, symbols };
    parser.advance()?;
    if parser.token == Token::End {
        return Ok(None);
    }
    let formula = parser.arrows(Arrow::Iff)?;
    match parser.token {
        Token::End => Ok(Some(formula)),
        Token::Close => Err(parser.error(LogicFault::ClosesNothing)),
        _ => Err(parser.unexpected(Wanted::Connective)),
    }
}

pub fn is_name(text: &str) -> bool {
    let mut symbols = Symbols::default();
    matches!(parse(text, &mut symbols), Ok(Some(Formula::Variable(_)))) && symbols.names == [text]
}

impl Parser<'_> {
    /// Names the column, and points at it under an excerpt of the line.
    fn error(&self, cause: impl Into<Cause>) -> InputError {
        let before: Vec<char> = self.line[..self.start].chars().collect();
        let lead = printable(&before[before.len().saturating_sub(40)..].iter().collect::<String>());
        let rest = printable(&self.line[self.start..].chars().take(30).collect::<String>());
        let picture = format!("  {lead}{rest}\n  {}^", " ".repeat(lead.chars().count()));
        InputError::new(cause).within(Location::Column(before.len() + 1)).illustrated(picture)
    }

    fn unexpected(&self, wanted: Wanted) -> InputError {
        self.error(match self.token {
            Token::End => LogicFault::LineEnds(wanted),
            Token::Name("v") => LogicFault::FoundV(wanted),
            _ => LogicFault::Found(wanted, self.line[self.start..self.end].to_owned()),
        })
    }

    fn advance(&mut self) -> Result<(), InputError> {
        let rest = self.line[self.end..].trim_start();
        self.start = self.line.len() - rest.len();
        let word =
            &rest[..rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len())];
        let mut signs = SIGNS.iter().flat_map(|(spellings, token)| {
            spellings.iter().map(move |spelling| (*spelling, *token))
        });
        let (text, token) = match word.to_lowercase().as_str() {
            "" if rest.is_empty() || rest.starts_with('#') || rest.starts_with("//") => {
                ("", Token::End)
            }
            "" => signs.find(|(spelling, _)| rest.starts_with(spelling)).ok_or_else(|| {
                self.error(LogicFault::StraySign(rest.chars().next().unwrap_or(' ')))
            })?,
            "true" => (word, Token::Constant(true)),
            "false" => (word, Token::Constant(false)),
            "not" => (word, Token::Not),
            "and" => (word, Token::And),
            "or" => (word, Token::Or),
            "xor" => (word, Token::Arrow(Arrow::Xor)),
            _ if word.starts_with(|c: char| c.is_ascii_digit()) => {
                return Err(self.error(LogicFault::NameStartsWithDigit));
            }
            _ => (word, Token::Name(word)),
        };
        (self.token, self.end) = (token, self.start + text.len());
        Ok(())
    }

    /// Steps over the current token, and parses one level deeper.
    fn nested(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<Formula, InputError>,
    ) -> Result<Formula, InputError> {
        if self.depth == MOST_NESTING {
            return Err(self.error(Limit::FormulaNesting(MOST_NESTING)));
        }
        self.advance()?;
        self.depth += 1;
        let inner = parse(self);
        self.depth -= 1;
        inner
    }

    /// `level` is `Iff` for the loosest connectives, `xor` among them, or else `Implies`.
    fn arrows(&mut self, level: Arrow) -> Result<Formula, InputError> {
        let left =
            if level == Arrow::Iff { self.arrows(Arrow::Implies)? } else { self.chain(false)? };
        match self.token {
            Token::Arrow(arrow) if (arrow == Arrow::Implies) == (level == Arrow::Implies) => {
                Ok(Formula::binary(arrow, left, self.nested(|parser| parser.arrows(level))?))
            }
            _ => Ok(left),
        }
    }

    fn chain(&mut self, is_and: bool) -> Result<Formula, InputError> {
        let mut parts = Vec::new();
        loop {
            parts.push(if is_and { self.atom()? } else { self.chain(true)? });
            if self.token != if is_and { Token::And } else { Token::Or } {
                return Ok(Formula::join(is_and, parts));
            }
            self.advance()?;
        }
    }

    fn atom(&mut self) -> Result<Formula, InputError> {
        let formula = match self.token {
            Token::Not => return Ok(!self.nested(Self::atom)?),
            Token::Constant(value) => Formula::Constant(value),
            Token::Name(name) => Formula::Variable(self.symbols.var(name)),
            Token::Open => match self.nested(|parser| parser.arrows(Arrow::Iff))? {
                inner if self.token == Token::Close => inner,
                _ => return Err(self.unexpected(Wanted::ConnectiveOrClose)),
            },
            _ => return Err(self.unexpected(Wanted::Operand)),
        };
        self.advance().map(|()| formula)
    }
}

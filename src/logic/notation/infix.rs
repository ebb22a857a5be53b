//! What can stand between two formulas.
//!
//! A word such as `v` or `nand` is a connective only here, where a variable could not stand, so it
//! is still free for a variable's name.

use super::parser::Parser;
use super::scan::{Token, is_among, is_in_word, is_letter, leading};
use super::syntax::{Parsed, fault};
use super::terms::PRIMES;
use crate::error::{Ambiguity, SignMeanings};
use crate::logic::Arrow;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Connective {
    And,
    Nand,
    Nor,
    Or,
    Unless,
    ImpliedBy,
    Arrow(Arrow),
}

/// Where a spelling comes from, if that bears on how it is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Logic,
    /// `+` and `·`. Those who write them also write `AB` for a product.
    Algebra,
    /// `>>`, which binds tightest in Python.
    Shift,
    /// `=`.
    Equation,
    /// `==` and `!=`, whose place differs from one programming language to the next.
    Comparison,
    /// `if` and `unless`.
    English,
}

#[derive(Clone, Copy)]
pub struct Infix {
    pub connective: Connective,
    pub dialect: Dialect,
    /// Its first byte, and the one after its last.
    pub at: usize,
    pub end: usize,
}

const IMPLIES: Connective = Connective::Arrow(Arrow::Implies);
const IFF: Connective = Connective::Arrow(Arrow::Iff);
const XOR: Connective = Connective::Arrow(Arrow::Xor);

/// Those that the scanner has no token for, as they mean something else elsewhere. Longer
/// spellings come before their prefixes.
const SPELLINGS: [(&[&str], Connective, Dialect); 14] = [
    (&["v", "∪"], Connective::Or, Dialect::Logic),
    (&["but", "Λ", "ᴧ", "∩"], Connective::And, Dialect::Logic),
    (&["+"], Connective::Or, Dialect::Algebra),
    (&["*", "∗", "×"], Connective::And, Dialect::Algebra),
    (&["nand", "↑", "⊼", "\\uparrow", "\\barwedge"], Connective::Nand, Dialect::Logic),
    (&["nor", "↓", "⊽", "\\downarrow"], Connective::Nor, Dialect::Logic),
    (&["implies", "imp", ">"], IMPLIES, Dialect::Logic),
    (&["iff", "if and only if", "xnor", "equiv", "eqv", "⊙", "==="], IFF, Dialect::Logic),
    (&["=="], IFF, Dialect::Comparison),
    (&["!==", "!=", "/=", "=/=", "≠", "\\neq"], XOR, Dialect::Comparison),
    (&["="], IFF, Dialect::Equation),
    (&["only if"], IMPLIES, Dialect::English),
    (&["if"], Connective::ImpliedBy, Dialect::English),
    (&["unless"], Connective::Unless, Dialect::English),
];

const AMBIGUOUS_SIGNS: [(&str, SignMeanings); 7] = [
    ("^", SignMeanings::AndOrXor),
    ("<>", SignMeanings::IffOrXor),
    ("<=", SignMeanings::EitherArrow),
    (">=", SignMeanings::EitherArrow),
    ("⊂", SignMeanings::EitherArrow),
    ("\\subset", SignMeanings::EitherArrow),
    (":-", SignMeanings::RuleOrLabel),
];

impl Connective {
    /// The higher, the tighter it binds.
    pub fn level(self) -> u8 {
        match self {
            Self::And | Self::Nand | Self::Nor => 3,
            Self::Or => 2,
            Self::Unless | Self::ImpliedBy | IMPLIES => 1,
            Self::Arrow(_) => 0,
        }
    }

    pub fn groups_to_the_right(self) -> bool {
        self.level() < Self::Or.level()
    }
}

impl Infix {
    /// Whether all who write this agree on how it groups with the other.
    pub fn goes_with(self, other: Self) -> bool {
        let is_arrow = other.connective.groups_to_the_right();
        match (self.dialect, self.connective) {
            (_, Connective::Nand | Connective::Nor) => is_arrow && other.connective != XOR,
            (Dialect::Logic | Dialect::Algebra, _) => true,
            (Dialect::Shift, _) => other.connective.level() == 0,
            (Dialect::Equation, _) => other.dialect != Dialect::Equation,
            (Dialect::Comparison, _) => false,
            (Dialect::English, _) => !is_arrow,
        }
    }
}

impl Parser<'_> {
    /// The connective that comes next, after an operand.
    pub fn infix(&self) -> Parsed<Option<Infix>> {
        let at = self.at();
        let found = |connective, dialect, length: usize| {
            Ok(Some(Infix { connective, dialect, at, end: at + length }))
        };
        let spelling = self.spelling();
        let dialect = match spelling {
            ">>" | "<<" => Dialect::Shift,
            "·" | "⋅" | "∙" | "\\cdot" | "\\times" => Dialect::Algebra,
            _ => Dialect::Logic,
        };
        match self.token() {
            // Only outside all brackets could it be a turnstile.
            Token::Or if self.rest().starts_with("|-") && !self.joins_lines => {
                fault(at, Ambiguity::Sign("|-", SignMeanings::ThereforeOrNot))
            }
            Token::And => found(Connective::And, dialect, spelling.len()),
            Token::Or => found(Connective::Or, dialect, spelling.len()),
            Token::Arrow(arrow) => found(Connective::Arrow(arrow), dialect, spelling.len()),
            Token::ImpliedBy => found(Connective::ImpliedBy, dialect, spelling.len()),
            Token::Unknown if spelling == "." => match self.is_at_dot_for_and()? {
                true if self.is_attached() => {
                    found(Connective::And, Dialect::Algebra, spelling.len())
                }
                true => found(Connective::And, Dialect::Logic, spelling.len()),
                false => Ok(None),
            },
            Token::Word if self.is_at_v_before_name() => found(Connective::Or, dialect, "v".len()),
            _ if self.is_at_next_factor() => found(Connective::And, Dialect::Algebra, 0),
            Token::Word | Token::Unknown | Token::Not | Token::Colon => {
                let rest = self.rest();
                if let Some(&(sign, meanings)) =
                    AMBIGUOUS_SIGNS.iter().find(|it| rest.starts_with(it.0))
                {
                    return fault(at, Ambiguity::Sign(sign, meanings));
                }
                let mut rows = SPELLINGS.iter();
                let row = rows.find_map(|&(spellings, connective, dialect)| {
                    Some((
                        connective,
                        dialect,
                        spellings.iter().find(|it| opens_with(rest, it))?.len(),
                    ))
                });
                row.map_or(Ok(None), |(connective, dialect, length)| {
                    found(connective, dialect, length)
                })
            }
            _ => Ok(None),
        }
    }

    /// Copi's `A . B` and `A.B`, but neither a full stop nor `Mr. Green`.
    fn is_at_dot_for_and(&self) -> Parsed<bool> {
        let next = self.ahead();
        if next.is_at_line_end() || self.is_attached() != next.is_attached() {
            return Ok(false);
        }
        let is_short = |word: &str| ["", "0", "1"].contains(&word) || is_letter(word);
        if self.is_attached() && !(is_short(self.word_before()) && is_short(next.current.word)) {
            return fault(self.at(), Ambiguity::Sign(".", SignMeanings::AndOrName));
        }
        Ok(true)
    }

    /// `A'B` or `(A+B)(A+C)`, where algebra leaves out the sign for "and".
    fn is_at_next_factor(&self) -> bool {
        let before = &self.text[..self.at()];
        let follows_factor =
            before.ends_with(PRIMES) || (before.ends_with(')') && self.algebra.is_used);
        let is_letter = is_letter(self.spelling()) && !self.is_word("v");
        // In "Ann's", the prime is an apostrophe.
        let is_possessive = self.is_word("s") && before.ends_with(PRIMES);
        follows_factor && !is_possessive && (is_letter || self.spelling() == "(")
    }

    /// `(P&Q)vR`, or `P vQ`.
    fn is_at_v_before_name(&self) -> bool {
        let Some(name) = self.spelling().strip_prefix('v') else { return false };
        let is_capitalised = name.starts_with(char::is_uppercase);
        match self.is_attached() {
            true => is_capitalised || is_letter(name),
            false => is_capitalised && is_letter(self.word_before()),
        }
    }

    fn word_before(&self) -> &str {
        let before = &self.text[..self.previous_end];
        &before[before.trim_end_matches(is_in_word).len()..]
    }

    /// `if A then B`, where `if` is no variable.
    pub fn is_at_conditional(&self) -> bool {
        /// In bytes. It keeps the search short on a huge line.
        const LONGEST_CONDITION: usize = 1_000;
        let has_then = || {
            let near = &self.rest()[..self.rest().floor_char_boundary(LONGEST_CONDITION)];
            leading(near, |c| c != '\n').split(|c| !is_in_word(c)).any(|it| is_among(it, &["then"]))
        };
        let opens_operand = |next: Self| match next.token() {
            Token::Close(_) | Token::Comma | Token::Semicolon => false,
            _ => matches!(next.infix(), Ok(None)),
        };
        self.is_word("if") && opens_operand(self.ahead()) && has_then()
    }
}

/// In any case, and not as the start of a longer word.
fn opens_with(text: &str, spelling: &str) -> bool {
    text.split_at_checked(spelling.len()).is_some_and(|(start, after)| {
        let runs_on = spelling.ends_with(is_in_word) && after.starts_with(is_in_word);
        start.eq_ignore_ascii_case(spelling) && !runs_on
    })
}

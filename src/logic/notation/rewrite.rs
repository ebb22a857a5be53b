//! Prefix notation, as it would be written here. That is shown, and never used.

use super::labels::label;
use super::scan::{Bracket, Token, is_among, scan};
use crate::logic::Arrow;

/// In bytes. Nobody typed a longer one.
const LONGEST_LINE: usize = 300;

/// A token, as it was written.
type Piece<'a> = (Token, &'a str);

/// `None` unless the line is like `(and A (or B C))` or `& A | B C`.
pub fn from_prefix(line: &str) -> Option<String> {
    let line = Some(line.trim()).filter(|line| line.len() <= LONGEST_LINE)?;
    let (label, text) = line.split_at(label(line).map_or(0, |label| label.length));
    let lexemes =
        std::iter::successors(Some(scan(text, 0, true)), |it| Some(scan(text, it.end, true)));
    let lexemes = lexemes.take_while(|lexeme| lexeme.token != Token::End);
    let pieces: Vec<Piece> = lexemes.map(|it| (it.token, &text[it.start..it.end])).collect();
    let mut rest = &pieces[..];
    let formula = infix(&mut rest, true).filter(|it| rest.is_empty() && it.contains(' '))?;
    Some(format!("{label} {formula}").trim().to_owned())
}

fn infix(rest: &mut &[Piece], is_outermost: bool) -> Option<String> {
    let mut head = *rest.split_off_first()?;
    let is_list = head.0 == Token::Open(Bracket::Round);
    if is_list {
        head = *rest.split_off_first()?;
    }
    // With more parts, an arrow means different things in different languages.
    let (sign, fewest, takes_more) = match head {
        (Token::Not, _) => ("~", 1, false),
        (Token::And, _) => (" & ", 2, true),
        (Token::Or, _) => (" | ", 2, true),
        (Token::Arrow(Arrow::Xor), _) => (" xor ", 2, false),
        (Token::Arrow(Arrow::Iff), _) => (" <=> ", 2, false),
        (Token::Arrow(Arrow::Implies), _) => (" => ", 2, false),
        (_, word) if is_list && is_among(word, &["implies", "if"]) => (" => ", 2, false),
        (_, word) if is_list && is_among(word, &["iff", "="]) => (" <=> ", 2, false),
        (_, "assert") if is_list => ("", 1, false),
        (Token::Word | Token::Constant(_), word) if !is_list => return Some(word.to_owned()),
        _ => return None,
    };
    let mut parts = Vec::new();
    let is_closed = |rest: &[Piece]| rest.first().is_some_and(|piece| piece.1 == ")");
    while parts.len() < fewest || (is_list && takes_more && !is_closed(rest)) {
        parts.push(infix(rest, sign.is_empty())?);
    }
    if is_list {
        rest.split_off_first().filter(|piece| piece.1 == ")")?;
    }
    Some(match fewest {
        1 => format!("{sign}{}", parts[0]),
        _ if is_outermost => parts.join(sign),
        _ => format!("({})", parts.join(sign)),
    })
}

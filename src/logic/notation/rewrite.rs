//! Guessing what a line that cannot be read was meant to say. A guess is shown, and never used.

use super::labels::label;
use super::parser::Parser;
use super::scan::{Bracket, Lexeme, Token, is_among, scan};
use super::syntax::{Says, Statement};
use crate::error::LogicFault;
use crate::logic::Arrow;

/// In bytes. Nobody typed a longer one.
const LONGEST_LINE: usize = 300;

pub struct Rewritten {
    pub line: String,
    /// If it says more than the parser could.
    pub cause: Option<LogicFault>,
}

pub fn rewritten(line: &str) -> Option<Rewritten> {
    let line = Some(line.trim()).filter(|line| line.len() <= LONGEST_LINE)?;
    let (label, text) = line.split_at(label(line).map_or(0, |label| label.length));
    let pieces = pieces(text);
    if is_open_to_doubt(line, &pieces) {
        return None;
    }
    let guess = from_prefix(&pieces).or_else(|| from_english(text, &pieces)).unwrap_or_else(|| {
        let (line, is_spaced) = mended(text, &pieces);
        Rewritten { line, cause: is_spaced.then_some(LogicFault::SpacedName) }
    });
    let whole = format!("{label} {}", guess.line.trim()).trim().to_owned();
    (whole != line && is_readable(&whole)).then_some(Rewritten { line: whole, ..guess })
}

/// Where the guess would say something else than was meant.
fn is_open_to_doubt(text: &str, pieces: &[Piece]) -> bool {
    const SIGNS: [&str; 5] = ["<>", "!=", ":-", "= {", "={"];
    const WORDS: [&str; 8] = ["nand", "nor", "xnor", "forall", "exists", "so", "hence", "thus"];
    let is_assignment =
        matches!(pieces, [_, equals, _, open, ..] if equals.text == "=" && open.text == "(");
    is_assignment
        || SIGNS.iter().any(|sign| text.contains(sign))
        || pieces.iter().any(|it| is_among(it.text, &WORDS))
}

fn is_readable(line: &str) -> bool {
    let is_formula = |it: &Statement| matches!(it.kind, Says::Premise(_) | Says::Conclusion(_));
    Parser::new(line, false).line().is_ok_and(|all| !all.is_empty() && all.iter().all(is_formula))
}

struct Piece<'a> {
    lexeme: Lexeme<'a>,
    text: &'a str,
}

impl Piece<'_> {
    fn is_name(&self) -> bool {
        let is_connective = ["v", "V"].contains(&self.text)
            || is_among(self.text, &["implies", "iff", "therefore"]);
        self.lexeme.token == Token::Word && !is_connective
    }

    fn touches(&self, next: &Self) -> bool {
        self.lexeme.end == next.lexeme.start
    }
}

fn pieces(text: &str) -> Vec<Piece<'_>> {
    let lexemes =
        std::iter::successors(Some(scan(text, 0, true)), |it| Some(scan(text, it.end, true)));
    let lexemes = lexemes.take_while(|lexeme| lexeme.token != Token::End);
    lexemes.map(|lexeme| Piece { lexeme, text: &text[lexeme.start..lexeme.end] }).collect()
}

/// `(and A (or B C))`, or `& A | B C`.
fn from_prefix(pieces: &[Piece]) -> Option<Rewritten> {
    let mut rest = pieces;
    let line = prefix(&mut rest, true).filter(|_| rest.is_empty())?;
    Some(Rewritten { line, cause: Some(LogicFault::Prefix) })
}

fn prefix(rest: &mut &[Piece], is_outermost: bool) -> Option<String> {
    let mut head = rest.split_off_first()?;
    let is_list = head.lexeme.token == Token::Open(Bracket::Round);
    if is_list {
        head = rest.split_off_first()?;
    }
    let (sign, count) = match head.lexeme.token {
        Token::Not => ("~", 1),
        Token::And => (" & ", 2),
        Token::Or => (" | ", 2),
        Token::Arrow(Arrow::Xor) => (" xor ", 2),
        Token::Arrow(Arrow::Iff) => (" <=> ", 2),
        Token::Arrow(Arrow::Implies) => (" => ", 2),
        _ if is_among(head.text, &["implies", "if"]) => (" => ", 2),
        _ if is_among(head.text, &["iff", "="]) => (" <=> ", 2),
        _ if is_list && head.text == "assert" => ("", 1),
        Token::Word | Token::Constant(_) if !is_list => return Some(head.text.to_owned()),
        _ => return None,
    };
    let mut parts = Vec::new();
    let is_closed = |rest: &[Piece]| rest.first().is_some_and(|piece| piece.text == ")");
    while parts.len() < count || (is_list && count > 1 && !is_closed(rest)) {
        parts.push(prefix(rest, sign.is_empty())?);
    }
    if is_list {
        rest.split_off_first().filter(|piece| piece.text == ")")?;
    }
    Some(match count {
        1 => format!("{sign}{}", parts[0]),
        _ if is_outermost => parts.join(sign),
        _ => format!("({})", parts.join(sign)),
    })
}

/// Sentences with "if" or "unless".
fn from_english(text: &str, pieces: &[Piece]) -> Option<Rewritten> {
    let around = |phrase: &str, pieces: &[Piece]| {
        let words: Vec<&str> = phrase.split(' ').collect();
        let is_phrase =
            |run: &[Piece]| run.iter().zip(&words).all(|(it, word)| is_among(it.text, &[word]));
        let start = pieces.windows(words.len()).position(is_phrase)?;
        let sides = [&pieces[..start], &pieces[start + words.len()..]];
        Some(sides.map(|side| mended(text, side).0.trim_matches([' ', ',', '.']).to_owned()))
    };
    let joined = |sign: &str, [left, right]: [String; 2]| format!("{left} {sign} {right}");
    let line = match pieces {
        [first, rest @ ..] if is_among(first.text, &["if"]) => {
            joined("=>", around("then", rest).or_else(|| around(",", rest))?)
        }
        _ => (around("if and only if", pieces).map(|sides| joined("<=>", sides)))
            .or_else(|| around("only if", pieces).map(|sides| joined("=>", sides)))
            .or_else(|| around("if", pieces).map(|[then, test]| joined("=>", [test, then])))
            .or_else(|| around("unless", pieces).map(|[it, test]| format!("({it}) | ({test})")))?,
    };
    Some(Rewritten { line, cause: Some(LogicFault::Sentence) })
}

/// With the usual meaning of each unknown sign; and whether words were joined into one name.
fn mended(text: &str, pieces: &[Piece]) -> (String, bool) {
    let mut line = String::new();
    let mut is_spaced = false;
    let mut name_start = 0;
    for (index, piece) in pieces.iter().enumerate() {
        let before = pieces[..index].last();
        let gap = before.map_or("", |before| &text[before.lexeme.end..piece.lexeme.start]);
        let follows_name = before.is_some_and(Piece::is_name);
        if piece.is_name() && (follows_name || line.ends_with('_')) {
            is_spaced |= !gap.is_empty();
            line += if line.ends_with('_') { "" } else { "_" };
            line += piece.text;
            continue;
        }
        let is_index = follows_name && piece.text == "[";
        line += if is_index { "" } else { gap };
        name_start = if piece.is_name() { line.len() } else { name_start };
        match meant(piece, before, pieces.get(index + 1)) {
            "'" if follows_name && !text.starts_with('\'') => line.insert(name_start, '~'),
            "'" | "\"" => {}
            other => line += other,
        }
    }
    (line, is_spaced)
}

fn meant<'a>(piece: &Piece<'a>, before: Option<&Piece>, after: Option<&Piece>) -> &'a str {
    let follows = |signs: &[&str]| before.is_some_and(|before| signs.contains(&before.text));
    let follows_operand = before.is_some_and(Piece::is_name) || follows(&[")", "]", "'"]);
    let is_in_name = before.is_some_and(|it| it.is_name() && it.touches(piece))
        && after.is_some_and(Piece::is_name);
    // There, a number is an index or a count.
    let is_in_brackets = follows(&["(", "[", "{", ","]);
    match piece.text {
        "-" if is_in_name && after.is_some_and(|after| piece.touches(after)) => "_",
        "." if is_in_name => "_",
        "-" | "−" if !follows_operand => "~",
        "v" | "V" | "+" if follows_operand => "|",
        "^" | "*" => "&",
        "=" if follows(&["="]) => "",
        "=" => "<=>",
        ">" => "=>",
        "1" if !is_in_brackets => "true",
        "0" if !is_in_brackets => "false",
        other => other,
    }
}

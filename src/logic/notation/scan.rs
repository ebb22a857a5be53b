//! The words and signs of courses, libraries and LaTeX.

use crate::logic::Arrow;
use crate::logic::symbols::is_subscript;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A name, a number, or a word whose place decides what it means.
    Word,
    Constant(bool),
    Not,
    And,
    Or,
    Arrow(Arrow),
    /// An implication that points left.
    ImpliedBy,
    Open(Bracket),
    Close(Bracket),
    Comma,
    Colon,
    Semicolon,
    Therefore,
    /// Any other sign or LaTeX command.
    Unknown,
    LineEnd,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
}

/// A token, and where it stands in the text.
#[derive(Clone, Copy)]
pub struct Lexeme<'a> {
    pub token: Token,
    /// Empty for a sign.
    pub word: &'a str,
    pub start: usize,
    pub end: usize,
}

/// Longer spellings come before their prefixes.
#[rustfmt::skip]
const SIGNS: [(&[&str], Token); 21] = [
    (&["("], Token::Open(Bracket::Round)),
    (&[")"], Token::Close(Bracket::Round)),
    (&["["], Token::Open(Bracket::Square)),
    (&["]"], Token::Close(Bracket::Square)),
    (&["{", "\\{"], Token::Open(Bracket::Curly)),
    (&["}", "\\}"], Token::Close(Bracket::Curly)),
    (&[","], Token::Comma),
    (&[":|-:"], Token::Therefore),
    (&[":"], Token::Colon),
    (&["\n"], Token::LineEnd),
    (&[";", "\\\\"], Token::Semicolon),
    // Without its space, `|-` may be "or not".
    (&["|=", "|- ", "∴", "/∴", "/ ∴", "⊨", "⊧", "⊢", "├", "╞"], Token::Therefore),
    (&["&&", "&", "/\\", "\\&", "∧", "⋀", "˄", "＆", "·", "•", "⋅", "∙", "・", "●"], Token::And),
    (&["||", "|", "\\/", "∨", "⋁", "˅", "｜"], Token::Or),
    (&["~", "!", "¬", "∼", "￢", "⌐", "˜", "～", "！"], Token::Not),
    (
        &["<===>", "<--->", "<==>", "<-->", "<=>", "<->", "<–>", "<—>", "<−>",
          "↔", "⇔", "⟷", "⟺", "≡", "⭤", "⇿", "⬌"],
        Token::Arrow(Arrow::Iff),
    ),
    (
        &["===>", "--->", "==>", "-->", "=>", "->", "–>", "—>", "−>", ">>", "→", "⇒", "⟶", "⟹", "⊃",
          "➔", "➜", "➝", "➞", "➡", "⇨", "⇾", "⭢", "🡒", "🡢", "🡪"],
        Token::Arrow(Arrow::Implies),
    ),
    (&["<==", "<--", "<-", "<<", "←", "⇐", "⟵", "⟸"], Token::ImpliedBy),
    (&["⊕", "⨁", "⊻", "↮", "⇎", "≢"], Token::Arrow(Arrow::Xor)),
    (&["⊤"], Token::Constant(true)),
    (&["⊥", "⟂"], Token::Constant(false)),
];

/// A hyphen, a minus, and the dash that a word processor makes of them.
pub const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];
/// Where `⊥` cannot be typed.
const TYPED_FALSE: &str = "_|_";

/// No variable can have these names, in any case.
const KEYWORDS: [(&str, Token); 6] = [
    ("true", Token::Constant(true)),
    ("false", Token::Constant(false)),
    ("not", Token::Not),
    ("and", Token::And),
    ("or", Token::Or),
    ("xor", Token::Arrow(Arrow::Xor)),
];

/// LaTeX's commands, in any case: `\Rightarrow` is `\rightarrow`.
const COMMANDS: [(&[&str], Token); 10] = [
    (&["neg", "lnot", "sim", "overline", "bar"], Token::Not),
    (&["land", "wedge", "cdot", "times"], Token::And),
    (&["lor", "vee"], Token::Or),
    (&["to", "rightarrow", "longrightarrow", "implies", "supset"], Token::Arrow(Arrow::Implies)),
    (&["gets", "leftarrow", "longleftarrow", "impliedby"], Token::ImpliedBy),
    (&["leftrightarrow", "longleftrightarrow", "iff", "equiv"], Token::Arrow(Arrow::Iff)),
    (&["oplus", "veebar"], Token::Arrow(Arrow::Xor)),
    (&["top"], Token::Constant(true)),
    (&["bot", "perp"], Token::Constant(false)),
    (&["therefore", "models", "vdash"], Token::Therefore),
];

/// What only lays LaTeX out.
const LAYOUT_SIGNS: [&str; 10] =
    ["$", "\\(", "\\)", "\\[", "\\]", "\\,", "\\;", "\\:", "\\!", "\\ "];
const LAYOUT_COMMANDS: [&str; 9] =
    ["left", "right", "big", "bigl", "bigr", "bigg", "quad", "qquad", "item"];
const FONTS: [&str; 9] =
    ["text", "textit", "textbf", "texttt", "textrm", "mathrm", "mathit", "mathbf", "mathsf"];

/// The letters that courses use for formulas.
pub const GREEK: [(&str, &str); 10] = [
    ("alpha", "α"),
    ("beta", "β"),
    ("gamma", "γ"),
    ("delta", "δ"),
    ("theta", "θ"),
    ("sigma", "σ"),
    ("phi", "φ"),
    ("varphi", "φ"),
    ("chi", "χ"),
    ("psi", "ψ"),
];

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// `P` or `P1`, as most courses name their variables.
pub fn is_letter(word: &str) -> bool {
    word.strip_prefix(char::is_alphabetic).is_some_and(|rest| rest.chars().all(char::is_numeric))
}

/// The start of `text`, as far as its characters pass the test.
pub fn leading(text: &str, test: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !test(c)).unwrap_or(text.len())]
}

pub fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether it can be a variable's name just as it is.
pub fn is_plain_name(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_numeric())
        && text.chars().all(is_in_word)
        && token_of(text) == Token::Word
}

fn token_of(word: &str) -> Token {
    let keyword = KEYWORDS.iter().find(|(keyword, _)| keyword.eq_ignore_ascii_case(word));
    keyword.map_or(Token::Word, |&(_, token)| token)
}

/// Without its backslash.
fn command(text: &str) -> Option<&str> {
    text.strip_prefix('\\').map(|rest| leading(rest, |c| c.is_ascii_alphabetic()))
}

/// The first token from byte `from` on.
pub fn scan(text: &str, from: usize, joins_lines: bool) -> Lexeme<'_> {
    let rest = after_layout(&text[from..], joins_lines);
    let start = text.len() - rest.len();
    let (token, word, length) = match first_word(rest) {
        "_" if rest
            .strip_prefix(TYPED_FALSE)
            .is_some_and(|after| !after.starts_with(is_in_word)) =>
        {
            (Token::Constant(false), "", TYPED_FALSE.len())
        }
        "" => latex(rest).unwrap_or_else(|| sign(rest)),
        word => (token_of(word), word, word.len()),
    };
    Lexeme { token, word, start, end: start + length }
}

/// The comma of `P₁,₂` is part of the word.
fn first_word(text: &str) -> &str {
    let mut end = leading(text, is_in_word).len();
    while text[..end].ends_with(is_subscript)
        && let Some(more) = text[end..].strip_prefix(',').filter(|it| it.starts_with(is_subscript))
    {
        end += ",".len() + leading(more, is_subscript).len();
    }
    &text[..end]
}

/// Past spaces, comments and LaTeX's layout.
fn after_layout(mut text: &str, joins_lines: bool) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() && (joins_lines || c != '\n'));
        let skipped = if text.starts_with('#') || text.starts_with("//") {
            leading(text, |c| c != '\n').len()
        } else if let Some(name) = command(text).filter(|name| is_among(name, &LAYOUT_COMMANDS)) {
            1 + name.len()
        } else if let Some(sign) = LAYOUT_SIGNS.iter().find(|sign| text.starts_with(**sign)) {
            sign.len()
        } else {
            return text;
        };
        text = &text[skipped..];
    }
}

/// A token, its word and its length.
type Found<'a> = (Token, &'a str, usize);

fn sign(text: &str) -> Found<'_> {
    let Some(first) = text.chars().next() else { return (Token::End, "", 0) };
    let known = SIGNS.iter().find_map(|&(spellings, token)| {
        let spelling = spellings.iter().find(|spelling| text.starts_with(**spelling))?;
        Some((token, "", spelling.len()))
    });
    known.unwrap_or((Token::Unknown, "", first.len_utf8()))
}

fn latex(text: &str) -> Option<Found<'_>> {
    let name = command(text).filter(|name| !name.is_empty())?;
    let length = 1 + name.len();
    let connective = || {
        let &(_, token) = COMMANDS.iter().find(|(names, _)| is_among(name, names))?;
        Some((token, "", length))
    };
    let letter = || {
        let &(_, letter) = GREEK.iter().find(|(known, _)| *known == name)?;
        Some((Token::Word, letter, length))
    };
    let in_a_font = || {
        let inside = text[length..].strip_prefix('{').filter(|_| FONTS.contains(&name))?;
        let inside = inside.trim_start_matches(' ');
        let word = Some(leading(inside, is_in_word)).filter(|word| !word.is_empty())?;
        let after = inside[word.len()..].trim_start_matches(' ').strip_prefix('}')?;
        Some((token_of(word), word, text.len() - after.len()))
    };
    connective().or_else(letter).or_else(in_a_font).or(Some((Token::Unknown, "", length)))
}

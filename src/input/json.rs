//! JSON as people write it: comments and trailing commas pass, repeated keys do not.

use std::cell::RefCell;
use std::fmt;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use serde::Deserializer;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::shape::{PathStep, placed};
use super::{decode, printable_json, typed};
use crate::error::{Cause, FileFault, InputError, Limit, Location, fail};

/// Deep enough for every format here, and it keeps an error's path short.
const DEEPEST: usize = 12;

/// The longest log that can be written has two thirds as many. Each takes some 100 bytes of memory.
const MOST_VALUES: usize = 1_200_000;
/// An object takes as much memory as so many more values.
const OBJECT_WEIGHT: usize = 2;
/// No format allows a third as many.
const LONGEST_LIST: usize = 65_536;

pub struct Document {
    pub value: Value,
    pub has_comments: bool,
}

/// It stops at a limit as soon as that is passed, so a huge input takes little memory.
pub fn parse(bytes: &[u8]) -> Result<Document, InputError> {
    parse_within(bytes, MOST_VALUES)
}

/// For rule tables, which may fill their whole file with small values.
pub fn parse_dense(bytes: &[u8]) -> Result<Document, InputError> {
    parse_within(bytes, usize::MAX)
}

fn parse_within(bytes: &[u8], values_left: usize) -> Result<Document, InputError> {
    let text = decode(bytes)?;
    let (strict, has_comments) = blank_extras(&text)?;
    if strict.trim_ascii().is_empty() {
        return fail(FileFault::Empty);
    }
    let progress = RefCell::new(ParseState { values_left, ..ParseState::default() });
    let mut reader = serde_json::Deserializer::from_slice(&strict);
    let parsed = UniqueKeys(&progress).deserialize(&mut reader);
    match parsed.and_then(|value| reader.end().map(|()| value)) {
        Ok(value) => Ok(Document { value, has_comments }),
        Err(error) => {
            let ParseState { path, refusal, .. } = progress.take();
            Err(placed(syntax_error(&text, &error, refusal), &path))
        }
    }
}

/// The file's `version`, from 1 to `newest`. Comes first, as a later version has other keys.
pub fn version(value: &Value, newest: u64) -> Result<u64, InputError> {
    let written: Option<u64> =
        typed(&value["version"]).map_err(|error| error.under_key("version"))?;
    match written.unwrap_or(1) {
        0 => fail(FileFault::VersionZero),
        version if version > newest => fail(FileFault::LaterVersion { version, newest }),
        version => Ok(version),
    }
}

/// One top-level key a line, and one event a line.
pub fn tidy(file: &Value) -> String {
    let entry = |(key, value): (&String, &Value)| match value.as_array() {
        Some(events) if key == "events" && !events.is_empty() => {
            let lines: Vec<String> = events.iter().map(one_line).collect();
            format!("  \"{key}\": [\n    {}\n  ]", lines.join(",\n    "))
        }
        _ => format!("  \"{key}\": {}", one_line(value)),
    };
    let entries: Vec<String> = file.as_object().into_iter().flatten().map(entry).collect();
    printable_json(format!("{{\n{}\n}}\n", entries.join(",\n")))
}

fn one_line(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(one_line).collect::<Vec<_>>().join(", "))
        }
        Value::Object(entries) => {
            let entries = entries
                .iter()
                .map(|(key, value)| format!("{}: {}", Value::from(key.as_str()), one_line(value)));
            format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
        }
        scalar => scalar.to_string(),
    }
}

/// `refusal` is the cause, if the JSON itself was sound.
fn syntax_error(text: &str, error: &serde_json::Error, refusal: Option<Cause>) -> InputError {
    let line_start: usize =
        text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = text.floor_char_boundary((line_start + error.column()).saturating_sub(1));
    let (before, rest) = text.split_at(at);
    let follows_value =
        before.trim_end().ends_with(|c: char| c.is_alphanumeric() || "\"]}".contains(c));
    let fault = match rest.chars().next().filter(|_| !error.is_eof()) {
        None => FileFault::CutShort,
        Some(quote @ ('“' | '”' | '„' | '‘' | '’' | '\'')) => {
            FileFault::CurlyQuote(quote)
        }
        Some('\n') => FileFault::LineBreakInText,
        Some('"' | '[' | '{') if follows_value => FileFault::MissingComma,
        Some(sign) => FileFault::Unexpected(sign),
    };
    let column = before.get(line_start..).map_or(0, |line| line.chars().count()) + 1;
    InputError::new(refusal.unwrap_or(fault.into()))
        .within(Location::Column(column))
        .within(Location::Line(error.line()))
}

/// Keeps only the JSON's own tokens, each in its place, so that positions stay true.
fn blank_extras(text: &str) -> Result<(Vec<u8>, bool), InputError> {
    let mut kept: Vec<u8> =
        text.bytes().map(|byte| if byte == b'\n' { byte } else { b' ' }).collect();
    let mut has_comments = false;
    let mut trailing_comma = None;
    let mut follows_value = false;
    let mut offset = 0;
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    while let Some(token) = scanner.scan().transpose() {
        let start = offset + scanner.token_start();
        let end = offset + scanner.token_end();
        match token {
            Ok(Token::CommentLine(_) | Token::CommentBlock(_)) => has_comments = true,
            Ok(token) => {
                kept[start..end].copy_from_slice(&text.as_bytes()[start..end]);
                if let (Token::CloseBracket | Token::CloseBrace, Some(comma)) =
                    (&token, trailing_comma)
                {
                    kept[comma] = b' ';
                }
                trailing_comma = (token == Token::Comma && follows_value).then_some(start);
                follows_value = !matches!(
                    token,
                    Token::OpenBracket | Token::OpenBrace | Token::Comma | Token::Colon
                );
            }
            // The log's format also has this kind of comment, which the scanner does not know.
            Err(_) if text[start..].starts_with('#') => {
                has_comments = true;
                offset = text[start..].find('\n').map_or(text.len(), |length| start + length);
                scanner = Scanner::new(&text[offset..], &ScannerOptions::default());
            }
            Err(_) if text[start..].starts_with("/*") => {
                let line = text[..start].split('\n').count();
                return Err(
                    InputError::new(FileFault::UnclosedComment).within(Location::Line(line))
                );
            }
            // serde_json stops here too, and knows the path to the fault.
            Err(_) => {
                kept[start..].copy_from_slice(&text.as_bytes()[start..]);
                break;
            }
        }
    }
    Ok((kept, has_comments))
}

/// Builds a `Value`, but refuses the repeated keys that `serde_json` would drop in silence.
#[derive(Clone, Copy)]
struct UniqueKeys<'a>(&'a RefCell<ParseState>);

/// After an error: the way to where it happened, and its cause if that is not the syntax.
#[derive(Default)]
struct ParseState {
    path: Vec<PathStep>,
    refusal: Option<Cause>,
    values_left: usize,
}

impl UniqueKeys<'_> {
    fn inside<T, E>(self, step: PathStep, read: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        self.0.borrow_mut().path.push(step);
        let value = read()?;
        self.0.borrow_mut().path.pop();
        Ok(value)
    }

    fn count<E: de::Error>(self, values: usize) -> Result<(), E> {
        let left = self.0.borrow().values_left.checked_sub(values);
        let Some(left) = left else { return self.refuse(Limit::JsonValues(MOST_VALUES)) };
        self.0.borrow_mut().values_left = left;
        Ok(())
    }

    fn refuse<T, E: de::Error>(self, cause: impl Into<Cause>) -> Result<T, E> {
        self.0.borrow_mut().refusal = Some(cause.into());
        Err(E::custom(""))
    }
}

impl<'de> DeserializeSeed<'de> for UniqueKeys<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        if self.0.borrow().path.len() > DEEPEST {
            self.0.borrow_mut().path.truncate(2);
            return self.refuse(Limit::Nesting(DEEPEST));
        }
        self.count(1)?;
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E>(self, value: $type) -> Result<Value, E> {
            Ok(value.into())
        }
    )*};
}

impl<'de> Visitor<'de> for UniqueKeys<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    visit_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) =
            self.inside(PathStep::Index(items.len()), || list.next_element_seed(self))?
        {
            if items.len() == LONGEST_LIST {
                let is_of_events = matches!(self.0.borrow().path.last(), Some(PathStep::Key(key)) if key == "events");
                return self.refuse(if is_of_events {
                    Limit::EventsInList
                } else {
                    Limit::Entries(LONGEST_LIST)
                });
            }
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Value::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        self.count(OBJECT_WEIGHT)?;
        let mut entries = Map::new();
        while let Some(key) = object.next_key::<String>()? {
            if entries.contains_key(&key) {
                return self.refuse(FileFault::RepeatedKey(key));
            }
            let value = self.inside(PathStep::Key(key.clone()), || object.next_value_seed(self))?;
            entries.insert(key, value);
        }
        Ok(Value::Object(entries))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn refusal(text: &str) -> String {
        parse(text.as_bytes()).err().unwrap().to_string()
    }

    #[test]
    fn comments_and_trailing_commas_pass_but_strings_are_untouched() {
        let text = "{ // é\n \"a\": [\"x//y,]\", \"\\\"#\", /* 2 */ ], # z\n}";
        let document = parse(text.as_bytes()).unwrap();
        assert_eq!(document.value, json!({"a": ["x//y,]", "\"#"]}));
        assert!(document.has_comments);
        let tight = "\u{a0}[true#a\n,1#b\n,null//c\n,\"\u{a0}\"/**/,]#";
        assert_eq!(parse(tight.as_bytes()).unwrap().value, json!([true, 1, null, "\u{a0}"]));
        assert!(!parse(b"[\"//\",]").unwrap().has_comments);
    }

    #[test]
    fn a_comma_alone_is_no_list() {
        assert!(refusal("[,]").contains("line 1, column 2"));
    }

    #[test]
    fn a_repeated_key_is_placed() {
        assert_eq!(
            refusal("{\"events\": [{},\n{\"é\": 1, \"é\": 2}]}"),
            "event 2, line 2, column 12: the key \"é\" is repeated"
        );
    }

    #[test]
    fn a_missing_comma_or_quote_is_named() {
        assert!(refusal("[\"a\"\n \"b\"]").contains("line 2, column 2: not valid JSON: a comma"));
        assert!(refusal("[\"a,\n \"b\"]").contains("closing quote"));
        assert!(refusal("[é]").contains("column 2: not valid JSON: é cannot stand here"));
    }

    #[test]
    fn curly_quotes_and_deep_nesting_are_named() {
        assert!(refusal("{“a”: 1}").contains("straight double quote"));
        assert!(refusal(&"[".repeat(100_000)).contains("nested"));
    }
}

//! JSON as people write it: comments and trailing commas pass, repeated keys do not.

use std::cell::RefCell;
use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use serde_path_to_error::Segment;

use super::{InputError, decode, fail, names};
use crate::report::english::words::{self, quoted};

pub struct Document {
    pub value: Value,
    pub has_comments: bool,
}

pub fn parse(bytes: &[u8]) -> Result<Document, InputError> {
    let text = decode(bytes)?;
    let (strict, has_comments) = blank_extras(&text)?;
    if strict.trim_ascii().is_empty() {
        return fail("the input is empty");
    }
    let path = RefCell::new(Vec::new());
    let mut reader = serde_json::Deserializer::from_slice(&strict);
    let parsed = UniqueKeys { path: &path }.deserialize(&mut reader);
    match parsed.and_then(|value| reader.end().map(|()| value)) {
        Ok(value) => Ok(Document { value, has_comments }),
        Err(error) => Err(place(syntax_error(&text, &error), &path.borrow())),
    }
}

/// Refuses a `version` other than 1 to `newest`. Comes first, as a later version has other keys.
pub fn check_version(value: &Value, newest: u64) -> Result<(), InputError> {
    let Some(written) = value.get("version").filter(|version| !version.is_null()) else {
        return Ok(());
    };
    match typed::<Whole>(written).map_err(|error| error.under_key("version"))?.0 {
        0 => fail("there is no version 0; versions count from 1"),
        version if version > newest => fail(format_args!(
            "this is version {version} of the format, and this program reads up to version \
             {newest}; upgrade clue"
        )),
        _ => Ok(()),
    }
}

/// Reads a parsed value as `T`, with errors in plain words.
pub fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, InputError> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let message = error.inner().to_string();
        let mut path: Vec<Step> = (error.path().iter())
            .filter_map(|segment| match segment {
                Segment::Seq { index } => Some(Step::Index(*index)),
                Segment::Map { key } => Some(Step::Key(key.clone())),
                _ => None,
            })
            .collect();
        if message.starts_with("unknown field") {
            path.pop();
        }
        place(InputError::new(reword(&message)), &path)
    })
}

/// A whole number, also when it is in quotes or written `6.0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[schemars(inline, description = "")]
pub struct Whole(pub u64);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
        let digits = text.strip_suffix(".0").unwrap_or(&text);
        let refusal = |_| de::Error::custom(format!("{} is not a whole number", quoted(&text)));
        digits.parse().map(Whole).map_err(refusal)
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
    format!("{{\n{}\n}}\n", entries.join(",\n"))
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

enum Step {
    Key(String),
    Index(usize),
}

/// Names a path as a person would: `events[2].cards` is `event 3, "cards"`.
fn place(mut error: InputError, mut path: &[Step]) -> InputError {
    loop {
        (error, path) = match path {
            [] => return error,
            [rest @ .., Step::Key(key), Step::Index(index)] => {
                let place = match key.as_str() {
                    "categories" => format!("category {}", index + 1),
                    "events" | "players" | "responses" | "rows" | "tables" | "cards" => {
                        format!("{} {}", key.trim_end_matches('s'), index + 1)
                    }
                    _ => format!("{}, entry {}", quoted(key), index + 1),
                };
                (error.within(place), rest)
            }
            [rest @ .., Step::Index(index)] => (error.within(format!("entry {}", index + 1)), rest),
            [rest @ .., Step::Key(key)] => (error.within(quoted(key)), rest),
        };
    }
}

fn reword(message: &str) -> String {
    let unknown = |prefix: &str, noun: &'static str| {
        let (name, valid) = message.strip_prefix(prefix)?.rsplit_once("`, expected ")?;
        let valid: Vec<&str> = valid.split('`').skip(1).step_by(2).collect();
        Some(names::unknown_among(noun, name, &valid))
    };
    let missing = || {
        let key = message.strip_prefix("missing field `")?.trim_end_matches('`');
        Some(format!("the key \"{key}\" is missing"))
    };
    let mistyped = || {
        let (found, wanted) = message.strip_prefix("invalid type: ")?.rsplit_once(", expected ")?;
        let plain = |kind: &str| match kind.trim_start_matches("a ") {
            "sequence" => "a list in [ ]".to_owned(),
            "boolean" => "true or false".to_owned(),
            "string" => "text in quotes".to_owned(),
            "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number".to_owned(),
            other if other == "map" || other.starts_with("struct ") => {
                "an object in { }".to_owned()
            }
            _ => words::shortened(&kind.replace("string ", "the text ").replace('`', ""), 60),
        };
        Some(format!("expected {}, but found {}", plain(wanted), plain(found)))
    };
    (unknown("unknown field `", "key").or_else(|| unknown("unknown variant `", "value")))
        .or_else(missing)
        .or_else(mistyped)
        .unwrap_or_else(|| message.to_owned())
}

fn syntax_error(text: &str, error: &serde_json::Error) -> InputError {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    let column = line.char_indices().take_while(|&(at, _)| at < error.column()).count().max(1);
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let cause = match line.chars().nth(column - 1) {
        _ if error.is_eof() => "the text ends too soon; it may have been cut short".to_owned(),
        Some(quote @ ('“' | '”' | '„' | '‘' | '’' | '\'')) => {
            format!("found {quote} where JSON needs a straight double quote (\")")
        }
        _ if error.is_data() => message.to_owned(),
        _ => format!("not valid JSON: {message}"),
    };
    InputError::new(cause).within(format_args!("line {}, column {column}", error.line()))
}

/// Overwrites comments, trailing commas and no-break spaces, so that positions stay true.
fn blank_extras(text: &str) -> Result<(Vec<u8>, bool), InputError> {
    let mut bytes = text.as_bytes().to_vec();
    let mut has_comments = false;
    let mut open_comma = None;
    let mut previous = b'[';
    let mut at = 0;
    while at < bytes.len() {
        let blank_to = match &bytes[at..] {
            [b'/', b'/', ..] | [b'#', ..] => {
                has_comments = true;
                text[at..].find('\n').map_or(text.len(), |length| at + length)
            }
            [b'/', b'*', ..] => {
                has_comments = true;
                let Some(length) = text[at + 2..].find("*/") else {
                    let line = text[..at].split('\n').count();
                    return Err(InputError::new("this comment is never closed with */")
                        .within(format_args!("line {line}")));
                };
                at + length + 4
            }
            [0xC2, 0xA0, ..] => at + 2,
            [b' ' | b'\t' | b'\n', ..] => at + 1,
            _ => {
                let byte = bytes[at];
                if let (b']' | b'}', Some(comma)) = (byte, open_comma) {
                    bytes[comma] = b' ';
                }
                open_comma = (byte == b',' && !b"[{,:".contains(&previous)).then_some(at);
                previous = byte;
                at = if byte == b'"' { string_end(&bytes, at) } else { at + 1 };
                continue;
            }
        };
        bytes[at..blank_to].iter_mut().filter(|b| **b != b'\n').for_each(|b| *b = b' ');
        at = blank_to;
    }
    Ok((bytes, has_comments))
}

fn string_end(bytes: &[u8], opening_quote: usize) -> usize {
    let mut at = opening_quote + 1;
    while at < bytes.len() && bytes[at] != b'"' {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

/// Builds a `Value`, but refuses the repeated keys that `serde_json` would drop in silence.
#[derive(Clone, Copy)]
struct UniqueKeys<'a> {
    /// After an error, the way to where it happened.
    path: &'a RefCell<Vec<Step>>,
}

impl UniqueKeys<'_> {
    fn inside<T, E>(self, step: Step, read: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        self.path.borrow_mut().push(step);
        let value = read()?;
        self.path.borrow_mut().pop();
        Ok(value)
    }
}

impl<'de> DeserializeSeed<'de> for UniqueKeys<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        // Deep enough for every format here, and it keeps an error's path short.
        if self.path.borrow().len() > 12 {
            self.path.borrow_mut().truncate(2);
            return Err(de::Error::custom("lists and objects are nested more than 12 deep"));
        }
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
            self.inside(Step::Index(items.len()), || list.next_element_seed(self))?
        {
            items.push(item);
        }
        Ok(Value::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        let mut entries = Map::new();
        while let Some(key) = object.next_key::<String>()? {
            if entries.contains_key(&key) {
                return Err(de::Error::custom(format!("the key {} is repeated", quoted(&key))));
            }
            let value = self.inside(Step::Key(key.clone()), || object.next_value_seed(self))?;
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
    fn curly_quotes_and_deep_nesting_are_named() {
        assert!(refusal("{“a”: 1}").contains("straight double quote"));
        assert!(refusal(&"[".repeat(100_000)).contains("nested"));
    }
}

//! Parsed JSON as Rust types. serde_json's own reader gives its faults only as English text.

use std::fmt;

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Unexpected, Visitor};
use serde_json::{Value, map};

use super::names::unknown_among;
use crate::error::{Cause, FileFault, InputError, Location, Noun, Shape};

/// Reads a parsed value as `T`. Whole numbers may be in quotes, or written `6.0`.
pub fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, InputError> {
    T::deserialize(ValueReader(value)).map_err(|Mismatch { cause, mut path }| {
        path.reverse();
        placed(InputError::new(*cause), &path)
    })
}

#[derive(Debug)]
pub enum PathStep {
    Key(String),
    Index(usize),
}

/// Names a path as a person would: `events[2].cards` is event 3, "cards".
pub fn placed(error: InputError, path: &[PathStep]) -> InputError {
    match path {
        [] => error,
        [rest @ .., PathStep::Key(key), PathStep::Index(index)] => {
            let location = match key.as_str() {
                "categories" => Location::Category,
                "events" => Location::Event,
                "exercises" => Location::Exercise,
                "players" => Location::Player,
                "responses" => Location::Response,
                "rows" => Location::Row,
                "cards" => Location::Card,
                _ => return placed(error.within(Location::Entry(index + 1)).under_key(key), rest),
            };
            placed(error.within(location(index + 1)), rest)
        }
        [rest @ .., PathStep::Index(index)] => {
            placed(error.within(Location::Entry(index + 1)), rest)
        }
        [rest @ .., PathStep::Key(key)] => placed(error.under_key(key), rest),
    }
}

#[derive(Debug)]
struct Mismatch {
    cause: Box<Cause>,
    /// Innermost first.
    path: Vec<PathStep>,
}

impl Mismatch {
    fn of(cause: impl Into<Cause>) -> Self {
        Self { cause: Box::new(cause.into()), path: Vec::new() }
    }

    fn within(mut self, step: PathStep) -> Self {
        self.path.push(step);
        self
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    /// `ValueReader` checks shapes itself, so all that a visitor has left to refuse is a number that is
    /// too large for its type.
    fn custom<T: fmt::Display>(text: T) -> Self {
        Self::of(FileFault::NotWhole(text.to_string()))
    }

    fn invalid_value(found: Unexpected, _: &dyn de::Expected) -> Self {
        match found {
            Unexpected::Unsigned(number) => Self::custom(number),
            other => Self::custom(other),
        }
    }

    fn invalid_length(length: usize, _: &dyn de::Expected) -> Self {
        Self::of(FileFault::WrongLength(length))
    }

    fn unknown_variant(name: &str, valid: &'static [&'static str]) -> Self {
        Self::of(unknown_among(Noun::Value, name, valid))
    }

    fn unknown_field(name: &str, valid: &'static [&'static str]) -> Self {
        Self::of(unknown_among(Noun::Key, name, valid))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::of(FileFault::MissingKey(key.to_owned()))
    }
}

#[derive(Clone, Copy)]
struct ValueReader<'a>(&'a Value);

type Read<'de, V> = Result<<V as Visitor<'de>>::Value, Mismatch>;

impl<'de> ValueReader<'de> {
    fn expect<V: Visitor<'de>>(self, wanted: Shape, visitor: V) -> Read<'de, V> {
        match (wanted, self.0) {
            (Shape::Flag, Value::Bool(_))
            | (Shape::Text, Value::String(_))
            | (Shape::List, Value::Array(_))
            | (Shape::Object, Value::Object(_)) => self.deserialize_any(visitor),
            _ => Err(self.is_not(wanted)),
        }
    }

    fn is_not(self, wanted: Shape) -> Mismatch {
        Mismatch::of(FileFault::WrongShape { wanted, found: self.0.clone() })
    }

    fn whole<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        let text = match self.0 {
            Value::String(text) => text.trim().to_owned(),
            other => other.to_string(),
        };
        match text.strip_suffix(".0").unwrap_or(&text).parse() {
            Ok(number) => visitor.visit_u64(number),
            Err(_) => Err(Mismatch::of(FileFault::NotWhole(text))),
        }
    }
}

macro_rules! read_as {
    ($($method:ident => $read:ident($($shape:expr)?)),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
            self.$read($($shape,)? visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for ValueReader<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(negative)) => visitor.visit_i64(negative),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Array(values) => {
                let mut items = Items { values, taken: 0 };
                let read = visitor.visit_seq(&mut items)?;
                let is_whole = items.taken == values.len();
                is_whole.then_some(read).ok_or(Mismatch::of(FileFault::WrongLength(values.len())))
            }
            Value::Object(entries) => {
                visitor.visit_map(Entries { rest: entries.iter(), last: None })
            }
        }
    }

    read_as!(
        deserialize_bool => expect(Shape::Flag),
        deserialize_str => expect(Shape::Text),
        deserialize_string => expect(Shape::Text),
        deserialize_seq => expect(Shape::List),
        deserialize_map => expect(Shape::Object),
        deserialize_u8 => whole(),
        deserialize_u16 => whole(),
        deserialize_u32 => whole(),
        deserialize_u64 => whole()
    );

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        let quoted = || self.0.as_str()?.trim().parse().ok();
        visitor
            .visit_f64(self.0.as_f64().or_else(quoted).ok_or_else(|| self.is_not(Shape::Number))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<'de, V> {
        self.expect(Shape::List, visitor)
    }

    /// A list of the fields' values is read too, as stored files may rely on that.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Read<'de, V> {
        let is_listed = self.0.as_array().is_some_and(|values| values.len() == fields.len());
        self.expect(if is_listed { Shape::List } else { Shape::Object }, visitor)
    }

    /// A variant is its name, or an object with its name as the only key.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Read<'de, V> {
        match self.0 {
            Value::String(name) => visitor.visit_enum(BorrowedStrDeserializer::new(name)),
            Value::Object(entry) if entry.len() == 1 => {
                let entries = Entries { rest: entry.iter(), last: None };
                visitor.visit_enum(de::value::MapAccessDeserializer::new(entries))
            }
            _ => Err(self.is_not(Shape::Text)),
        }
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 f32 char bytes byte_buf unit unit_struct newtype_struct tuple_struct
        identifier ignored_any
    }
}

struct Items<'a> {
    values: &'a [Value],
    taken: usize,
}

impl<'de> de::SeqAccess<'de> for Items<'de> {
    type Error = Mismatch;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Mismatch> {
        let index = self.taken;
        let Some(value) = self.values.get(index) else { return Ok(None) };
        self.taken += 1;
        seed.deserialize(ValueReader(value))
            .map(Some)
            .map_err(|fault| fault.within(PathStep::Index(index)))
    }
}

struct Entries<'a> {
    rest: map::Iter<'a>,
    last: Option<(&'a String, &'a Value)>,
}

impl<'de> de::MapAccess<'de> for Entries<'de> {
    type Error = Mismatch;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Mismatch> {
        self.last = self.rest.next();
        self.last.map(|(key, _)| seed.deserialize(BorrowedStrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Mismatch> {
        let (key, value) = self.last.expect("serde reads a key before its value");
        seed.deserialize(ValueReader(value))
            .map_err(|fault| fault.within(PathStep::Key(key.clone())))
    }
}

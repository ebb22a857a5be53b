//! The rules that differ from box to box and from table to table.

use std::sync::Arc;

use indexmap::IndexMap;
use serde_json::Value;

use super::Map;
use crate::error::{FileFault, InputError, Noun, OrFail, fail};
use crate::input::names::Names;

/// The values of one switch.
pub trait Setting: Copy + 'static {
    const SWITCH: Switch;
    const ALL: &[Self];
    /// In the order of `ALL`.
    const WORDS: &[&str];

    fn index(self) -> usize;

    fn word(self) -> &'static str {
        Self::WORDS[self.index()]
    }
}

macro_rules! switches {
    ($($(#[$about:meta])* $name:ident = $key:literal {
        $($(#[$meaning:meta])* $variant:ident = $word:literal),* $(,)?
    })*) => {
        /// A rule that a box or a table may change.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Switch { $($name),* }

        impl Switch {
            pub const ALL: [Self; [$($key),*].len()] = [$(Self::$name),*];

            /// Its name in a log, a table and a typed line.
            pub fn key(self) -> &'static str {
                match self { $(Self::$name => $key),* }
            }

            pub fn words(self) -> &'static [&'static str] {
                match self { $(Self::$name => $name::WORDS),* }
            }
        }

        $(
            $(#[$about])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum $name { $($(#[$meaning])* $variant),* }

            impl Setting for $name {
                const SWITCH: Switch = Switch::$name;
                const ALL: &[Self] = &[$(Self::$variant),*];
                const WORDS: &[&str] = &[$($word),*];

                fn index(self) -> usize {
                    self as usize
                }
            }
        )*
    };
}

switches! {
    DiceCount = "dice" { One = "1", Two = "2" }
    /// How a player gets to see face-down cards.
    Look = "look" {
        Never = "never",
        /// One of them, after a suggestion that nobody could answer.
        WhenUnrefuted = "when unrefuted",
        /// Each lies in a room, and is seen by entering it.
        InRooms = "in rooms",
        /// All of them, by entering the place that has no card.
        InCentre = "in the centre",
    }
    /// What becomes of the cards that do not go round evenly.
    Leftovers = "leftovers" { Dealt = "dealt", FaceUp = "face up", FaceDown = "face down" }
    /// Whether a turn may be a suggestion in the room that it starts in.
    Again = "suggest again" { Never = "never", IfCalled = "if called", Yes = "yes" }
    AccuseFrom = "accuse from" { Anywhere = "anywhere", Room = "a room", Centre = "the centre" }
    LastLeft = "last player left" { Wins = "wins", PlaysOn = "plays on" }
    BoardKind = "board" {
        Classic = "classic",
        /// The classic board as a table of steps.
        Steps = "steps",
        /// Rooms are forced, but the ways between them are not known.
        Unknown = "unknown",
        Absent = "none",
    }
}

/// Some switches, each with a value.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct House {
    /// For each switch, an index into its words.
    chosen: [Option<usize>; Switch::ALL.len()],
    /// It stands in place of a choice of board.
    map: Option<Arc<Map>>,
}

impl Switch {
    pub fn names() -> Names {
        Names::of(Noun::HouseRule, Self::ALL.map(Self::key))
    }

    pub fn named(text: &str) -> Result<Self, InputError> {
        Ok(Self::ALL[Self::names().find(text)?])
    }

    pub fn values(self) -> Names {
        Names::of(Noun::Value, self.words())
    }
}

impl House {
    pub fn has(&self, switch: Switch) -> bool {
        self.word(switch).is_some() || (switch == Switch::BoardKind && self.map.is_some())
    }

    pub fn get<T: Setting>(&self) -> Option<T> {
        self.chosen[T::SWITCH as usize].map(|index| T::ALL[index])
    }

    pub fn word(&self, switch: Switch) -> Option<&'static str> {
        self.chosen[switch as usize].map(|index| switch.words()[index])
    }

    pub fn map(&self) -> Option<&Arc<Map>> {
        self.map.as_ref()
    }

    pub fn with<T: Setting>(mut self, value: T) -> Self {
        self.choose(T::SWITCH, Some(value.index()));
        self
    }

    /// `index` is into the switch's words; `None` takes the choice back.
    pub fn choose(&mut self, switch: Switch, index: Option<usize>) {
        self.chosen[switch as usize] = index;
        self.map.take_if(|_| switch == Switch::BoardKind);
    }

    pub fn set(&mut self, switch: Switch, word: &str) -> Result<(), InputError> {
        let index = switch.values().find(word).map_err(|error| error.under_key(switch.key()))?;
        self.choose(switch, Some(index));
        Ok(())
    }

    pub fn set_map(&mut self, map: Map) {
        self.choose(Switch::BoardKind, None);
        self.map = Some(Arc::new(map));
    }

    pub fn from_file(file: &IndexMap<String, Value>) -> Result<Self, InputError> {
        let mut house = Self::default();
        for (key, value) in file {
            let switch = Switch::named(key)?;
            if house.has(switch) {
                return fail(FileFault::HouseRuleTwice(switch.key()));
            }
            match value {
                Value::String(word) => house.set(switch, word)?,
                Value::Array(lines) if switch == Switch::BoardKind => {
                    house.set_map(map_of(lines).map_err(|error| error.under_key(switch.key()))?);
                }
                Value::Bool(true) => house.set(switch, "yes")?,
                other => house.set(switch, &other.to_string())?,
            }
        }
        Ok(house)
    }

    pub fn to_file(&self) -> IndexMap<String, Value> {
        let value = |switch: Switch| match (self.word(switch), &self.map) {
            (Some(word), _) => Some(word.into()),
            (None, Some(map)) if switch == Switch::BoardKind => Some(map.text.lines().collect()),
            (None, _) => None,
        };
        let entry = |switch: Switch| Some((switch.key().to_owned(), value(switch)?));
        Switch::ALL.into_iter().filter_map(entry).collect()
    }
}

fn map_of(lines: &[Value]) -> Result<Map, InputError> {
    let lines: Option<Vec<&str>> = lines.iter().map(Value::as_str).collect();
    Map::read(&lines.or_fail(FileFault::NotAMap)?.join("\n"))
}

//! Clue's rule tables: the built-in ones, with a user's file laid over them.

use std::fmt;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use serde_json::Value;

use super::Rules;
use crate::error::{InputError, Location, Noun, TableFault, fail};
use crate::input::names::{Names, unknown_among};
use crate::input::{json, typed};
use crate::table::{Table, TableSet};

pub const BUILT_IN_TABLES: &str = include_str!("../../seeds/tables/clue.json");
const VERSION: u64 = 2;
const RULE_SETS_KEY: &str = "rule sets";
const BOARD_INPUTS: [&str; 2] = ["from", "to"];
pub(super) const BOX_TABLE: &str = "box";
/// The classic board by its two names: as a map, and as a table of steps.
pub(super) const SQUARES_BOARD: &str = "classic";
pub(super) const STEPS_BOARD: &str = "mansion";

/// The tables that have a row for each rule set, and their inputs.
const RULE_TABLES: [(&str, &[&str]); 6] = [
    ("game", &["rules"]),
    ("deal", &["rules", "players"]),
    ("cards", &["rules"]),
    (BOX_TABLE, &["rules", "box"]),
    ("answer", &["rules", "next to the suggester", "a card was shown"]),
    ("turn", &["rules", "phase", "place", "action"]),
];
/// A file of version 1 had to have all of these.
const FIRST_TABLES: [&str; 4] = ["game", "deal", "answer", "turn"];

static SEED: LazyLock<TableSet> = LazyLock::new(|| {
    TableSet::read(BUILT_IN_TABLES.as_bytes(), VERSION).expect("the seed is valid")
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Declared {
    name: String,
    /// The built-in rule set that it follows wherever the file says nothing.
    like: Option<String>,
}

/// The tables that say what each rule set is. The default is the built-in ones.
#[derive(Clone)]
pub struct RuleTables {
    own: Arc<TableSet>,
    /// The user's file, for a saved game to keep.
    file: Option<Arc<Value>>,
    /// The built-in rule sets, then the file's.
    names: Arc<Names>,
    declared: Arc<[Declared]>,
}

impl Default for RuleTables {
    fn default() -> Self {
        Self {
            own: Arc::default(),
            file: None,
            names: Rules::names().into(),
            declared: Arc::default(),
        }
    }
}

impl fmt::Debug for RuleTables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("RuleTables").field(&self.names.all()).finish()
    }
}

impl RuleTables {
    /// The file's rule sets are not yet checked: `RuleSet::read_tables` does both.
    pub(super) fn from_value(file: &Value) -> Result<Self, InputError> {
        json::version(file, VERSION)?;
        let mut rest = file.clone();
        let listed = rest.as_object_mut().and_then(|keys| keys.shift_remove(RULE_SETS_KEY));
        let declared: Option<Vec<Declared>> =
            typed(&listed.unwrap_or_default()).map_err(|error| error.under_key(RULE_SETS_KEY))?;
        let mut tables = Self {
            own: TableSet::over(&SEED, &rest)?.into(),
            file: Some(file.clone().into()),
            declared: declared.unwrap_or_default().into(),
            ..Self::default()
        };
        tables.add_names().map_err(|error| error.under_key(RULE_SETS_KEY))?;
        tables.check_spelling()?;
        Ok(tables)
    }

    /// A rule set is named by declaring it, or by listing it in a table.
    fn add_names(&mut self) -> Result<(), InputError> {
        let names = Arc::make_mut(&mut self.names);
        for declared in self.declared.iter() {
            declared.like.as_deref().map(str::parse::<Rules>).transpose()?;
            if Rules::names().exactly(declared.name.trim()).is_some() {
                return fail(TableFault::BuiltInName(declared.name.clone()));
            }
            names.add(declared.name.trim())?;
        }
        for (table, inputs) in RULE_TABLES {
            let listed = self.own.table(table, inputs).map(|table| table.input(0).all());
            for name in listed.unwrap_or_default() {
                if names.exactly(name).is_none() {
                    names.add(name)?;
                }
            }
        }
        Ok(())
    }

    /// Version 1 let a whole file have anything more, used or not.
    pub(super) fn may_have_extras(&self) -> bool {
        let is_first = |file: &Value| json::version(file, VERSION) == Ok(1);
        let is_whole = FIRST_TABLES.iter().all(|name| self.own.get(name).is_some());
        is_whole && self.declared.is_empty() && self.file.as_deref().is_some_and(is_first)
    }

    /// A misspelt table or output would silently leave the built-in rule in force.
    fn check_spelling(&self) -> Result<(), InputError> {
        let known = RULE_TABLES.map(|(name, _)| name);
        for (name, table) in self.own.tables() {
            let is_extra = (self.may_have_extras() && !FIRST_TABLES.contains(&name))
                || is_board_named_box(&self.own, name);
            if let Some(seed) = SEED.get(name).filter(|_| known.contains(&name) && !is_extra) {
                let valid: Vec<&str> = seed.output_names().collect();
                let is_whole = valid.iter().all(|output| table.has_output(output));
                let stray = table.output_names().find(|output| !valid.contains(output));
                if let Some(stray) = stray.filter(|_| !(is_whole && self.may_have_extras())) {
                    let error = InputError::new(unknown_among(Noun::Output, stray, &valid));
                    return Err(error.within(Location::Table(name.to_owned())));
                }
            } else if !self.may_have_extras() && self.own.table(name, &BOARD_INPUTS).is_err() {
                return fail(unknown_among(Noun::Table, name, &known));
            }
        }
        Ok(())
    }

    pub(crate) fn file(&self) -> Option<&Value> {
        self.file.as_deref()
    }

    pub(crate) fn names(&self) -> &Names {
        &self.names
    }

    /// The rule set to use where none is asked for: the first that the file declares.
    pub(crate) fn preferred(&self) -> Option<&str> {
        self.declared.first().map(|declared| declared.name.trim())
    }

    /// Whether a board of this name is the built-in map, and no table.
    pub(super) fn is_squares(&self, name: &str) -> bool {
        name == SQUARES_BOARD && self.own.get(name).is_none()
    }

    pub(super) fn has_own(&self, table: &str) -> bool {
        self.own.get(table).is_some()
    }

    pub(super) fn board(&self, name: &str) -> Result<&Table, InputError> {
        let is_built_in = self.own.get(name).is_none() && SEED.get(name).is_some();
        let set: &TableSet = if is_built_in { &SEED } else { &self.own };
        set.table(name, &BOARD_INPUTS)
    }

    /// `name` is one of `names`.
    pub(super) fn sources<'a>(&'a self, name: &'a str) -> TableSources<'a> {
        let declared = self.declared.iter().find(|declared| declared.name.trim() == name);
        let like = match declared {
            Some(declared) => declared.like.as_ref().and_then(|like| like.parse().ok()),
            None => Rules::ALL.into_iter().find(|rules| rules.name() == name),
        };
        TableSources { own: &self.own, name, like, is_whole: self.may_have_extras() }
    }
}

/// The tables, as they bear on one rule set.
pub(super) struct TableSources<'a> {
    own: &'a TableSet,
    name: &'a str,
    like: Option<Rules>,
    /// A whole file of version 1, whose tables replace the built-in ones outright.
    is_whole: bool,
}

/// A table, and the number of a rule set in its first input.
#[derive(Clone, Copy)]
pub(super) struct TableSource<'a> {
    pub table: &'a Table,
    pub rules: usize,
    /// It is from the user's file.
    pub is_own: bool,
}

/// A file may have had one before there was a table of boxes.
fn is_board_named_box(book: &TableSet, name: &str) -> bool {
    name == BOX_TABLE && book.table(name, &BOARD_INPUTS).is_ok()
}

impl<'a> TableSources<'a> {
    pub fn find(&self, name: &str, output: &str) -> Result<TableSource<'a>, InputError> {
        Ok(self.all(name, output)?[0])
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub fn box_names() -> &'static Names {
        SEED.get(BOX_TABLE).expect("the seed has it").input(1)
    }

    /// As `any`, but at least one.
    pub fn all(&self, name: &str, output: &str) -> Result<Vec<TableSource<'a>>, InputError> {
        let found = self.any(name, output)?;
        if found.is_empty() {
            let error = InputError::new(TableFault::RuleSetNotCovered(self.name.to_owned()));
            return Err(error.under_key(output).within(Location::Table(name.to_owned())));
        }
        Ok(found)
    }

    /// Those that give the output, strongest first: the file for this rule set, the file for the
    /// one that it is like, and the built-in table for that one.
    pub fn any(&self, name: &str, output: &str) -> Result<Vec<TableSource<'a>>, InputError> {
        let (_, inputs) = RULE_TABLES.iter().find(|table| table.0 == name).expect("a rule table");
        let like = self.like.map(Rules::name);
        let mut found = Vec::new();
        for (book, rules) in [(self.own, Some(self.name)), (self.own, like), (&SEED, like)] {
            let table = match book.table(name, inputs) {
                Ok(table) => table,
                // In version 1, a table of a later name was the user's own.
                Err(_) if self.is_whole && !FIRST_TABLES.contains(&name) => continue,
                Err(_) if book.get(name).is_none() || is_board_named_box(book, name) => continue,
                Err(error) => return Err(error),
            };
            let listed = rules.and_then(|rules| table.input(0).exactly(rules));
            let giving = listed.filter(|_| table.has_output(output));
            let is_own = std::ptr::eq(book, self.own);
            found.extend(giving.map(|rules| TableSource { table, rules, is_own }));
        }
        if self.is_whole {
            found.truncate(1);
        }
        Ok(found)
    }
}

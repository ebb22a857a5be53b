//! Rule tables: finite inputs to finite outputs, compiled to direct look-ups. Knows no game.

mod compile;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use self::compile::{Sets, TableFile};
use crate::error::{InputError, Limit, Location, Noun, TableFault, fail};
use crate::input::names::{Names, unknown_among};
use crate::input::{json, printable, typed};

const MOST_TABLES: usize = 32;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BookFile {
    #[serde(rename = "version")]
    _version: Option<u64>,
    #[serde(rename = "note")]
    _note: Option<String>,
    /// Lists of values that several columns share.
    #[serde(default)]
    sets: Sets,
    #[serde(default)]
    tables: BTreeMap<String, TableFile>,
}

/// The tables of one game.
#[derive(Default)]
pub struct TableSet {
    sets: Sets,
    tables: BTreeMap<String, Table>,
}

impl TableSet {
    /// `newest` is the latest version of this game's format.
    pub fn read(bytes: &[u8], newest: u64) -> Result<Self, InputError> {
        let value = json::parse_dense(bytes)?.value;
        json::version(&value, newest)?;
        Self::over(&Self::default(), &value)
    }

    /// Reads tables that may use the sets of `base` as well as their own.
    pub fn over(base: &Self, value: &Value) -> Result<Self, InputError> {
        let file: BookFile = typed(value)?;
        if file.tables.len() > MOST_TABLES {
            return fail(Limit::Tables { found: file.tables.len(), most: MOST_TABLES });
        }
        let mut sets = base.sets.clone();
        sets.extend(file.sets);
        let mut tables = BTreeMap::new();
        for (name, table) in &file.tables {
            tables.insert(name.clone(), table.compile(name, &sets)?);
        }
        Ok(Self { sets, tables })
    }

    pub fn tables(&self) -> impl Iterator<Item = (&str, &Table)> {
        self.tables.iter().map(|(name, table)| (name.as_str(), table))
    }

    pub fn get(&self, name: &str) -> Option<&Table> {
        self.tables.get(name)
    }

    /// The table of this name, which must have just these inputs, in this order.
    pub fn table(&self, name: &str, inputs: &[&str]) -> Result<&Table, InputError> {
        let Some(table) = self.get(name) else {
            let present = self.tables.keys().cloned().collect();
            return fail(TableFault::Missing { name: name.to_owned(), present });
        };
        if !table.inputs.iter().map(|column| column.name.as_str()).eq(inputs.iter().copied()) {
            let inputs = inputs.iter().map(|&name| name.to_owned()).collect();
            return Err(table.fault(TableFault::WrongInputs(inputs)));
        }
        Ok(table)
    }
}

struct TableColumn {
    name: String,
    values: Names,
}

/// Has exactly one answer for every combination of inputs.
pub struct Table {
    name: String,
    inputs: Vec<TableColumn>,
    outputs: Vec<TableColumn>,
    /// For each combination of inputs, the row that answers it.
    row_of: Vec<u16>,
    /// For each row, the number of each output's value.
    answers: Vec<Vec<usize>>,
}

impl Table {
    /// An error that names this table.
    pub fn fault(&self, cause: TableFault) -> InputError {
        within_table(InputError::new(cause), &self.name)
    }

    pub fn input(&self, index: usize) -> &Names {
        &self.inputs[index].values
    }

    pub fn output_names(&self) -> impl Iterator<Item = &str> {
        self.outputs.iter().map(|column| column.name.as_str())
    }

    pub fn has_output(&self, name: &str) -> bool {
        self.output_names().any(|output| output == name)
    }

    /// The numbers that an input gives to the game's own `values`, all of which it must list.
    pub fn keys<const N: usize>(
        &self,
        index: usize,
        values: [&str; N],
    ) -> Result<[usize; N], InputError> {
        let mut keys = [0; N];
        for (key, value) in keys.iter_mut().zip(values) {
            *key = self.key(index, value)?;
        }
        Ok(keys)
    }

    pub fn key(&self, index: usize, value: &str) -> Result<usize, InputError> {
        let column = &self.inputs[index];
        let missing = || {
            self.fault(TableFault::MissingValue {
                input: column.name.clone(),
                value: value.to_owned(),
            })
        };
        column.values.exactly(value).ok_or_else(missing)
    }

    /// One output as a look-up, with each of its values read once by `meaning`.
    pub fn output<T: Clone>(
        &self,
        name: &str,
        meaning: impl Fn(&str) -> Result<T, InputError>,
    ) -> Result<Lookup<T>, InputError> {
        let Some(index) = self.outputs.iter().position(|column| column.name == name) else {
            return Err(self.fault(TableFault::MissingOutput(name.to_owned())));
        };
        let meanings = self.outputs[index].values.all().iter().map(|value| meaning(value));
        let meanings: Vec<T> = meanings
            .collect::<Result<_, _>>()
            .map_err(|error| within_table(error.under_key(name), &self.name))?;
        Ok(Lookup {
            sizes: self.inputs.iter().map(|column| column.values.all().len()).collect(),
            cells: self
                .row_of
                .iter()
                .map(|&row| self.answers[usize::from(row)][index] as u16)
                .collect(),
            meanings,
        })
    }

    /// An output whose values are words from a fixed list.
    pub fn choice<T: Clone>(
        &self,
        name: &str,
        choices: &[(&str, T)],
    ) -> Result<Lookup<T>, InputError> {
        self.output(name, |value| {
            match choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(value)) {
                Some((_, meaning)) => Ok(meaning.clone()),
                None => fail(unknown_among(
                    Noun::Value,
                    value,
                    &choices.iter().map(|choice| choice.0).collect::<Vec<_>>(),
                )),
            }
        })
    }

    pub fn flag(&self, name: &str) -> Result<Lookup<bool>, InputError> {
        self.choice(name, &[("yes", true), ("no", false)])
    }

    /// An output of text, where `-` stands for none.
    pub fn text(&self, name: &str) -> Result<Lookup<Option<String>>, InputError> {
        self.output(name, |value| Ok((value != "-").then(|| printable(value))))
    }

    /// An output of numbers up to 255, where `-` stands for none.
    pub fn number(&self, name: &str) -> Result<Lookup<Option<usize>>, InputError> {
        self.output(name, |value| match value.parse::<u8>() {
            Ok(number) => Ok(Some(number.into())),
            Err(_) if value == "-" => Ok(None),
            Err(_) => fail(TableFault::NotANumber(value.to_owned())),
        })
    }
}

fn within_table(error: InputError, name: &str) -> InputError {
    error.within(Location::Table(name.to_owned()))
}

/// One output of a table, found from the inputs' numbers without any search.
#[derive(Clone)]
pub struct Lookup<T> {
    sizes: Vec<usize>,
    cells: Vec<u16>,
    meanings: Vec<T>,
}

impl<T> Lookup<T> {
    pub fn get(&self, inputs: &[usize]) -> &T {
        let cell =
            inputs.iter().zip(&self.sizes).fold(0, |cell, (value, size)| cell * size + value);
        &self.meanings[usize::from(self.cells[cell])]
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn lights(rows: Value) -> Result<TableSet, InputError> {
        TableSet::over(
            &TableSet::default(),
            &json!({"sets": {"light": ["red", "amber", "green"]}, "tables": {"drive": {
            "inputs": [{"light": "light"}, {"late": ["yes", "no"]}], "outputs": [{"speed": [0, 30]}], "rows": rows}}}),
        )
    }

    fn refusal(rows: Value) -> String {
        lights(rows).err().unwrap().to_string()
    }

    #[test]
    fn wildcards_lists_and_agreeing_overlaps_compile() {
        let book = lights(json!([
            {"when": ["red", "*"], "then": [0]},
            {"when": [["red", "amber"], "no"], "then": [0]},
            {"when": [["amber", "GREEN"], "yes"], "then": ["30"]},
            {"when": ["green", "*"], "then": [30]},
        ]));
        let speed =
            book.unwrap().table("drive", &["light", "late"]).unwrap().number("speed").unwrap();
        let all: Vec<_> = (0..6).map(|cell| speed.get(&[cell / 2, cell % 2]).unwrap()).collect();
        assert_eq!(all, [0, 0, 30, 0, 30, 30]);
    }

    #[test]
    fn a_gap_or_a_conflict_is_refused_with_the_input_that_shows_it() {
        assert_eq!(
            refusal(
                json!([{"when": [["red", "green"], "*"], "then": [0]}, {"when": ["*", "yes"], "then": [0]}])
            ),
            "table \"drive\": no row covers light = amber, late = no"
        );
        assert_eq!(
            refusal(
                json!([{"when": ["*", "*"], "then": [0]}, {"when": ["green", "no"], "then": [30]}])
            ),
            "table \"drive\": rows 1 and 2 conflict at light = green, late = no: speed = 0, against speed = 30"
        );
    }

    #[test]
    fn a_faulty_row_is_named() {
        assert!(
            refusal(json!([{"when": ["gren", "*"], "then": [0]}]))
                .contains("row 1, \"light\": unknown value \"gren\"; did you mean")
        );
        assert!(
            refusal(json!([{"when": ["*"], "then": [0]}]))
                .contains("row 1: \"when\" needs 2 values")
        );
    }
}

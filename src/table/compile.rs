//! From rows with wildcards to one answer for each combination of inputs.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Table, TableColumn, within_table};
use crate::error::{InputError, Limit, Location, Noun, OrFail, TableFault, fail};
use crate::input::names::Names;

const MOST_COLUMNS: usize = 16;
const MOST_VALUES: usize = 256;
const MOST_ROWS: usize = 20_000;
const MOST_COMBINATIONS: usize = 1 << 20;
/// How many combinations all rows may cover, counting overlaps.
const MOST_COVERED: usize = 8 * MOST_COMBINATIONS;
const NO_ROW: u16 = u16::MAX;

pub type Sets = BTreeMap<String, Vec<Value>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableFile {
    #[serde(rename = "note")]
    _note: Option<String>,
    /// Each column is `{name: values}`. They are in lists because rows rely on their order, which
    /// tools that sort an object's keys would change.
    inputs: Vec<Map<String, Value>>,
    outputs: Vec<Map<String, Value>>,
    rows: Vec<TableRowFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TableRowFile {
    /// For each input: a value, a list of values, or `*`.
    when: Vec<Value>,
    then: Vec<Value>,
    #[serde(rename = "note")]
    _note: Option<String>,
}

impl TableFile {
    pub fn compile(&self, name: &str, sets: &Sets) -> Result<Table, InputError> {
        self.fill(name, sets).map_err(|error| within_table(error, name))
    }

    fn fill(&self, name: &str, sets: &Sets) -> Result<Table, InputError> {
        within_limit(self.inputs.len() + self.outputs.len(), MOST_COLUMNS, Limit::Columns)?;
        within_limit(self.rows.len(), MOST_ROWS, Limit::Rows)?;
        let inputs = columns(&self.inputs, sets)?;
        let outputs = columns(&self.outputs, sets)?;
        let size =
            inputs.iter().map(|column| column.values.all().len()).fold(1, usize::saturating_mul);
        within_limit(size, MOST_COMBINATIONS, Limit::Combinations)?;

        let mut table = Table {
            name: name.to_owned(),
            inputs,
            outputs,
            row_of: vec![NO_ROW; size],
            answers: Vec::new(),
        };
        let mut covered = 0;
        for (index, row) in self.rows.iter().enumerate() {
            let (cells, answer) =
                row.read(&table).map_err(|error| error.within(Location::Row(index + 1)))?;
            covered += cells.len();
            within_limit(covered, MOST_COVERED, Limit::Covered)?;
            for cell in cells {
                let earlier = usize::from(table.row_of[cell]);
                match table.answers.get(earlier) {
                    Some(other) if *other != answer => {
                        return fail(TableFault::Conflict {
                            rows: [earlier + 1, index + 1],
                            input: input_at(&table, cell),
                            outputs: [other, &answer].map(|row| assignment(&table.outputs, row)),
                        });
                    }
                    _ => table.row_of[cell] = index as u16,
                }
            }
            table.answers.push(answer);
        }
        match table.row_of.iter().position(|&row| row == NO_ROW) {
            Some(gap) => fail(TableFault::Gap(input_at(&table, gap))),
            None => Ok(table),
        }
    }
}

impl TableRowFile {
    /// The combinations that the row covers, and its answer.
    fn read(&self, table: &Table) -> Result<(Vec<usize>, Vec<usize>), InputError> {
        for (key, given, columns) in
            [("when", &self.when, &table.inputs), ("then", &self.then, &table.outputs)]
        {
            if given.len() != columns.len() {
                return fail(TableFault::RowLength {
                    key,
                    wanted: columns.len(),
                    found: given.len(),
                });
            }
        }
        let mut cells = vec![0];
        for (column, pattern) in table.inputs.iter().zip(&self.when) {
            let size = column.values.all().len();
            let mut values: Vec<usize> = match pattern {
                Value::String(text) if text == "*" => (0..size).collect(),
                Value::Array(listed) => {
                    listed.iter().map(|value| column.find(value)).collect::<Result<_, _>>()?
                }
                value => vec![column.find(value)?],
            };
            values.sort_unstable();
            values.dedup();
            cells = cells
                .iter()
                .flat_map(|cell| values.iter().map(move |value| cell * size + value))
                .collect();
        }
        let answer = table.outputs.iter().zip(&self.then).map(|(column, value)| column.find(value));
        Ok((cells, answer.collect::<Result<_, _>>()?))
    }
}

impl TableColumn {
    fn find(&self, value: &Value) -> Result<usize, InputError> {
        let found = word(value)
            .and_then(|word| self.values.only(&word, self.values.exactly(&word).as_slice()));
        found.map_err(|error| error.under_key(&self.name))
    }
}

fn word(value: &Value) -> Result<String, InputError> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(number) => Ok(number.to_string()),
        _ => fail(TableFault::NotAValue),
    }
}

fn columns(listed: &[Map<String, Value>], sets: &Sets) -> Result<Vec<TableColumn>, InputError> {
    let values = |given: &Value| {
        let listed = match given {
            Value::Array(listed) => listed,
            Value::String(name) => sets.get(name).or_fail(TableFault::NoSuchSet(name.clone()))?,
            _ => return fail(TableFault::NotAColumn),
        };
        within_limit(listed.len(), MOST_VALUES, Limit::Values)?;
        let mut values = Names::new(Noun::Value);
        for value in listed {
            match word(value)?.trim() {
                "*" => return fail(TableFault::WildcardAsValue),
                word => values.add(word)?,
            };
        }
        if listed.is_empty() { fail(TableFault::EmptyColumn) } else { Ok(values) }
    };
    let column = |(name, given): (&String, &Value)| {
        Ok(TableColumn {
            name: name.clone(),
            values: values(given).map_err(|error| error.under_key(name))?,
        })
    };
    if listed.iter().any(|column| column.len() != 1) {
        return fail(TableFault::ColumnNeedsOneKey);
    }
    listed.iter().flatten().map(column).collect()
}

fn within_limit(count: usize, most: usize, limit: fn(usize) -> Limit) -> Result<(), InputError> {
    if count > most { fail(limit(most)) } else { Ok(()) }
}

fn input_at(table: &Table, mut cell: usize) -> String {
    let mut values = vec![0; table.inputs.len()];
    for (value, column) in values.iter_mut().zip(&table.inputs).rev() {
        let size = column.values.all().len();
        (*value, cell) = (cell % size, cell / size);
    }
    assignment(&table.inputs, &values)
}

fn assignment(columns: &[TableColumn], values: &[usize]) -> String {
    let pairs = columns
        .iter()
        .zip(values)
        .map(|(column, &value)| format!("{} = {}", column.name, column.values.all()[value]));
    pairs.collect::<Vec<_>>().join(", ")
}
